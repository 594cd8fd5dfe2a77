// What people and programs put round a grid's rows, which is set aside before they are read again.
import { plain } from './cells'
import type { TextAhead } from './format'
import { remembered } from './remembered'
import { rowOf } from './row'

/** Markup, and what stands for it. Each is taken in turn. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
  // The tags of forums and web pages.
  [/[[<]\/?(b|i|u|s|em|strong|color|font|span|size|code|pre|br|p)\b[^\]>]{0,60}[\]>]/gi, ''],
  // A row of a LaTeX table.
  [/^((?:[^&]{0,12}&){3}.*?)\\\\.*/, '|$1|'],
  [/&nbsp;|\\n|\\$/g, ' '],
  [/&/g, '|'],
  // Markdown's escapes, its bold and italics round one cell, and its numbered lists.
  [/\\(?=\W|_)/g, ''],
  [/(?<![^\s|,])(\*\*|__|\*|_|~~)(\w[\w ]{0,7}?)\1(?![^\s|,])/g, '$2'],
  [/^\s*\d\d?[.)] +(?=\S)/, ''],
  // A log's dates and times.
  [/\b(\d{4}-\d\d-\d\dT?|\d\d:\d\d:\d\d(\.\d+)?Z?)/g, ' '],
  // What programs write for an empty cell.
  [/\b(none|null|nil|nan)\b|(?<![\w.])(['"]) ?\2(?![\w.])/gi, '.'],
]

/** Each of those has one of these in it. */
const MAY_BE_MARKUP = /[[<\\&*_~'"]|^\s*\d\d?[.)] |\d[-:]\d|none|null|nil|nan/i

/** Code before a row: `board[0] = [`, `vec![`. And a label before it, or a count after it. */
const AROUND =
  /^.*[a-z=!\]] *[[({"](?=.*\d|.*\.)|\b(row|line) ?\d\d? ?(- |[:=.)]| {2})|(?<=[\d.]) {2,}\(.*\)\s*$/gi
/** A word of prose, a label such as `r1` or `n:`, or a pointer at the row. */
const ASIDE =
  /\p{Ll}\p{L}|\p{Lu}\p{Ll}|^\W?(INFO|DEBUG)|^\W*[rc]\d+\W*$|\p{L}:|^(<+[-=]|[-=]+>|[←→])/u
const WIDE_GAP = /\t| {3}/

/** The longest row among the runs of words that have no aside. A number just before an aside may be part of it. */
function withoutAsides(text: string): string {
  if (/^[\d\s.,;|+-]*$/.test(text)) return text
  const runs = text
    .replace(AROUND, ' ')
    .split(/([^\s|]+)/)
    .map((part) => (ASIDE.test(part) ? '\n' : part))
    .join('')
    .split('\n')
  const cellCount = (run: string): number => {
    const row = rowOf(run)
    return typeof row === 'object' ? row.cells.length : 0
  }
  const run = runs.reduce((a, b) => (cellCount(b) > cellCount(a) ? b : a))
  if (run === runs.at(-1)) return run
  const [cells, ...after] = run.trim().split(WIDE_GAP).filter(Boolean)
  return after.length === 1 && cellCount(after[0]) < cellCount(cells) ? cells : run
}

/** A line of a frame, without any text on either side. A frame may also be open on one. */
export function withinFrame(text: string): string {
  // Only a word, or text after a gap, is left out.
  const mayHaveNote = !text.endsWith('|') && /[|+=] {2}/.test(text)
  if (!mayHaveNote && !/[^\t -@|]/.test(text)) return text
  const [, before = '', framed, after = ''] = /^([^|+=]*)([|+=].*[|+=])([^|+=]*)$/.exec(text) ?? []
  if (!framed || !/\|.*\|.*\||[-=]{9}|[-=]{3}\+/.test(framed)) return text
  const isText = (side: string): boolean => /\p{L}\p{L}/u.test(side)
  return `${isText(before) ? '' : before}${framed}${isText(after) || (!before.trim() && after.startsWith('  ')) ? '' : after}`
}

/** Without its markup, and whatever stands beside its frame. */
export function undecoratedCells(line: string): string {
  const text = plain(line)
  if (!MAY_BE_MARKUP.test(text)) return withinFrame(text)
  return withinFrame(
    MARKUP.reduce((left, [pattern, plainly]) => left.replace(pattern, plainly), text),
  )
}

const undecoratedRow = remembered((line) => withoutAsides(undecoratedCells(line)))

/** So many lines of notes, frames and gaps may stand between two rows. */
const MOST_BETWEEN = 3
/** A 25x25, with labels above and below. */
const MOST_ROWS = 27
const NEW_PUZZLE = /^\W*(grid|puzzle|sudoku|solution)\b/i

export interface BareRow {
  readonly at: number
  readonly text: string
  /** Whether the next line, frames apart, is no row. */
  readonly isLast: boolean
}

/** The rows from line 0 on, without their decoration, and without the notes between them. */
export function bareRows(source: TextAhead): BareRow[] {
  const rows: BareRow[] = []
  let width = 0
  for (let at = 0; at <= (rows.at(-1)?.at ?? -MOST_BETWEEN - 1) + MOST_BETWEEN + 1; at++) {
    const line = source.line(at)
    if (line === undefined || line.length > 1000 || NEW_PUZZLE.test(line)) break
    const text = undecoratedRow(line)
    const row = rowOf(text)
    // Dashes are a frame, unless they are as many as a row's cells.
    if (typeof row !== 'object' || (row.filler && row.cells.length !== width)) continue
    width = row.cells.length
    const last = rows.pop()
    if (last) rows.push({ ...last, isLast: isParted(source, last.at, at) })
    if (rows.length === MOST_ROWS) break
    rows.push({ at, text, isLast: true })
  }
  return rows
}

function isParted(source: TextAhead, above: number, below: number): boolean {
  const between = below - above - 1
  return between > 1 || (between === 1 && !/[-=]{3}|:-/.test(plain(source.line(above + 1) ?? '')))
}
