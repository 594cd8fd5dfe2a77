import { isAscii } from 'node:buffer'
import { LIMITS } from '../../../src-shared/formats/limits'
import { decode, type TextEncoding } from './encoding'

const LF = 10
const CR = 13

function findIn(text: string, code: number, from: number): number {
  const at = text.indexOf(code === LF ? '\n' : '\r', from)
  return at < 0 ? Infinity : at
}

/** Cuts bytes into lines at LF, CRLF or CR, and tells where in the file each starts. */
export class LineSplitter {
  /** The start of a line whose end has not arrived. */
  private held: Buffer[] = []
  private heldLength = 0
  /** Half of a UTF-16 unit. */
  private odd: Buffer = Buffer.alloc(0)
  private isAfterCr = false
  private readonly unit: number

  constructor(
    private readonly encoding: TextEncoding,
    private offset: number,
    private readonly onLine: (text: string, offset: number) => void,
  ) {
    this.unit = encoding === 'utf-8' ? 1 : 2
  }

  get isOverlong(): boolean {
    return this.heldLength > LIMITS.line
  }

  push(next: Buffer): void {
    const joined = this.odd.length > 0 ? Buffer.concat([this.odd, next]) : next
    const chunk = joined.subarray(0, joined.length - (joined.length % this.unit))
    this.odd = joined.subarray(chunk.length)
    // A call into the buffer for each line would be much of the cost of short ones.
    const ascii = this.unit === 1 && isAscii(chunk) ? chunk.toString('latin1') : undefined
    const find = (code: number, from: number): number =>
      ascii === undefined ? this.find(chunk, code, from) : findIn(ascii, code, from)
    let start = 0
    let lf = find(LF, 0)
    let cr = find(CR, 0)
    for (let end; (end = Math.min(lf, cr)) < chunk.length; start = end + this.unit) {
      const length = this.heldLength + end - start
      if (!(this.isAfterCr && end === lf && length === 0)) {
        const isQuick = ascii !== undefined && this.heldLength === 0
        this.onLine(
          isQuick ? ascii.slice(start, end) : this.take(chunk.subarray(start, end)),
          this.offset,
        )
      }
      this.offset += length + this.unit
      this.isAfterCr = end === cr
      if (end === lf) lf = find(LF, end + this.unit)
      else cr = find(CR, end + this.unit)
    }
    if (start < chunk.length) this.held.push(chunk.subarray(start))
    this.heldLength += chunk.length - start
  }

  end(): void {
    if (this.heldLength > 0) this.onLine(this.take(Buffer.alloc(0)), this.offset)
  }

  /** The held bytes and `tail` as text, less a byte-order mark or the Ctrl-Z that ends a DOS file. */
  private take(tail: Buffer): string {
    const bytes = this.held.length > 0 ? Buffer.concat([...this.held, tail]) : tail
    this.held = []
    this.heldLength = 0
    const text = decode(bytes, this.encoding).replace(/^ï»¿/, '')
    return text.endsWith('\x1a') ? text.slice(0, -1) : text
  }

  private find(chunk: Buffer, code: number, from: number): number {
    const shift = this.encoding === 'utf-16be' ? 1 : 0
    for (let at = chunk.indexOf(code, from); at >= 0; at = chunk.indexOf(code, at + 1)) {
      if (this.unit === 1 || (at % 2 === shift && chunk[at ^ 1] === 0)) return at - shift
    }
    return Infinity
  }
}
