import type { TechniqueId } from '../model/technique'
import type { Piece } from './glossary/piece'
import type { Shape } from './shapes'
import type { Words } from './words'

/** A step as a person reads and sees it. */
export interface Explanation {
  /** One or two plain sentences on these cells, and why the conclusion follows. */
  readonly words: Words
  /** What the picture adds to the words, for where the two are seen together. */
  readonly pictureNote?: Words
  /** The line to copy into a forum post. */
  readonly notation: string
  /** Splits a line of the notation into signs that explain themselves. */
  readonly signsIn?: (line: string) => Piece[]
  /** The whole picture. */
  readonly shapes: readonly Shape[]
  /** A chain or net, one inference at a time. It can be long, so it is worded on request. */
  readonly argument?: () => readonly Inference[]
}

/**
 * One sentence of an argument. While it is read, the board shows its `shapes` and `focus`, with the
 * `shapes` of the lines before it, at its own depth and at each depth around it.
 */
export interface Inference {
  readonly words: Words
  /** What it establishes, which stays on the board for the lines after it. */
  readonly shapes: readonly Shape[]
  /** Its reason, which is shown only while it is being read. */
  readonly focus?: readonly Shape[]
  /** Where it is a step of its own, inside a net. */
  readonly technique?: TechniqueId
  /** A case or an inner argument that folds open. What is drawn inside stays inside. */
  readonly inner?: readonly Inference[]
}
