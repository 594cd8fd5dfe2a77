import { readFile } from 'node:fs/promises'
import jpegWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?asset'
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js'
import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?asset'
import decodePng, { init as initPng } from '@jsquash/png/decode.js'
import webpWasm from '@jsquash/webp/codec/dec/webp_dec.wasm?asset'
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js'
import type { Raster } from '../../src-shared/model/picture'
import { PictureFault } from './fault'

const NAMES = { jpeg: 'JPEG', png: 'PNG', webp: 'WebP' } as const
type Kind = keyof typeof NAMES

const SAVE_AGAIN = 'save it as an ordinary JPEG or PNG, or take a screenshot of it'

export const damaged = (kind: Kind): PictureFault =>
  new PictureFault(`is a ${NAMES[kind]} that is damaged or cut off: copy or download it again`)

/** What mozjpeg only warns of, though it then makes pixels up. */
const LOST_PIXELS = /premature end|bad (Huffman|arithmetic) code|instead of RST/i

/** JPEG and WebP get a new instance each time, as one that has failed cannot be used again. */
async function jpeg(bytes: ArrayBuffer): Promise<Raster> {
  let said = ''
  const printErr = (line: string): void => void (said += line)
  await initJpeg({ wasmBinary: await readFile(jpegWasm), printErr })
  const decoding: Promise<Raster> = decodeJpeg(bytes, { preserveOrientation: true })
  const raster = await decoding.catch(() => undefined)
  if (raster && !LOST_PIXELS.test(said)) return raster
  if (/color conversion/.test(said)) {
    throw new PictureFault(`is a JPEG in CMYK, as made for a printing press: ${SAVE_AGAIN}`)
  }
  if (/precision|JPEG process|arithmetic coding/.test(said)) {
    throw new PictureFault(`is a rare kind of JPEG (lossless, 12-bit or arithmetic): ${SAVE_AGAIN}`)
  }
  throw damaged('jpeg')
}

async function png(bytes: ArrayBuffer): Promise<Raster> {
  await initPng(await readFile(pngWasm))
  return decodePng(bytes).catch(() => Promise.reject(damaged('png')))
}

async function webp(bytes: ArrayBuffer): Promise<Raster> {
  await initWebp({ wasmBinary: await readFile(webpWasm) })
  return decodeWebp(bytes).catch(() => {
    throw new PictureFault(`is a WebP that is animated, damaged or cut off: ${SAVE_AGAIN}`)
  })
}

export const CODECS: Record<Kind, (bytes: ArrayBuffer) => Promise<Raster>> = { jpeg, png, webp }
