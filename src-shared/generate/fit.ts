import type { Puzzle } from '../model/puzzle'

/** How a puzzle with one solution stands to what was asked for. */
export interface GoalFit {
  readonly isMet: boolean
  /** Whether it needs more than was asked for, so that only further clues can mend it. */
  readonly isTooHard: boolean
  /** Whether it is too hard, but has what was asked for, so that one more clue may be enough. */
  readonly isNearMiss?: boolean
  /** From 0 to 1. */
  readonly nearness: number
}

export type Goal = (puzzle: Puzzle) => GoalFit
