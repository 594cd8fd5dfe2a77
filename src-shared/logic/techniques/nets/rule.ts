import type { Position } from '../../../model/position'
import type { Step } from '../../../model/step'
import type { Candidate, Cell, Digit, HouseId, Mask, Truth } from '../../../model/vocabulary'

/**
 * A kind of inference that a net may make besides singles. It is woken very often, and keeps
 * nothing about the grid between calls, as assumptions come and go without notice.
 */
export interface NetRule {
  /** The sets of cells that it reasons about, such as cages. */
  readonly groups: readonly (readonly Cell[])[]
  /**
   * Looks at `groups[group]`, whose cells have lost some of the digits in `lost`. After a deduction
   * it is woken again, until it finds nothing. Singles may still be waiting to be placed.
   */
  wake(group: number, grid: NetGrid, lost: Mask): NetDeduction | Failure | undefined
}

/** The grid under the assumptions in force. */
export interface NetGrid {
  /** A cell's candidates. A filled cell has none. */
  candidates(cell: Cell): Mask
  /** A cell's candidates, or its digit where it is filled. */
  options(cell: Cell): Mask
  /** As `Position.places`. */
  places(house: HouseId, digit: Digit): Mask
  /** The slots of a house's cells that have two candidates, and perhaps of some that had. */
  pairSlots(house: HouseId): Mask
}

/** That a cell cannot hold these digits. */
export type Absence = readonly [cell: Cell, digits: Mask]

export interface Dependent {
  /**
   * The earlier eliminations that it depends on: the fewer, the smaller the net. It is asked later,
   * and only if the net may use it. A digit that the assumptions had not taken from its cell by
   * then is ignored, so `[cell, allDigits]` is always enough.
   */
  needs(): readonly Absence[]
}

export interface NetDeduction extends Dependent {
  /** Candidates of empty cells. Where a filled cell's digit cannot stay, report a failure. */
  readonly eliminate: readonly Candidate[]
  /** A candidate that holds, in place of any eliminations. */
  readonly place?: Candidate
  /**
   * The ordinary step that makes `eliminate`, the part of the deduction that the net uses. In
   * `position` all that `needs` named is gone, but other candidates may be back, and a cell that
   * was filled may be empty, with that digit among its candidates.
   */
  step(position: Position, eliminate: readonly Candidate[]): Step
}

export interface Failure extends Dependent {
  /** The truth that cannot be met once all that `needs` names is gone, such as `k3`. */
  readonly fails: Truth
}
