import { fitOf } from '../../../sums/arrangements'
import type { Equation } from '../../../sums/equation'
import type { Position } from '../../../model/position'
import type { Mask } from '../../../model/vocabulary'
import { perFilling } from '../../memo'
import type { NetGrid } from '../nets/rule'

const MAX_SLOT_BITS = 12

/**
 * The fits of one equation, by its cells' candidates. Nets meet the same candidates again and
 * again, from one assumption to the next and from one step to the next.
 */
export class FitTable {
  /** The candidates that were last looked up. */
  readonly masks: Mask[]
  /** In each slot: the candidates, what is kept of them, and the digits that are needed. */
  private readonly slots: Int32Array
  private readonly shift: number
  private at = 0

  constructor(private readonly equation: Equation) {
    const count = equation.cells.length
    const bits = Math.min(3 * count + 1, MAX_SLOT_BITS)
    this.masks = equation.cells.map(() => 0)
    this.slots = new Int32Array((2 * count + 1) << bits)
    this.shift = 32 - bits
  }

  lookUp(grid: NetGrid): void {
    const { masks, slots, equation } = this
    const count = masks.length
    let hash = 0
    for (let i = 0; i < count; i++) {
      masks[i] = grid.options(equation.cells[i])
      hash = Math.imul(hash ^ (hash >>> 15) ^ masks[i], 0x9e3779b1)
    }
    const at = (this.at = (hash >>> this.shift) * (2 * count + 1))
    let same = 0
    while (same < count && slots[at + same] === masks[same]) same++
    if (same === count) return

    const { kept, sets } = fitOf(equation, masks)
    for (let i = 0; i < count; i++) {
      slots[at + i] = masks[i]
      slots[at + count + i] = kept[i]
    }
    slots[at + 2 * count] = sets?.length ? sets.reduce((all, set) => all & set) : 0
  }

  kept(index: number): Mask {
    return this.slots[this.at + this.masks.length + index]
  }

  /** The digits that every combination holds. */
  get needed(): Mask {
    return this.slots[this.at + 2 * this.masks.length]
  }
}

const tablesIn = perFilling(() => new Map<Equation, FitTable>())

/** Tables are large, so they last only until a digit is placed. */
export function fitTableOf(position: Position, equation: Equation): FitTable {
  const tables = tablesIn(position)
  const table = tables.get(equation) ?? new FitTable(equation)
  tables.set(equation, table)
  return table
}
