import { describe, expect, test } from 'vitest'
import { netAgainst } from '../logic/techniques/nets'
import { Position } from '../model/position'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import type { Candidate } from '../model/vocabulary'
import { search } from '../search/search'
import { randomKiller } from '../testing/killers'
import { crowdedMarks, NEEDS_NESTING, SINGLES_AND_NETS } from '../testing/nets'
import { puzzleOf, randomPuzzle } from '../testing/puzzles'
import { refusalOf } from '../testing/steps'
import { ladderOf } from './path'
import { whyNot } from './why-not'

const SINGLES = ['full-house', 'hidden-single', 'naked-single']
const NETS = SINGLES_AND_NETS.map(({ id }) => id)

function wrongCandidates(puzzle: Puzzle): Candidate[] {
  const [solution] = search(puzzle).solutions
  return Position.of(puzzle)
    .candidatesIn([...solution.keys()])
    .filter(([cell, digit]) => solution[cell] !== digit)
}

/** The techniques of the answer, once it is seen to hold and to end by removing the candidate. */
function techniquesAgainst(puzzle: Puzzle, candidate: Candidate, only?: string[]): string[] {
  const answer = whyNot(puzzle, candidate, only)
  if (answer.kind !== 'removed') throw new Error(`The answer is ${answer.kind}.`)
  const position = Position.of(puzzle)
  for (const step of answer.steps) {
    expect(position.has(...candidate)).toBe(true)
    expect(refusalOf(position, step)).toBeUndefined()
    position.apply(step)
  }
  expect(position.has(...candidate)).toBe(false)
  return answer.steps.map(({ technique }) => technique)
}

describe('a wrong candidate', () => {
  test('goes by the simplest technique that hits it', () => {
    const puzzle = puzzleOf('1... ..1. .2.. ...3')
    expect(techniquesAgainst(puzzle, wrongCandidates(puzzle)[0])).toEqual(['hidden-single'])
  })

  test('goes by one net where no pattern hits it, and by a few plain steps rather than a nested one', () => {
    const { puzzle } = crowdedMarks([2, 3], 3)
    const ladder = ladderOf(NETS)
    const kinds = new Set<boolean>()
    for (const candidate of wrongCandidates(puzzle).filter((_, index) => index % 15 === 0)) {
      const isNested =
        netAgainst(Position.of(puzzle), candidate, ladder)?.technique === 'nested-net'
      const techniques = techniquesAgainst(puzzle, candidate, NETS)
      expect(techniques.length > 1).toBe(isNested)
      expect(techniques).not.toContain('nested-net')
      kinds.add(isNested)
    }
    expect(kinds.size).toBe(2)
  })

  test('goes by a nested net where it must', () => {
    const [candidate] = wrongCandidates(NEEDS_NESTING)
    expect(techniquesAgainst(NEEDS_NESTING, candidate, NETS).at(-1)).toBe('nested-net')
  })

  test('goes by several steps where one will not do', () => {
    const { puzzle } = randomPuzzle([2, 3], 1)
    const answers = wrongCandidates(puzzle).map((each) => techniquesAgainst(puzzle, each, SINGLES))
    expect(answers.some((techniques) => techniques.length > 1)).toBe(true)
    expect(answers.flat().filter((id) => !SINGLES.includes(id))).toEqual([])
  })
})

describe('anything else', () => {
  const { puzzle, solution } = crowdedMarks([2, 3], 3)
  const [wrong] = wrongCandidates(puzzle)

  test('the digit of the solution is the answer', () => {
    expect(whyNot(puzzle, [7, solution[7]], [])).toEqual({ kind: 'answer' })
  })

  test.each<[string, Puzzle, Candidate, RegExp]>([
    ['no technique is enough', puzzle, wrong, /None of the techniques/],
    ['there are several solutions', emptyPuzzle([2, 2]), [0, 1], /several solutions/],
    ['there is no solution', puzzleOf('12.. ..3. ..4. ....'), [5, 4], /no solution/],
    ['the givens clash', puzzleOf('11.. .... .... ....'), [5, 4], /no solution/],
    ['it is no candidate', puzzleOf('1... ..1. .2.. ...3'), [1, 1], /1 is not a candidate in r1c2/],
    ['the cell is off the grid', puzzle, [36, 1], /has no digit 1 in cell 36/],
    ['the digit is too large', puzzle, [0, 33], /has no digit 33/],
  ])('is undecided when %s', (_, asked, candidate, reason) => {
    expect(whyNot(asked, candidate, [])).toEqual({
      kind: 'undecided',
      reason: expect.stringMatching(reason),
    })
  })
})

test('names a Killer’s digit as a number, whatever symbols its file used', () => {
  const { puzzle, solution } = randomKiller([2, 3], 1, { largest: 3 })
  const lettered = { ...puzzle, givens: solution, symbols: 'letters' } as const
  const digit = solution[1]
  expect(whyNot(lettered, [0, digit])).toEqual({
    kind: 'undecided',
    reason: `${digit} is not a candidate in r1c1.`,
  })
})
