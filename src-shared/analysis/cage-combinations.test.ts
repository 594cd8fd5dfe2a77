import { describe, expect, it } from 'vitest'
import { range } from '../model/geometry'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { sumCombinations } from '../sums/calculator'
import { cageCombinations } from './cage-combinations'

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9]

function caged(sum: number | undefined, givens: number[] = [], marks: number[][] = []): Puzzle {
  return {
    ...emptyPuzzle([3, 3]),
    givens: range(81).map((cell) => givens[cell] ?? 0),
    candidates: range(81).map((cell) => marks[cell] ?? ALL),
    cages: [{ sum, cells: [0, 1, 2] }],
  }
}

describe('cageCombinations', () => {
  it.each([
    ['an empty cage', caged(9), '126 135 234'],
    ['a digit inside', caged(9, [3]), '135 234'],
    ['a digit beside it', caged(9, [0, 0, 0, 1]), '234'],
    ['two cells that need the same digit', caged(9, [], [[1, 4, 5], ALL, [1, 4]]), '135'],
    ['a full cage', caged(9, [4, 3, 2]), '234'],
    ['a wrong total', caged(9, [1, 2, 3]), ''],
    ['a repeat', caged(9, [2, 2]), ''],
    ['no sum', caged(undefined, [9, 8, 0, 1, 2, 3, 4, 5]), '689 789'],
  ])('lists the sets of %s', (_, puzzle, sets) => {
    const { count, combinations } = cageCombinations(puzzle, 0, { limit: 10 })
    expect(combinations.map((set) => set.join('')).join(' ')).toBe(sets)
    expect(count).toBe(combinations.length)
  })

  it('counts beyond the limit', () => {
    expect(cageCombinations(caged(15), 0, { limit: 1 })).toMatchObject({
      count: 8,
      combinations: [[1, 5, 9]],
    })
  })

  it('says what the sets hold that are not crossed out, on whichever page they are', () => {
    const crossedOut = [
      [2, 3, 4],
      [1, 2, 9],
    ]
    expect(cageCombinations(caged(9), 0, { limit: 1, crossedOut })).toMatchObject({
      count: 3,
      left: 2,
      must: [1],
      may: [2, 3, 5, 6],
    })
  })

  it('reaches the last set of a 25x25 cage', () => {
    const puzzle = { ...emptyPuzzle([5, 5]), cages: [{ sum: 156, cells: range(12) }] }
    const last = { from: 1e6, limit: 1 }
    const question = { size: 25, cells: 12, sum: 156, required: [], barred: [], mayRepeat: false }
    expect(cageCombinations(puzzle, 0, last)).toEqual(sumCombinations(question, last))
  })

  it('stops counting in a 25x25 cage without a sum', () => {
    const puzzle = { ...emptyPuzzle([5, 5]), cages: [{ cells: range(12) }] }
    expect(cageCombinations(puzzle, 0, { limit: 5 }).count).toBe(150_000)
  })

  it('names a cage that does not exist', () => {
    expect(() => cageCombinations(caged(9), 4, { limit: 1 })).toThrow('no cage 5')
  })
})
