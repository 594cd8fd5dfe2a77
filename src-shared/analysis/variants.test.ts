import { describe, expect, test } from 'vitest'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { openSteps } from '../logic/solve'
import { range } from '../model/geometry'
import { layoutOf } from '../model/layout'
import { Position } from '../model/position'
import { type Puzzle, puzzleFault } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import { findConflicts } from '../rules/conflicts'
import { search } from '../search/search'
import { expectWellDrawn } from '../testing/patterns'
import { seeded, shuffled } from '../testing/puzzles'
import { expectTrueTo } from '../testing/steps'
import { emptyVariant, randomVariant, type VariantKind } from '../testing/variants'
import { checked, collect, pathOf } from './path'

const FIRST_ROW = { kind: 'extra-region', cells: range(6) } as const

const KINDS: [string, VariantKind][] = [
  ['a 9x9 X', { size: 9, rules: BOTH_DIAGONALS }],
  ['an 8x8 with one diagonal', { size: 8, rules: [BOTH_DIAGONALS[1]] }],
  ['a 4x4 jigsaw', { size: 4, isJigsaw: true }],
  ['a 7x7 jigsaw', { size: 7, isJigsaw: true }],
  ['a 9x9 jigsaw', { size: 9, isJigsaw: true }],
  ['a 5x5 X with no boxes', { size: 5, rules: [...BOTH_DIAGONALS, { kind: 'no-boxes' }] }],
  ['an 8x8 with no boxes', { size: 8, rules: [{ kind: 'no-boxes' }] }],
  ['a Windoku', { size: 9, rules: [{ kind: 'windoku' }] }],
  ['disjoint groups', { size: 9, rules: [{ kind: 'disjoint-groups' }] }],
  ['an extra house', { size: 9, scattered: 9 }],
  ['a short extra region', { size: 8, scattered: 6 }],
  ['an extra region that is a row', { size: 6, rules: [FIRST_ROW] }],
  ['a Killer X', { size: 6, rules: BOTH_DIAGONALS, isKiller: true }],
  ['a 7x7 Killer with no boxes', { size: 7, rules: [{ kind: 'no-boxes' }], isKiller: true }],
  [
    'a Killer jigsaw Windoku',
    { size: 9, rules: [{ kind: 'windoku' }], isJigsaw: true, isKiller: true },
  ],
]

/** Tries every digit in every empty cell, and asks validation alone. */
function countByTrial(puzzle: Puzzle): number {
  const layout = layoutOf(puzzle)
  const count = (givens: readonly number[]): number => {
    if (findConflicts({ ...puzzle, givens }, layout).length > 0) return 0
    const cell = givens.indexOf(0)
    if (cell < 0) return 1
    return range(puzzle.size).reduce((sum, bit) => sum + count(givens.with(cell, bit + 1)), 0)
  }
  return count(puzzle.givens)
}

describe.each(KINDS)('%s', (_, kind) => {
  test('has as many solutions as validation allows', () => {
    const { puzzle, solution } = emptyVariant(kind, 1)
    // Emptying all the cells of three digits leaves room for other solutions.
    const some = {
      ...puzzle,
      givens: solution.map((digit) => (digit > (kind.size > 7 ? 2 : 3) ? digit : 0)),
    }
    expect(puzzleFault(some)).toBeUndefined()
    expect(search(some, 10_000).count).toBe(countByTrial(some))
  })

  test('is solved by checked logic, with no appeal to uniqueness', () => {
    for (const seed of [1, 2]) {
      const { puzzle, solution } = randomVariant(kind, seed)
      const { status, grid, steps } = collect(pathOf(puzzle))
      expect({ status, grid }).toEqual({ status: 'solved', grid: solution })
      expect(steps.filter(({ assumesUnique }) => assumesUnique)).toEqual([])
    }
  })

  test('gives only true, well-drawn steps, from every technique', () => {
    const fired = new Set<string>()
    for (const seed of [1, 2, 3]) {
      const { puzzle: empty, solution } = emptyVariant(kind, seed)
      const random = seeded(seed)
      const digits = range(kind.size).map((bit) => bit + 1)
      const puzzle = {
        ...empty,
        givens: solution.map((digit) => (random(100) < 25 ? digit : 0)),
        candidates: solution.map((digit) => [
          digit,
          ...shuffled(digits, random).slice(0, 2 + random(4)),
        ]),
      }
      const position = Position.of(puzzle)
      const ladder = TEACHING_LADDER.filter(({ isLastResort }) => !isLastResort)
      for (const step of openSteps(position, ladder, { unique: 'givens' }, 3)) {
        expectTrueTo(solution, checked(position, step))
        expectWellDrawn(step, puzzle)
        fired.add(step.technique)
      }
    }
    expect(fired.size).toBeGreaterThan(12)
  })
})
