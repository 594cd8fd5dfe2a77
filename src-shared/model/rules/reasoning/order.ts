// Cells whose digits must rise or fall, as along a thermometer or a chain of signs.
import { digitsBetween, digitsOf, highestDigit, lowestDigit } from '../../mask'
import { listOf, numberWord } from '../../notation'
import { cellTruth } from '../../truth-codes'
import type { Candidate, Cell, Digit, Mask, Truth } from '../../vocabulary'
import type { Consequence, MarkedGrid } from '../deduction'
import { candidatesIn, digitsAt, optionsIn } from './marks'
import { areAllNeeded, cellDemands } from './needed'
import { anyOf, named, sentences } from './wording'

/** Limits from below, or from above. One is the other's mirror image. */
export interface Direction {
  readonly sign: 1 | -1
  /** The least digit of a mask, in this direction. */
  first(digits: Mask): Digit
  /** The digits that come before a limit. */
  before(limit: number): Mask
  readonly atLeast: string
  readonly greater: string
  readonly lowest: string
}

export const UP: Direction = {
  sign: 1,
  first: lowestDigit,
  before: (limit) => digitsBetween(1, limit - 1),
  atLeast: 'at least',
  greater: 'greater',
  lowest: 'lowest',
}

export const DOWN: Direction = {
  sign: -1,
  first: highestDigit,
  before: (limit) => digitsBetween(limit + 1, Infinity),
  atLeast: 'at most',
  greater: 'less',
  lowest: 'highest',
}

/** The first of a cell's options beyond a digit, or where it has none, the next number. */
export function limitAfter(grid: MarkedGrid, way: Direction, cell: Cell, digit: number): number {
  const beyond = grid.options(cell) & ~way.before(digit + way.sign)
  return beyond ? way.first(beyond) : digit + way.sign
}

interface Limits {
  readonly eliminate: readonly Candidate[]
  /** The digit that each cell is held to, where that is one of its candidates. */
  readonly shown: readonly Candidate[]
  /** Clauses on those of `lost` that it takes. */
  clauses(lost: readonly Candidate[]): string[]
}

/** The limits that are pushed along cells of which each is beyond the last. */
export function limitsAlong(grid: MarkedGrid, way: Direction, cells: readonly Cell[]): Limits {
  const limits = [way.first(grid.options(cells[0]))]
  for (const cell of cells.slice(1))
    limits.push(limitAfter(grid, way, cell, limits[limits.length - 1]))
  const taken = cells.map((cell, i) =>
    i ? grid.options(cell) & way.before(limits[i - 1] + way.sign) : 0,
  )

  function clause(from: number, to: number): string {
    const parts: string[] = []
    for (let i = from + 1; i <= to; i++) {
      const verb = parts.length > 0 ? '' : 'is '
      const isPast = limits[i] < 1 || limits[i] > grid.geometry.size
      const skipped = way.before(limits[i]) & ~way.before(limits[i - 1] + way.sign)
      const aside = skipped ? ` (it has no ${anyOf(skipped & grid.geometry.allDigits)})` : ''
      parts.push(
        `${named(grid, cells[i])} ${isPast ? 'has no digit left' : `${verb}${way.atLeast} ${limits[i]}${aside}`}`,
      )
    }
    const limit = grid.digits[cells[from]] || `${way.atLeast} ${limits[from]}`
    return `${named(grid, cells[from])} is ${limit}, so ${listOf(parts)}`
  }

  return {
    eliminate: cells.flatMap((cell, i) => candidatesIn(grid, [cell], taken[i])),
    shown: cells.flatMap((cell, i) =>
      taken[i] || taken[i + 1]
        ? candidatesIn(grid, [cell], digitsBetween(limits[i], limits[i]))
        : [],
    ),
    clauses(lost) {
      const clauses: string[] = []
      for (let to = cells.length - 1; to > 0; to--) {
        if (!(taken[to] & digitsAt(lost, cells[to]))) continue
        // A limit starts at a cell that loses nothing.
        const from = taken.findLastIndex((digits, i) => i < to && !digits)
        clauses.unshift(clause(from, to))
        to = from
      }
      return clauses
    },
  }
}

/** The limits that one clue pushes both ways along its cells, the lowest first. `lead` opens the reason. */
export function* limitsBothWays(
  grid: MarkedGrid,
  code: Truth,
  rising: readonly Cell[],
  lead: () => string,
): Generator<Consequence> {
  const both = [limitsAlong(grid, UP, rising), limitsAlong(grid, DOWN, rising.toReversed())]
  const eliminate = both.flatMap((each) => each.eliminate)
  if (eliminate.length === 0) return
  yield {
    because: [code],
    eliminate,
    shown: both.flatMap((each) => each.shown),
    reason: (lost) => sentences(lead(), ...both.flatMap((each) => each.clauses(lost))),
  }
}

/** Two cells, of which the first is the greater. */
export type Inequality = readonly Cell[]

/** For each empty cell, the empty cells that come just before it. */
export function cellsBefore(
  grid: MarkedGrid,
  way: Direction,
  inequalities: readonly Inequality[],
): Map<Cell, Cell[]> {
  const before = new Map<Cell, Cell[]>()
  for (const [greater, less] of inequalities) {
    if (grid.digits[greater] || grid.digits[less]) continue
    const [later, earlier] = way === UP ? [greater, less] : [less, greater]
    before.set(later, [...(before.get(later) ?? []), earlier])
  }
  return before
}

/** More cells than this are too many to count at a glance. */
const MOST_COUNTED = 8

/** A cell that is beyond several cells which see each other leaves room for a digit in each. */
export function* roomForOthers(
  grid: MarkedGrid,
  inequalities: readonly Inequality[],
  /** How the cells are joined, to open a sentence: `by the signs`. */
  source: string,
): Generator<Consequence> {
  for (const way of [UP, DOWN]) {
    const before = cellsBefore(grid, way, inequalities)
    for (const [cell, next] of before) {
      const seen = new Set<string>()
      for (const first of next) {
        const crowd = reachedFrom(before, cell, first, (other, kept) =>
          kept.every((each) => grid.sees(each, other)),
        )
        const key = String(crowd.toSorted())
        if (crowd.length < 2 || seen.has(key)) continue
        seen.add(key)
        yield* roomFor(grid, way, before, cell, crowd, source)
      }
    }
  }
}

/** The cells that come before a cell by way of each other, nearest first, as far as `admits` lets them. */
function reachedFrom(
  before: ReadonlyMap<Cell, readonly Cell[]>,
  cell: Cell,
  first: Cell,
  admits: (cell: Cell, kept: readonly Cell[]) => boolean,
): Cell[] {
  const kept = [first]
  for (let i = -1; i < kept.length; i++) {
    for (const other of before.get(i < 0 ? cell : kept[i]) ?? []) {
      if (kept.length < MOST_COUNTED && other !== cell && admits(other, kept)) kept.push(other)
    }
  }
  return kept
}

function* roomFor(
  grid: MarkedGrid,
  way: Direction,
  before: ReadonlyMap<Cell, readonly Cell[]>,
  cell: Cell,
  crowd: readonly Cell[],
  source: string,
): Generator<Consequence> {
  const firstDigits = (cells: readonly Cell[]): Digit[] => {
    const digits = digitsOf(optionsIn(grid, cells))
    return (way === UP ? digits : digits.reverse()).slice(0, cells.length)
  }
  const limitBy = (cells: readonly Cell[]): number => (firstDigits(cells).at(-1) ?? 0) + way.sign
  const takenBy = (cells: readonly Cell[]): Mask => grid.options(cell) & way.before(limitBy(cells))
  const isJoined = (cells: readonly Cell[]): boolean =>
    cells.every((each) => [cell, ...cells].some((later) => before.get(later)?.includes(each)))

  // A cell with a digit of its own to spare can hide how few the others have.
  let cells = crowd
  for (const spare of crowd.toReversed()) {
    const rest = cells.filter((each) => each !== spare)
    if (rest.length > 1 && isJoined(rest) && !(takenBy(cells) & ~takenBy(rest))) cells = rest
  }
  const eliminate = candidatesIn(grid, [cell], takenBy(cells))
  const digits = firstDigits(cells)
  if (eliminate.length === 0 || digits.length < cells.length) return
  if (!areAllNeeded(grid, cellDemands(cells), eliminate)) return
  const count = numberWord(cells.length)
  yield {
    because: cells.map((each) => cellTruth(grid.geometry.size, each)),
    eliminate,
    shown: candidatesIn(grid, cells, way.before(limitBy(cells))),
    reason: () =>
      sentences(
        `${source}, ${named(grid, cell)} is ${way.greater} than ${named(
          grid,
          cells.toSorted((a, b) => a - b),
        )}, which see each other`,
        `the ${way.lowest} ${count} digits that they can hold are ${listOf(digits)}, so it is ${way.greater} than ${digits.at(-1)}`,
      ),
  }
}
