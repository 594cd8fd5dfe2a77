import { expect, test } from 'vitest'
import { emptyPuzzle } from '../model/puzzle'
import { matchingCells } from './matching-cells'
import { PlayGrid } from './play-grid'

const EMPTY = emptyPuzzle([2, 2])
const grid = new PlayGrid({ ...EMPTY, givens: EMPTY.givens.with(0, 4) }, [
  { kind: 'digit', cells: [6], digit: 4 },
  { kind: 'paint', cells: [0, 9, 15], colour: 2, on: true },
  { kind: 'paint', cells: [0, 3, 15], colour: 5, on: true },
  { kind: 'mark', layer: 'centre', cells: [6, 9, 10, 11], digit: 1, on: true },
  { kind: 'mark', layer: 'centre', cells: [10, 11], digit: 2, on: true },
  { kind: 'mark', layer: 'corner', cells: [10, 12], digit: 3, on: true },
])

test.each([
  ['a digit, given or entered', 0, 'digit', [0, 6]],
  ['all the colours, before the digit', 0, 'colour', [0, 15]],
  ['the digit, as it hides the marks', 6, 'centre', [0, 6]],
  ['a colour, for want of a digit', 9, 'digit', [0, 9, 15]],
  ['centre marks that show', 9, 'centre', [9, 10, 11]],
  ['centre marks, before corner marks', 10, 'digit', [10, 11]],
  ['corner marks', 10, 'corner', [10, 12]],
  ['nothing', 1, 'digit', [1]],
] as const)('cells match by %s', (_, cell, trait, cells) => {
  expect(matchingCells(grid, cell, trait, false)).toEqual(cells)
})

test('automatic candidates stand in for the marks that they hide', () => {
  expect(matchingCells(grid, 11, 'corner', true)).toEqual([9, 11, 13, 15])
})
