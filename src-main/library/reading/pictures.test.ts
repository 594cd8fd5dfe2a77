import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { beforeEach, expect, it, vi } from 'vitest'
import { LIMITS } from '../../../src-shared/formats/limits'
import { WRITERS } from '../../../src-shared/formats/write'
import { placeOf } from '../../../src-shared/model/entry'
import type { Raster } from '../../../src-shared/model/picture'
import { randomPuzzle } from '../../../src-shared/testing/puzzles'
import { lineOf } from '../../../src-shared/testing/texts'
import { PictureFault } from '../../picture/fault'
import type { GridRequest } from '../../picture/read-grids'
import { decodePicture } from '../../picture/decode'
import { PictureReader } from '../../picture/reader'
import { readPage } from '../../picture/thread'
import { scratchFolder } from '../../testing/disk'
import { pngFrom } from '../../testing/encoders'
import { zipOf } from '../../testing/packed'
import { pdfOf, textAt, typed } from '../../testing/pdf'
import { bytesOfFile } from './bytes'
import { PuzzleFile } from './puzzle-file'
import { FileFault } from './scan'
import { entriesOf } from './unpack'

const PUZZLES = [1, 2].map((seed) => randomPuzzle([3, 3], seed).puzzle)
const [A, B] = PUZZLES.map(({ givens }) => lineOf(givens))
const NOTES = {
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  doubtful: [4],
  repairs: [],
}

// Only the app's own build makes workers.
vi.mock('../../picture/thread', () => ({ readPage: vi.fn() }))
// Here a picture that starts with a black pixel shows a grid, and so does each @ on a page.
vi.mock('../../picture/read-grids', () => ({
  async readGrids({ data }: Raster, { glyphs, all }: GridRequest) {
    const count = glyphs?.filter(({ text }) => text === '@').length ?? Number(data[0] === 0)
    const grids = PUZZLES.slice(0, count).map((puzzle) => ({ reading: { ...NOTES, puzzle } }))
    return all ? grids : grids.slice(0, 1)
  },
}))

beforeEach(() => {
  const reader = new PictureReader(decodePicture)
  vi.mocked(readPage)
    .mockReset()
    .mockImplementation(async (bytes, page, signal) => {
      signal?.throwIfAborted()
      return reader.read(bytes, page)
    })
})

const [PHOTO, COVER] = [0, 255].map((grey) =>
  pngFrom({ width: 1, height: 1, colourType: 0, rows: [[grey]] }),
)
const grids = (count: number): string => textAt(100, 100, '@'.repeat(count))
const PROSE = typed(['How to play', '1 2 3 4 5 6 7 8 9'])

function saved(bytes: Buffer): string {
  const path = join(scratchFolder(), 'any.dat')
  writeFileSync(path, bytes)
  return path
}

/** Each entry in a few words, and last any refusal. */
async function told(
  input: Parameters<typeof entriesOf>[0],
  picture = LIMITS.picture,
): Promise<string[]> {
  const words: string[] = []
  try {
    for await (const { entries, isAside } of entriesOf(input, { ...LIMITS, picture })) {
      for (const entry of entries) {
        if ('error' in entry) words.push(`${isAside ? 'aside' : 'error'}: ${entry.error}`)
        else words.push(`${placeOf(entry)}: ${'AB'[[A, B].indexOf(lineOf(entry.puzzle.givens))]}`)
      }
    }
  } catch (error) {
    if (!(error instanceof FileFault)) throw error
    words.push(`refused: ${error.message}`)
  }
  return words
}

const starting = (wanted: string[]) => wanted.map((words) => expect.stringMatching(`^${words}`))
const framed = (at: number): string[] => WRITERS.grid.write(PUZZLES[at]).trim().split('\n')

it.each<[string, Buffer, string[]]>([
  ['a picture', PHOTO, ['the picture: A']],
  ['a packed picture', gzipSync(PHOTO), ['the picture: A']],
  ['a picture with no grid', COVER, ['refused: shows no Sudoku grid']],
  ['a picture that is cut off', PHOTO.subarray(0, -20), ['refused: is a PNG that is damaged']],
  ['a book', pdfOf([PROSE, grids(2), '', grids(1)]), ['page 2: A', 'page 2: B', 'page 4: A']],
  ['a PDF with no grid', pdfOf([PROSE]), ['refused: is a PDF with no Sudoku']],
  [
    'typed lines',
    pdfOf([typed([A, A.slice(1), B])]),
    ['page 1: A', 'error: page 1 has text that has 80 cells', 'page 1: B'],
  ],
  ['typed grids', pdfOf([typed([...framed(0), '', ...framed(1)])]), ['page 1: A', 'page 1: B']],
  [
    'a zip, whose pictures come after its text and are never errors',
    zipOf({
      'cover.png': COVER,
      'inner.zip': zipOf({ 'photo.png': PHOTO, 'a.txt': A }),
      'book.pdf': pdfOf(['', typed([B, A.slice(1)])]),
      'cut.png': PHOTO.subarray(0, -20),
      'b.txt': B,
    }),
    [
      'inner.zip/a.txt, line 1: A',
      'b.txt, line 1: B',
      'aside: cover.png shows no Sudoku grid',
      'inner.zip/photo.png: A',
      'book.pdf, page 2: B',
      'aside: book.pdf, page 2 has text that has 80 cells',
      'aside: cut.png is a PNG that is damaged',
    ],
  ],
])('reads %s from a pipe', async (_, bytes, wanted) => {
  expect(await told(Readable.from([...bytes].map((byte) => Buffer.of(byte))))).toEqual(
    starting(wanted),
  )
})

it('refuses too many bytes before any is decoded, and in a zip sets the picture aside', async () => {
  const refusal = starting(['refused: is over the limit of .* for a picture or a PDF'])
  expect(await told(await bytesOfFile(saved(PHOTO)), 50)).toEqual(refusal)
  expect(await told(Readable.from([PHOTO]), 50)).toEqual(refusal)
  expect(await told(Readable.from([zipOf({ 'a.png': PHOTO, a: A })]), 50)).toEqual(
    starting(['aside: a.png is over the limit', 'a, line 1: A']),
  )
  expect(readPage).not.toHaveBeenCalled()
})

it('keeps the pages before one that fails', async () => {
  vi.mocked(readPage)
    .mockResolvedValueOnce({ entries: [{ line: 1, puzzle: PUZZLES[0] }], pageCount: 3 })
    .mockRejectedValueOnce(new PictureFault('took too long'))
  expect(await told(Readable.from([pdfOf([''])]))).toEqual([
    'line 1: A',
    'error: page 2 and the rest were not read, as the file took too long',
  ])
})

it('opens a picture whole, with what was noted of it', async () => {
  const file = await PuzzleFile.open(saved(Buffer.concat([PHOTO, Buffer.alloc(100_000)])))
  expect(file.isComplete).toBe(true)
  expect(await file.entries(0, 9)).toEqual([
    { line: 1, within: { unit: 'picture' }, puzzle: PUZZLES[0], picture: NOTES },
  ])
})

it('opens a long PDF at its first grid, and reads no further once it is closed', async () => {
  const file = await PuzzleFile.open(saved(pdfOf(['', grids(1), ...Array(50).fill('')])))
  expect(file.isComplete).toBe(false)
  file.close()
  await file.indexed
  expect(vi.mocked(readPage).mock.calls.length).toBeLessThan(6)
  expect(await file.entries(0, 9)).toMatchObject([{ line: 2, picture: { ...NOTES, page: 2 } }])
})
