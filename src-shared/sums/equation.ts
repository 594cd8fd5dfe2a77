import { linearOf } from './clue-sums'
import { leastSum, mostSum } from './combinations'
import { houseTotal } from '../model/rules/cage'
import type { Layout } from '../model/layout'
import { highestDigit, lowestDigit, unionOf } from '../model/mask'
import type { Pattern } from '../model/patterns'
import type { Sum } from '../model/patterns/killer'
import type { Position } from '../model/position'
import { asSum } from '../model/rules/equation'
import type { Cell, Mask } from '../model/vocabulary'

/** What a sum says of the empty cells: the first `added` of them, less the rest, make `total`. */
export interface Equation {
  readonly cells: readonly Cell[]
  readonly added: number
  /** A cage need not have one. */
  readonly total: number | undefined
  /** For each cell, which of the others it sees. */
  readonly rivals: readonly Mask[]
  /** Whether all cells are added and see each other, as a cage's do. */
  readonly isCage: boolean
}

export const sumsIn = (pattern: Pattern): readonly Sum[] => ('sums' in pattern ? pattern.sums : [])

/** The houses of the sum must not overlap. Innies and outies are taken so that the total is positive. */
export function equationOf(position: Position, sum: Sum): Equation {
  if (sum.clues) return equationWithClues(position, sum)
  const [{ layout, digits, size }, { houses, cages }] = [position, sum]
  const region = new Set(houses.flatMap((house) => layout.geometry.houses[house].cells))
  const outside: Cell[] = []
  let total = houses.length * houseTotal(size)
  for (const cage of cages) {
    const { cells, sum = NaN } = layout.cages[cage]
    total -= sum
    for (const cell of cells) if (!region.delete(cell)) outside.push(cell)
  }
  for (const cell of region) total -= digits[cell]
  for (const cell of outside) total += digits[cell]
  const open = (cells: Cell[]): Cell[] =>
    cells.filter((cell) => !digits[cell]).sort((a, b) => a - b)
  const [innies, outies] = [open([...region]), open(outside)]
  return innies.length > 0 && (outies.length === 0 || total >= 0)
    ? makeEquation(layout, innies, outies, total)
    : makeEquation(layout, outies, innies, Number.isNaN(total) ? undefined : 0 - total)
}

/** One in which some cell counts twice has its cells, but no total. */
function equationWithClues(position: Position, sum: Sum): Equation {
  const linear = linearOf(position, sum)
  const [added, taken] = [1, -1].map((sign) =>
    linear.terms.filter(([, weight]) => weight * sign > 0).map(([cell]) => cell),
  )
  return makeEquation(position.layout, added, taken, asSum(linear)?.total)
}

export function makeEquation(
  layout: Layout,
  added: readonly Cell[],
  taken: readonly Cell[],
  total: number | undefined,
): Equation {
  const cells = [...added, ...taken]
  const rivals = cells.map((cell) =>
    cells.reduce((seen, other, i) => (layout.sees(cell, other) ? seen | (1 << i) : seen), 0),
  )
  const all = (1 << cells.length) - 1
  const isCage = taken.length === 0 && rivals.every((seen, i) => (seen | (1 << i)) === all)
  return { cells, added: added.length, total, rivals, isCage }
}

export const masksOf = ({ candidates }: Position, { cells }: Equation): Mask[] =>
  cells.map((cell) => candidates[cell])

type Span = readonly [least: number, most: number]

/** How far the other cells let one cell go, each taken at its lowest and its highest. */
interface Limits {
  /** What the other cells on its side of the equation can make. */
  readonly mates: Span
  /** What the cells on the far side can make. */
  readonly opposite: Span
  readonly own: Span
}

export function limitsOf(equation: Equation, masks: readonly Mask[], index: number): Limits {
  const { added, total, isCage } = equation
  const isAdded = index < added
  const mates = spanOf(
    masks.filter((_, i) => i !== index && i < added === isAdded),
    isCage,
  )
  const opposite = spanOf(isAdded ? masks.slice(added) : masks.slice(0, added), false)
  if (total === undefined) return { mates, opposite, own: [1, Infinity] }
  const lead = isAdded ? total : -total
  return { mates, opposite, own: [lead + opposite[0] - mates[1], lead + opposite[1] - mates[0]] }
}

function spanOf(masks: readonly Mask[], areDifferent: boolean): Span {
  const least = masks.reduce((sum, mask) => sum + lowestDigit(mask), 0)
  const most = masks.reduce((sum, mask) => sum + highestDigit(mask), 0)
  if (!areDifferent) return [least, most]
  const pool = unionOf(masks)
  return [
    Math.max(least, leastSum(pool, masks.length)),
    Math.min(most, mostSum(pool, masks.length)),
  ]
}
