import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import type { Cage } from '../../src-shared/model/rules/cage'
import type { Cell } from '../../src-shared/model/vocabulary'

export const cageHolding = ({ cages }: Puzzle, cells: readonly Cell[]): Cage | undefined =>
  cages?.find((cage) => cells.every((cell) => cage.cells.includes(cell)))

/** What some cells add up to as a player reckons it: whole cages by their sums, then digits. */
export function totalOf(
  puzzle: Puzzle,
  cells: readonly Cell[],
): { total: number; unknown: number } {
  const digits = filledDigits(puzzle)
  const rest = new Set(cells)
  let total = 0
  for (const { sum, cells: members } of puzzle.cages ?? []) {
    if (sum === undefined || !members.every((cell) => rest.has(cell))) continue
    total += sum
    for (const cell of members) rest.delete(cell)
  }
  for (const cell of rest) total += digits[cell]
  return { total, unknown: [...rest].filter((cell) => !digits[cell]).length }
}
