import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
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
interface SoundPosition {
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
  /** Where the puzzle has several solutions, only a digit that is in none of them is to blame. */
  readonly wrongDigits: readonly Candidate[]
  readonly wronglyStruck: readonly Candidate[]
  /** How many moves can stand. Undefined where the mistake came with the file. */
  readonly backTo?: number
}

export interface HintRequest extends GameSoFar {
  readonly only?: readonly TechniqueId[]
  /** The last hint's route. It is kept to while the checker still passes it. */
  readonly route?: readonly Step[]
  /** What earlier hints have eliminated, which the player may have had no mark to rub out for. */
  readonly known?: readonly Candidate[]
}

/** A step that a hint takes in passing: one cage's bookkeeping, or what corner marks already show. */
export interface Aside {
  readonly kind: 'cage' | 'corners'
  readonly step: Step
}

export interface StepHint {
  readonly kind: 'step'
  /** The candidates that it starts from. */
  readonly candidates: readonly Mask[]
  /** Those that `step` needs, in order. It stands in the position after them. */
  readonly asides: readonly Aside[]
  readonly step: Step
  /** For each cell, the digits whose presence or absence the step speaks of. */
  readonly footprint: readonly Mask[]
  /** The cells without whose centre marks the step would not hold. */
  readonly leansOn: readonly Cell[]
  /** The known eliminations, shown by no centre mark, without which it would not hold. */
  readonly recalls: readonly Candidate[]
  /** How many hints lead to the next digit, this one and the digit's own included, if one is in reach. */
  readonly stepsLeft?: number
  /** All the steps to that digit, asides included. */
  readonly route: readonly Step[]
}

export type Hint = ((StepHint | NoHint) & Partial<Pick<SoundPosition, 'doubts'>>) | Mistake
