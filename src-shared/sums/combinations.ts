import { digitsBetween, highestDigit, lowestDigit } from '../model/mask'
import { sumBounds } from '../model/rules/cage'
import type { Mask } from '../model/vocabulary'

/** The `count` lowest digits of `pool` added up, or Infinity where it has too few. */
export function leastSum(pool: Mask, count: number): number {
  let sum = 0
  for (let rest = pool; count > 0; count--, rest &= rest - 1) {
    if (!rest) return Infinity
    sum += lowestDigit(rest)
  }
  return sum
}

/** The `count` highest digits of `pool` added up, or -Infinity where it has too few. */
export function mostSum(pool: Mask, count: number): number {
  let sum = 0
  for (let rest = pool; count > 0; count--) {
    if (!rest) return -Infinity
    const digit = highestDigit(rest)
    sum += digit
    rest ^= 1 << (digit - 1)
  }
  return sum
}

/**
 * Visits each set of `count` digits from `pool` that adds up to `sum`, or to anything where there
 * is none, lowest digits first. It stops, and says so, as soon as `visit` returns true.
 */
export function someCombination(
  pool: Mask,
  count: number,
  sum: number | undefined,
  visit: (digits: Mask) => boolean,
): boolean {
  const isTabled = sum !== undefined && count <= TABLED_SIZE && pool < 1 << TABLED_SIZE
  const sets = isTabled && TABLE.making(count, sum)
  if (!sets) return extend(pool, count, sum, visit, 0)
  for (let i = 0; i < sets.length; i++) if (!(sets[i] & ~pool) && visit(sets[i])) return true
  return false
}

function extend(
  pool: Mask,
  count: number,
  sum: number | undefined,
  visit: (digits: Mask) => boolean,
  chosen: Mask,
): boolean {
  if (count === 0) return !sum && visit(chosen)
  if (mostSum(pool, count) < (sum ?? 0)) return false
  for (let rest = pool; rest;) {
    if (sum !== undefined && leastSum(rest, count) > sum) break
    const bit = rest & -rest
    rest ^= bit
    const left = sum === undefined ? sum : sum - lowestDigit(bit)
    if (extend(rest, count - 1, left, visit, chosen | bit)) return true
  }
  return false
}

/** Reading through more sets than this costs more than it saves. */
const MOST_TABLED = 300

const NONE = new Int32Array(0)

/** The sets of a grid's digits that make each total, listed when first asked for. */
export class CombinationTable {
  private static readonly bySize = new Map<number, CombinationTable>()
  private readonly lists: (Int32Array | null | undefined)[][]

  private constructor(private readonly size: number) {
    const totals = sumBounds(size, size)[1] + 1
    this.lists = Array.from({ length: size + 1 }, () =>
      Array.from({ length: totals }, () => undefined),
    )
  }

  static of(size: number): CombinationTable {
    const table = CombinationTable.bySize.get(size) ?? new CombinationTable(size)
    CombinationTable.bySize.set(size, table)
    return table
  }

  /** The sets of `count` digits that add up to `total`, or null where they are too many. */
  making(count: number, total: number): Int32Array | null {
    const lists = this.lists[count]
    if (total < 0 || total >= lists.length) return NONE
    const known = lists[total]
    return known === undefined ? (lists[total] = this.list(count, total)) : known
  }

  private list(count: number, total: number): Int32Array | null {
    const sets: Mask[] = []
    const isFull = (set: Mask): boolean => sets.push(set) > MOST_TABLED
    const digits = digitsBetween(1, this.size)
    return extend(digits, count, total, isFull, 0) ? null : Int32Array.from(sets)
  }
}

/** Up to this size, no total has more than a dozen sets to read through. */
const TABLED_SIZE = 9
const TABLE = CombinationTable.of(TABLED_SIZE)
