import type { Cell, Digit, HouseId } from '../vocabulary'

/**
 * Why a digit in the base is in a target too. Each of `houses` needs the digit. Their places for it
 * that do not see the base, and are not targets, lie in `covers`, and those are too few.
 */
export interface DigitCount {
  readonly digit: Digit
  /** The base cell that it is for, where each needs a count of its own. */
  readonly from?: Cell
  /** Where no target has the digit, each of these is in turn its house's only place, and closes more. */
  readonly singles?: readonly { readonly house: HouseId; readonly cell: Cell }[]
  readonly houses: readonly HouseId[]
  readonly covers: readonly HouseId[]
}

/** Two base cells that see each other, and two targets that must hold the same two digits. */
export interface Exocet {
  readonly base: readonly Cell[]
  readonly targets: readonly Cell[]
  /** For each target beyond two: a digit that the base lacks, and that a house has only in the targets. */
  readonly locks?: readonly { readonly digit: Digit; readonly house: HouseId }[]
  readonly counts: readonly DigitCount[]
}

export interface ExocetPattern {
  readonly kind: 'exocet'
  /** One, or two on the same four digits whose bases can share none. */
  readonly exocets: readonly Exocet[]
}
