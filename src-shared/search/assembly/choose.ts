import { ALL_DIGITS, EACH_FIELD, FIELD_BITS, filled, nonEmpty, withoutLowest } from './fields'
import { laneAt, POSITION_BYTES, VECTOR_BYTES, withNextCells } from './position'

/** A position with only the cells that have two candidates. */
const PAIRS = memory.data(POSITION_BYTES, VECTOR_BYTES)
/** A position whose cells have each lost their lowest few candidates. */
const SHORTENED = memory.data(POSITION_BYTES, VECTOR_BYTES)
/** The set of the open cells with the fewest candidates. */
const NARROWEST = memory.data(VECTOR_BYTES, VECTOR_BYTES)

export const NO_CELL = -1

/** Of the open cells with the fewest candidates, the first whose candidates have the most rivals. */
export function choose(position: usize): i32 {
  if (!findNarrowest(position)) return NO_CELL
  let bestCell = 0
  let bestScore = -1
  for (let band = 0; band < 3; band++) {
    for (let rest = load<i32>(NARROWEST + 4 * band); rest; rest &= rest - 1) {
      const bit = ctz<u32>(rest)
      const field: i32 = bit / FIELD_BITS
      const row: i32 = (bit % FIELD_BITS) / 3
      const stack: i32 = (bit % FIELD_BITS) % 3
      const cell = 27 * band + 9 * row + 3 * stack + field
      const digits = (laneAt(position, band, row, stack) >> (FIELD_BITS * field)) & ALL_DIGITS
      // A rival in a cell with two candidates counts for more, as its loss places a digit.
      const weight =
        rivals(position, band, row, stack, field, digits) +
        3 * rivals(PAIRS, band, row, stack, field, digits)
      const score = 81 * weight + 80 - cell
      bestCell = select(cell, bestCell, score > bestScore)
      bestScore = max(score, bestScore)
    }
  }
  return bestCell
}

/** Fills in `NARROWEST` and `PAIRS`. False if no cell is open. */
function findNarrowest(position: usize): bool {
  let open = i32x4.splat(0)
  let narrowest = open
  for (let at = 0; at < POSITION_BYTES; at += VECTOR_BYTES) {
    const cells = v128.load(position + at)
    const rest = withoutLowest(cells)
    const pairs = shorten(rest, at)
    v128.store(PAIRS + at, v128.and(cells, filled(pairs)))
    open = v128.or(open, rest)
    narrowest = withNextCells(narrowest, pairs)
  }
  if (!v128.any_true(open)) return false
  while (!v128.any_true(narrowest)) {
    for (let at = 0; at < POSITION_BYTES; at += VECTOR_BYTES)
      narrowest = withNextCells(narrowest, shorten(v128.load(SHORTENED + at), at))
  }
  v128.store(NARROWEST, narrowest)
  return true
}

/** Stores the cells less their lowest candidates. Returns the spare bits of those that this empties. */
function shorten(cells: v128, at: i32): v128 {
  const rest = withoutLowest(cells)
  v128.store(SHORTENED + at, rest)
  return v128.andnot(nonEmpty(cells), nonEmpty(rest))
}

/** How often some digits occur in a cell's row, box and column. */
function rivals(position: usize, band: i32, row: i32, stack: i32, field: i32, digits: i32): i32 {
  const anywhere = digits * EACH_FIELD
  const inColumn = digits << (FIELD_BITS * field)
  const second = select(0, band + 1, band === 2)
  const third = 3 - band - second
  let count = -popcnt(laneAt(position, band, row, stack) & anywhere)
  for (let i = 0; i < 3; i++) {
    count += popcnt(laneAt(position, band, row, i) & anywhere)
    count += popcnt(laneAt(position, band, i, stack) & anywhere)
    count += popcnt(laneAt(position, second, i, stack) & inColumn)
    count += popcnt(laneAt(position, third, i, stack) & inColumn)
  }
  return count
}
