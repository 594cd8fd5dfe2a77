// What a Killer adds to the search: its sums, and guesses that go by them.
import { NO_CELL } from './choose'
import { ALL_DIGITS, allDigits, nonEmpty, withoutLowest } from './fields'
import { copy, digitsAt, eliminate, POSITION_BYTES, VECTOR_BYTES, withNextCells } from './position'
import { settle } from './settle'
import { Sum, UNSEEN } from './sum'

export const MOST_SUMS = 256
const SUMS = memory.data(MOST_SUMS * offsetof<Sum>(), VECTOR_BYTES)
/** The position as the sums last saw it. */
const SEEN = memory.data(POSITION_BYTES, VECTOR_BYTES)
/** For each cell, its share in the contradictions so far, and its weight in the sums. */
const FAILURES = memory.data(81 * 4, 4)
const WEIGHTS = memory.data(81 * 4, 4)

/** What a sum adds to the weight of its cells, by how many are open: 1000 / open ** 1.7. */
const SUM_WEIGHTS = memory.data<f32>([0, 1000, 308, 154, 95, 65, 48, 37, 29, 24])
/** Added to each cell's failures, so that the first few do not outweigh the structure. */
const PRIOR_FAILURES: f32 = 100

let sumCount = 0
/** The cages come first. */
let cageCount = 0

export function isKiller(): bool {
  return sumCount > 0
}

function sumAt(index: i32): Sum {
  return changetype<Sum>(SUMS + index * offsetof<Sum>())
}

export function addSum(total: i32, isCage: bool): void {
  sumAt(sumCount++).total = total
  if (isCage) cageCount = sumCount
}

export function addCell(cell: i32, isSubtracted: bool): void {
  sumAt(sumCount - 1).addCell(cell, isSubtracted)
}

export function addSet(set: i32): void {
  sumAt(sumCount - 1).addSet(set)
}

for (let at = 0; at < 81 * POSITION_BYTES; at += VECTOR_BYTES) v128.store(UNSEEN + at, allDigits())

export function addPeer(cell: i32, peer: i32): void {
  eliminate(UNSEEN + POSITION_BYTES * cell, peer, ALL_DIGITS)
}

/** `settle`, and the sums of the cells that change: from the `guessed` one on, or else all. */
export function settleKiller(position: usize, guessed: i32): bool {
  copy(position, SEEN)
  if (guessed === NO_CELL) memory.fill(SEEN, 0, POSITION_BYTES)
  else eliminate(SEEN, guessed, ALL_DIGITS)
  while (settle(position)) {
    let changed = i32x4.splat(0)
    let wide = changed
    for (let at = 0; at < POSITION_BYTES; at += VECTOR_BYTES) {
      const cells = v128.load(position + at)
      changed = withNextCells(changed, nonEmpty(v128.xor(cells, v128.load(SEEN + at))))
      wide = withNextCells(wide, nonEmpty(withoutLowest(withoutLowest(cells))))
      v128.store(SEEN + at, cells)
    }
    if (!v128.any_true(changed)) return true
    for (let index = 0; index < sumCount; index++) {
      const sum = sumAt(index)
      // Innies and outies seldom have more to say until one of them is down to two digits.
      const waking = index < cageCount ? changed : v128.andnot(changed, wide)
      if (!v128.any_true(v128.and(waking, sum.cells)) || sum.apply(position)) continue
      addToEach(FAILURES, sum, <f32>1 / <f32>sum.count)
      return false
    }
  }
  return false
}

/** The open cell with the fewest digits for its weight in sums and past failures (dom/wdeg). */
export function chooseInKiller(position: usize): i32 {
  let open = i32x4.splat(0)
  for (let at = 0; at < POSITION_BYTES; at += VECTOR_BYTES)
    open = withNextCells(open, nonEmpty(withoutLowest(v128.load(position + at))))
  memory.fill(WEIGHTS, 0, 81 * 4)
  for (let index = 0; index < sumCount; index++) {
    const own = v128.and(open, sumAt(index).cells)
    const count = popcnt(i64x2.extract_lane(own, 0)) + popcnt(i64x2.extract_lane(own, 1))
    if (count > 0) addToEach(WEIGHTS, sumAt(index), load<f32>(SUM_WEIGHTS + 4 * <i32>count))
  }
  let best = NO_CELL
  let bestScore: f32 = 0
  for (let cell = 0; cell < 81; cell++) {
    const count = popcnt(digitsAt(position, cell))
    const failures = PRIOR_FAILURES + load<f32>(FAILURES + 4 * cell)
    const score = ((load<f32>(WEIGHTS + 4 * cell) + 1) * failures) / <f32>count
    if (count < 2 || score <= bestScore) continue
    best = cell
    bestScore = score
  }
  return best
}

function addToEach(figures: usize, sum: Sum, amount: f32): void {
  for (let i = 0; i < sum.count; i++) {
    const figure = figures + 4 * sum.cellAt(i)
    store<f32>(figure, load<f32>(figure) + amount)
  }
}
