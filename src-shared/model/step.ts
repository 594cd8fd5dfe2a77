import type { Lemma } from './lemma'
import type { Pattern } from './patterns'
import type { TechniqueId } from './technique'
import type { Candidate, Cell, Truth } from './vocabulary'

export interface Conclusions {
  readonly place: readonly Candidate[]
  readonly eliminate: readonly Candidate[]
  /** Lemmas, which stay true for the steps after it. Such a step may conclude nothing else. */
  readonly proves?: readonly Lemma[]
}

/** One deduction, as plain data that carries its own proof. */
export interface Step extends Conclusions {
  readonly technique: TechniqueId
  /** On Sudoku Explainer's scale. */
  readonly rating: number
  /** What was seen, in the terms of the technique's family. Words and shapes derive from it. */
  readonly pattern: Pattern
  /** The truths that the step rests on, and no more. */
  readonly because: readonly Truth[]
  readonly assumesUnique?: true
  /** The cells whose digits could be swapped for a second solution, but for the conclusion. */
  readonly deadly?: readonly Cell[]
  /** Present in a forcing net. */
  readonly cases?: readonly Case[]
}

export type Assumption = { readonly place: Candidate } | { readonly eliminate: Candidate }

/** An assumption and the ordinary steps that follow from it, which may be nets again. */
export interface Case {
  readonly assume: Assumption
  readonly steps: readonly Step[]
  /** The truth that can no longer be met, where the case ends in a contradiction. */
  readonly fails?: Truth
}

export const assumedCandidate = (assumption: Assumption): Candidate =>
  'place' in assumption ? assumption.place : assumption.eliminate

export const opposite = (assumption: Assumption): Assumption =>
  'place' in assumption ? { eliminate: assumption.place } : { place: assumption.eliminate }
