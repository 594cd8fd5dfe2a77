import { digitBit } from '../../../model/mask'
import type { CoverTable } from './cover-table'
import type { Failure, NetDeduction, NetGrid, NetRule } from './rule'

/** Wakes a rule for each of its groups that has changed since it last looked. */
export class Watch {
  private readonly groupsOf: number[][]
  /** The digits that each group has lost. A group is waiting exactly when this is not 0. */
  private readonly lost: Int32Array
  private readonly waiting: Int32Array
  private head = 0
  private count = 0
  /** How many of the removed candidates it has heard of. */
  private heard = 0

  constructor(
    private readonly rule: NetRule,
    private readonly table: CoverTable,
  ) {
    this.groupsOf = Array.from({ length: table.cellCount }, () => [])
    rule.groups.forEach((cells, group) => cells.forEach((cell) => this.groupsOf[cell].push(group)))
    this.lost = new Int32Array(rule.groups.length)
    this.waiting = new Int32Array(rule.groups.length)
  }

  /** Notes the first `length` of the removed candidates. */
  hear(removed: Int16Array, length: number): void {
    const { lost, waiting, groupsOf } = this
    const { starts, truths, bits } = this.table
    for (let i = this.heard; i < length;) {
      // A cell's losses mostly come together.
      const cell = truths[starts[removed[i]]]
      let digits = 0
      do digits |= bits[starts[removed[i++]]]
      while (i < length && truths[starts[removed[i]]] === cell)
      const groups = groupsOf[cell]
      for (let g = 0; g < groups.length; g++) {
        const group = groups[g]
        if (lost[group] === 0) {
          const end = this.head + this.count++
          waiting[end < waiting.length ? end : end - waiting.length] = group
        }
        lost[group] |= digits
      }
    }
    this.heard = length
  }

  /** The rule's next finding. Its group goes on waiting, as it may hold more. */
  next(grid: NetGrid): NetDeduction | Failure | undefined {
    while (this.count > 0) {
      const group = this.waiting[this.head]
      const found = this.rule.wake(group, grid, this.lost[group])
      if (found && ('fails' in found || found.place || removesAny(found, grid))) return found
      this.dismiss()
    }
    return undefined
  }

  /** Goes back to when only `length` candidates had been removed, and nothing was waiting. */
  rewind(length: number): void {
    while (this.count > 0) this.dismiss()
    this.heard = length
  }

  private dismiss(): void {
    this.lost[this.waiting[this.head]] = 0
    if (++this.head === this.waiting.length) this.head = 0
    this.count--
  }
}

const removesAny = ({ eliminate }: NetDeduction, grid: NetGrid): boolean =>
  eliminate.some(([cell, digit]) => grid.candidates(cell) & digitBit(digit))
