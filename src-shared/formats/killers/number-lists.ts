// Cages in bare numbers: `13 0 1 9 10`, `1,1,1,2,13`. Nothing says which number is what, so each
// layout is tried, and one holds only if its cages name every cell of a grid once.
import { ascending, SIZES } from '../../model/geometry'
import type { Cage } from '../../model/rules/cage'
import type { Spanning, TextAhead } from '../format'
import { killerWith } from './cell-lists'

type Numbers = readonly number[]

/** A line's sum and the numbers of its cells. */
type Layout = (line: Numbers) => [sum: number, cells: Numbers]

const LAYOUTS: readonly Layout[] = [
  ([sum, ...cells]) => [sum, cells],
  (line) => [line[line.length - 1], line.slice(0, -1)],
  // With a count of the cells, after the sum or before it.
  ([sum, , ...cells]) => [sum, cells],
  ([, sum, ...cells]) => [sum, cells],
]

const ROW = 100

/** A row and a column as one number. A number left over spoils the list. */
const paired = (numbers: Numbers): Numbers =>
  numbers.flatMap((row, i) => (i % 2 ? [] : row * ROW + (numbers.at(i + 1) ?? NaN)))

function cagesBy(lines: readonly Numbers[], layout: Layout, hasPairs: boolean): Cage[] | undefined {
  const listed = lines
    .map(layout)
    .map(([sum, cells]) => ({ sum, cells: hasPairs ? paired(cells) : cells }))
  const sorted = ascending(listed.flatMap(({ cells }) => cells))
  const size = Math.sqrt(sorted.length)
  const isGrid = (row: number): boolean =>
    sorted.every(
      (number, cell) => number === sorted[0] + row * Math.floor(cell / size) + (cell % size),
    )
  if (listed.some(({ cells }) => cells.length === 0)) return undefined
  if (!SIZES.includes(size) || listed.length <= size || ![size, 10, ROW].some(isGrid))
    return undefined
  return listed.map(({ sum, cells }) => ({
    sum,
    cells: cells.map((number) => sorted.indexOf(number)),
  }))
}

const LINE = /^\s*\d+([\s,;:=+]+\d+)*[\s,;+]*$/
/** A size and a count of cages may come first. */
const MOST_ABOVE = 2
const MOST_LINES = 400
/** Within so many lines, some sum is too large for a row of a grid. */
const GLANCE = 6

/** Nine figures or more, each by itself, so that none is too large for a row. */
const NO_SUM = /^\D*(?:\d\D+){8,}\d\D*$/

function mayHaveSum(source: TextAhead, from: number): boolean {
  for (let at = from; at < from + GLANCE; at++) {
    const line = source.line(at) ?? ''
    if (NO_SUM.test(line)) continue
    return LINE.test(line)
  }
  return false
}

export function numberListAt(source: TextAhead, from: number): Spanning | undefined {
  if (!LINE.test(source.line(from) ?? '') || !mayHaveSum(source, from)) return undefined
  const lines: Numbers[] = []
  for (let hasSum = false; lines.length < (hasSum ? MOST_LINES : GLANCE);) {
    const line = source.line(from + lines.length) ?? ''
    if (line.length > 200 || !LINE.test(line)) break
    const numbers = (line.match(/\d+/g) ?? []).map(Number)
    if (lines.slice(-GLANCE).some((earlier) => String(earlier) === String(numbers)))
      return undefined
    hasSum ||= numbers.length > 1 && numbers.some((number) => number > numbers.length)
    lines.push(numbers)
  }
  if (lines.length === MOST_LINES) return undefined
  for (let above = 0; above <= MOST_ABOVE && lines.length > GLANCE; above++) {
    for (const hasPairs of [false, true]) {
      for (const layout of LAYOUTS) {
        const cages = cagesBy(lines.slice(above), layout, hasPairs)
        const size = Math.sqrt(cages?.flatMap(({ cells }) => cells).length ?? 0)
        if (cages) return { at: from, end: from + lines.length, parsed: killerWith(size, cages) }
      }
    }
  }
  return undefined
}
