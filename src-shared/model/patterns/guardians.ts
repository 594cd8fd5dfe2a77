import { distinct } from '../candidate'
import { maskOf } from '../mask'
import type { Position } from '../position'
import type { Candidate, Cell, Digit, HouseId } from '../vocabulary'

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

export function guardiansOf(position: Position, pattern: GuardedPattern): Candidate[] {
  if (pattern.kind !== 'broken-wing') {
    const cells = pattern.kind === 'tridagon' ? pattern.boxes.flat() : pattern.cells
    return position.candidatesIn(cells, ~maskOf(pattern.digits))
  }
  const { digit, cells, houses } = pattern
  return distinct(
    houses.flatMap((house, i) =>
      position
        .cellsWith(house, digit)
        .filter((cell) => cell !== cells[i] && cell !== cells[(i + 1) % cells.length])
        .map((cell): Candidate => [cell, digit]),
    ),
  )
}

/** Whether three cells, from the top, lie on a falling diagonal that may wrap round: an even permutation. */
export function isFalling(size: number, cells: readonly Cell[]): boolean {
  const [a, b, c] = cells.map((cell) => cell % size)
  return (b - a) * (c - a) * (c - b) > 0
}
