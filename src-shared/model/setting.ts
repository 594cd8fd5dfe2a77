// What the setter's tools find out about a grid.
import type { Symmetry } from './generation'
import type { Puzzle } from './puzzle'
import type { Rule } from './rules'
import type { Cell, Mask } from './vocabulary'

export type Clue =
  /** The given in a cell, or the sum of the cage whose first cell that is. */
  | { readonly kind: 'given' | 'sum'; readonly cell: Cell }
  /** A dot, a line, a marked cell or an outside number, with its first cell. */
  | { readonly kind: 'drawn'; readonly cell: Cell; readonly rule: Rule }

/** There are `found` solutions: exactly, at least while the count goes on, or more than that. */
export interface SolutionCount {
  readonly found: number
  readonly bound: 'exactly' | 'at-least' | 'more-than'
}

/** For each cell, the digits that some solution has there, and those not yet decided either way. */
export interface TrueCandidates {
  readonly found: readonly Mask[]
  readonly undecided: readonly Mask[]
}

/** A spare clue could go, with its partners, and leave the same solutions. A clue in neither list is needed. */
export interface SpareClues {
  readonly found: readonly Clue[]
  readonly undecided: readonly Clue[]
}

/** What is known so far. A part that was not asked for, or has no solution to go on, is left out. */
export interface Survey {
  readonly count: SolutionCount
  /** How far a count under way has got. It starts from none, and so may lag behind `count`. */
  readonly counted?: number
  readonly candidates?: TrueCandidates
  readonly spare?: SpareClues
}

export interface SurveyRequest {
  readonly puzzle: Puzzle
  /** The most solutions that are counted exactly. */
  readonly limit: number
  readonly wantsCandidates: boolean
  readonly wantsSpare: boolean
  /** Makes a clue spare only if its partners could go with it. */
  readonly symmetry?: Symmetry
  /** What an earlier survey of the same puzzle and symmetry had found when it stopped. */
  readonly known?: Survey
}

export interface MinimiseRequest {
  readonly puzzle: Puzzle
  readonly symmetry: Symmetry
  /** Decides the order in which clues are tried, and so which of the minimal puzzles comes out. */
  readonly seed: number
}

export interface Minimised {
  readonly puzzle: Puzzle
  readonly removed: readonly Clue[]
  /** Those that stay only because a bounded search could not tell whether they are needed. */
  readonly undecided: readonly Clue[]
}

export interface FillRequest {
  readonly puzzle: Puzzle
  /** The cells to fill, whatever they hold now. Every other given is kept. */
  readonly cells: readonly Cell[]
  readonly seed: number
}

/** Why no digits in a pattern's cells could leave one solution. */
export type PatternFault =
  | { readonly kind: 'no-solution' }
  | { readonly kind: 'all-tried' }
  | { readonly kind: 'too-few-cells'; readonly cells: number; readonly least: number }
  | { readonly kind: 'too-few-digits'; readonly cells: number; readonly least: number }
  | {
      readonly kind: 'empty-lines'
      readonly noun: 'row' | 'column'
      /** From 0. */
      readonly lines: readonly [number, number]
    }

/** The filling with the fewest solutions so far. */
interface Filling {
  readonly puzzle: Puzzle
  readonly solutions: number
}

export type FillOutcome =
  | { readonly kind: 'filled'; readonly puzzle: Puzzle }
  | { readonly kind: 'impossible'; readonly fault: PatternFault }
  | { readonly kind: 'gave-up'; readonly closest?: Filling }

export interface WorkProgress {
  /** The part of the work that is done, from 0 to 1. For a fill, of the most that it will do. */
  readonly share: number
  /** The fewest solutions that a filling has had, once they are few enough to count. */
  readonly solutions?: number
}
