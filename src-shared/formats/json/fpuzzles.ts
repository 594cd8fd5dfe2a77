import * as v from 'valibot'
import { classicLayout } from '../../model/layout'
import type { Cage } from '../../model/rules/cage'
import { defaultBox, range, shapeFault, type BoxShape } from '../../model/geometry'
import type { Puzzle } from '../../model/puzzle'
import { captioned, lacksRule, quoted, refusal, type Parsed } from '../format'
import { withValues } from '../marks'
import { extraRule } from './rules'
import { isObject, shaped, type JsonObject } from './shape'

const Amount = v.nullish(v.union([v.string(), v.number()]), '')

const GridCell = v.object({
  value: Amount,
  given: v.nullish(v.boolean()),
  region: v.nullish(v.number()),
  givenPencilMarks: v.nullish(v.array(v.number()), []),
})
const KillerCage = v.object({ cells: v.array(v.string()), value: Amount })
const Fpuzzle = v.object({
  title: v.nullish(v.string(), ''),
  author: v.nullish(v.string(), ''),
  grid: v.array(v.array(GridCell)),
  killercage: v.nullish(v.array(KillerCage), []),
})

/** Any other field but a text adds a rule, or draws something that the rules in words may depend on. */
const HARMLESS =
  /^(size|title|author|ruleset|grid|killercage|solution|highlightConflicts|disabledlogic|truecandidatesoptions|successMessage)$/

export function parseFpuzzles(data: JsonObject): Parsed | undefined {
  const row: unknown = Array.isArray(data.grid) && data.grid[0]
  if (!Array.isArray(row) || !isObject(row[0])) return undefined
  return (
    extraRule(data, (key) => !HARMLESS.test(key) && typeof data[key] !== 'string') ??
    shaped(Fpuzzle, data, puzzleOf)
  )
}

function puzzleOf({ grid, killercage, ...caption }: v.InferOutput<typeof Fpuzzle>): Parsed {
  const size = grid.length
  const fault = shapeFault(size)
  if (fault) return refusal(fault)
  if (grid.some((row) => row.length !== size)) return refusal('its rows differ in length')
  const cells = grid.flat()
  const box = boxOf(
    size,
    cells.map(({ region }) => region),
  )
  if (!box) return lacksRule('jigsaw regions')
  const cages = killercage.map((cage) => cageOf(size, cage))
  const cageFault = cages.find((cage) => typeof cage === 'string')
  if (cageFault) return cageFault

  const digits = cells.map(({ value }) => Number(value))
  const everyDigit = range(size).map((index) => index + 1)
  const marks = cells.map(({ givenPencilMarks }) => givenPencilMarks)
  const puzzle: Puzzle = {
    size,
    box,
    givens: digits.map((digit, cell) => (cells[cell].given ? digit : 0)),
    ...(cages.length > 0 && { cages: cages.filter((cage) => typeof cage !== 'string') }),
    ...(marks.some((list) => list.length > 0) && {
      candidates: marks.map((list) => (list.length > 0 ? list : everyDigit)),
    }),
  }
  // Setters leave their whole solution in the grid, and that is no player's work.
  return captioned(digits.includes(0) ? withValues(puzzle, digits) : puzzle, caption)
}

/** The boxes that the regions make. A cell names its region only if that is not the usual one. */
function boxOf(
  size: number,
  regions: readonly (number | null | undefined)[],
): BoxShape | undefined {
  const usual = defaultBox(size)
  if (!usual) return undefined
  const { housesOf, houses } = classicLayout(usual).geometry
  const regionOf = (cell: number): number => regions[cell] ?? houses[housesOf[cell][2]].index
  const shapes = range(size).map((rows): BoxShape => [rows, size / rows])
  return shapes.find((box) => {
    if (shapeFault(size, box)) return false
    const { boxes } = classicLayout(box).geometry
    const areWhole = boxes.every(({ cells }) => new Set(cells.map(regionOf)).size === 1)
    return areWhole && new Set(boxes.map(({ cells }) => regionOf(cells[0]))).size === size
  })
}

function cageOf(
  size: number,
  { cells: names, value }: v.InferOutput<typeof KillerCage>,
): Cage | string {
  const cells: number[] = []
  for (const name of names) {
    const [row, column] = (/^R(\d+)C(\d+)$/i.exec(name) ?? [0, 0, 0]).slice(1).map(Number)
    if ([row, column].some((index) => index < 1 || index > size)) {
      return refusal(`a cage lies off the grid, at ${quoted(name)}`)
    }
    cells.push((row - 1) * size + column - 1)
  }
  const sum = String(value).trim()
  if (!/^\d*$/.test(sum)) return refusal(`a cage has ${quoted(sum)} for its sum`)
  return sum ? { sum: Number(sum), cells } : { cells }
}
