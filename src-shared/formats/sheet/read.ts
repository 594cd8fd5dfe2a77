import type { Entry } from '../../model/entry'
import type { Puzzle } from '../../model/puzzle'
import { captioned, isPuzzle } from '../format'
import { parseLine } from '../line'
import { checked, entriesIn, entryAt } from '../read'
import { isFull, solves } from '../solution'
import { captionOf, gridOf } from './grid'
import { findPatches, isTorn, type Patch } from './patches'
import { linesOf, rangeOf, type SheetRows, spanOf, type Spot, spotsOf } from './spots'

export interface Sheet {
  readonly name: string
  readonly rows: SheetRows
}

export interface SheetEntries {
  readonly name: string
  /** Their lines are the sheet's rows. None if it holds no puzzle. */
  readonly entries: readonly Entry[]
}

/** What spreadsheets call a new sheet, which is no title. */
const UNNAMED = /^(sheet|tabelle|feuil(le)?|hoja|foglio|blad|planilha|arkusz|лист|工作表) ?\d*$/i
/** Fewer digits than these, outside any grid, are a note such as a rating. */
const FEWEST_LOST = 9
/** A sheet this wide may give each cell of a 9x9 a column. */
const WIDE = 79

/** The puzzles of each sheet that is not empty. One that has only solutions is left out. */
export function* readSheets(sheets: Iterable<Sheet>): Generator<SheetEntries, void> {
  const unsolved = new Set<Puzzle>()
  for (const { name, rows } of sheets) {
    if (!rows.some((cells) => cells.some(Boolean))) continue
    const isPuzzleRow = rows.map((cells) => isUnbroken(cells) || cells.some(holdsPuzzle))
    const spots = spotsOf(rows.map((cells, row) => (isPuzzleRow[row] ? [] : cells)))
    const { patches, left } = findPatches(spots)
    const isTable = left.length * 2 > spots.length && spanOf(linesOf(spots, 'column')) >= WIDE
    if (patches.length === 0 || isTable) {
      yield { name, entries: readRows(rows) }
      continue
    }
    const grids: Entry[] = []
    const torn = patches.filter((patch) => isTorn(patch, left))
    const whole = patches.filter((patch) => !torn.includes(patch))
    for (const entry of readGrids({ name, rows }, whole)) {
      if ('error' in entry || !isSolution(entry.puzzle, unsolved)) grids.push(entry)
    }
    const others = readRows(rows.map((cells, row) => (isPuzzleRow[row] ? cells : [])))
    const lost = left.length >= FEWEST_LOST || torn.length > 0
    const faults = lost ? [lostFault([...torn.flatMap((patch) => patch.spots), ...left])] : []
    const entries = [...grids, ...others, ...faults].sort((a, b) => a.line - b.line)
    if (entries.length > 0) yield { name, entries }
  }
}

/** Solutions are often kept apart, so a grid may solve any puzzle before it. Each has one. */
function isSolution(grid: Puzzle, unsolved: Set<Puzzle>): boolean {
  if (!isFull(grid)) unsolved.add(grid)
  else for (const puzzle of unsolved) if (solves(grid, puzzle)) return unsolved.delete(puzzle)
  return false
}

/** Whether a row has a cell for each of a 9x9's, with no gap. */
function isUnbroken(cells: readonly string[]): boolean {
  let run = 0
  return cells.some((text) => (run = text ? run + 1 : 0) >= 81)
}

const holdsPuzzle = (text: string): boolean =>
  text.length >= 16 ? parseLine(text).some(isPuzzle) : /^\d\.\d+E\+\d+$/.test(text)

/** Reads a sheet as the same table would be read from a file with tabs. */
function readRows(rows: SheetRows): Entry[] {
  const margin = rows.reduce((least, cells) => {
    const first = cells.findIndex(Boolean)
    return first < 0 ? least : Math.min(least, first)
  }, Infinity)
  const fieldOf = (text: string): string =>
    (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text).replace(/[\t\r\n]+/g, ' ')
  return entriesIn(
    rows.map((cells) => (cells.some(Boolean) ? cells.slice(margin).map(fieldOf).join('\t') : '')),
  )
}

function readGrids({ name, rows }: Sheet, patches: readonly Patch[]): Entry[] {
  const taken = new Set(patches.flatMap(({ spots }) => spots.map((s) => `${s.row},${s.column}`)))
  const isInGrid = (row: number, column: number): boolean => taken.has(`${row},${column}`)
  const leftmost = patches.reduce((least, { columns }) => Math.min(least, columns[0]), Infinity)
  const title = patches.length === 1 && !UNNAMED.test(name) ? name : undefined
  const grids = patches.map((patch) => ({ ...gridOf(rows, patch), size: patch.size }))
  grids.sort((a, b) => a.top - b.top || a.left - b.left)
  return grids.map((grid) => {
    const from = grid.left <= leftmost ? 0 : grid.left
    const caption = captionOf(rows, grid, grid.size, from, isInGrid)
    return entryAt(grid.top + 1, captioned(captioned(checked(grid.parsed), caption), { title }))
  })
}

function lostFault(spots: readonly Spot[]): Entry {
  const line = linesOf(spots, 'row')[0] + 1
  const hint = 'leave an empty row and column round each grid, and add none inside it'
  return entryAt(line, `has digits in ${rangeOf(spots)} that make no grid: ${hint}`)
}
