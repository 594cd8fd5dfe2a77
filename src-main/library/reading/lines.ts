import { isAscii, isUtf8 } from 'node:buffer'
import { LIMITS } from '../../../src-shared/formats/limits'

/** `bytes` is UTF-8, or Windows-1252 in any line that is not. */
export type TextEncoding = 'bytes' | 'utf-16le' | 'utf-16be'

const MARKS: readonly (readonly [mark: string, encoding: TextEncoding])[] = [
  ['efbbbf', 'bytes'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]

/** The encoding of text that starts so, or undefined if it is not text. */
export function sniff(start: Buffer): TextEncoding | undefined {
  const sample = start.subarray(0, 4096)
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / sample.length
  const marked = MARKS.find(([mark]) => sample.toString('hex', 0, 3).startsWith(mark))?.[1]
  const encoding =
    marked ?? (zerosAt(1) > 0.3 ? 'utf-16le' : zerosAt(0) > 0.3 ? 'utf-16be' : 'bytes')
  const text = decode(sample, encoding)
  const controls = text.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0
  return controls > 2 && controls > text.length / 50 ? undefined : encoding
}

/** Where Windows-1252 differs from Latin-1, which some versions of Node take it for. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

function decode(bytes: Buffer, encoding: TextEncoding): string {
  if (encoding === 'utf-16le') return bytes.toString('utf16le')
  if (encoding === 'utf-16be') {
    return Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString('utf16le')
  }
  if (isUtf8(bytes)) return bytes.toString('utf8')
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (sign) => WINDOWS_1252[sign.charCodeAt(0) - 0x80])
}

const LF = 10
const CR = 13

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
    this.unit = encoding === 'bytes' ? 1 : 2
  }

  get isOverlong(): boolean {
    return this.heldLength > LIMITS.line
  }

  push(next: Buffer): void {
    const joined = this.odd.length > 0 ? Buffer.concat([this.odd, next]) : next
    const chunk = joined.subarray(0, joined.length - (joined.length % this.unit))
    this.odd = joined.subarray(chunk.length)
    const isPlain = this.unit === 1 && isAscii(chunk)
    let start = 0
    let lf = this.find(chunk, LF, 0)
    let cr = this.find(chunk, CR, 0)
    for (let end; (end = Math.min(lf, cr)) < chunk.length; start = end + this.unit) {
      const length = this.heldLength + end - start
      if (!(this.isAfterCr && end === lf && length === 0)) {
        const isQuick = isPlain && this.heldLength === 0
        this.onLine(
          isQuick ? chunk.toString('latin1', start, end) : this.take(chunk.subarray(start, end)),
          this.offset,
        )
      }
      this.offset += length + this.unit
      this.isAfterCr = end === cr
      if (end === lf) lf = this.find(chunk, LF, end + this.unit)
      else cr = this.find(chunk, CR, end + this.unit)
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
    const text = decode(bytes, this.encoding).replace(/^(\uFEFF|ï»¿)/, '')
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
