// How players reason about a rule. A rule's folder lists its deductions, and the engine makes a
// technique of each. The checker proves what they conclude from the rule's plain test alone.
import type { Geometry } from '../geometry'
import type { Candidate, Cell, Digit, Mask, Truth } from '../vocabulary'
import type { Clue } from './clue'

/** What a deduction sees of a position. */
export interface MarkedGrid {
  readonly geometry: Geometry
  /** 0 in an empty cell. */
  readonly digits: ArrayLike<Digit>
  /** A cell's candidates, or its digit where it is filled. */
  options(cell: Cell): Mask
  /** Whether two cells cannot hold the same digit. */
  sees(a: Cell, b: Cell): boolean
  /** The digits that another cell cannot hold while `cell` holds `digit`, by any rule. */
  barredIn(other: Cell, cell: Cell, digit: Digit): Mask
  /** All that the puzzle lists, for the rules that hold where there is no clue. */
  readonly rules: readonly { readonly kind: string }[]
}

/** What follows from some clues, or from a rule that has none. */
export interface Consequence {
  /** The clues, and any cell's or house's truths, that force it. None may be spare. */
  readonly because: readonly Truth[]
  /** Candidates that go. Those that are gone already may be listed too. */
  readonly eliminate: readonly Candidate[]
  /** A candidate that holds, in place of any eliminations. */
  readonly place?: Candidate
  /**
   * Why, in whole sentences on these cells, up to the "So 5 leaves r1c2" that is added to it. Cells and
   * cited clues are written by name. `lost` is what the step takes, which may be only part of `eliminate`.
   */
  reason(lost: readonly Candidate[]): string
  /** Candidates that the reason rests on, to draw. */
  readonly shown?: readonly Candidate[]
}

export interface Deduction<R = unknown> {
  /** The id, name, rating, idea and lesson of its technique. */
  readonly id: string
  readonly name: string
  readonly rating: number
  readonly idea: string
  readonly lesson: string
  /** It is more than a reading of one clue, so a path counts it as a key step. */
  readonly isKeyStep?: true
  /** Simplest first. `clues` are those of its own kind. Nets and the words ask about just some. */
  find(clues: readonly Clue<R>[], grid: MarkedGrid): Iterable<Consequence>
}
