import { countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Mask } from '../../../model/vocabulary'
import { fitOf } from '../../../sums/arrangements'
import type { Equation } from '../../../sums/equation'
import { perFilling } from '../../memo'
import type { NetGrid } from '../nets/rule'

const MAX_SLOT_BITS = 15

/** In place of a cell's index: no cell loses anything, or the equation cannot be met. */
export const UNCHANGED = 30
export const BROKEN = 31
const INDEX_BITS = 5

/**
 * What one equation rules out, by its cells' candidates. Nets meet the same candidates again and
 * again, from one assumption to the next and from one step to the next. Slots are packed tight,
 * as the time goes in fetching them.
 */
export class FitTable {
  /** The candidates that were last looked up. */
  readonly masks: Mask[]
  /** Of the cells that lose candidates, the one left with fewest. */
  narrowest = UNCHANGED
  /** What that cell loses. With none, the digits that every combination holds and several cells have. */
  digits: Mask = 0

  /** In each slot: `key`, and then `digits` and `narrowest` in one word. */
  private readonly slots: Int32Array
  /** The candidates, as many cells to a word as fit. */
  private readonly key: Int32Array
  private readonly cellsPerWord: number
  private readonly shift: number

  constructor(
    private readonly equation: Equation,
    private readonly size: number,
  ) {
    const count = equation.cells.length
    const bits = Math.min(3 * count + 3, MAX_SLOT_BITS)
    this.masks = equation.cells.map(() => 0)
    this.cellsPerWord = Math.floor(30 / size)
    this.key = new Int32Array(Math.ceil(count / this.cellsPerWord))
    this.slots = new Int32Array((this.key.length + 1) << bits)
    this.shift = 32 - bits
  }

  lookUp(grid: NetGrid): void {
    const { masks, slots, key, size, cellsPerWord } = this
    const { cells } = this.equation
    let hash = 0
    for (let word = 0, i = 0; word < key.length; word++) {
      let packed = 0
      for (const end = Math.min(i + cellsPerWord, cells.length); i < end; i++)
        packed = (packed << size) | (masks[i] = grid.options(cells[i]))
      key[word] = packed
      hash = Math.imul(hash ^ (hash >>> 15) ^ packed, 0x9e3779b1)
    }
    const at = (hash >>> this.shift) * (key.length + 1)
    let same = 0
    while (same < key.length && slots[at + same] === key[same]) same++
    if (same < key.length) {
      for (let word = 0; word < key.length; word++) slots[at + word] = key[word]
      slots[at + key.length] = this.outcome()
    }
    this.narrowest = slots[at + key.length] & ((1 << INDEX_BITS) - 1)
    this.digits = slots[at + key.length] >> INDEX_BITS
  }

  private outcome(): number {
    const { masks } = this
    const { kept, sets } = fitOf(this.equation, masks)
    let narrowest = UNCHANGED
    let once = 0
    let twice = 0
    for (let i = 0; i < masks.length; i++) {
      if (kept[i] === 0) return BROKEN
      const isNarrower = narrowest === UNCHANGED || countBits(kept[i]) < countBits(kept[narrowest])
      if (kept[i] !== masks[i] && isNarrower) narrowest = i
      twice |= once & masks[i]
      once |= masks[i]
    }
    const digits =
      narrowest === UNCHANGED
        ? (sets?.reduce((all, set) => all & set, twice) ?? 0)
        : masks[narrowest] & ~kept[narrowest]
    return (digits << INDEX_BITS) | narrowest
  }
}

const latest = new WeakMap<Position, Map<Equation, FitTable>>()

/** Tables are large, so one is kept past a placement only if it is then asked for again. */
const tablesIn = perFilling((position) => {
  const tables = { before: latest.get(position), now: new Map<Equation, FitTable>() }
  latest.set(position, tables.now)
  return tables
})

export function fitTableOf(position: Position, equation: Equation): FitTable {
  const { before, now } = tablesIn(position)
  const table = now.get(equation) ?? before?.get(equation) ?? new FitTable(equation, position.size)
  now.set(equation, table)
  return table
}
