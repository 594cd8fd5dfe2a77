import fc from 'fast-check'
import { expect, it } from 'vitest'
import { range } from '../../src-shared/model/geometry'
import type { Raster } from '../../src-shared/model/picture'
import { jpegOf, pngFrom, pngOf, type PngSource, webpOf } from '../testing/encoders'
import { decodePicture } from './decode'
import { PictureFault } from './fault'
import { pictureKindOf } from './kind'

/** White, 48 by 32, with a black square at the top left. */
const MARKED: Raster = {
  width: 48,
  height: 32,
  data: Uint8ClampedArray.from(
    range(48 * 32).flatMap((at) =>
      at % 48 < 16 && at < 48 * 16 ? [0, 0, 0, 255] : [255, 255, 255, 255],
    ),
  ),
}
const FILES = {
  jpeg: await jpegOf(MARKED),
  progressive: await jpegOf(MARKED, true),
  png: pngOf(MARKED),
  webp: await webpOf(MARKED),
}

/** Its size, and which corners are dark. */
function sketch({ width, height, data }: Raster): string {
  const last = width * height - 1
  const corners = { NW: 0, NE: width - 1, SW: last - width + 1, SE: last }
  const dark = Object.entries(corners).filter(([, at]) => data[at * 4] < 128)
  return `${width}x${height} ${dark.map(([name]) => name).join()}`
}

const refusalOf = (bytes: Uint8Array): Promise<string> =>
  decodePicture(bytes).then(sketch, (error) => {
    expect(error).toBeInstanceOf(PictureFault)
    return error.message
  })

/** The plain JPEG with its frame header changed. */
function reframed(change: (header: Buffer) => void): Buffer {
  const copy = Buffer.from(FILES.jpeg)
  change(copy.subarray(copy.indexOf('ffc0', 0, 'hex')))
  return copy
}

it.each(Object.entries(FILES))('decodes a picture by its content: %s', async (_, bytes) => {
  expect(sketch(await decodePicture(bytes))).toBe('48x32 NW')
})

it.each(
  [
    '48x32 NW',
    '48x32 NE',
    '48x32 SE',
    '48x32 SW',
    '32x48 NW',
    '32x48 NE',
    '32x48 SE',
    '32x48 SW',
  ].map((wanted, index) => [index + 1, wanted] as const),
)('turns a JPEG whose orientation tag is %i', async (tag, wanted) => {
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 01120003 00000001 000${tag}0000 00000000`
  const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex')
  const bytes = Buffer.concat([FILES.jpeg.subarray(0, 2), segment, FILES.jpeg.subarray(2)])
  expect(sketch(await decodePicture(bytes))).toBe(wanted)
})

const pixelsOf = async (source: Omit<PngSource, 'height'>): Promise<number[]> => [
  ...(await decodePicture(pngFrom({ ...source, height: 1 }))).data,
]

it.each<[string, Omit<PngSource, 'width' | 'height'>]>([
  ['1-bit grey', { colourType: 0, depth: 1, rows: [[0b01000000]] }],
  ['16-bit grey', { colourType: 0, depth: 16, rows: [[0, 9, 255, 9]] }],
  [
    '16-bit colour',
    { colourType: 2, depth: 16, rows: [[0, 9, 0, 9, 0, 9, 255, 9, 255, 9, 255, 9]] },
  ],
  ['grey with alpha', { colourType: 4, rows: [[0, 255, 0, 0]] }],
  [
    'a palette with a clear entry',
    { colourType: 3, rows: [[1, 0]], chunks: { PLTE: [9, 9, 9, 0, 0, 0], tRNS: [0] } },
  ],
])('decodes a PNG in %s', async (_, source) => {
  expect(await pixelsOf({ ...source, width: 2 })).toEqual([0, 0, 0, 255, 255, 255, 255, 255])
})

it('lays light ink on black, but a light page with a clear margin on white', async () => {
  const greys = async (row: number[]) =>
    (await pixelsOf({ width: 3, colourType: 4, rows: [row] })).filter((_, at) => at % 4 === 0)
  expect(await greys([240, 255, 0, 0, 0, 0])).toEqual([240, 0, 0])
  expect(await greys([240, 255, 240, 255, 0, 0])).toEqual([240, 240, 255])
})

it('knows a PNG by its start, though a long profile comes before its pixels', async () => {
  const chunks = { prIv: Buffer.alloc(9000) }
  const bytes = pngFrom({ width: 1, height: 1, colourType: 0, rows: [[0]], chunks })
  expect(await pictureKindOf(bytes.subarray(0, 4100))).toBe('png')
})

it.each(Object.entries(FILES))(
  'refuses one that is cut off, and reads the next: %s',
  async (_, bytes) => {
    expect(await refusalOf(bytes.subarray(0, -20))).toContain('damaged or cut off')
    expect(await refusalOf(bytes)).toBe('48x32 NW')
  },
)

it('refuses too many pixels from the header alone', async () => {
  const png = pngFrom({ width: 30_000, height: 20_000, colourType: 0, rows: [] })
  expect(await refusalOf(png)).toContain(
    'is 30,000 by 20,000 pixels, over the limit of 65 megapixels',
  )
  expect(await refusalOf(reframed((header) => header.fill(0xfd, 5, 9)))).toContain('over the limit')
})

it('names the kinds of JPEG that it cannot decode', async () => {
  expect(await refusalOf(reframed((header) => (header[4] = 12)))).toContain('12-bit')
  expect(await refusalOf(reframed((header) => (header[1] = 0xc3)))).toContain('lossless')
  const table = `ffdb004300${'01'.repeat(64)}`
  const frame = 'ffc00014080008000804011100021100031100041100'
  const scan = 'ffda000e040100020003000400003f00'
  expect(await refusalOf(Buffer.from(`ffd8${table}${frame}${scan}0000ffd9`, 'hex'))).toContain(
    'CMYK',
  )
})

it('decodes or refuses a picture, whatever is done to its bytes', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 })
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(FILES)),
    damage,
    async (bytes, changes) => {
      const copy = Buffer.from(bytes)
      for (const [at, value] of changes) copy[at % copy.length] = value
      expect(await refusalOf(copy)).toMatch(/^(\d+x\d+|is) /)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) })
})
