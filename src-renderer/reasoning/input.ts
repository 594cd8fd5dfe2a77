import type { Candidate, Cell, Digit } from '../../src-shared/model/vocabulary'
import type { Press } from '../board/press'
import { selection } from '../board/selection.svelte'

/** What the board's presses and keys do to one kind of drawing. */
export interface DrawingInput {
  /** True if it used the press, which otherwise selects. */
  press(press: Press, candidate: Candidate | undefined): boolean
  /** A digit, by its key or its button. */
  type(digit: Digit, isShifted?: boolean): void
  /** Any other key, by its Latin name. True if it was used. */
  key(key: string): boolean
  /** What a screen reader says of a cell's part in the drawing. */
  describe(cell: Cell): string
}

/** The cells that a key acts on. */
export const cellsAtKeyboard = (): readonly Cell[] =>
  selection.cells.length > 0 ? selection.cells : [selection.cursor]
