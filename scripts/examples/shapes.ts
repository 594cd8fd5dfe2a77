// What a 9x9 grid must look like to hold each rare pattern. Digits and lines count from 1.
import type { Random } from '../../src-shared/generate/random'
import { range } from '../../src-shared/model/geometry'
import { maskOf } from '../../src-shared/model/mask'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Cell, Digit, Mask } from '../../src-shared/model/vocabulary'

/** What one cell must be like. */
export interface Demand {
  readonly cell: Cell
  /** Digits that it may neither hold nor have as candidates. */
  readonly barred: Mask
  /** Candidates that it should have. */
  readonly wanted: Mask
  /** Whether it must hold a digit from the start. */
  readonly isGiven?: true
}

type PatternShape = (random: Random) => Demand[]

const NINE = range(9).map((index) => index + 1)

const at = (row: number, column: number): Cell => (row - 1) * 9 + column - 1

/** The cells of `r12c4 r7c7`. */
const cellsOf = (code: string): Cell[] =>
  [...code.matchAll(/r(\d+)c(\d+)/g)].flatMap(([, rows, columns]) =>
    [...rows].flatMap((row) => [...columns].map((column) => at(+row, +column))),
  )

const only = (code: string, digits: readonly Digit[]): Demand[] =>
  cellsOf(code).map((cell) => ({ cell, barred: ~maskOf(digits), wanted: maskOf(digits) }))

const having = (code: string, digits: readonly Digit[]): Demand[] =>
  cellsOf(code).map((cell) => ({ cell, barred: 0, wanted: maskOf(digits) }))

const without = (code: string, digits: readonly Digit[]): Demand[] =>
  cellsOf(code).map((cell) => ({ cell, barred: maskOf(digits), wanted: 0 }))

const given = (code: string): Demand[] =>
  cellsOf(code).map((cell) => ({ cell, barred: 0, wanted: 0, isGiven: true }))

const some = <T>(count: number, items: readonly T[], random: Random): T[] =>
  random.shuffled(items).slice(0, count)

const lockedSet: PatternShape = (random) => {
  const [rows, columns] = [0, 1].map(() => [1, 4, 7, some(1, [2, 5, 8], random)[0]])
  const ofRows = rows.map(() => some(2, NINE.slice(0, 4), random))
  const ofColumns = columns.map(() => some(2, NINE.slice(4), random))
  return rows.flatMap((row, i) =>
    columns.flatMap((column, j) => only(`r${row}c${column}`, [...ofRows[i], ...ofColumns[j]])),
  )
}

const skLoop: PatternShape = (random) => {
  const [top, right, bottom, left] = range(4).map(() => some(2, NINE.slice(4), random))
  return [
    ...given('r28c28'),
    ...only('r2c13', [1, 2, ...top]),
    ...only('r2c79', [3, 4, ...top]),
    ...only('r13c8', [3, 4, ...right]),
    ...only('r79c8', [1, 2, ...right]),
    ...only('r8c79', [1, 2, ...bottom]),
    ...only('r8c13', [3, 4, ...bottom]),
    ...only('r79c2', [3, 4, ...left]),
    ...only('r13c2', [1, 2, ...left]),
  ]
}

const fireworks: PatternShape = (random) =>
  random.below(2)
    ? [...having('r1c14 r4c1', [1, 2, 3, 4]), ...without('r1c56789 r56789c1', [1, 2, 3])]
    : [
        ...having('r14c14', [1, 2, 3, 4]),
        ...without('r1c56789 r56789c1', [1, 2]),
        ...without('r4c23789 r23789c4', [3, 4]),
      ]

const bivalueOddagon: PatternShape = () => [
  ...only('r1c14 r4c24', [1, 2]),
  ...having('r2c2', [1, 2, 3]),
]

const tridagon: PatternShape = () => [
  ...only('r1c14 r2c25 r3c36 r4c16 r5c25 r6c3', [1, 2, 3]),
  ...having('r6c4', [1, 2, 3, 4]),
]

/** Below the first band, columns 3, 4 and 7 have each digit in just two rows, but for a target. */
function crossLines(digits: readonly Digit[], random: Random, target = ''): Demand[] {
  const covers = random.shuffled(['47', '48', '57', '58'])
  const demands = digits.flatMap((digit, index) => [
    ...having(`r${covers[index]}c347`, [digit]),
    ...without(`r${[...'456789'].filter((row) => !covers[index].includes(row)).join('')}c347`, [
      digit,
    ]),
  ])
  return demands.filter(({ cell }) => !cellsOf(target).includes(cell))
}

const juniorExocet: PatternShape = (random) => {
  const digits = NINE.slice(0, 3 + random.below(2))
  return [
    ...only('r1c12', digits),
    ...having('r2c4 r3c7', [...digits, 5]),
    ...without('r3c4 r2c7', digits),
    ...crossLines(digits, random),
  ]
}

const seniorExocet: PatternShape = (random) => {
  const digits = NINE.slice(0, 3 + random.below(2))
  return [
    ...only('r1c12', digits),
    ...having('r2c4 r6c7', [...digits, 5]),
    ...without('r3c4 r23c7', digits),
    ...crossLines(digits, random, 'r6c7'),
  ]
}

const doubleExocet: PatternShape = (random) => {
  const digits = NINE.slice(0, 4)
  return [
    ...only('r1c12 r2c56', digits),
    ...having('r1c37 r2c47', digits),
    ...without('r3c347', digits),
    ...crossLines(digits, random),
  ]
}

/** A technique with no shape is common enough to turn up in puzzles made at random. */
export const SHAPES: Partial<Record<TechniqueId, PatternShape>> = {
  fireworks,
  'sk-loop': skLoop,
  msls: lockedSet,
  'multi-fish': lockedSet,
  'bivalue-oddagon': bivalueOddagon,
  tridagon,
  'junior-exocet': juniorExocet,
  'senior-exocet': seniorExocet,
  exocet: juniorExocet,
  'double-exocet': doubleExocet,
}

/** With fewer truths, givens do part of the pattern's work, and it no longer looks like its lesson. */
export const LEAST_TRUTHS: Partial<Record<TechniqueId, number>> = {
  fireworks: 6,
  'sk-loop': 16,
  msls: 15,
  'multi-fish': 12,
  'junior-exocet': 11,
  'senior-exocet': 10,
  exocet: 9,
  'double-exocet': 13,
}
