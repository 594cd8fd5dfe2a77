import type { Cell, Digit, HouseId } from '../vocabulary'

export type BasicPattern =
  | { readonly kind: 'full-house'; readonly house: HouseId }
  | { readonly kind: 'hidden-single'; readonly house: HouseId }
  | { readonly kind: 'naked-single' }
  | {
      readonly kind: 'locked-candidates'
      readonly digit: Digit
      /** The house whose places for the digit all lie in `cover`. */
      readonly base: HouseId
      readonly cover: HouseId
    }
  /** Each of a digit's places in a house sees the eliminations, though not all by one house. */
  | { readonly kind: 'common-peers'; readonly digit: Digit; readonly house: HouseId }
  | {
      readonly kind: 'naked-subset'
      readonly cells: readonly Cell[]
      readonly digits: readonly Digit[]
      /** Every house that holds all the cells and loses a candidate. */
      readonly houses: readonly HouseId[]
    }
  | {
      readonly kind: 'hidden-subset'
      readonly cells: readonly Cell[]
      readonly digits: readonly Digit[]
      readonly house: HouseId
    }
