import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '../../src-shared/formats/limits'
import type { Raster } from '../../src-shared/model/picture'
import { withCommas } from '../../src-shared/text'
import { CODECS, damaged } from './codecs'
import { PictureFault } from './fault'
import { pictureKindOf } from './kind'
import { makeOpaque } from './opaque'

/** The pixels of a JPEG, PNG or WebP: opaque, and turned as a JPEG's EXIF tag says. */
export async function decodePicture(bytes: Uint8Array): Promise<Raster> {
  const kind = await pictureKindOf(bytes)
  if (!kind || kind === 'pdf') throw new PictureFault('is not a JPEG, PNG or WebP picture')
  const stated = imageDimensionsFromData(bytes)
  if (!stated?.width || !stated.height) throw damaged(kind)
  if (stated.width * stated.height > LIMITS.pixels) {
    const size = `${withCommas(stated.width)} by ${withCommas(stated.height)} pixels`
    const limit = `the limit of ${LIMITS.pixels / 1e6} megapixels`
    throw new PictureFault(`is ${size}, over ${limit}: crop it to the grid, or scale it down`)
  }
  const { width, height, data } = await CODECS[kind](new Uint8Array(bytes).buffer)
  if (kind !== 'jpeg') makeOpaque(data)
  return { width, height, data }
}
