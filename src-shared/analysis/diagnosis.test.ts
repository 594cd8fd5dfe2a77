import { assert, describe, expect, test } from 'vitest'
import { generate } from '../generate/generate'
import { range } from '../model/geometry'
import { cellName } from '../model/notation'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { findConflicts } from '../rules/conflicts'
import { search } from '../search/search'
import { puzzleOf } from '../testing/puzzles'
import { diagnose } from './diagnosis'
import { solvability } from './solvability'

const P = '..3.15...7.2...3...............6.1..2.7.58.6.8........4....251.3....9..8..5...7.9'

const withGivens = (size: number, ...givens: [cell: number, digit: number][]): Puzzle => {
  const empty = emptyPuzzle([Math.sqrt(size), Math.sqrt(size)])
  return { ...empty, givens: givens.reduce((all, given) => all.with(...given), empty.givens) }
}

describe('solvability', () => {
  test.each<[string, Puzzle, string]>([
    [
      'two cages',
      {
        ...withGivens(4),
        cages: [
          { sum: 3, cells: [0, 1] },
          { sum: 4, cells: [2, 3] },
          { sum: 5, cells: [12, 13] },
        ],
      },
      'There is no solution: the 3 cage at r1c1 and the 4 cage at r1c3 cannot both be right.',
    ],
    [
      'a digit and a cage',
      { ...withGivens(9, [8, 9], [40, 1]), cages: [{ sum: 17, cells: [0, 1] }] },
      'There is no solution: the 9 in r1c9 and the 17 cage at r1c1 cannot both be right.',
    ],
    [
      'digits that leave a box no place',
      withGivens(4, [2, 1], [4, 2], [5, 3], [15, 4]),
      'There is no solution: the 1 in r1c3, the 2 in r2c1 and the 3 in r2c2 cannot all be right.',
    ],
    [
      'a cell with no candidates',
      { ...withGivens(4), candidates: range(16).map((cell) => (cell === 5 ? [] : [1, 2, 3, 4])) },
      'There is no solution: the candidates in r2c2 cannot be right.',
    ],
    ['a repeat', withGivens(25, [0, 7], [24, 7]), 'There are two 7s in row 1: r1c1 and r1c25.'],
  ])('names %s', (_, puzzle, reason) => {
    expect(solvability(puzzle)).toEqual({ solutions: 0, reason })
  })
})

describe('diagnose', () => {
  test('finds nothing wrong with a sound puzzle', () => {
    expect(diagnose(puzzleOf(P))).toEqual({ solutions: 1 })
  })

  test('finds a minimal clash and every repair of a mistyped digit', () => {
    const puzzle = puzzleOf(P.replace('3', '9'))
    const diagnosis = diagnose(puzzle)
    assert(diagnosis.solutions === 0)
    const { clash, repairs, hasAllRepairs } = diagnosis
    const countWith = (cells: readonly number[]): number =>
      search({ ...puzzle, givens: puzzle.givens.map((d, c) => (cells.includes(c) ? d : 0)) }, 1)
        .count
    expect(countWith(clash.cells)).toBe(0)
    for (const i of clash.cells.keys()) expect(countWith(clash.cells.toSpliced(i, 1))).toBe(1)
    expect([clash.isMinimal, hasAllRepairs, repairs.length]).toEqual([true, true, 8])
    expect(repairs).toContainEqual([2, 3])
    const cells = new Set(repairs.map(([cell]) => cellName(9, cell)))
    expect([...cells]).toEqual(['r1c3', 'r1c5', 'r1c6', 'r9c3'])
  })

  test('finds the sum that was mistyped in a Killer', () => {
    const killer = generate({ box: [3, 3], seed: 1, killer: true })
    assert(killer?.cages)
    const { cells, sum = 0 } = killer.cages[7]
    const diagnosis = diagnose({ ...killer, cages: killer.cages.with(7, { cells, sum: sum + 1 }) })
    assert(diagnosis.solutions === 0)
    expect(diagnosis.clash.cages).toContain(7)
    expect(diagnosis.sumRepairs).toContainEqual([7, sum])
  })

  test('shows two solutions and where they differ', () => {
    const puzzle = puzzleOf('.2.4 .4.2 2143 4321')
    const diagnosis = diagnose(puzzle)
    assert(diagnosis.solutions === 2)
    expect(diagnosis.differing).toEqual([0, 2, 4, 6])
    for (const values of [diagnosis.first, diagnosis.second]) {
      expect(findConflicts({ ...puzzle, values })).toEqual([])
    }
  })
})

test.each<[string, Puzzle]>([
  ['a jigsaw', { ...emptyPuzzle([1, 4]), regions: [...'0001021122312333'].map(Number) }],
  [
    'an extra region',
    {
      ...emptyPuzzle([3, 3]),
      rules: [{ kind: 'extra-region', cells: [0, 1, 2, 3, 4, 5, 6, 7, 17] }],
    },
  ],
])('%s that no grid can meet is blamed, and not a given', (_, empty) => {
  const puzzle = { ...empty, givens: empty.givens.with(10, 1) }
  const message = 'There is no solution: even an empty grid cannot be filled under these rules.'
  expect(diagnose(puzzle)).toMatchObject({ clash: { cells: [], message }, repairs: [] })
  expect(solvability(puzzle)).toEqual({ solutions: 0, reason: message })
})
