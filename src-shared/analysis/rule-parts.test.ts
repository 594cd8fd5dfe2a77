// The engine knows a rule only by its parts, so it must serve rules that it has never heard of.
import { describe, expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { plainText } from '../explain/words'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { openSteps, solveByLogic } from '../logic/solve'
import { range } from '../model/geometry'
import { classicLayout, Layout } from '../model/layout'
import { maskOf } from '../model/mask'
import { Position } from '../model/position'
import { emptyPuzzle } from '../model/puzzle'
import type { RuleParts } from '../model/rules/definition'
import type { Digit } from '../model/vocabulary'
import { findConflicts } from '../rules/conflicts'
import { searchWithin, startingMasks } from '../search/search'
import { seeded, shuffled } from '../testing/puzzles'
import { expectTrueTo } from '../testing/steps'
import { checked } from './path'

const SIZE = 6
const EMPTY = emptyPuzzle([2, 3])
const CELLS = range(SIZE * SIZE)

/** Each two cells that are so many rows and columns apart, one way or the other. */
const pairsApart = (steps: string): number[][] =>
  CELLS.flatMap((a) => range(a).map((b) => [b, a])).filter(([a, b]) => {
    const apart = [Math.floor(a / SIZE) - Math.floor(b / SIZE), (a % SIZE) - (b % SIZE)]
    return apart.map(Math.abs).sort().join() === steps
  })

const KNIGHTS = pairsApart('1,2')
const NEIGHBOURS = pairsApart('0,1')
const ODD_CELLS = [0, 8, 15, 22, 29, 30]
const THERMOMETERS = [
  [0, 7, 14, 21],
  [35, 34, 27],
  [5, 11, 16],
]

const rises = (digits: readonly Digit[]): boolean =>
  digits.filter(Boolean).every((digit, i, known) => i === 0 || known[i - 1] < digit)

const RULES: [string, RuleParts, (grid: readonly Digit[]) => boolean][] = [
  [
    'anti-knight',
    { exclusions: KNIGHTS.map((cells) => ({ name: 'a knight’s move', cells })) },
    (grid) => KNIGHTS.every(([a, b]) => grid[a] !== grid[b]),
  ],
  [
    'non-consecutive',
    {
      exclusions: NEIGHBOURS.map((cells) => ({
        name: 'an edge',
        cells,
        clash: (a, b) => Math.abs(a - b) === 1,
      })),
    },
    (grid) => NEIGHBOURS.every(([a, b]) => Math.abs(grid[a] - grid[b]) !== 1),
  ],
  [
    'odd cells',
    {
      candidates: ODD_CELLS.map((cell) => ({
        name: 'an odd cell',
        cell,
        digits: maskOf([1, 3, 5]),
      })),
    },
    (grid) => ODD_CELLS.every((cell) => grid[cell] % 2 === 1),
  ],
  [
    'thermometers',
    {
      constraints: THERMOMETERS.map((cells, i) => ({
        kind: 'thermometer',
        code: `t${i + 1}`,
        name: `thermometer ${i + 1}`,
        cells,
        allows: rises,
      })),
    },
    (grid) => THERMOMETERS.every((cells) => rises(cells.map((cell) => grid[cell]))),
  ],
]

describe.each(RULES)('%s', (_, parts, isObeyedBy) => {
  const layout = new Layout(classicLayout(EMPTY.box).geometry, [parts])
  const solve = (givens: readonly Digit[], limit: number, under = layout) =>
    searchWithin(under, startingMasks({ ...EMPTY, givens }), limit, { left: Infinity })!
  const [solution] = solve(EMPTY.givens, 1).solutions

  function fewestGivens(seed: number): Digit[] {
    const givens = [...solution]
    for (const cell of shuffled(CELLS, seeded(seed))) {
      if (solve(givens.with(cell, 0), 2).count === 1) givens[cell] = 0
    }
    return givens
  }

  test('search and validation keep just the classic solutions that obey the rule', () => {
    const givens = solution.map((digit, cell) => (cell < 14 ? digit : 0))
    const classic = (grid: readonly Digit[]): Digit[][] => {
      const cell = grid.indexOf(0)
      if (findConflicts({ ...EMPTY, givens: grid }).length > 0) return []
      return cell < 0
        ? [[...grid]]
        : range(SIZE).flatMap((bit) => classic(grid.with(cell, bit + 1)))
    }
    const all = classic(givens)
    const obeying = all.filter(isObeyedBy)
    expect(obeying.length).toBeLessThan(all.length)
    expect(obeying).toContainEqual(solution)
    expect(solve(givens, Infinity).count).toBe(obeying.length)
    expect(
      all.filter((grid) => findConflicts({ ...EMPTY, givens: grid }, layout).length === 0),
    ).toEqual(obeying)
  })

  test.each([1, 2, 3, 4, 5])('checked logic finishes a puzzle that needs the rule (%i)', (seed) => {
    const givens = fewestGivens(seed)
    expect(solve(givens, 2, classicLayout(EMPTY.box)).count).toBe(2)
    const position = Position.of({ ...EMPTY, givens }, layout)
    const patterns = TEACHING_LADDER.filter(({ isLastResort }) => !isLastResort)
    for (const step of solveByLogic(position, TEACHING_LADDER, { unique: 'givens' })) {
      for (const each of [step, ...openSteps(position, patterns, { unique: 'givens' }, 1)]) {
        expectTrueTo(solution, checked(position, each))
        expect(plainText(explain(each, position).words)).not.toMatch(/undefined|NaN|cage/)
      }
    }
    expect([...position.digits]).toEqual(solution)
  })
})
