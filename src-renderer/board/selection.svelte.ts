import type { Cell } from '../../src-shared/model/vocabulary'
import { hasDialog } from '../services/dialogs'
import { workspace } from '../services/workspace.svelte'

/** The selected cells, which every view of the board shares. */
class Selection {
  /** In the order in which they were chosen. */
  cells: readonly Cell[] = $state.raw([])
  /** Where the keyboard is. */
  cursor: Cell = $state(0)
  /** Cells that are lit because their name is under the pointer. */
  lit: readonly Cell[] = $state.raw([])

  constructor() {
    workspace.onOpen(() => this.reset())
  }

  set(cells: readonly Cell[]): void {
    this.cells = cells
    this.cursor = cells.at(-1) ?? this.cursor
  }

  add(cell: Cell): void {
    if (this.cells.includes(cell)) this.cursor = cell
    else this.set([...this.cells, cell])
  }

  toggle(cell: Cell): void {
    if (this.cells.includes(cell)) this.cells = this.cells.filter((each) => each !== cell)
    else this.add(cell)
  }

  private reset(): void {
    this.cells = this.lit = []
    this.cursor = 0
  }
}

export const selection: Selection = new Selection()

/** Whether a key is free for the board: no field or dialog has it, and nothing has used it. */
export const isForBoard = (event: Event): boolean =>
  !event.defaultPrevented &&
  !hasDialog() &&
  !(event.target as Element).matches('input:not([type=checkbox]), textarea, select')

export const focusBoard = (): void => document.getElementById('board')?.focus()
