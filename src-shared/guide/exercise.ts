import type { Puzzle } from '../model/puzzle'
import type { Conclusions, Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Conflict } from '../model/verdict'
import type { Candidate } from '../model/vocabulary'

/** A position in which a technique applies, and its simplest instance there. */
export interface Instance {
  readonly puzzle: Puzzle
  readonly step: Step
  /** Its givens alone have several solutions, so its pencil marks are part of what is given. */
  readonly isComposed: boolean
  /** A technique that is open here too, and that the solver would take first. */
  readonly simpler?: TechniqueId
}

export interface Example extends Instance {
  /** Which of the technique's `count` positions this is, from 0. */
  readonly index: number
  readonly count: number
}

export interface Practice extends Instance {
  /** The turn that gave it, which is the one asked for or a little later. */
  readonly turn: number
}

export interface PuzzleToPlay {
  readonly puzzle: Puzzle
  readonly turn: number
}

/** What a learner's marks amount to. */
export type Judgement =
  | { readonly kind: 'right'; readonly step: Step }
  /** This placement breaks a rule, with digits that are on the board. */
  | { readonly kind: 'clash'; readonly mark: Candidate; readonly conflict: Conflict }
  /** These marks are an instance's own candidates, and not what it removes. */
  | { readonly kind: 'pattern'; readonly candidates: readonly Candidate[] }
  /** These marks are at odds with the solution. */
  | { readonly kind: 'false'; readonly marks: Conclusions }
  /** These marks are true, but no instance of the technique was found to show them. */
  | { readonly kind: 'unproved'; readonly marks: Conclusions }
  /** The nearest instance has this many more conclusions. */
  | { readonly kind: 'incomplete'; readonly toPlace: number; readonly toRemove: number }

export const markCount = ({ place, eliminate }: Conclusions): number =>
  place.length + eliminate.length

/** A technique on a puzzle's needed path is the hardest there, or comes with a harder one. */
export type Need = 'hardest' | 'with-harder'
