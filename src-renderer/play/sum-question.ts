import { MAX_SIZE } from '../../src-shared/model/geometry'
import { layoutOf } from '../../src-shared/model/layout'
import { digitsOf, maskOf, unionOf } from '../../src-shared/model/mask'
import { sumBounds } from '../../src-shared/model/rules/cage'
import type { Cell, Fault } from '../../src-shared/model/vocabulary'
import type { PlayGrid } from '../../src-shared/play/play-grid'
import type { SumQuestion } from '../../src-shared/sums/calculator'
import { cageHolding, totalOf } from '../board/total'

/** A question as the calculator's fields hold it. Its numbers may be blank, or anything. */
export interface SumFields extends Omit<SumQuestion, 'cells' | 'sum'> {
  readonly cells: number | null
  readonly sum: number | null
}

/** What the board says of some cells. One cell stands for its cage. Too many, or none, say nothing. */
export function fieldsFor(grid: PlayGrid, selected: readonly Cell[]): SumFields | undefined {
  if (selected.length === 0 || selected.length > MAX_SIZE) return undefined
  const position = grid.position()
  const layout = layoutOf(grid.puzzle)
  const cells = (selected.length === 1 && cageHolding(position, selected)?.cells) || selected
  const { total, unknown } = totalOf(position, cells)
  const filled = maskOf(cells.map((cell) => grid.digit(cell)).filter(Boolean))
  const possible = filled | unionOf(cells.map((cell) => grid.unstruck(cell)))
  return {
    size: position.size,
    cells: cells.length,
    sum: unknown === 0 ? total : null,
    required: digitsOf(filled),
    barred: digitsOf(layout.geometry.allDigits & ~possible),
    mayRepeat: cells.some((a) => cells.some((b) => a < b && !layout.sees(a, b))),
  }
}

const isWithin = (number: number | null, least: number, most: number): number is number =>
  number !== null && Number.isInteger(number) && number >= least && number <= most

/** The question, or what the fields lack. */
export function questionIn(fields: SumFields): SumQuestion | NonNullable<Fault> {
  const { size, cells, sum, mayRepeat } = fields
  const mostCells = mayRepeat ? MAX_SIZE : size
  if (!isWithin(cells, 1, mostCells)) {
    const advice = isWithin(cells, 1, MAX_SIZE) ? ', or allow repeats' : ''
    return `Enter from 1 to ${mostCells} cells${advice}.`
  }
  const [least, most] = mayRepeat ? [cells, cells * size] : sumBounds(size, cells)
  if (isWithin(sum, least, most)) return { ...fields, cells, sum }
  return least === most ? `The sum can only be ${least}.` : `Enter a sum from ${least} to ${most}.`
}
