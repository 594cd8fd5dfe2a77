// Krakens, and nets with memory marks, which are read a line at a time.

import type { Line, Span, WrittenCases, WrittenProof, WrittenSum } from '../../model/written'
import { readChain, readDeadly } from './chain'
import { readClaims } from './claims'
import { CELL_LIST, DASH, MARK, Scanner, type Source } from './scanner'

const FAILURE = /(?:->|→)\s*(?:\S+ empty|no \w+ in \w+|L\d+ fails|impossible|contradiction)/i
const CONCLUDES = /->\s*r\d+c[^>]*(?:<>[^>]*)*$/
const LAST_MARK = new RegExp(String.raw`\s(${MARK})$`)
const SUM = new RegExp(String.raw`^(${CELL_LIST})(?: - (${CELL_LIST}))?(?: = (-?\d+))?$`)
/** A line that starts or ends with a sign is a part of the one beside it. */
const BREAK = new RegExp(
  String.raw`(\|\|)|\n(?<!(?:=|${DASH})[ \t\r]{0,80}\n)(?![ \t]{0,80}(?:=|${DASH}(?!>)))`,
  'g',
)
export const KRAKEN = /^Kraken\b/i
/** A heading that has its first branch on the same line. */
const INLINE_HEADING = new RegExp(String.raw`^Kraken\b[^:\n]*:(?=[^\n|]*(?:=|${DASH}))`, 'i')
const INDENT = 4
const MAX_DEPTH = 8
const MAX_LINES = 2000

/** A line, or the `||` between two branches. */
interface Row {
  readonly span: Span
  readonly text: string
  readonly indent: number
}

/** Whether a text is more than one chain. */
export const hasCases = (text: string): boolean =>
  text.includes('||') || FAILURE.test(text) || KRAKEN.test(text)

export function readCases(source: Source, [from, to]: Span): WrittenProof {
  const rows: Row[] = []
  const add = (start: number, end: number): void => {
    const whole = source.text.slice(start, end)
    const [text, skipped] = [whole.trim(), whole.length - whole.trimStart().length]
    if (!text) return
    if (rows.length === MAX_LINES)
      new Scanner(source, [start, to]).refuse(`An argument can have at most ${MAX_LINES} lines.`)
    const at = start + skipped
    const [margin] = /^ */.exec(source.text.slice(source.text.lastIndexOf('\n', at) + 1)) ?? ['']
    rows.push({ span: [at, at + text.length], text, indent: margin.length })
  }
  let at = from + (INLINE_HEADING.exec(source.text.slice(from, to))?.[0].length ?? 0)
  add(from, at)
  for (const { index, 0: found, 1: bars } of source.text.slice(from, to).matchAll(BREAK)) {
    add(at, from + index)
    at = from + index + found.length
    if (bars) add(from + index, at)
  }
  add(at, to)
  return new CaseReader(source, [from, to]).proof(rows, 0)
}

class CaseReader {
  constructor(
    private readonly source: Source,
    private readonly whole: Span,
  ) {}

  proof(rows: readonly Row[], depth: number): WrittenProof {
    if (depth > MAX_DEPTH) this.scan(this.whole).refuse(`Nets can nest ${MAX_DEPTH} deep at most.`)
    const [first] = rows
    const hasHeading = KRAKEN.test(first.text)
    if (rows.length === 1 && !hasHeading && !FAILURE.test(first.text))
      return readChain(this.scan(first.span))
    const body = hasHeading ? rows.slice(1) : rows
    // Forums often leave out the bars, and give each branch a line.
    const isLineEach = hasHeading && !body.some(({ text }) => text === '||' || FAILURE.test(text))
    const cases: Line[][] = [[]]
    for (let i = 0; i < body.length; i++) {
      const lines = cases[cases.length - 1]
      const length = body[i].indent >= first.indent + INDENT ? innerLength(body.slice(i)) : 0
      if (length > 0) lines.push(this.inner(body.slice(i, (i += length - 1) + 1), depth))
      else if (body[i].text === '||') cases.push([])
      else if (isLineEach && i > 0) cases.push([this.line(body[i], true)])
      else lines.push(this.line(body[i], lines.length === 0))
    }
    if (cases.some(({ length }) => length === 0))
      this.scan(this.whole).refuse('Every branch needs a node to start from.')
    return { kind: 'cases', cases, recalls: [], ...(hasHeading && this.heading(first)) }
  }

  private scan(span: Span): Scanner {
    return new Scanner(this.source, span)
  }

  /** The branches say what the options are. A heading adds only a deadly pattern, or marks. */
  private heading({ span, text }: Row): Partial<WrittenCases> {
    const scanner = this.scan(span)
    scanner.take(KRAKEN)
    const deadly = readDeadly(scanner)
    if (!new RegExp(String.raw`${MARK}[(\w]`).test(text)) return { deadly }
    const options = this.scan([span[0] + text.lastIndexOf(' ') + 1, span[1]])
    return { deadly, recalls: readChain(options).nodes[0].recalls }
  }

  private line(row: Row, isFirst: boolean): Line {
    const { span, text } = row
    if (text.startsWith('[') && text.includes('->')) return this.cited(row)
    if (isFirst && /^r\d+c\d+<>/.test(text))
      return { kind: 'supposition', span, ...this.result(span) }
    const failure = FAILURE.exec(text)
    const chain = readChain(this.scan([span[0], failure ? span[0] + failure.index : span[1]]))
    return { kind: 'links', span, chain, fails: failure !== null }
  }

  /** `r8c7<>4 #`. */
  private result([from, to]: Span): Pick<Line & { kind: 'inner' }, 'result' | 'mark'> {
    const mark = LAST_MARK.exec(this.source.text.slice(from, to))?.[1]
    return { result: readClaims(this.scan([from, to])), mark }
  }

  private inner(rows: readonly Row[], depth: number): Line {
    const last = rows[rows.length - 1]
    const arrow = last.text.lastIndexOf('->')
    const text = last.text.slice(0, arrow).trimEnd()
    const rest: Row[] = text ? [{ ...last, text, span: [last.span[0], last.span[0] + arrow] }] : []
    const own = [...rows.slice(0, -1), ...rest]
    if (own.length === 0) this.scan(last.span).expect('an inner argument')
    return {
      kind: 'inner',
      span: [rows[0].span[0], last.span[1]],
      proof: this.proof(own, depth + 1),
      ...this.result([last.span[0] + arrow + 2, last.span[1]]),
    }
  }

  /** `[r1c12 = 10; 5 in r3] with *, ^ -> r1c2<>79 #`. */
  private cited({ span, text }: Row): Line {
    const scanner = this.scan(span)
    const [, sources, marks = ''] =
      scanner.take(/^\[([^\]]+)\](?: with ([^-]+))?\s*->/) ?? scanner.expect('sums in brackets')
    const sums: WrittenSum[] = []
    const truths: string[] = []
    for (const source of sources.split(';').map((each) => each.trim())) {
      const [, added, taken = '', total] = (SUM.exec(source) ?? []) as (string | undefined)[]
      if (!added) truths.push(source.replace(' in ', ''))
      else {
        const cells = { added: scanner.cells(added), taken: scanner.cells(taken) }
        sums.push({ ...cells, total: total === undefined ? total : Number(total) })
      }
    }
    const result = FAILURE.test(text) ? {} : this.result([scanner.at, span[1]])
    return { kind: 'cited', span, sums, truths, marks: marks.match(/[^\s,]+/g) ?? [], ...result }
  }
}

/** How many of these rows make an inner argument, which ends with its result. 0 if none does. */
function innerLength(rows: readonly Row[]): number {
  const isLast = ({ text, indent }: Row): boolean =>
    indent === rows[0].indent &&
    CONCLUDES.test(text) &&
    (!text.startsWith('[') || FAILURE.test(text))
  return rows.findIndex(isLast) + 1
}
