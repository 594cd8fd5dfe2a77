import type * as v from 'valibot'
import type { BoxShape, HouseSpec } from '../geometry'
import type { Cell, Digit, Fault, Mask, Truth } from '../vocabulary'

/** The grid that a rule is laid on. */
export interface GridShape {
  readonly size: number
  /** Of its rectangular boxes. Without those it is `[1, size]`, as if each row were a box. */
  readonly box: BoxShape
}

/** All that the engine knows of a rule. */
export interface RuleParts {
  readonly houses?: readonly HouseSpec[]
  readonly exclusions?: readonly Exclusion[]
  readonly candidates?: readonly StartingCandidates[]
  readonly constraints?: readonly Constraint[]
}

/** Cells of which no two may hold digits that clash. */
export interface Exclusion {
  /** As a place in a sentence: `the 17 cage at r1c2`. */
  readonly name: string
  readonly cells: readonly Cell[]
  /** For the digits of an earlier and a later cell. Without it, equal digits clash. */
  readonly clash?: (first: Digit, second: Digit) => boolean
}

/** The only digits that a cell may hold. */
export interface StartingCandidates {
  /** As a place in a sentence: `an odd cell`. */
  readonly name: string
  readonly cell: Cell
  readonly digits: Mask
}

/** The digits in `plus`, less those in `minus`, come to `total`. */
export interface SumEquation {
  readonly plus: readonly Cell[]
  readonly minus: readonly Cell[]
  readonly total: number
}

/** A test on the digits of a few cells, which a step can cite. */
export interface Constraint {
  /** The kind of the rule that it comes from. */
  readonly kind: string
  /** How a step cites it: `k3`. */
  readonly code: Truth
  readonly name: string
  readonly cells: readonly Cell[]
  /**
   * Whether the digits fit: one for each of `cells`, and 0 for an empty one. While a cell is empty it
   * may always say yes, and says no only where no digit there would help.
   */
  allows(digits: readonly Digit[]): boolean
  /** Where the test is a sum and nothing more. */
  readonly equation?: SumEquation
}

/** What the board draws for a rule. A point is a row and a column, from 0 at the top left corner. */
export type RuleShape =
  | { readonly kind: 'area'; readonly cells: readonly Cell[] }
  | { readonly kind: 'line'; readonly points: readonly (readonly [number, number])[] }

/** What one kind of rule means. Each method is given all of a puzzle's rules of that kind. */
export interface RuleDefinition<R> {
  fault?(rules: readonly R[], grid: GridShape): Fault
  compile(rules: readonly R[], grid: GridShape): RuleParts
  /** Its part in the name of a puzzle's kind: `Windoku`. */
  name(rules: readonly R[]): string
  /** The rule, for a player. */
  sentence(rules: readonly R[], grid: GridShape): string
  shapes?(rules: readonly R[], grid: GridShape): RuleShape[]
}

/** A rule that a puzzle lists in `rules`, where others have a field of their own. */
export interface ListedRuleDefinition<R> extends RuleDefinition<R> {
  readonly schema: v.GenericSchema<unknown, R>
  /** One form for all the ways to write the same rule. */
  canonical?(rule: R): R
}
