import type { Cell, Digit, HouseId } from '../vocabulary'

export interface FishPattern {
  readonly kind: 'fish'
  readonly digit: Digit
  /** Houses that each need the digit. */
  readonly bases: readonly HouseId[]
  /** As many houses again, which hold all of the bases' places but the fins. */
  readonly covers: readonly HouseId[]
  /** Places that lie in no cover, or in two bases at once. */
  readonly fins: readonly Cell[]
}

/**
 * The Law of Leftovers. Some lines and as many regions hold the same digits, so the cells that are only
 * in `houses` hold the same digits as those that are only in `others`.
 */
export interface LeftoversPattern {
  readonly kind: 'leftovers'
  readonly houses: readonly HouseId[]
  readonly others: readonly HouseId[]
  readonly digits: readonly Digit[]
  /** Whether the leftovers of `houses` have no room for the digits, or hold one already. */
  readonly by: 'absence' | 'presence'
}
