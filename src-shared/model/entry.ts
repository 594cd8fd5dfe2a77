import type { ReadingNotes } from './picture'
import type { Puzzle } from './puzzle'

/** The part of a file that an entry's line counts in. */
export interface Within {
  /** The name of a file in a zip. It is only ever shown. */
  readonly file?: string
  /** The name of a sheet, whose rows are then the lines. */
  readonly sheet?: string
  /** What stands for a line where there are none: a PDF's page, or a whole picture. */
  readonly unit?: 'page' | 'picture'
}

/** Where an entry starts. Lines count from 1. */
interface EntryPlace {
  readonly line: number
  readonly within?: Within
}

export interface PuzzleEntry extends EntryPlace {
  readonly puzzle: Puzzle
  /** Fields of its JSON that hold more than a note, and were not read. */
  readonly ignored?: readonly string[]
  /** How it was read, if from a picture or from a grid drawn on a PDF's page. */
  readonly picture?: ReadingNotes & { readonly page?: number }
}

export interface ErrorEntry extends EntryPlace {
  readonly error: string
}

/** One puzzle of a file, or why the text in its place is not one. */
export type Entry = PuzzleEntry | ErrorEntry

/** `line 5`, `easy.txt, line 5`, `sheet "Easy", row 5`, `page 3` or `the picture`. */
export function placeOf(
  { line, within: { file, sheet, unit } = {} }: EntryPlace,
  numeral: (line: number) => string = String,
): string {
  if (unit === 'picture') return file ?? 'the picture'
  const place = `${sheet === undefined ? (unit ?? 'line') : `sheet "${sheet}", row`} ${numeral(line)}`
  return file === undefined ? place : `${file}, ${place}`
}

/** Why an entry is unreadable, worded to follow its place, which most causes already start with. */
export function causeOf(entry: ErrorEntry): string {
  const { error } = entry
  const place = placeOf(entry)
  const rest = error.slice(place.length)
  return error.startsWith(place) && /^:? /.test(rest) ? rest.replace(/^:? /, '') : error
}
