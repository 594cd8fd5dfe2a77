import { listOf } from '../model/notation'
import { printable } from '../model/printable'
import type { Puzzle } from '../model/puzzle'
import type { SymbolSet } from '../model/symbols'
import type { Fault } from '../model/vocabulary'

/** A puzzle on its way to an entry, with the fields of its JSON that were passed over. */
export interface ReadPuzzle extends Puzzle {
  readonly ignored?: readonly string[]
}

/** A puzzle, or what is wrong, worded to follow "line 5": `has 80 cells`. */
export type PuzzleOrFault = ReadPuzzle | string

export const isPuzzle = (parsed: PuzzleOrFault | undefined): parsed is ReadPuzzle =>
  typeof parsed === 'object'

/** A line that holds only cells, with whatever separates or frames them. */
export interface CellRow {
  /** An empty string is a field that was left empty. */
  readonly cells: readonly string[]
  /** How many parts its bars divide it into. */
  readonly parts: number
  /** Set where the row is all one sign, as `---------` is, and so could be part of a frame. */
  readonly filler?: string
  /** Whether some field was left empty. */
  readonly hasEmpty?: boolean
}

/** The cells of a line, 'rule' for a line of a frame, and undefined for any other text. */
export type LineAsRow = CellRow | 'rule' | undefined

/** The text that is still to be read. Line 0 is the next one, or what is left of it. */
export interface TextAhead {
  /** Undefined past the end of the text. */
  line(at: number): string | undefined
  /** That line as a row, from a source that works each out only once. */
  row?(at: number): LineAsRow
  /** What `read` gives from that line on, likewise. */
  span?(read: SpanReader, from: number, usual?: SymbolSet): Spanning | undefined
}

export type Caption = Pick<Puzzle, 'title' | 'author'>

/** The columns that a table's header names, counted from 0. */
export interface TableColumns {
  readonly delimiter: string
  readonly puzzle: number
  readonly title: number
  readonly author: number
  /** Those whose names say that they could state a rule. */
  readonly variants: readonly (readonly [name: string, index: number])[]
}

/** All that earlier lines mean for later ones. With it, reading can resume in mid-file. */
export interface ReaderContext {
  /** The last puzzle, while a full grid could still be its solution. */
  readonly previous?: Puzzle
  /** From plain text, for the next puzzle. */
  readonly heading?: Caption
  /** From comments, for the next puzzle if it is a grid of rows. */
  readonly header?: Caption
  readonly hasHeadings?: boolean
  /** Whether the line above stood for a whole puzzle. */
  readonly followsLine?: boolean
  readonly columns?: TableColumns
  readonly within?: 'json-list' | 'page' | 'xml-prolog' | 'opensudoku'
  /** The root element of a document that was refused, until it ends. */
  readonly refusedRoot?: string
  /** The name and author of the collection that an XML file holds. */
  readonly collection?: Caption
  /** Set where entries are only counted, so that a format may spare itself their titles. */
  readonly skipsTitles?: boolean
}

export interface FoundPuzzle {
  /** Its line in the source. */
  readonly at: number
  readonly parsed: PuzzleOrFault
  /** Set where a full grid is a puzzle even if it solves the one before. */
  readonly standsAlone?: boolean
}

/** A puzzle that takes several lines, or the fault in one. */
export interface Spanning {
  /** Its first line, or the line at fault. */
  readonly at: number
  /** The line after its last. */
  readonly end: number
  readonly parsed: PuzzleOrFault
}

/** Reads a puzzle that starts at line `from`, and looks at no line above it. */
export type SpanReader = (
  source: TextAhead,
  from: number,
  usual?: SymbolSet,
) => Spanning | undefined

/** What `read` gives there, which the puzzle above has often asked for already. */
export const spanAt = (
  source: TextAhead,
  read: SpanReader,
  from: number,
  usual?: SymbolSet,
): Spanning | undefined =>
  source.span ? source.span(read, from, usual) : read(source, from, usual)

/** How far a format has read: whole lines, then characters of the line after them. */
export interface Extent {
  readonly lines: number
  readonly column?: number
}

export interface BlockResult extends Extent {
  readonly found?: readonly FoundPuzzle[]
  /** What changes in the context. */
  readonly context?: ReaderContext
}

/** A format that takes whole lines. It gives undefined unless the source starts with its kind. */
export type BlockFormat = (source: TextAhead, context: ReaderContext) => BlockResult | undefined

/** A format that packs a puzzle into one string, which may stand among other text or in a field. */
export interface CodeFormat {
  readonly pattern: RegExp
  decode(match: RegExpExecArray): PuzzleOrFault
}

/** A reading of one puzzle, or one fault. */
export const single = (parsed: PuzzleOrFault, lines = 1, at = 0): BlockResult => ({
  lines,
  found: [{ at, parsed }],
})

const LONGEST_GAP = 50

/** The first line from `from` on that is not blank, unless it is far away. */
export function nextText(
  source: TextAhead,
  from: number,
): { at: number; text: string } | undefined {
  for (let at = from; at < from + LONGEST_GAP; at++) {
    const text = source.line(at)?.trim()
    if (text !== '') return text === undefined ? undefined : { at, text }
  }
  return undefined
}

/** Printable, and in one spelling for text that looks the same, so that a search for it finds it. */
export const tidy = (text = '', clean: (text: string) => string = printable): string =>
  (/[^ -~]/.test(text) ? clean(text).normalize().replaceAll('\u00a0', ' ') : text).trim()

/** The puzzle with whichever of the title and author it lacks. */
export function captioned(parsed: PuzzleOrFault, caption: Caption | undefined): PuzzleOrFault {
  if (!isPuzzle(parsed) || !(caption?.title || caption?.author)) return parsed
  const title = parsed.title || tidy(caption.title)
  const author = parsed.author || tidy(caption.author)
  const copy: Puzzle = title ? Object.assign({}, parsed, { title }) : parsed
  return author ? { ...copy, author } : copy
}

/** A user's text in a message: short, and without control characters. */
export function quoted(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text
  return `"${printable(shown.replace(/\p{Cc}/gu, '?'))}"`
}

const REFUSED = 'is refused: '

export const refusal = (fault: string): string => REFUSED + fault

/** Whether a puzzle was recognised and turned down, where other faults may mean that there is none. */
export const isRefusal = (parsed: PuzzleOrFault): boolean =>
  !isPuzzle(parsed) && parsed.startsWith(REFUSED)

export function lacksRule(...rules: readonly string[]): string {
  const names = [...new Set(rules)].slice(0, 4)
  return refusal(
    `it uses ${listOf(names)}, ${names.length > 1 ? 'rules' : 'a rule'} that Ergo Sudoku lacks`,
  )
}

export const notSquare = (rows: number, columns: number): Fault =>
  rows === columns
    ? undefined
    : `its grid is ${rows}x${columns}, and a grid that is not square is not read`

/** Undefined where a library throws, as it does on text that is not in its format. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
