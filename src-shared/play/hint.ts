import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { Candidate, Cell } from '../model/vocabulary'
import type { Move } from './game'

export interface GameSoFar {
  readonly puzzle: Puzzle
  readonly moves: readonly Move[]
  readonly autoCandidates?: boolean
}

/** Nothing can be said of the position, or nothing more. */
export interface NoHint {
  readonly kind: 'none'
  readonly reason: string
}

/** A position that can still be solved. */
export interface SoundPosition {
  readonly kind: 'position'
  /** The automatic candidates where those show, and otherwise the centre marks that can hold. */
  readonly position: Puzzle
  /** The cells whose centre marks leave out the answer, and so are not used. */
  readonly doubts: readonly Cell[]
}

export type PlayerPosition = SoundPosition | Mistake | NoHint

/** The puzzle is fine and the position is not. */
export interface Mistake {
  readonly kind: 'mistake'
  /** Both are empty where the puzzle has several solutions, as no one digit is then to blame. */
  readonly wrongDigits: readonly Candidate[]
  readonly wronglyStruck: readonly Candidate[]
  /** How many moves can stand. Undefined where the mistake came with the file. */
  readonly backTo?: number
}

export type Hint =
  | { readonly kind: 'step'; readonly step: Step }
  | Mistake
  | { readonly kind: 'none'; readonly reason: string }
