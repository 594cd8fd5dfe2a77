import type { SymbolSet } from '../model/symbols'
import type { LineAsRow, Spanning, SpanReader, TextAhead } from './format'
import { rowOf } from './row'

interface KeptSpan {
  readonly read: SpanReader
  /** The number in the file of the line from which it was read. */
  readonly number: number
  readonly usual?: SymbolSet
  /** The line at which it was asked for, from which its own lines are counted. */
  readonly from: number
  readonly span: Spanning | undefined
}

/** A grid looks at the two after it, and for cages at each line of text round them. */
const SPANS_KEPT = 6

/**
 * The lines that have arrived and are still to be read. Formats look well ahead, so what one has
 * made of a line is kept for the next.
 */
export class WaitingLines implements TextAhead {
  /** Set whenever a format looks past the last line. */
  ranOut = false
  private texts: string[] = []
  private offsets: number[] = []
  /** Null for a line that has not been asked for as a row. */
  private rows: (LineAsRow | null)[] = []
  private head = 0
  private readonly spans: KeptSpan[] = []
  private spanCount = 0

  /** The place in the file of line 0. */
  constructor(
    public number: number,
    public column: number,
  ) {}

  get count(): number {
    return this.texts.length - this.head
  }

  get offset(): number {
    return this.offsets[this.head]
  }

  push(text: string, offset: number): void {
    if (this.head > 0) {
      this.texts = this.texts.slice(this.head)
      this.offsets = this.offsets.slice(this.head)
      this.rows = this.rows.slice(this.head)
      this.head = 0
    }
    this.texts.push(text)
    this.offsets.push(offset)
    this.rows.push(null)
  }

  advance(lines: number, column: number): void {
    // Rows that outlive their grid would be copied by the garbage collector.
    if (lines > 1) this.rows.fill(null, this.head, this.head + lines)
    this.head += lines
    this.number += lines
    this.column = lines === 0 ? this.column + column : column
  }

  line(at: number): string | undefined {
    const text: string | undefined = this.texts[this.head + at]
    if (text === undefined) this.ranOut = true
    return this.isPartRead(at) ? text?.slice(this.column) : text
  }

  row(at: number): LineAsRow {
    const text = this.line(at)
    if (text === undefined) return undefined
    if (this.isPartRead(at)) return rowOf(text)
    const known = this.rows[this.head + at]
    return known === null ? (this.rows[this.head + at] = rowOf(text)) : known
  }

  span(read: SpanReader, from: number, usual?: SymbolSet): Spanning | undefined {
    if (this.isPartRead(from)) return read(this, from, usual)
    const number = this.number + from
    for (const kept of this.spans) {
      if (kept.number !== number || kept.read !== read || kept.usual !== usual) continue
      const [{ span }, shift] = [kept, from - kept.from]
      return span && { at: span.at + shift, end: span.end + shift, parsed: span.parsed }
    }
    const span = read(this, from, usual)
    // Lines that are yet to come could change it.
    if (!this.ranOut)
      this.spans[this.spanCount++ % SPANS_KEPT] = { read, number, usual, from, span }
    return span
  }

  private isPartRead(at: number): boolean {
    return at === 0 && this.column > 0
  }
}
