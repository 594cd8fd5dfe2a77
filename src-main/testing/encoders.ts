// Picture files of given pixels, for the tests of what decodes them.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { crc32, deflateSync } from 'node:zlib'
import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode.js'
import createWebpEncoder from '@jsquash/webp/codec/enc/webp_enc.js'
import { defaultOptions } from '@jsquash/webp/meta.js'
import type { Raster } from '../../src-shared/model/picture'

const wasmOf = (file: string): { wasmBinary: Buffer } => ({
  wasmBinary: readFileSync(createRequire(import.meta.url).resolve(file)),
})

export async function jpegOf(raster: Raster, progressive = false): Promise<Buffer> {
  await initJpeg(wasmOf('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'))
  return Buffer.from(await encodeJpeg(raster, { quality: 90, progressive, baseline: !progressive }))
}

export async function webpOf({ data, width, height }: Raster): Promise<Buffer> {
  const encoder = await createWebpEncoder(wasmOf('@jsquash/webp/codec/enc/webp_enc.wasm'))
  return Buffer.from(encoder.encode(data, width, height, { ...defaultOptions, lossless: 1 }) ?? [])
}

export interface PngSource {
  readonly width: number
  readonly height: number
  /** 0 is grey, 2 RGB, 3 a palette, 4 grey with alpha and 6 RGBA. */
  readonly colourType: number
  readonly depth?: number
  /** The bytes of each row. */
  readonly rows: readonly ArrayLike<number>[]
  /** Those that come before the pixels, by name. */
  readonly chunks?: Readonly<Record<string, ArrayLike<number>>>
}

const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')

/** Any kind of PNG, where the library's encoder writes only RGBA. */
export function pngFrom({ width, height, colourType, depth = 8, rows, chunks }: PngSource): Buffer {
  const all = {
    IHDR: [...word(width), ...word(height), depth, colourType, 0, 0, 0],
    ...chunks,
    IDAT: deflateSync(Buffer.concat(rows.flatMap((row) => [Buffer.of(0), Uint8Array.from(row)]))),
    IEND: [],
  }
  const parts = Object.entries(all).flatMap(([name, data]) => {
    const named = Buffer.concat([Buffer.from(name), Uint8Array.from(data)])
    return [word(data.length), named, word(crc32(named))]
  })
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts])
}

export function pngOf({ width, height, data }: Raster): Buffer {
  const rowAt = (y: number): Raster['data'] => data.subarray(y * width * 4, (y + 1) * width * 4)
  const rows = Array.from({ length: height }, (_, y) => rowAt(y))
  return pngFrom({ width, height, colourType: 6, rows })
}
