import { expect, it } from 'vitest'
import { randomPuzzle } from '../../src-shared/testing/puzzles'
import { pngOf } from '../testing/encoders'
import { pdfOf, ruledGrid } from '../testing/pdf'
import { decodePicture } from './decode'
import { PdfDocument } from './pdf/document'
import { PictureReader } from './reader'

const [A, B] = [1, 2].map((seed) => randomPuzzle([3, 3], seed).puzzle)
const BOOK = pdfOf(['', ruledGrid(B, 150, 60, 300) + ruledGrid(A, 150, 440, 300)])

it('lists the grids of a page from the top, and reviews the one at given corners', async () => {
  const reader = new PictureReader(decodePicture)
  const { entries, pageCount } = await reader.read(BOOK, 2)
  expect(pageCount).toBe(2)
  expect(entries).toMatchObject([A, B].map((puzzle) => ({ line: 2, puzzle, picture: { page: 2 } })))

  const [top, foot] = [440 / 800, 740 / 800]
  const corners = [
    [0.25, top],
    [0.75, top],
    [0.75, foot],
    [0.25, foot],
  ] as const
  const { picture, grid } = await reader.review(BOOK, { page: 2, corners })
  expect([picture.width, picture.height]).toEqual([1050, 1400])
  expect(grid?.reading.puzzle).toEqual(B)
  await expect(reader.review(BOOK, { page: 3 })).rejects.toThrow('has no page 3')
})

it('reads a picture from its pixels, and still shows one that has no grid', async () => {
  const reader = new PictureReader(decodePicture)
  const { raster } = (await PdfDocument.open(pdfOf([ruledGrid(A, 50, 150, 500)]))).page(1)
  expect(await reader.read(pngOf(raster), 1)).toMatchObject({ entries: [{ puzzle: A }] })

  const blank = { width: 90, height: 60, data: new Uint8ClampedArray(90 * 60 * 4).fill(255) }
  expect(await reader.review(pngOf(blank), {})).toEqual({ picture: blank })
})
