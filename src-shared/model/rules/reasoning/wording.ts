// Phrases that the rules' deductions share.
import { countBits, digitsOf } from '../../mask'
import { capitalised, cellName, listOf } from '../../notation'
import type { Cell, Mask } from '../../vocabulary'
import type { MarkedGrid } from '../deduction'

/** `r1c1`, or `r1c1 and r1c2`. */
export const named = (
  grid: MarkedGrid,
  cells: Cell | readonly Cell[],
  conjunction = 'and',
): string =>
  typeof cells === 'number'
    ? cellName(grid.geometry.size, cells)
    : listOf(
        cells.map((cell) => cellName(grid.geometry.size, cell)),
        conjunction,
      )

/** `1, 2 or 4`. */
export const anyOf = (digits: Mask): string => listOf(digitsOf(digits), 'or')

/** `1, 2 and 4`. */
export const eachOf = (digits: Mask): string => listOf(digitsOf(digits))

/** To follow `has`, of digits just named. */
export const noneOf = (digits: Mask): string =>
  [`no ${anyOf(digits)}`, 'neither'][countBits(digits) - 1] ?? 'none of them'

/** Clauses as sentences, without those that are empty. */
export const sentences = (...clauses: readonly string[]): string =>
  clauses
    .filter(Boolean)
    .map((clause) => `${capitalised(clause)}.`)
    .join(' ')
