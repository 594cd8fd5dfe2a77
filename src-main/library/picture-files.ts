import { LIMITS } from '../../src-shared/formats/limits'
import { type PictureKind, pictureKindOf } from '../picture/kind'
import { bytesOfFile, CHUNK_BYTES } from './reading/bytes'

/** Undefined too for what cannot be read or is too large, which opening it as a collection explains. */
export async function pictureKindAt(path: string): Promise<PictureKind | undefined> {
  try {
    const bytes = await bytesOfFile(path)
    if (bytes.length > LIMITS.picture) return undefined
    return await pictureKindOf(await bytes.read(0, CHUNK_BYTES))
  } catch {
    return undefined
  }
}

/** One picture alone goes to a review. A PDF, or several files, are a collection. */
export const isLonePicture = (paths: readonly string[], kindOfFirst?: PictureKind): boolean =>
  paths.length === 1 && kindOfFirst !== undefined && kindOfFirst !== 'pdf'

/** One byte more than a picture may have, at the most, so that a file that has grown is refused. */
export async function readPictureFile(path: string): Promise<Uint8Array> {
  const bytes = await bytesOfFile(path)
  return bytes.read(0, Math.min(bytes.length, LIMITS.picture + 1))
}
