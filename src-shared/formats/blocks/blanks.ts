import { range } from '../../model/geometry'
import { parseCells, plain } from '../cells'
import { withinFrame } from '../decoration'
import { captioned, isPuzzle, single, type BlockFormat, type TextAhead } from '../format'
import { parseLine } from '../line'
import { gridAt } from './rows'
import { asLine } from './text'

// Empty cells that elsewhere mean something else: a comment, a frame, a letter or a gap.
// No one row shows that they are cells, so these formats judge a whole grid.

const SIGN = /[#@+~oO\p{So}]/u
const SIGNED_ROW = /^[1-9\s|,;#@+~oO\p{So}]{4,}$/u
const SIGNED_LINE = /^[1-9#@+~oO]{81}(?!\S)/
const SPACED_ROW = /^[1-9 |]+$/

const isFrame = (text: string): boolean => /[=-]{3}/.test(text) && /^[\s|+=-]*$/.test(text)

/** Room for the rows of a 9x9 with a rule or a gap after each. */
const MOST_LINES = 20
const LONGEST_ROW = 80

/** The lines ahead, for as long as they are rows of this kind, parts of a frame or blank. */
function linesLike(row: RegExp, source: TextAhead): string[] {
  const lines: string[] = []
  while (lines.length < MOST_LINES) {
    const line = source.line(lines.length)
    if (line === undefined || line.length > LONGEST_ROW) break
    const text = withinFrame(plain(line))
    if (!row.test(text) && (lines.length === 0 || !(isFrame(text) || text.trim() === ''))) break
    lines.push(text)
  }
  return lines
}

/** A 9x9 on one line, with a sign such as `#` in its empty cells. */
export const signedLine: BlockFormat = (source) => {
  const line = source.line(0) ?? ''
  const cells = SIGNED_LINE.exec(line)?.[0]
  if (!cells) return undefined
  const sign = SIGN.exec(cells)?.[0]
  // A sign or two are slips, and signs with no digit are a rule.
  if (!sign || cells.split(sign).length < 4 || !/\d/.test(cells)) return undefined
  return asLine(parseLine(cells.replaceAll(sign, '.') + line.slice(cells.length)))
}

/** A grid of rows with such a sign. */
export const signedGrid: BlockFormat = (source, { header }) => {
  const lines = linesLike(SIGNED_ROW, source)
  if (lines.length === 0) return undefined
  const sign = SIGN.exec(lines.find((line) => SIGN.test(line) && !isFrame(line)) ?? '')?.[0]
  // In pencil marks, it is a flag.
  if (!sign || isPuzzle(gridAt(source, 0)?.parsed)) return undefined
  const dotted = (at: number): string | undefined => {
    const line = source.line(at)
    return line && !isFrame(line) ? line.replaceAll(sign, '.') : line
  }
  const grid = gridAt({ line: dotted }, 0)
  // A sign that only ever starts a line makes it a comment.
  const rows = lines
    .slice(0, grid?.end)
    .filter((line) => /\d/.test(line) && line.trim().lastIndexOf(sign) > 0)
  if (!grid || rows.length < (isPuzzle(grid.parsed) ? 2 : 4)) return undefined
  return single(captioned(grid.parsed, header), grid.end, grid.at)
}

/** Whether a line that looks like a comment starts a puzzle with `#` in its first cell. */
export function startsSigned(source: TextAhead, from: number): boolean {
  const rest: TextAhead = { line: (at) => source.line(from + at) }
  return [signedLine, signedGrid].some((block) => block(rest, {}))
}

/** Where a row's cells stand in the usual drawings: close or spread, then with bars, then framed. */
const LAYOUTS = [1, 2].flatMap((pitch) => [
  range(9).map((i) => pitch * i),
  range(9).map((i) => pitch * (i + Math.floor(i / 3))),
  range(9).map((i) => pitch * (i + Math.floor(i / 3) + 1)),
])

/** The nine columns of text that hold the cells. If one is empty throughout, a layout must place it. */
function columnsOf(rows: readonly string[]): number[] | undefined {
  const places = rows.flatMap((row) => [...row.matchAll(/\d/g)].map(({ index }) => index))
  const used = [...new Set(places)].sort((a, b) => a - b)
  if (used.length === 9) return used
  const fitting = LAYOUTS.filter((layout) => used.every((place) => layout.includes(place)))
  return fitting.length === 1 ? fitting[0] : undefined
}

/** A 9x9 with spaces in its empty cells. */
export const spacedGrid: BlockFormat = (source, { header }) => {
  const lines = linesLike(SPACED_ROW, source)
  if (lines.length === 0) return undefined
  const found = lines.map((text, at) => ({ text, at })).filter(({ text }) => !isFrame(text))
  const hasBands = [3, 7].every((at) => found.at(at)?.text === '') && /\d/.test(lines[10] ?? '')
  const rows = found.filter((_, index) => !hasBands || (index !== 3 && index !== 7))
  if (rows.length < 9) return undefined
  // An empty line could be an empty row or the end of the grid, so the ends must be beyond doubt.
  const isRow = ({ text }: { text: string }): boolean => /\d/.test(text) || text.length >= 9
  const end = rows[8].at + 1
  // A tenth row, even an empty one between bars, makes the first a table's header.
  const goesOn = /\d|^\|[ |]{9,}$/.test(lines[end] ?? '')
  if (!isRow(rows[0]) || !isRow(rows[8]) || goesOn) return undefined

  const texts = rows.slice(0, 9).map(({ text }) => text)
  // A full grid, such as a solution, has no empty cell to place.
  if (texts.every((text) => /^(\D*\d){9}/.test(text))) return undefined
  const columns = columnsOf(texts)
  if (!columns) return undefined
  const cells = texts.map((text) => columns.map((at) => text[at]?.match(/\d/) ?? '.').join(''))
  // Rows that have only lost their ends are damaged, and not spaced.
  if (cells.filter((row) => /\.\d/.test(row)).length < 3) return undefined
  return single(captioned(parseCells(cells.join('')), header), end)
}
