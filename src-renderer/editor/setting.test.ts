import { expect, test } from 'vitest'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { listClues, withGiven } from '../../src-shared/setting/clues'
import { asymmetryOf } from '../../src-shared/setting/partners'
import { withCage } from './edits'
import { nextCage, nextGiven } from './leading'
import { asymmetryWords, fillWords, minimisedWords } from './setter-words'

const EMPTY = emptyPuzzle([3, 3])

test('a given leads round its empty partners, and the centre leads nowhere', () => {
  expect(nextGiven(withGiven(EMPTY, [1], 5), 'quarter-turn', 1)).toBe(17)
  expect(nextGiven(withGiven(EMPTY, [1, 17], 5), 'quarter-turn', 1)).toBe(79)
  expect(nextGiven(withGiven(EMPTY, [40], 5), 'half-turn', 40)).toBeUndefined()
  expect(nextGiven(EMPTY, 'half-turn', 1)).toBeUndefined()
})

test('a cage leads to its image, unless that is a cage already or would cut into it', () => {
  const after = (cells: number[], puzzle = EMPTY) =>
    nextCage(withCage(puzzle, { sum: 9, cells }), 'mirror', cells)
  expect(after([1, 2])).toEqual([6, 7])
  expect(after([1, 2], withCage(EMPTY, { cells: [6, 7] }))).toEqual([0])
  expect(after([3, 4])).toEqual([0])
  expect(after([1], withCage(EMPTY, { cells: [6, 7] }))).toEqual([0])
})

test('givens and cages that break the symmetry are counted', () => {
  const puzzle = withCage(withGiven(EMPTY, [0, 8, 9, 10], 5), { cells: [3, 4] })
  expect(asymmetryWords(asymmetryOf(puzzle, 'mirror'))).toBe('2 givens and 1 cage lack a partner.')
  expect(asymmetryWords(asymmetryOf(puzzle, 'none'))).toBe('')
})

test('minimising names what went, and owns up to what it could not decide', () => {
  const puzzle = withCage(withGiven(EMPTY, [0, 20], 5), { sum: 9, cells: [3, 4] })
  const [first, second, sum] = listClues(puzzle)
  const outcome = { puzzle, removed: [sum, first], undecided: [second] }
  expect(minimisedWords(outcome, puzzle, 'numbers', false)).toBe(
    'Removed 5 in r1c1 and the sum of the 9 cage at r1c4. The search could not decide on 1 given, so the grid may not be minimal.',
  )
})

test('giving up is not passed off as a proof', () => {
  expect(fillWords({ kind: 'gave-up', closest: { puzzle: EMPTY, solutions: 4 } }, 9)).toContain(
    'a filling may exist. The closest had 4 solutions.',
  )
})
