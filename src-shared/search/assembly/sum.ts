import { ALL_DIGITS, EACH_FIELD } from './fields'
import { addToCells, digitsAt, eliminate, POSITION_BYTES, VECTOR_BYTES } from './position'

/** For each cell, a position that has every digit of the cells that it does not see. */
export const UNSEEN = memory.data(81 * POSITION_BYTES, VECTOR_BYTES)

/** With more open cells, a sum whose digits may repeat hardly ever removes one. */
const MOST_OPEN = 4

/** For the sum in hand, each cell's digits. */
const MASKS = memory.data(9 * 4, 4)
/** For each cell, the digits that some combination leaves it; or the totals of the cells before it. */
const KEPT = memory.data(9 * VECTOR_BYTES, VECTOR_BYTES)

/** Up to nine cells with a total: a cage, or some innies and outies. */
@unmanaged
export class Sum {
  /** As a set. */
  cells!: v128
  /** Where no digit can repeat, the combinations that make the total, one to each 16 bits. */
  firstSets!: v128
  laterSets!: v128
  setCount!: i32
  /** A subtracted digit d counts as 10 - d. */
  total!: i32
  count!: i32
  /** Bit i says that the i-th cell is subtracted. */
  subtracted!: i32
  /** The cells in order, a byte each. */
  order!: v128

  cellAt(i: i32): i32 {
    return load<u8>(changetype<usize>(this) + offsetof<Sum>('order') + i)
  }

  addCell(cell: i32, isSubtracted: bool): void {
    addToCells(changetype<usize>(this) + offsetof<Sum>('cells'), cell)
    store<u8>(changetype<usize>(this) + offsetof<Sum>('order') + this.count, cell)
    this.subtracted |= i32(isSubtracted) << this.count++
    if (isSubtracted) this.total += 10
  }

  addSet(set: i32): void {
    store<u16>(changetype<usize>(this) + offsetof<Sum>('firstSets') + 2 * this.setCount++, set)
  }

  /** Removes the digits that cannot make the total. False if none can. */
  apply(position: usize): bool {
    for (let i = 0; i < this.count; i++)
      store<i32>(MASKS + 4 * i, digitsAt(position, this.cellAt(i)))
    return this.setCount > 0 ? this.fitSets(position) : this.fitTotals(position)
  }

  private fitSets(position: usize): bool {
    for (let i = 0; i < this.count; i++) v128.store(KEPT + VECTOR_BYTES * i, i16x8.splat(0))
    let lacking = this.fitEight(this.firstSets)
    if (this.setCount > 8) lacking = v128.or(lacking, this.fitEight(this.laterSets))
    let inOpenCells = 0
    for (let i = 0; i < this.count; i++) {
      const kept = unionOfLanes(v128.load(KEPT + VECTOR_BYTES * i))
      if (kept === 0) return false
      if (kept !== maskAt(i)) eliminate(position, this.cellAt(i), maskAt(i) & ~kept)
      store<i32>(MASKS + 4 * i, kept)
      inOpenCells |= select(kept, 0, kept & (kept - 1))
    }
    const needed = inOpenCells & ~unionOfLanes(lacking)
    if (needed) this.point(position, needed)
    return true
  }

  /**
   * Tries eight combinations at once, each by one round of singles, and adds what they leave each
   * cell to `KEPT`. Returns the digits that each lacks, of those that fit.
   */
  private fitEight(sets: v128): v128 {
    let once = i16x8.splat(0)
    let twice = once
    let taken = once
    let clashes = once
    for (let i = 0; i < this.count; i++) {
      const digits = v128.and(i16x8.splat(<i16>maskAt(i)), sets)
      const single = v128.and(digits, hasOneAtMost(digits))
      twice = v128.or(twice, v128.and(once, digits))
      once = v128.or(once, digits)
      clashes = v128.or(clashes, v128.or(v128.and(taken, single), isEmpty(digits)))
      taken = v128.or(taken, single)
    }
    const fits = v128.and(isEmpty(clashes), i16x8.eq(once, sets))
    for (let i = 0; i < this.count; i++) {
      const digits = v128.and(i16x8.splat(<i16>maskAt(i)), v128.and(sets, fits))
      const free = v128.andnot(digits, v128.andnot(taken, hasOneAtMost(digits)))
      const hidden = v128.andnot(free, twice)
      const kept = v128.bitselect(free, v128.and(hidden, hasOneAtMost(hidden)), isEmpty(hidden))
      v128.store(KEPT + VECTOR_BYTES * i, v128.or(v128.load(KEPT + VECTOR_BYTES * i), kept))
    }
    return v128.andnot(fits, sets)
  }

  /** Pointing: a digit that every combination has leaves the cells that see all its places. */
  private point(position: usize, needed: i32): void {
    const others = i32x4.splat((ALL_DIGITS & ~needed) * EACH_FIELD)
    for (let at = 0; at < POSITION_BYTES; at += 3 * VECTOR_BYTES) {
      let left = others
      let middle = others
      let right = others
      for (let i = 0; i < this.count; i++) {
        const digits = i32x4.splat(maskAt(i) * EACH_FIELD)
        const unseen = UNSEEN + POSITION_BYTES * this.cellAt(i) + at
        left = v128.or(left, v128.and(digits, v128.load(unseen)))
        middle = v128.or(middle, v128.and(digits, v128.load(unseen, VECTOR_BYTES)))
        right = v128.or(right, v128.and(digits, v128.load(unseen, 2 * VECTOR_BYTES)))
      }
      keepOnly(position + at, left)
      keepOnly(position + at + VECTOR_BYTES, middle)
      keepOnly(position + at + 2 * VECTOR_BYTES, right)
    }
  }

  /** Subset sums, as bits: the totals that the cells before each can make, then those that they must. */
  private fitTotals(position: usize): bool {
    let open = 0
    for (let i = 0; i < this.count; i++) open += i32((maskAt(i) & (maskAt(i) - 1)) !== 0)
    if (open > MOST_OPEN) return true
    let made: u64 = 1
    for (let i = 0; i < this.count; i++) {
      store<u64>(KEPT + 8 * i, made)
      let longer: u64 = 0
      for (let rest = maskAt(i); rest; rest &= rest - 1) longer |= made << this.valueOf(i, rest)
      made = longer
    }
    let wanted = (<u64>1) << this.total
    if (<u32>this.total > 63 || !(made & wanted)) return false
    for (let i = this.count - 1; i >= 0; i--) {
      let before: u64 = 0
      let lost = 0
      for (let rest = maskAt(i); rest; rest &= rest - 1) {
        const shorter = (wanted >> this.valueOf(i, rest)) & load<u64>(KEPT + 8 * i)
        lost |= select(0, rest & -rest, shorter !== 0)
        before |= shorter
      }
      if (lost) eliminate(position, this.cellAt(i), lost)
      wanted = before
    }
    return true
  }

  /** What the lowest of some digits counts for in the i-th cell. */
  private valueOf(i: i32, digits: i32): u64 {
    return select(9 - ctz(digits), 1 + ctz(digits), (this.subtracted >> i) & 1)
  }
}

function keepOnly(vector: usize, kept: v128): void {
  v128.store(vector, v128.and(v128.load(vector), kept))
}

function maskAt(i: i32): i32 {
  return load<i32>(MASKS + 4 * i)
}

function isEmpty(lanes: v128): v128 {
  return i16x8.eq(lanes, i16x8.splat(0))
}

function hasOneAtMost(lanes: v128): v128 {
  return isEmpty(v128.and(lanes, i16x8.sub(lanes, i16x8.splat(1))))
}

function unionOfLanes(lanes: v128): i32 {
  const four = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1)
  const two = <i32>(four | (four >> 32))
  return (two | (two >> 16)) & ALL_DIGITS
}
