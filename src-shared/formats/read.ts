import type { Entry } from '../model/entry'
import { listOf } from '../model/notation'
import { puzzleFault } from '../model/puzzle'
import { BLOCKS } from './blocks'
import { strayText } from './blocks/stray'
import { captioned, isPuzzle, lacksRule, quoted, refusal } from './format'
import type { ReaderContext, FoundPuzzle, BlockResult, PuzzleOrFault } from './format'
import { isSamurai, SAMURAI } from './samurai'
import { solves } from './solution'
import { WaitingLines } from './waiting-lines'

/** A place from which a new reader gives the same entries as the one that got there. */
export interface ResumePoint {
  /** Where its line starts, in the units given to `push`. */
  readonly offset: number
  readonly line: number
  readonly column: number
  readonly context: ReaderContext
}

export const START: ResumePoint = { offset: 0, line: 1, column: 0, context: {} }

/** Turns lines into entries as they arrive, and holds only the lines that it has yet to read. */
export class Reader {
  private readonly lines: WaitingLines
  /** Changed in place, as a copy for each line would be much of the cost of reading. */
  private readonly context: { -readonly [Key in keyof ReaderContext]: ReaderContext[Key] }
  private hasEnded = false
  /** How many lines must be waiting before it is worth trying again. */
  private wanted = 1

  constructor(from: ResumePoint = START, skipsTitles = false) {
    this.lines = new WaitingLines(from.line, from.column)
    this.context = { ...from.context, skipsTitles }
  }

  push(text: string, offset = 0): void {
    this.lines.push(text, offset)
  }

  end(): void {
    this.hasEnded = true
  }

  /** The number of the line that would be pushed next. */
  get nextLine(): number {
    return this.lines.number + this.lines.count
  }

  /** Undefined while no line is waiting. */
  get resumePoint(): ResumePoint | undefined {
    const { count, offset, number: line, column } = this.lines
    return count === 0 ? undefined : { offset, line, column, context: { ...this.context } }
  }

  /** The entries of the next piece of text, often none. Undefined when it needs more lines. */
  read(): Entry[] | undefined {
    const { lines } = this
    if (lines.count < (this.hasEnded ? 1 : this.wanted)) return undefined
    lines.ranOut = false
    const reading = this.detect()
    if (lines.ranOut && !this.hasEnded) {
      // A format looked past the lines so far. Backing off keeps a long document linear.
      this.wanted = lines.count < 1000 ? lines.count + 1 : lines.count * 2
      return undefined
    }
    this.wanted = 1
    const entries: Entry[] = []
    for (const found of reading.found ?? []) {
      const entry = this.entryOf(found)
      if (entry) entries.push(entry)
    }
    lines.advance(reading.lines, reading.column ?? 0)
    if (reading.context) Object.assign(this.context, reading.context)
    return entries
  }

  private detect(): BlockResult {
    for (const block of BLOCKS) {
      const reading = block(this.lines, this.context)
      if (reading) return reading
    }
    return strayText(this.lines, this.context)
  }

  private entryOf({ at, parsed, standsAlone }: FoundPuzzle): Entry | undefined {
    const { context } = this
    const { previous, heading } = context
    const line = this.lines.number + at
    const puzzle = isSamurai(parsed) ? lacksRule(SAMURAI) : captioned(checked(parsed), heading)
    const isSolution = isPuzzle(puzzle) && !standsAlone && previous && solves(puzzle, previous)
    context.previous = isPuzzle(puzzle) && !isSolution ? puzzle : undefined
    context.heading = context.header = undefined
    context.followsLine = false
    return isSolution ? undefined : entryAt(line, puzzle)
  }
}

/** The puzzle, unless it is one that the engine cannot take. */
export function checked(parsed: PuzzleOrFault): PuzzleOrFault {
  const fault = isPuzzle(parsed) ? puzzleFault(parsed) : undefined
  return fault ? refusal(fault) : parsed
}

export function entryAt(line: number, parsed: PuzzleOrFault): Entry {
  if (!isPuzzle(parsed)) return { line, error: `line ${line} ${parsed}` }
  if (!parsed.ignored) return { line, puzzle: parsed }
  const { ignored, ...puzzle } = parsed
  return { line, puzzle, ignored }
}

export const NO_PUZZLE = 'holds no puzzle in any format that Ergo Sudoku reads'

const MOST_NAMED = 8

/** What to tell the user about fields of an entry that were not read, if there are any. */
export function ignoredNotice(entry: Entry): string | undefined {
  const fields = 'puzzle' in entry ? entry.ignored : undefined
  if (!fields) return undefined
  const more = fields.length > MOST_NAMED ? [`${fields.length - MOST_NAMED} more`] : []
  const names = listOf([...fields.slice(0, MOST_NAMED).map(quoted), ...more])
  return `${fields.length > 1 ? `the fields ${names} are` : `the field ${names} is`} ignored`
}

/** The entries of lines that are all at hand. */
export function entriesIn(lines: readonly string[]): Entry[] {
  const reader = new Reader()
  for (const line of lines) reader.push(line)
  reader.end()
  const entries: Entry[] = []
  for (let read = reader.read(); read; read = reader.read()) {
    for (const entry of read) entries.push(entry)
  }
  return entries
}

/** Every puzzle of a text, and every place where one could not be read. Blank text has none. */
export function readText(text: string): Entry[] {
  const entries = entriesIn(text.replace(/^\uFEFF/, '').split(/\r\n?|\n/))
  return entries.length > 0 || !text.trim()
    ? entries
    : [{ line: 1, error: `the text ${NO_PUZZLE}` }]
}
