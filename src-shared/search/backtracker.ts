import type { Cell, Mask } from '../model/vocabulary'
import { Branching } from './branching'
import type { SearchGrid } from './grid'
import type { Budget, Searcher, Tally } from './tally'

/** Algorithm X: try a candidate of the tightest cell, and then go on without it. */
export class Backtracker implements Searcher {
  /** For each guess in force: the grid's mark before it, its cell and its digit's bit. */
  private readonly guesses: Int32Array
  private top = 0
  private readonly branching: Branching

  constructor(
    private readonly grid: SearchGrid,
    readonly tally: Tally,
  ) {
    this.guesses = new Int32Array(3 * grid.masks.length)
    this.branching = new Branching(grid)
  }

  advance(budget: Budget): boolean {
    const { grid, tally } = this
    grid.work = 0
    let isOver = false
    while (!isOver && grid.work < budget.left) {
      const cell = this.branching.pickCell()
      if (cell < 0) tally.add(grid.masks)
      if (cell < 0 || !this.guess(cell)) isOver = tally.isFull || !this.retreat()
    }
    budget.left -= grid.work
    return isOver
  }

  private guess(cell: Cell): boolean {
    const { grid, guesses } = this
    const { seen } = this.tally
    const favoured = (seen && grid.masks[cell] & ~seen[cell]) || this.branching.digits
    const bit = favoured & -favoured
    guesses[this.top++] = grid.mark
    guesses[this.top++] = cell
    guesses[this.top++] = bit
    return this.holds(cell, bit, true)
  }

  /** Turns round the latest guess that can be. False if there is none. */
  private retreat(): boolean {
    const { guesses } = this
    while (this.top > 0) {
      this.top -= 3
      this.grid.undo(guesses[this.top])
      if (this.holds(guesses[this.top + 1], guesses[this.top + 2], false)) return true
    }
    return false
  }

  /** Whether a cell can keep just this digit, or else all but it, without a contradiction at once. */
  private holds(cell: Cell, bit: Mask, isPlaced: boolean): boolean {
    if (this.grid.narrow(cell, isPlaced ? bit : ~bit) && this.grid.propagate()) return true
    this.branching.noteFailure(cell)
    return false
  }
}
