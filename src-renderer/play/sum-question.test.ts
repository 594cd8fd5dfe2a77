import { expect, test } from 'vitest'
import { range } from '../../src-shared/model/geometry'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { PlayGrid } from '../../src-shared/play/play-grid'
import { fieldsFor, questionIn } from './sum-question'

const cages = [
  { sum: 15, cells: [0, 1, 2] },
  { sum: 9, cells: [12, 13] },
]
const grid = new PlayGrid({ ...emptyPuzzle([3, 3]), cages }, [
  { kind: 'digit', cells: [0], digit: 4 },
  { kind: 'digit', cells: [8], digit: 9 },
])

test.each([
  ['one cell of a cage', [1], { cells: 3, sum: 15, required: [4], barred: [9], mayRepeat: false }],
  ['part of a cage', [1, 2], { cells: 2, sum: null, required: [], barred: [4, 9] }],
  ['two cages', [0, 1, 2, 12, 13], { cells: 5, sum: 24, barred: [], mayRepeat: true }],
])('the calculator starts from %s', (_, cells, fields) => {
  expect(fieldsFor(grid, cells)).toMatchObject(fields)
})

test('no cells, or too many, give it nothing to start from', () => {
  expect([fieldsFor(grid, []), fieldsFor(grid, range(26))]).toEqual([undefined, undefined])
})

test.each([
  [null, 5, false, 'Enter from 1 to 9 cells.'],
  [10, 50, false, 'Enter from 1 to 9 cells, or allow repeats.'],
  [1e9, 50, true, 'Enter from 1 to 25 cells.'],
  [3, 5, false, 'Enter a sum from 6 to 24.'],
  [3, 7.5, true, 'Enter a sum from 3 to 27.'],
  [9, null, false, 'The sum can only be 45.'],
])('%s cells that make %s are refused in words', (cells, sum, mayRepeat, words) => {
  expect(questionIn({ size: 9, cells, sum, mayRepeat, required: [], barred: [] })).toBe(words)
})
