import type { Cell, Digit, HouseId } from '../vocabulary'

/** Some digits in one house, which holds each of them once. */
export interface Sector {
  readonly house: HouseId
  readonly digits: readonly Digit[]
}

/** Digits that a row and a column, outside the box where they cross, can put only in the wings. */
export interface Firework {
  readonly corner: Cell
  readonly digits: readonly Digit[]
}

/** Patterns that count: so many things are needed, and there are just as many ways to supply them. */
export type RankZeroPattern =
  | {
      readonly kind: 'msls'
      readonly cells: readonly Cell[]
      /** They cover every candidate of the cells, with as many digits as there are cells. */
      readonly links: readonly Sector[]
    }
  | {
      readonly kind: 'sk-loop'
      /** In the order of the loop. Each lies in the link of its own index, and in the next. */
      readonly dominoes: readonly (readonly Cell[])[]
      /** Boxes and lines in turn, with as many digits as the dominoes have cells. */
      readonly links: readonly Sector[]
    }
  | {
      readonly kind: 'multi-fish'
      /** Parallel lines, and digits that they still need. */
      readonly bases: readonly Sector[]
      /** Every place for those is in one of these links or cells, which are as many. */
      readonly links: readonly Sector[]
      readonly cells: readonly Cell[]
    }
  | {
      readonly kind: 'fireworks'
      /** One of three digits, or two of two digits each at opposite corners. */
      readonly fireworks: readonly Firework[]
      readonly wings: readonly Cell[]
    }

export const digitCount = (sectors: readonly Pick<Sector, 'digits'>[]): number =>
  sectors.reduce((count, { digits }) => count + digits.length, 0)
