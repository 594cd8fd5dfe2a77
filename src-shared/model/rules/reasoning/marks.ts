// Reading a grid's pencil marks, for the rules' deductions.
import { digitsAmong } from '../../candidate-lists'
import { digitsOf, unionOf } from '../../mask'
import type { Candidate, Cell, Mask } from '../../vocabulary'
import type { MarkedGrid } from '../deduction'

/** A cell's candidates. A filled cell has none. */
export const marksOf = (grid: MarkedGrid, cell: Cell): Mask =>
  grid.digits[cell] ? 0 : grid.options(cell)

export const emptyOf = (grid: MarkedGrid, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !grid.digits[cell])

export const optionsIn = (grid: MarkedGrid, cells: readonly Cell[]): Mask =>
  unionOf(cells.map((cell) => grid.options(cell)))

/** The candidates that some cells have among `digits`. */
export function candidatesIn(
  grid: MarkedGrid,
  cells: readonly Cell[],
  digits: Mask = grid.geometry.allDigits,
): Candidate[] {
  const found: Candidate[] = []
  for (const cell of cells) {
    for (const digit of digitsOf(marksOf(grid, cell) & digits)) found.push([cell, digit])
  }
  return found
}

export const digitsAt = (candidates: readonly Candidate[], cell: Cell): Mask =>
  digitsAmong(candidates.filter(([each]) => each === cell))

/** All the puzzle's rules of one kind, whichever clues a deduction is asked about. */
export const rulesOfKind = <R extends { readonly kind: string }>(
  grid: MarkedGrid,
  kind: R['kind'],
): R[] => grid.rules.filter((rule): rule is R => rule.kind === kind)
