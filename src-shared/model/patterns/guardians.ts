import type { Cell, Digit, HouseId } from '../vocabulary'

/** A shape that cannot be filled. The candidates that spoil it are its guardians, and one is true. */
export type GuardedPattern =
  | {
      readonly kind: 'tridagon'
      readonly digits: readonly Digit[]
      /**
       * Three cells in each of four boxes, from the top. In order round the rectangle: the first two
       * boxes share their rows, and the second and third their columns.
       */
      readonly boxes: readonly (readonly Cell[])[]
    }
  | {
      readonly kind: 'bivalue-oddagon'
      readonly digits: readonly Digit[]
      /** An odd ring, in which each cell sees the next. */
      readonly cells: readonly Cell[]
    }
  | {
      readonly kind: 'broken-wing'
      readonly digit: Digit
      readonly cells: readonly Cell[]
      /** For each cell of the odd ring, the house that joins it to the next. */
      readonly houses: readonly HouseId[]
    }
