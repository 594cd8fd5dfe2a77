// Changes that turn every solution into another, whatever the solutions are.
import { range, type House } from '../model/geometry'
import type { Layout } from '../model/layout'
import { maskOf } from '../model/mask'
import type { Cell, Mask } from '../model/vocabulary'

/** Whether the rules ask only which cells hold the same digit, and never which digit that is. */
const ignoresValues = ({ hasTies, constraints, cages }: Layout): boolean =>
  !hasTies && constraints.length === cages.length && cages.every(({ sum }) => sum === undefined)

/** For each digit's bit, the digits that it could trade places with throughout a solution, itself too. */
export function interchangeableDigits(layout: Layout, masks: Int32Array): Mask[] {
  const bits = range(layout.geometry.size)
  if (!ignoresValues(layout)) return bits.map((bit) => 1 << bit)
  const open = masks.map((mask, cell) => mask & layout.allowed[cell])
  const areAlike = (a: number, b: number): boolean =>
    open.every((mask) => (((mask >> a) ^ (mask >> b)) & 1) === 0)
  return bits.map((a) => maskOf(bits.filter((b) => areAlike(a, b)).map((b) => b + 1)))
}

/** Whether two rows, or two columns, could trade their digits in every solution. */
export function areInterchangeable(
  layout: Layout,
  masks: Int32Array,
  first: House,
  second: House,
): boolean {
  const images = range(masks.length)
  first.cells.forEach((cell, i) => {
    images[cell] = second.cells[i]
    images[second.cells[i]] = cell
  })
  const openIn = (cell: Cell): Mask => masks[cell] & layout.allowed[cell]
  const staysPut = ({ cells }: Figure): boolean => cells.every((cell) => images[cell] === cell)
  const { geometry, exclusions, constraints, cages } = layout
  // Nothing is known of what another constraint or a clash means, so those must not be touched.
  const others = [
    ...constraints.filter(({ kind }) => kind !== 'cage'),
    ...exclusions.filter(({ clash }) => clash),
  ]
  return (
    images.every((image, cell) => openIn(image) === openIn(cell)) &&
    others.every(staysPut) &&
    [geometry.houses, exclusions, cages].every((figures) => mapsOntoItself(figures, images))
  )
}

interface Figure {
  readonly cells: readonly Cell[]
  readonly sum?: number
}

function mapsOntoItself(figures: readonly Figure[], images: readonly Cell[]): boolean {
  const keyOf = (cells: readonly Cell[], sum?: number): string => `${sum} ${cells.toSorted()}`
  const keys = new Set(figures.map(({ cells, sum }) => keyOf(cells, sum)))
  return figures.every(({ cells, sum }) =>
    keys.has(
      keyOf(
        cells.map((cell) => images[cell]),
        sum,
      ),
    ),
  )
}
