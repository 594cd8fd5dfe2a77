import type { Cell } from '../../src-shared/model/vocabulary'
import type { Point } from './metrics'

/** A button of the pointer, pressed on the board. */
export interface Press {
  readonly cell: Cell
  /** In the board's units. */
  readonly point: Point
  readonly event: PointerEvent
}

/** True if it used the press, which then selects nothing. */
export type PressHandler = (press: Press) => boolean
