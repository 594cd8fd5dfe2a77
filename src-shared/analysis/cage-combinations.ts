import { someCombination } from '../sums/combinations'
import { canFill } from '../sums/matching'
import { countBits, digitsOf, maskOf, unionOf } from '../model/mask'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Digit } from '../model/vocabulary'

/** Counting stops here, so a count of this many means "at least". */
export const MAX_COMBINATIONS = 1000

/** More sets than any sum has at 25x25. Only a large cage without a sum can be cut short. */
const MAX_TRIES = 150_000

/** The digit sets that a cage can still hold, its filled digits included: the first `limit`. */
export function cageCombinations(
  puzzle: Puzzle,
  cage: number,
  limit: number,
): { count: number; combinations: Digit[][] } {
  const { layout, digits, candidates } = Position.of(puzzle)
  if (!layout.cages[cage]) throw new Error(`The puzzle has no cage ${cage + 1}.`)
  const { cells, sum } = layout.cages[cage]
  const filled = cells.map((cell) => digits[cell]).filter(Boolean)
  const held = maskOf(filled)
  const open = cells.filter((cell) => !digits[cell]).map((cell) => candidates[cell])
  const pool = unionOf(open)
  const left = sum === undefined ? sum : filled.reduce((rest, digit) => rest - digit, sum)

  const found = { count: 0, combinations: [] as Digit[][] }
  if (countBits(held) < filled.length || open.includes(0)) return found
  let tries = 0
  someCombination(pool, open.length, left, (set) => {
    if (canFill(open, set) && ++found.count <= limit) found.combinations.push(digitsOf(set | held))
    return found.count === MAX_COMBINATIONS || ++tries === MAX_TRIES
  })
  return found
}
