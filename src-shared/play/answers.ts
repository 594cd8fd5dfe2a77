import type { Candidate, Cell, Digit } from '../model/vocabulary'

/** What a player has in a cell: 0 where it is empty. */
export type CellEntry = readonly [Cell, Digit]

/** The solution's digits for some cells, by what the player has in each. */
export type Answers =
  | { readonly kind: 'no-solution' | 'many-solutions' }
  | {
      readonly kind: 'answers'
      readonly right: readonly Candidate[]
      readonly wrong: readonly Candidate[]
      readonly empty: readonly Candidate[]
    }
