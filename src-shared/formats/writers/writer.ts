import type { Puzzle } from '../../model/puzzle'
import type { Rating } from '../../model/verdict'
import type { Digit, Fault } from '../../model/vocabulary'
import { candidatesLeft } from '../marks'

/** A puzzle, and its one solution if the format takes that and the caller has found it. */
export interface WrittenPuzzle extends Puzzle {
  readonly solution?: readonly Digit[]
}

/** A format that is written a puzzle at a time: its head, each puzzle's text, then its tail. */
export interface Writer {
  /** As a menu shows it. */
  readonly name: string
  readonly extension: string
  /** Whether it can say that a grid has no boxes. */
  readonly holdsPrimeSizes?: true
  head?(hasRatings: boolean): string
  /**
   * Ends with a line break. Most formats have no place for a rating, an index or notes on how the
   * puzzle was read. A null rating is one that the file has a place for, but that is not known yet.
   */
  write(
    puzzle: WrittenPuzzle,
    rating?: Omit<Rating, 'status'> | null,
    index?: number,
    notes?: object,
  ): string
  readonly tail?: string
  /** Why it cannot hold the puzzle at all. */
  fault?(puzzle: WrittenPuzzle): Fault
  /** Whether it has a use for the puzzle's solution. */
  takesSolution?(puzzle: Puzzle): boolean
}

/** `form` is what the format is called in a sentence. */
export const only9x9 = ({ size }: Puzzle, form: string): Fault =>
  size === 9 ? undefined : `it is ${size}x${size}, and ${form} holds only 9x9`

export const markless = (puzzle: Puzzle, form: string): Fault =>
  candidatesLeft(puzzle).some((list) => list.length === 0)
    ? `one of its cells has no candidate, which ${form} cannot show`
    : undefined

/** A user's text on one line, without characters that XML forbids or a terminal obeys. */
export const oneLine = (text = ''): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, ' ')
    .trim()
