// What a player's position leads to, worked out with no look at the solution.
import type { Case, Conclusions, Step } from './step'

/** The steps that a player can have done for them, all at once. */
export const ROUTINES = ['singles', 'basics'] as const

export type Routine = (typeof ROUTINES)[number]

/** The position cannot be right as it stands. */
export interface Contradiction {
  readonly kind: 'contradiction'
  /** In whole sentences. */
  readonly reason: string
}

export type RoutineResult = ({ readonly kind: 'done' } & Conclusions) | Contradiction

/** A candidate, supposed true. */
export interface Supposition {
  readonly kind: 'supposition'
  /** Every single that follows, as far as the first contradiction. */
  readonly followed: Case
  /** Where there is a contradiction: the checked net that removes it, with no single to spare. */
  readonly refutation?: Step
}
