export type PictureKind = 'jpeg' | 'png' | 'webp' | 'pdf'

/** By the extension that is usual for the content. Of an animated PNG the first frame is read. */
const KINDS: Partial<Record<string, PictureKind>> = {
  jpg: 'jpeg',
  png: 'png',
  apng: 'png',
  webp: 'webp',
  pdf: 'pdf',
}

/** Which of the pictures that can be read starts with these bytes, if any. */
export async function pictureKindOf(start: Uint8Array): Promise<PictureKind | undefined> {
  const { fileTypeFromBuffer } = await import('file-type')
  // A start that breaks off can make it throw.
  const type = await fileTypeFromBuffer(start).catch(() => undefined)
  return type && KINDS[type.ext]
}
