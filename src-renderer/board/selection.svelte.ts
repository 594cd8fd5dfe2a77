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

  /** Selects cells, or adds them, with the cursor on one. */
  setAround(cursor: Cell, cells: readonly Cell[], isAdding: boolean): void {
    const kept = isAdding ? this.cells.filter((cell) => !cells.includes(cell)) : []
    this.set([...[...kept, ...cells].filter((cell) => cell !== cursor), cursor])
  }

  /** Starts afresh if it reaches past a grid of this size. */
  fit(size: number): void {
    if (Math.max(this.cursor, ...this.cells, ...this.lit) >= size * size) this.reset()
  }

  private reset(): void {
    this.cells = this.lit = []
    this.cursor = 0
  }
}

export const selection: Selection = new Selection()

const PRESSABLE = 'button, input[type=checkbox], li, select, summary'

/** The keys that each kind of control needs while it has the focus. */
const OWN_KEYS: readonly (readonly [selector: string, keys: RegExp])[] = [
  ['input:not([type=checkbox]), textarea', /^/],
  ['[role=tree]', /^Arrow(Up|Down)$/],
  ['select', /^Arrow(Up|Down)$/],
  [PRESSABLE, /^(Enter| )$/],
  // A list elsewhere is long enough to be searched by typing.
  ['select:not(aside *)', /^.$/],
]

/** A control keeps the focus after a click, though its user has no more use for it. */
let clicked: Element | null | undefined

addEventListener('pointerdown', ({ target }) => {
  const control = (target as Element).closest(`${PRESSABLE}, label`)
  clicked = control instanceof HTMLLabelElement ? control.control?.closest(PRESSABLE) : control
})
addEventListener('focusout', ({ target }) => target === clicked && (clicked = null))

/** Whether a key is free for the board: no control or dialog needs it, and nothing has used it. */
export function isForBoard(event: Event): boolean {
  const { defaultPrevented, target } = event
  const key = event instanceof KeyboardEvent ? event.key : ''
  if (defaultPrevented || hasDialog()) return false
  const isOwn = OWN_KEYS.some(
    ([control, keys]) => (target as Element).matches(control) && keys.test(key),
  )
  return !isOwn || target === clicked
}

/** Space presses whatever control has the focus, however it came by it. */
export const isOnControl = ({ target }: Event): boolean => (target as Element).matches(PRESSABLE)

export const focusBoard = (): void => document.getElementById('board')?.focus()
