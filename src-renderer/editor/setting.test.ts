import { expect, test } from 'vitest'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { listClues, withGiven } from '../../src-shared/setting/clues'
import { asymmetryOf } from '../../src-shared/setting/partners'
import { Drafts } from './drafts'
import { withCage } from './edits'
import { nextCage, nextGiven } from './leading'
import { lineOfCells } from './line'
import { newGridName } from './new-grid'
import { asymmetryWords, fillWords, minimisedWords, spareNotes, spareWords } from './setter-words'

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
  expect(minimisedWords(outcome, puzzle, 'numbers', { isSymmetric: false })).toBe(
    'Removed 5 in r1c1 and the sum of the 9 cage at r1c4. The search could not decide on 1 given, so the grid may not be minimal.',
  )
})

test('spare sums are explained, and several solutions are owned up to', () => {
  const cages = [0, 4, 8, 12].map((first) => ({
    sum: 10,
    cells: [0, 1, 2, 3].map((i) => first + i),
  }))
  const puzzle = { ...emptyPuzzle([2, 2]), cages }
  const spare = { found: listClues(puzzle), undecided: [] }
  const several = { isSymmetric: false, count: { found: 288, bound: 'exactly' } } as const
  expect(spareWords(spare, true)).toBe('4 sums can go with partners')
  expect(spareNotes(spare, puzzle, several)).toEqual([
    'The grid’s total gives any one sum.',
    'The same 288 solutions would remain.',
  ])
  const one = { ...several, count: { found: 1, bound: 'exactly' } } as const
  expect(spareNotes({ ...spare, found: spare.found.slice(1) }, puzzle, one)).toEqual([])
  const outcome = { puzzle, removed: spare.found, undecided: [] }
  expect(minimisedWords(outcome, puzzle, 'numbers', several)).toContain(
    'The same 288 solutions remain.',
  )
})

test('a draft stays with its grid, and that of a blank grid is only offered again', () => {
  const drafts = new Drafts()
  const draft = { pattern: [1, 79], filled: [], symmetry: 'half-turn' } as const
  const typed = { puzzle: withGiven(EMPTY, [40], 5), grid: { id: 'a' } }
  drafts.keep(typed, draft)
  drafts.keep({ puzzle: EMPTY }, { ...draft, pattern: [2, 78] })
  drafts.keep({ puzzle: EMPTY }, { ...draft, pattern: [] })
  expect([drafts.of(typed), drafts.of({ puzzle: EMPTY })]).toEqual([draft, undefined])
  expect([drafts.latest(9)?.pattern, drafts.latest(6)]).toEqual([[2, 78], undefined])
})

test('a line of cells has no gaps', () => {
  expect(lineOfCells(9, 4, 4)).toEqual([4])
  expect(lineOfCells(9, 12, 9)).toEqual([12, 11, 10, 9])
  expect(lineOfCells(9, 0, 28)).toEqual([0, 9, 19, 28])
})

test('a new grid takes the first free name', () => {
  expect(newGridName(['Mine'])).toBe('New grid')
  expect(newGridName(['New grid', 'New grid 2', 'New grid 4'])).toBe('New grid 3')
})

test('giving up is not passed off as a proof', () => {
  expect(fillWords({ kind: 'gave-up', closest: { puzzle: EMPTY, solutions: 4 } }, 9)).toContain(
    'a filling may exist. The closest had 4 solutions.',
  )
})
