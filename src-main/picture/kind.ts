import type { FileTypeResult } from 'file-type'

export type PictureKind = 'jpeg' | 'png' | 'webp' | 'pdf'

/** By the extension that is usual for the content. Of an animated PNG the first frame is read. */
const KINDS: Partial<Record<string, PictureKind>> = {
  jpg: 'jpeg',
  png: 'png',
  apng: 'png',
  webp: 'webp',
  pdf: 'pdf',
}

/** The type of a file that starts with these bytes, if it is a known one. */
export async function fileTypeOf(start: Uint8Array): Promise<FileTypeResult | undefined> {
  const { fileTypeFromBuffer } = await import('file-type')
  // A start that breaks off can make it throw.
  return fileTypeFromBuffer(start).catch(() => undefined)
}

/** Which of the pictures that can be read starts with these bytes, if any. */
export async function pictureKindOf(start: Uint8Array): Promise<PictureKind | undefined> {
  const type = await fileTypeOf(start)
  return type && KINDS[type.ext]
}
