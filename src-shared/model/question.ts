import type { Lemma } from './lemma'
import type { Puzzle } from './puzzle'
import type { TechniqueId } from './technique'

/** A position, and what may be used on it. */
export interface Question {
  readonly puzzle: Puzzle
  /** The techniques. Without it, all of them. */
  readonly only?: readonly TechniqueId[]
  /** Every lemma proved on the way here. Only if this is given, even empty, may steps prove more. */
  readonly lemmas?: readonly Lemma[]
}
