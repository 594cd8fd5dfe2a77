import type { Puzzle } from './puzzle'

export interface PuzzleEntry {
  readonly line: number
  readonly puzzle: Puzzle
  /** Fields of its JSON that hold more than a note, and were not read. */
  readonly ignored?: readonly string[]
}

/** One puzzle of a file, or why the text in its place is not one. Lines count from 1. */
export type Entry = PuzzleEntry | { readonly line: number; readonly error: string }

/** Why an entry is unreadable, worded to follow "Line 5", which most causes already start with. */
export const causeOf = ({ line, error }: { line: number; error: string }): string =>
  error.replace(new RegExp(`^line ${line}:? `, 'i'), '')
