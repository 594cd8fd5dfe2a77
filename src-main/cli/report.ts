import { makeRecord } from '../../src-shared/formats/json/record'
import { ignoredNotice } from '../../src-shared/formats/read'
import { makeFrame } from '../../src-shared/formats/writers/text'
import { oneLine } from '../../src-shared/formats/writers/writer'
import { placeOf, type PuzzleEntry } from '../../src-shared/model/entry'
import { type Puzzle, symbolsOf } from '../../src-shared/model/puzzle'
import { kindName } from '../../src-shared/model/rules'
import { symbolOf } from '../../src-shared/model/symbols'
import { mayLackRule, UNKNOWN_RULE } from '../../src-shared/model/unknown-rule'
import type { Status } from '../../src-shared/model/verdict'
import type { Digit } from '../../src-shared/model/vocabulary'
import { pictureFields, pictureNotice } from './picture-notes'

/** What a command has found out about a puzzle. Only one of the two forms is worked out. */
export interface PuzzleReport {
  /** The fields that it adds to the puzzle's record. */
  fields(): object
  /** For people: a verdict that follows the puzzle's name, and any lines below it. */
  words(): string
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  solved: 'solved',
  stuck: 'stuck',
  invalid: 'invalid',
  'no-solution': 'no solution',
  'many-solutions': 'several solutions',
}

export const statusWords = (puzzle: Puzzle, status: Status): string =>
  `${STATUS_WORDS[status]}${mayLackRule(puzzle, status) ? ' by the known rules' : ''}`

/** A line that says that the fault may be ours, where it may. */
export const caveatLine = (puzzle: Puzzle, status: Status): string =>
  mayLackRule(puzzle, status) ? `\n  ${UNKNOWN_RULE}` : ''

/** The same for scripts, beside a status that stays as it is. */
export const caveatField = (puzzle: Puzzle, status: Status): { mayLackRule?: true } =>
  mayLackRule(puzzle, status) ? { mayLackRule: true } : {}

export function board(puzzle: Puzzle, digits: readonly Digit[]): string {
  const symbols = symbolsOf(puzzle)
  const width = symbolOf(symbols, puzzle.size).length
  const words = digits.map((digit) => (digit ? symbolOf(symbols, digit) : '.').padStart(width))
  return makeFrame(puzzle, words)
}

/** `Puzzle 3 (Grid 03)`, counted from 1 as people do, and its kind where a frame cannot show that. */
export function nameOf(index: number, { puzzle, line, within }: PuzzleEntry): string {
  const page = within?.unit === 'page' ? `, page ${line}` : ''
  const title = oneLine(puzzle.title)
  const kind = (puzzle.regions ?? puzzle.rules) ? `, ${kindName(puzzle)}` : ''
  return `Puzzle ${index + 1}${title && ` (${title})`}${page}${kind}`
}

/** The fields of a record that tell how its puzzle was read. */
export const notesOn = (entry: PuzzleEntry): object => ({
  ignored: entry.ignored,
  ...pictureFields(entry),
})

/** A puzzle's line of JSON, with the fields that a command adds. */
export const recordLine = (index: number, entry: PuzzleEntry, fields: object): string =>
  `${JSON.stringify({ index, ...makeRecord(entry.puzzle), ...notesOn(entry), ...fields })}\n`

export function warningOn(index: number, entry: PuzzleEntry): string | undefined {
  const ignored = ignoredNotice(entry)
  if (ignored) return `${placeOf(entry)}: ${ignored}`
  const doubts = pictureNotice(entry)
  if (!doubts) return undefined
  const { unit, file } = entry.within ?? {}
  // A page may have several grids, and a lone picture needs no more than its file's name.
  if (unit === 'page') return `${placeOf(entry)}, puzzle ${index + 1}: ${doubts}`
  return file === undefined ? doubts : `${file}: ${doubts}`
}

const WIDTH = 100

export function wrapped(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? []
  return lines.map((line) => `${' '.repeat(indent)}${line}\n`).join('')
}
