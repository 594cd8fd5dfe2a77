import type { DrawnNode } from '../model/argument'
import type { TechniqueId } from '../model/technique'
import type { Candidate } from '../model/vocabulary'
import type { Shape } from './shapes'
import type { Words } from './words'

/** A sentence, and what the board shows for it. */
export interface Remark {
  readonly words: Words
  readonly shapes: readonly Shape[]
}

/** Why a link holds, or why it does not. Its shapes are those of the reason, such as a house. */
export interface LinkRemark extends Remark {
  readonly isStrong: boolean
  readonly holds: boolean
}

/** The checker's verdict on a player's argument, as they read and see it. */
export interface Review extends Remark {
  /** Every link of a chain, each judged by itself. A pattern has none. */
  readonly links: readonly LinkRemark[]
  /** The first thing wrong, which `words` then says. Links count from 1. */
  readonly fault?: {
    readonly link: number
    /** The part of a text that is at fault. */
    readonly span?: readonly [from: number, to: number]
    /** The text could not be read, so nothing in it has been judged. */
    readonly isUnread?: boolean
    /** The argument would hold once every basic step had been taken. */
    readonly holdsAfterBasics?: boolean
  }
  /** All that follows. Both are empty with a fault, and may be without one. */
  readonly place: readonly Candidate[]
  readonly eliminate: readonly Candidate[]
  /** Where something follows, and by a technique that has a name. */
  readonly technique?: TechniqueId
  readonly assumesUnique?: boolean
  /** In the app's own spelling, with what follows. */
  readonly notation: string
  /** A text's chain, where it could have been drawn and so can be drawn further. */
  readonly nodes?: readonly DrawnNode[]
}
