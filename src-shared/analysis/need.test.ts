import { expect, test } from 'vitest'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { range } from '../model/geometry'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { isForVariants } from '../model/technique'
import { randomPuzzle } from '../testing/puzzles'
import { demandsOf, rankOf } from './need'
import { wholePath } from './paths'

const IDS = TEACHING_LADDER.map(({ id }) => id)

const isSolvedBy = (puzzle: Puzzle, only: string[]): boolean =>
  wholePath('every', puzzle, only).status === 'solved'

const PUZZLES = range(40).map((seed) => randomPuzzle([3, 3], seed).puzzle)

test('for a classic, easier means earlier on the teaching ladder', () => {
  const ranks = TEACHING_LADDER.filter(
    (each) => each.family !== 'killer' && !isForVariants(each),
  ).map(({ id }) => rankOf(id))
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b))
})

test('what a puzzle needs is where the ladder first solves it', () => {
  const found = PUZZLES.flatMap((puzzle) => {
    const { needs } = demandsOf({ puzzle })
    return needs ? { puzzle, place: IDS.indexOf(needs) } : []
  })
  expect(found.length).toBeGreaterThan(35)
  expect(new Set(found.map(({ place }) => place)).size).toBeGreaterThan(6)
  for (const { puzzle, place } of found) {
    expect(isSolvedBy(puzzle, IDS.slice(0, place))).toBe(false)
    expect(isSolvedBy(puzzle, IDS.slice(0, place + 1))).toBe(true)
  }
})

test('it follows the techniques in use', () => {
  const puzzle = PUZZLES.find((puzzle) => demandsOf({ puzzle }).keySteps === 1)!
  const { needs } = demandsOf({ puzzle })
  const without = demandsOf({ puzzle, only: IDS.filter((id) => id !== needs) })
  expect(rankOf(without.needs!)).toBeGreaterThan(rankOf(needs!))
})

test('a puzzle that is not solved needs nothing, and has no count', () => {
  expect(demandsOf({ puzzle: emptyPuzzle([2, 2]) })).toEqual({ techniques: [] })
})
