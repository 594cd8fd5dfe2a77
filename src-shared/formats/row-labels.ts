// Coordinates along the edges of a grid, and the bullets of a list.
import { SIZES } from '../model/geometry'
import { ALPHABETS } from '../model/symbols'
import type { CellRow } from './format'

const LETTERS = [ALPHABETS.letters, ALPHABETS.letters.replace('I', ''), ALPHABETS.alphanumeric]

/** From 0, 1 or A. Sudoku Explainer's rows skip the I. */
function areCounting(labels: readonly string[]): boolean {
  const first = Number(labels[0])
  const text = labels.join('').toUpperCase()
  return (
    (first <= 1 && labels.every((label, i) => label && Number(label) === first + i)) ||
    (text.length === labels.length && LETTERS.some((run) => run.startsWith(text)))
  )
}

const areBullets = (labels: readonly string[]): boolean =>
  /^[*-]$/.test(labels[0]) && labels.every((label) => label === labels[0])

function isHeader(row: CellRow | undefined, size: number): boolean {
  const labels = row?.cells.filter(Boolean) ?? []
  return labels.length === size && areCounting(labels)
}

/** Whether a run of labels could start so. Long ones, such as `01`, are left to the full test. */
const mayStartLabels = (first = '', second = '', third = ''): boolean =>
  Math.max(first.length, second.length, third.length) > 1 ||
  /^(012|123|abc|\*\*\*|---)$/i.test(first + second + third)

/** It spares nearly every grid the search for them. */
function mayHaveLabels(all: readonly CellRow[], width: number): boolean {
  if (all.length < 4) return false
  const inColumn = (at: number): boolean =>
    mayStartLabels(all[0].cells[at], all[1].cells[at], all[2].cells[at])
  const { cells, filler, hasEmpty } = all[0]
  const top = hasEmpty ? cells.filter(Boolean) : cells
  return (
    filler === '' || mayStartLabels(top[0], top[1], top[2]) || inColumn(0) || inColumn(width - 1)
  )
}

/** How many columns of labels stand on the left and on the right, the most first. */
const SIDES = ['11', '10', '01', '00'].map((sides) => [...sides].map(Number))

interface Unlabelled<Row> {
  readonly rows: readonly CellRow[]
  /** The last row that belongs to the grid, which may be one of labels. */
  readonly last: Row
}

/** The first grid's rows without their labels, if it has any. `isCut` where more rows follow `all`. */
export function withoutLabels<Row extends CellRow>(
  all: readonly Row[],
  isCut: boolean,
): Unlabelled<Row> | undefined {
  const width = all.at(1)?.cells.length ?? 0
  if (!mayHaveLabels(all, width)) return undefined

  function tryWith(left: number, right: number, top: number): Unlabelled<Row> | undefined {
    const size = width - left - right
    const hasHeader = top > 0 && isHeader(all[0], size)
    // Markdown wants a header, and one is often left empty.
    if (top > 0 && !hasHeader && all[0].filler !== '') return undefined
    const body = all.slice(top, top + size)
    if (body.length < size || body.some(({ cells }) => cells.length !== width)) return undefined
    const columns = [...(left ? [0] : []), ...(right ? [width - 1] : [])]
    const edges = columns.map((at) => body.map(({ cells }) => cells[at]))
    if (!edges.every((edge) => areCounting(edge) || areBullets(edge))) return undefined

    const end = top + size + (hasHeader && isHeader(all.at(top + size), size) ? 1 : 0)
    const next = all.at(end)
    // Labels on one edge alone could be cells, so then no row of the same grid may be left over.
    const startsAnew = ({ cells }: Row): boolean =>
      cells.length !== width || (areCounting(edges[0]) && cells[columns[0]] === edges[0][0])
    const isSure =
      edges.length === 0
        ? top > 0 && !next && !isCut
        : hasHeader || (next ? startsAnew(next) : !isCut)
    if (!isSure) return undefined
    const rows = body.map(({ cells }) => ({ cells: cells.slice(left, left + size), parts: 1 }))
    return { rows, last: all[end - 1] }
  }

  for (const [left, right] of SIDES) {
    const found =
      SIZES.includes(width - left - right) && (tryWith(left, right, 1) ?? tryWith(left, right, 0))
    if (found) return found
  }
  return undefined
}
