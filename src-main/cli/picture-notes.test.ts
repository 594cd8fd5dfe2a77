import { expect, it } from 'vitest'
import { readText } from '../../src-shared/formats/read'
import type { PuzzleEntry } from '../../src-shared/model/entry'
import type { ReadingNotes } from '../../src-shared/model/picture'
import { randomPuzzle } from '../../src-shared/testing/puzzles'
import type { Request } from './request'
import { gaveUp } from './unanswered'
import work from './worker'

const { puzzle } = randomPuzzle([3, 3], 1)
const SURE: ReadingNotes = {
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  doubtful: [],
  repairs: [],
}
const DOUBTS = {
  doubtful: [1, 9, 80],
  repairs: [
    { cell: 1, part: 'given', seen: 1, chosen: 7 },
    { cell: 9, part: 'given', seen: 4, chosen: 0 },
    { cell: 80, part: 'sum', seen: 16, chosen: 18 },
  ],
  marks: puzzle.givens.map((_, cell) => (cell === 2 ? [1, 2] : [])),
  warning: 'Its digits are faint.',
} as const

const PHOTO: PuzzleEntry = { line: 1, within: { unit: 'picture' }, puzzle, picture: SURE }
const ON_PAGE: PuzzleEntry = {
  line: 3,
  within: { unit: 'page' },
  puzzle,
  picture: { ...SURE, ...DOUBTS, page: 3 },
}

const answerTo = (request: Request, item: PuzzleEntry) =>
  work({ request, start: 4, items: [item] })[0]

it('gives a sure picture an empty list of doubts, and no warning', () => {
  const { text, warning } = answerTo({ command: 'validate', json: true }, PHOTO)
  expect(JSON.parse(text)).toEqual({
    index: 4,
    ...puzzle,
    doubtful: [],
    valid: true,
    conflicts: [],
  })
  expect(warning).toBeUndefined()
})

it.each([
  ['solve', answerTo({ command: 'solve', json: true }, ON_PAGE)],
  ['convert', answerTo({ command: 'convert', to: 'jsonl' }, ON_PAGE)],
  ['a command that gave up', gaveUp({ command: 'rate', json: true, timeout: 1 }, 4, ON_PAGE)],
])('a record of %s has the notes, and reads back with nothing ignored', (_, { text }) => {
  expect(JSON.parse(text)).toMatchObject({ page: 3, ...DOUBTS })
  expect(readText(text)).toEqual([{ line: 1, puzzle }])
})

it("still reports another program's marks as ignored", () => {
  const text = JSON.stringify({ ...puzzle, marks: DOUBTS.marks })
  expect(readText(text)).toEqual([{ line: 1, puzzle, ignored: ['marks'] }])
})

it.each<Request>([{ command: 'solve' }, { command: 'convert', to: 'line' }])(
  '$command tells people of each doubt and repair',
  (request) => {
    expect(answerTo(request, ON_PAGE).warning).toBe(
      'page 3, puzzle 5: Check r1c2, r2c1 and r9c9 against the picture. ' +
        'The given at r1c2 looks like 1, but is taken as 7, which gives one solution. ' +
        'The given at r2c1 looks like 4, but is taken as an empty cell, which gives one solution. ' +
        'The sum at r9c9 looks like 16, but is taken as 18, which gives one solution. ' +
        'Its digits are faint.',
    )
  },
)

it("names a puzzle's page, and a picture in a zip", () => {
  expect(answerTo({ command: 'validate' }, ON_PAGE).text).toMatch(/^Puzzle 5, page 3: /)
  const within = { unit: 'picture', file: 'a.jpg' } as const
  const packed = { ...PHOTO, within, picture: { ...SURE, doubtful: [0] } }
  expect(answerTo({ command: 'validate' }, packed).warning).toBe(
    'a.jpg: Check r1c1 against the picture.',
  )
})
