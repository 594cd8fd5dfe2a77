import { defaultBox, sizeFault } from '../../model/geometry'
import { parseCells } from '../cells'
import { captioned, isPuzzle, isRefusal, type PuzzleOrFault, type ReadPuzzle } from '../format'
import { LIMITS } from '../limits'
import { parseLine } from '../line'
import { parseSudokuPad } from '../sudokupad/read'
import { beyondNotes, ignoring, isObject, isSet, without, type JsonObject } from './fields'
import { parseFpuzzles } from '../fpuzzles/read'
import { parseGnomeSave } from './gnome'
import { parseRecord } from './record'
import { variantFault, withoutRepeatedTags } from './variants'

/** Each gives undefined unless the object is of its kind. */
const OBJECT_FORMATS = [parseRecord, parseFpuzzles, parseGnomeSave, parseSudokuPad]

const GRID_KEYS = [
  'givens',
  'puzzle',
  'quiz',
  'quizzes',
  'question',
  'mission',
  'board',
  'grid',
  'sudoku',
  'value',
]

const NO_PUZZLE_IN_JSON = 'starts JSON with no puzzle in it'

/** The puzzles in a JSON value, or at least one fault. */
export function puzzlesInJson(data: unknown): PuzzleOrFault[] {
  const puzzles = search(data)
  return puzzles.length > 0
    ? puzzles
    : [(isObject(data) && variantFault(data)) || NO_PUZZLE_IN_JSON]
}

function inItem(item: unknown): PuzzleOrFault[] {
  const puzzles = search(item)
  return puzzles.length > 0 ? puzzles : [NO_PUZZLE_IN_JSON]
}

function search(data: unknown): PuzzleOrFault[] {
  if (typeof data === 'string') return data.length <= LIMITS.plainLine ? [...parseLine(data)] : []
  if (Array.isArray(data)) {
    const grid = parseArray(data)
    return grid ? [grid] : data.flatMap(inItem)
  }
  return isObject(data) ? inObject(data) : []
}

function inObject(data: JsonObject): PuzzleOrFault[] {
  for (const parse of OBJECT_FORMATS) {
    const parsed = parse(data)
    if (parsed) return [parsed]
  }
  const keys = Object.keys(data)
  const key = GRID_KEYS.map((name) => keys.find((own) => own.toLowerCase() === name)).find(Boolean)
  return key ? underKey(data, key) : inWrapper(data)
}

/** A record whose grid has another name or form than a flat list of `givens`. */
function underKey(data: JsonObject, key: string): PuzzleOrFault[] {
  const grid = data[key]
  const rest = without(data, [key])
  const unboxed = isSet(data.regions) || isSet(data.rules) ? primeGrid(grid) : undefined
  const found = unboxed ? [unboxed] : search(grid)
  if (found.length === 0) {
    const fault = variantFault(rest, undefined, typeof grid === 'string' ? grid : '')
    return fault ? [fault] : []
  }
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' ? value : undefined
  const caption = { title: text(data.title ?? data.name), author: text(data.author) }
  return found.map((parsed) =>
    isPuzzle(parsed)
      ? captioned(withFields(parsed, rest), caption)
      : (variantFault(without(rest, ['regions', 'rules', 'cages'])) ?? parsed),
  )
}

/** The puzzle with the fields that stand beside its grid. They add to its rules, and remove none. */
function withFields({ ignored = [], ...puzzle }: ReadPuzzle, fields: JsonObject): PuzzleOrFault {
  const { rules: added } = fields
  const record = {
    ...puzzle,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => isSet(value))),
    ...(Array.isArray(added) && { rules: [...added, ...(puzzle.rules ?? [])] }),
    givens: puzzle.givens,
  }
  return ignoring(parseRecord(record) ?? puzzle, ignored)
}

/** A grid of a size that has no boxes, which only the fields beside it can make a puzzle. */
function primeGrid(grid: unknown): PuzzleOrFault | undefined {
  const cells = [grid]
    .flat(2)
    .flatMap((part) =>
      typeof part === 'string' && part.length > 2 ? [...part.replace(/\s/g, '')] : [part],
    )
  const size = Math.sqrt(cells.length)
  if (sizeFault(size) || defaultBox(size) || !cells.every(isCell)) return undefined
  return parseCells(cells.map(wordOf), undefined, [1, size])
}

/** Such as `{"puzzles": [...]}`. Its lists of tags or scores are not puzzles. */
function inWrapper(data: JsonObject): PuzzleOrFault[] {
  const inner = Object.keys(data)
    .filter((key) => !/solution|answer/i.test(key))
    .map((key) => ({ key, found: search(data[key]) }))
  const holdsRecords = (key: string): boolean => [data[key]].flat().some(isObject)
  const kept = inner.filter(
    ({ key, found }) => found.some(isPuzzle) || (holdsRecords(key) && found.some(isRefusal)),
  )
  if (kept.length === 0) {
    const texts = inner.filter(({ key }) => typeof data[key] === 'string')
    return texts.flatMap(({ found }) => found.filter(isRefusal)).slice(0, 1)
  }
  const unread = without(
    data,
    kept.map(({ key }) => key),
  )
  // A link may stand beside the record that it decodes to.
  const isCopy = ({ key, found }: (typeof kept)[number]): boolean =>
    typeof data[key] === 'string' &&
    kept.some(
      (own) => isObject(data[own.key]) && JSON.stringify(own.found) === JSON.stringify(found),
    )
  const distinct = kept.length === 2 ? kept.filter((own) => !isCopy(own)) : kept
  return distinct.flatMap(({ key, found }) =>
    found.map((parsed) => {
      if (!isPuzzle(parsed)) return parsed
      const beside = withoutRepeatedTags(unread, data[key], parsed)
      return variantFault(beside, parsed, key) ?? ignoring(parsed, beyondNotes(beside))
    }),
  )
}

const wordOf = (cell: unknown): string => String(cell ?? '').trim()

const isCell = (item: unknown): boolean =>
  item === null || typeof item === 'number' || (typeof item === 'string' && item.length <= 2)

/** Cells in one list, in a list for each row as LeetCode has them, or in a string for each row. */
function parseArray(items: readonly unknown[]): PuzzleOrFault | undefined {
  const parse = (cells: readonly unknown[]): PuzzleOrFault => parseCells(cells.map(wordOf))
  if (items.length === 0) return undefined
  if (items.every(isCell)) return parse(items)
  const rows = items.map((item) =>
    typeof item === 'string' && item.length === items.length ? [...item] : item,
  )
  // A list of 36 6x6s has no number above 6.
  const isOversize =
    rows.every((row) => Array.isArray(row) && row.length === rows.length) &&
    rows.flat().some((cell) => Number(cell) > 25)
  const isRow = (row: unknown): row is unknown[] =>
    Array.isArray(row) && (row.length <= 26 || isOversize) && row.every(isCell)
  if (!rows.every(isRow)) return undefined
  const ragged = rows.findIndex((row) => row.length !== rows.length)
  if (ragged < 0) return parse(rows.flat())
  return `starts a grid of ${rows.length} rows whose row ${ragged + 1} has ${rows[ragged].length} cells`
}
