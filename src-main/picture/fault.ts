/** Why a picture or a PDF is refused, worded to follow its name: `is a damaged PNG`. */
export class PictureFault extends Error {}
