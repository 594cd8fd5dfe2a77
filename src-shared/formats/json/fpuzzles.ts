import * as v from 'valibot'
import { type BoxShape, cellsByLabel, defaultBox, range, sizeFault } from '../../model/geometry'
import { cellName } from '../../model/notation'
import type { Puzzle } from '../../model/puzzle'
import type { Rule } from '../../model/rules'
import type { Cage } from '../../model/rules/cage'
import { withRules } from '../../model/rules/normalise'
import type { Cell, Fault } from '../../model/vocabulary'
import { captioned, lacksRule, type PuzzleOrFault, quoted, refusal } from '../format'
import { withValues } from '../marks'
import {
  beyondNotes,
  ignoring,
  isObject,
  isSet,
  type JsonObject,
  shaped,
  unreadIn,
  without,
} from './fields'
import { REGIONS, variantsInLabel } from './variant-names'
import { isMissing, variantFault } from './variants'

const Amount = v.nullish(v.union([v.string(), v.number()]), '')

const GridCell = v.object({
  value: Amount,
  given: v.nullish(v.boolean()),
  region: v.nullish(v.number()),
  givenPencilMarks: v.nullish(v.array(v.number()), []),
})
const CellNames = v.object({ cells: v.array(v.string()) })
const Flag = v.pipe(v.optional(v.unknown(), false), v.transform(isSet))
const Fpuzzle = v.object({
  title: v.nullish(v.string(), ''),
  author: v.nullish(v.string(), ''),
  grid: v.array(v.array(GridCell)),
  killercage: v.nullish(v.array(v.object({ ...CellNames.entries, value: Amount })), []),
  extraregion: v.nullish(v.array(CellNames), []),
  'diagonal+': Flag,
  'diagonal-': Flag,
  disjointgroups: Flag,
})
type Fpuzzle = v.InferOutput<typeof Fpuzzle>

/** Any other field but a text or a number adds a rule, or draws something that the rules in words may depend on. */
const KNOWN = [
  ...Object.keys(Fpuzzle.entries),
  ...['size', 'ruleset', 'solution', 'successMessage'],
  ...['highlightConflicts', 'disabledlogic', 'truecandidatesoptions'],
]
const KNOWN_IN_CELL = [
  ...Object.keys(GridCell.entries),
  ...['cArray', 'centerPencilMarks', 'cornerPencilMarks', 'candidates'],
]
const COLOURS = ['outlineC', 'fontC']

export function parseFpuzzles(data: JsonObject): PuzzleOrFault | undefined {
  const rows: unknown[] = Array.isArray(data.grid) ? data.grid : []
  if (!Array.isArray(rows[0]) || !isObject(rows[0][0])) return undefined
  const unread = without(data, KNOWN)
  const inCells = rows
    .flat()
    .filter(isObject)
    .map((cell) => without(cell, KNOWN_IN_CELL))
  const unknown = Object.keys(without(unread, ['metadata'])).filter(
    (key) => isSet(unread[key]) && !['string', 'number'].includes(typeof unread[key]),
  )
  const parsed = shaped(Fpuzzle, data, puzzleOf)
  // Here a `cage` is a drawing, and not a Killer's.
  const named = [without(unread, ['cage']), ...inCells]
    .map((fields) => variantFault(fields, parsed))
    .find(Boolean)
  if (named) return named
  if (unknown.length > 0) return lacksRule(...unknown.map(quoted))
  return ignoring(parsed, [
    ...(namesOtherRule(data.ruleset, parsed) ? ['ruleset'] : []),
    ...beyondNotes(unread),
    ...inCells.flatMap(beyondNotes).map((key) => `grid.${key}`),
    ...unreadIn(data, 'killercage', ['cells', 'value', ...COLOURS]),
    ...unreadIn(data, 'extraregion', ['cells', ...COLOURS]),
  ])
}

/** A setter may state a rule in words alone. Words prove nothing, so they only earn a warning. */
const namesOtherRule = (ruleset: unknown, parsed: PuzzleOrFault): boolean =>
  typeof ruleset === 'string' &&
  variantsInLabel(ruleset.slice(0, 2000)).some(
    (variant) => variant !== REGIONS && isMissing(variant, parsed),
  )

function puzzleOf(data: Fpuzzle): PuzzleOrFault {
  const { grid, killercage } = data
  const size = grid.length
  const fault =
    sizeFault(size) ??
    (grid.some((row) => row.length !== size) ? 'its rows differ in length' : undefined) ??
    placeFault(size, 'a cage', killercage) ??
    placeFault(size, 'an extra region', data.extraregion)
  if (fault) return refusal(fault)
  const sums = killercage.map(({ value }) => String(value).trim())
  const notSum = sums.find((sum) => !/^\d*$/.test(sum))
  if (notSum) return refusal(`a cage has ${quoted(notSum)} for its sum`)
  const cages = killercage.map((cage, index): Cage => {
    const cells = cellsOf(size, cage)
    return sums[index] ? { sum: Number(sums[index]), cells } : { cells }
  })
  // At a prime size, f-puzzles starts with each row as a region.
  const box = defaultBox(size) ?? [1, size]
  const cells = grid.flat()
  const boxing = regionsOf(box, cells)
  if (typeof boxing === 'string') return refusal(boxing)

  const digits = cells.map(({ value }) => Number(value))
  const everyDigit = range(size).map((index) => index + 1)
  const marks = cells.map(({ givenPencilMarks }) => givenPencilMarks)
  const puzzle: Puzzle = {
    size,
    box,
    givens: digits.map((digit, cell) => (cells[cell].given ? digit : 0)),
    ...(cages.length > 0 && { cages }),
    ...(marks.some((list) => list.length > 0) && {
      candidates: marks.map((list) => (list.length > 0 ? list : everyDigit)),
    }),
  }
  const rules = [...(boxing.rules ?? []), ...rulesIn(data)]
  const ruled = withRules(puzzle, { regions: boxing.regions, rules })
  // Setters leave their whole solution in the grid, and that is no player's work.
  return captioned(digits.includes(0) ? withValues(ruled, digits) : ruled, data)
}

function rulesIn(data: Fpuzzle): Rule[] {
  const rules: Rule[] = []
  if (data['diagonal-']) rules.push({ kind: 'diagonal', direction: 'falling' })
  if (data['diagonal+']) rules.push({ kind: 'diagonal', direction: 'rising' })
  if (data.disjointgroups) rules.push({ kind: 'disjoint-groups' })
  const areas = data.extraregion.map((area) => cellsOf(data.grid.length, area))
  return [...rules, ...areas.filter(({ length }) => length > 0).map(extraRegion)]
}

const extraRegion = (cells: readonly Cell[]): Rule => ({ kind: 'extra-region', cells })

/**
 * A cell names its region only if that is not its usual box, and null is no region. Regions that do
 * not fill the grid evenly are extra regions on a grid without boxes.
 */
function regionsOf(
  [rows, columns]: BoxShape,
  cells: readonly v.InferOutput<typeof GridCell>[],
): Pick<Puzzle, 'regions' | 'rules'> | string {
  const size = rows * columns
  const rowOf = (cell: Cell): number => Math.floor(cell / size)
  const columnOf = (cell: Cell): number => cell % size
  const labels = cells.map(({ region }, cell) =>
    region === undefined
      ? Math.floor(rowOf(cell) / rows) * rows + Math.floor(columnOf(cell) / columns)
      : region,
  )
  const groups = [...cellsByLabel(labels)].flatMap(([label, own]) => (label === null ? [] : [own]))
  const large = groups.find(({ length }) => length > size)
  if (large) {
    return `the region at ${cellName(size, large[0])} has ${large.length} cells, but there are only ${size} different digits`
  }
  const regions = labels.filter((label) => label !== null)
  if (regions.length === cells.length && groups.length === size) return { regions }
  // A region within one row or column adds nothing to it.
  const crossesLines = (own: readonly Cell[]): boolean =>
    [rowOf, columnOf].every((lineOf) => new Set(own.map(lineOf)).size > 1)
  return { rules: [{ kind: 'no-boxes' }, ...groups.filter(crossesLines).map(extraRegion)] }
}

type CellNames = v.InferOutput<typeof CellNames>

/** `R1C1`, or -1 if it is no cell of the grid. */
function cellNamed(size: number, name: string): Cell {
  const [row, column] = (/^R(\d+)C(\d+)$/i.exec(name) ?? [0, 0, 0]).slice(1).map(Number)
  const isOff = [row, column].some((index) => index < 1 || index > size)
  return isOff ? -1 : (row - 1) * size + column - 1
}

const cellsOf = (size: number, { cells }: CellNames): Cell[] =>
  cells.map((name) => cellNamed(size, name))

function placeFault(size: number, what: string, areas: readonly CellNames[]): Fault {
  const stray = areas.flatMap(({ cells }) => cells).find((name) => cellNamed(size, name) < 0)
  return stray === undefined ? undefined : `${what} lies off the grid, at ${quoted(stray)}`
}
