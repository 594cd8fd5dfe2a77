import type { Regions } from '../../../../src-shared/model/rules/boxes'
import type { Point } from '../../../../src-shared/model/rules/shape'
import type { Cell } from '../../../../src-shared/model/vocabulary'
import type { ChosenOption } from './option.svelte'

/** What a tool draws over the board. */
export interface Preview {
  readonly line?: { readonly cells: readonly Cell[]; readonly isWrong: boolean }
  /** Where a click would put a clue. */
  readonly target?: { readonly at: Point; readonly towards?: Cell }
  /** Where numbers are typed, and those typed so far. */
  readonly field?: { readonly at: Point; readonly towards?: Cell; readonly text: string }
  readonly regions?: Regions
}

/** A key, in the tools' terms. */
export interface Key {
  /** `Backspace`, `Delete`, `Enter`, `Space` and so on. */
  readonly name: string
  /** The way that an arrow points. */
  readonly move?: Point
  readonly numeral?: number
  readonly isShifted: boolean
}

/** How the pointer and the keys enter the clues of one kind of site. */
export interface Tool {
  /** A sentence for the mouse, and one for the keys, whose names stand in [brackets]. */
  readonly help: readonly [mouse: string, keys: string]
  readonly preview: Preview
  readonly needsMargin?: boolean
  readonly option?: ChosenOption
  /** It has been taken up. */
  begin?(): void
  hover?(at: Point | undefined): void
  /** False leaves the press to the board, which selects cells. */
  press(at: Point, isModified: boolean): boolean
  drag?(from: Point, to: Point): void
  release?(): void
  /** A right click. */
  removeAt?(at: Point): void
  /** False leaves the key to the board. */
  key(key: Key): boolean
  /** Drops what is under way. False if nothing is. */
  cancel?(): boolean
  /** It is being put down, and what is under way must not be lost in silence. */
  end?(): void
}
