import { expect, test } from 'vitest'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { BOTH_DIAGONALS } from '../../src-shared/model/rules/diagonal'
import { ratingBasis } from './rating-basis'

const CLASSIC = emptyPuzzle([3, 3])

test.each([
  ['a classic 9x9', CLASSIC, true, true],
  ['a classic 6x6', emptyPuzzle([2, 3]), true, false],
  ['an X', { ...CLASSIC, rules: BOTH_DIAGONALS }, false, false],
  ['a Killer', { ...CLASSIC, cages: [{ sum: 3, cells: [0, 1] }] }, false, false],
])('the rating of %s claims no more than is so', (_, puzzle, isExplainers, isComparable) => {
  const { source, note } = ratingBasis(puzzle)
  expect(source.includes('Sudoku Explainer')).toBe(isExplainers)
  expect(note.startsWith('Not comparable')).toBe(!isComparable)
})
