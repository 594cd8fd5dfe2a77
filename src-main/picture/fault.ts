import { inMib } from '../../src-shared/formats/limits'

/** Why a picture or a PDF is refused, worded to follow its name: `is a damaged PDF`. */
export class PictureFault extends Error {}

export const tooManyBytes = (limit: number): PictureFault =>
  new PictureFault(
    `is over the limit of ${inMib(limit)} for a picture or a PDF: save a smaller copy, or only the pages with puzzles`,
  )
