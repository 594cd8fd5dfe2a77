import { MAX_SIZE, range, shapeFault, type BoxShape } from '../../model/geometry'
import type { SymbolSet } from '../../model/symbols'
import { parseCells } from '../cells'
import {
  isPuzzle,
  spanAt,
  refusal,
  type SpanReader,
  type CellRow,
  type PuzzleOrFault,
  type Spanning,
  type TextAhead,
} from '../format'
import { areMarks, parseMarks } from '../marks'
import { withoutLabels } from '../row-labels'
import { hasHole, rowAt } from '../row'
import { solves } from '../solution'

interface PlacedRow extends CellRow {
  readonly at: number
  /** Whether a blank line, or the end of one frame and the start of another, comes before it. */
  readonly isAfterGap: boolean
}

/** How far to look for each row, past gaps and frames. */
const MOST_LINES = 12

/** The grid whose first row is line `from`. */
export const gridAt: SpanReader = (source, from, usual) =>
  typeof rowAt(source, from) === 'object' ? spanAt(source, readGrid, from, usual) : undefined

function readGrid(source: TextAhead, from: number, usual?: SymbolSet): Spanning | undefined {
  const { rows: all, isCut } = rowsFrom(source, from)
  const solid = all.filter((row) => row.filler === undefined)
  const width = widthOf(solid)
  const isBlank = (sign: string): boolean =>
    solid.some(({ cells }, index) => index < width && cells.includes(sign))
  const isRow = ({ filler, cells }: CellRow): boolean =>
    filler === undefined || (cells.length === width && isBlank(filler))
  const labelled = withoutLabels(
    all.filter((row) => !row.filler || isRow(row)),
    isCut,
  )
  if (labelled) {
    const { rows, last } = labelled
    return { at: from, end: last.at + 1, parsed: parseRows(rows, rows.length, usual) }
  }
  const rows = rowsOnly(all, isRow)
  if (rows.at(0)?.at !== from || Math.abs(rows[0].cells.length - width) > 2) return undefined
  if (width === 16 && areSmallPuzzles(rows.slice(0, 16))) return undefined

  let own = beforeEmptyRow(rows, width) ?? rows.slice(0, heightOf(rows, width, isCut))
  // Frames of dashes can look just like rows of empty cells.
  const unfilled = own.filter((row) => row.filler === undefined)
  // But a frame of one line stands above the rows, below them or halfway.
  const lone = own.length === width + 1 ? own.findIndex((row) => row.filler !== undefined) : 0
  if (unfilled.length === width && (lone * 2) % width === 0) own = unfilled
  if (own.length === 1) return undefined
  const ragged = own.find((row) => row.cells.length !== width)
  const end = own[own.length - 1].at + 1
  if (!ragged) return { at: from, end, parsed: parseRows(own, width, usual) }
  const parsed = `has ${ragged.cells.length} cells, but the other rows of its grid have ${width}`
  return { at: ragged.at, end, parsed }
}

/** The rows up to the next other text, or enough of them to see where the first grid ends. */
function rowsFrom(source: TextAhead, from: number): { rows: PlacedRow[]; isCut: boolean } {
  const rows: PlacedRow[] = []
  let solid = 0
  let widest = 0
  let gap = 0
  let isCut = true
  /** Whether the rows so far are all of one width, with no empty field. */
  let isEven = true
  let enough = Infinity
  for (let at = from; solid <= widest * 3 && solid <= enough; at++) {
    if (at >= from + MOST_LINES * (solid + 1)) break
    const row = rowAt(source, at)
    if (typeof row === 'object' && (row.cells.length <= MAX_SIZE + 2 || row.filler !== undefined)) {
      rows.push(placed(row, row.cells, at, gap > 1))
      isEven &&= !row.hasEmpty
      if (row.filler === undefined) {
        // A gap closes a square. Only a search for labels looks further, by two rows.
        if (isEven && gap > 1 && solid > 0 && solid === widest) enough = solid + 2
        isEven &&= solid === 0 || row.cells.length === widest
        widest = Math.max(widest, row.cells.length)
        solid++
      }
      gap = 0
    } else if (rows.length > 0 && (row === 'rule' || source.line(at)?.trim() === '')) {
      gap += row === 'rule' ? 1 : 2
    } else {
      isCut = false
      break
    }
  }
  if (isEven) return { rows, isCut }
  if (rows.slice(0, widest).some(hasHole)) return { rows: withoutMargins(rows), isCut }
  const filled = rows.map((row) => placed(row, row.cells.filter(Boolean), row.at, row.isAfterGap))
  return { rows: filled, isCut }
}

/** Spelled out, as a spread would be much of the cost of reading. */
const placed = (
  { parts, filler, hasEmpty }: CellRow,
  cells: readonly string[],
  at: number,
  isAfterGap: boolean,
): PlacedRow => ({ cells, parts, filler, hasEmpty, at, isAfterGap })

/** A spreadsheet's 9x9, without the empty columns beside it or between its boxes. */
function withoutMargins(rows: PlacedRow[]): PlacedRow[] {
  const { length } = rows[0].cells
  if (length <= 9) return rows
  const isUsed = range(length).map((column) => rows.some(({ cells }) => cells[column]))
  const isPadded =
    isUsed.filter(Boolean).length === 9 &&
    rows.every(({ cells }) => cells.length === length && cells.every((cell) => /^\d?$/.test(cell)))
  return isPadded
    ? rows.map((row) => ({ ...row, cells: row.cells.filter((_, column) => isUsed[column]) }))
    : rows
}

/** A spreadsheet's grid that is whole without the empty row that sets it apart from the next. */
function beforeEmptyRow(rows: readonly PlacedRow[], width: number): PlacedRow[] | undefined {
  const start = rows.findIndex(({ filler }) => filler !== '')
  const end = rows.findIndex(({ filler }, index) => index > start && filler === '')
  return end - start === width ? rows.slice(start, end) : undefined
}

/** The rows that are kept, each still after any gap that came before one that is not. */
function rowsOnly(rows: readonly PlacedRow[], keep: (row: PlacedRow) => boolean): PlacedRow[] {
  const kept: PlacedRow[] = []
  let isAfterGap = false
  for (const row of rows) {
    isAfterGap ||= row.isAfterGap
    if (keep(row)) {
      kept.push(isAfterGap === row.isAfterGap ? row : placed(row, row.cells, row.at, isAfterGap))
      isAfterGap = false
    } else isAfterGap ||= row.filler === ''
  }
  return kept
}

/** The first row's width, unless the next two outvote it. */
function widthOf(rows: readonly CellRow[]): number {
  const isOutvoted = rows.length > 2 && rows[1].cells.length === rows[2].cells.length
  return rows.at(isOutvoted ? 1 : 0)?.cells.length ?? 0
}

/** How many rows belong to the first grid. A short grid must not borrow from the next one. */
function heightOf(rows: readonly PlacedRow[], width: number, isCut: boolean): number {
  const differs = (index: number): boolean =>
    index < rows.length && rows[index].cells.length !== width
  const ends: number[] = []
  for (let index = 1; index <= rows.length; index++) {
    const isOtherSize = differs(index) && differs(index + 1)
    const isBreak = index === rows.length ? !isCut : rows[index].isAfterGap
    if (!isBreak && !(isOtherSize && index % width === 0)) continue
    if (index === width) return width
    ends.push(index)
    if (isOtherSize) break
  }
  const [first = Infinity] = ends
  if (first < width) return Math.max(...ends.filter((end) => end < width))
  return first === Infinity || first % width === 0 || differs(width) ? width : first
}

/** Whether lines of 16 cells are each a 4x4 puzzle, and not the rows of a 16x16. */
function areSmallPuzzles(rows: readonly CellRow[]): boolean {
  const small = rows.map((row) => row.cells.join('')).filter(isSmallPuzzle)
  const columns = range(16).map((column) => small.map((text) => text.charAt(column)).join(''))
  const repeating = [...small, ...columns].filter((text) => /([1-4A-D]).*\1/i.test(text))
  return small.length * 4 >= rows.length * 3 && (rows.length < 16 || repeating.length > 2)
}

export const isSmallPuzzle = (text: string): boolean =>
  /^([0-4.*_-]{12,17}|[A-D.*_-]{12,17})$/i.test(text)

function parseRows(rows: readonly CellRow[], size: number, usual?: SymbolSet): PuzzleOrFault {
  if (rows.length * 2 === size) {
    // A solution may be printed beside its puzzle.
    const [left, right] = [0, rows.length].map((from) =>
      parseCells(
        rows.flatMap(({ cells }) => cells.slice(from, from + rows.length)),
        usual,
      ),
    )
    if (isPuzzle(left) && isPuzzle(right) && solves(right, left)) return left
  }
  if (rows.length !== size) return `starts a grid of ${rows.length} rows with ${size} cells each`
  const fault = shapeFault(size)
  if (fault) return refusal(fault)
  const cells = cellsOf(rows, size)
  if (size === 10 && areNumbered(rows) && cells.every((cell) => /^[\d.]$/.test(cell)))
    return 'starts 10 numbered rows with 9 cells each'
  const parsed = areMarks(cells) ? parseMarks(cells) : parseCells(cells, usual)
  const box = drawnBox(rows, size)
  return isPuzzle(parsed) && box ? { ...parsed, box } : parsed
}

/** `flatMap` would be most of the cost of reading. */
function cellsOf(rows: readonly CellRow[], size: number): string[] {
  const all = new Array<string>(size * size)
  let count = 0
  for (const { cells } of rows) for (let at = 0; at < size; at++) all[count++] = cells[at]
  return all
}

const areNumbered = (rows: readonly CellRow[]): boolean =>
  rows.filter((row, i) => Number(row.cells[0]) === Number(rows[i - 1]?.cells[0]) + 1).length >= 8

/** The boxes that the bars in every row mark out. */
function drawnBox(rows: readonly CellRow[], size: number): BoxShape | undefined {
  const [{ parts }] = rows
  const box: BoxShape = [parts, size / parts]
  const isDrawn = parts > 1 && rows.every((row) => row.parts === parts)
  return isDrawn && !shapeFault(size, box) ? box : undefined
}
