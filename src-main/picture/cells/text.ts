import { range } from '../../../src-shared/model/geometry'
import {
  type CellEvidence,
  type GridEvidence,
  likeliest,
  SYMBOLS,
} from '../../../src-shared/picture/evidence'
import { cornersOf, type Mesh } from '../grid/mesh'
import { between, contains, distance, type Point } from '../grid/quad'

/** A character of a page's text, in the pixels of the mesh. */
export interface Character {
  readonly text: string
  readonly topLeft: Point
  readonly bottomRight: Point
}

/** As shares of a cell: the least height of a full-size symbol, and how far from the middle it lies. */
const LEAST_HEIGHT = 0.27
const OFF_CENTRE = 0.24

/** Text that the pixels speak against stays doubtful. */
const DISPUTED = 0.8

/**
 * The evidence with a page's text put in. Text that is not drawn, as a hidden solution is not, is left
 * out. So is all of it if it is mostly at odds with the pixels, as a scan's or an odd font's can be.
 */
export function withText(
  grid: GridEvidence,
  mesh: Mesh,
  characters: readonly Character[],
): GridEvidence {
  const { size, cells } = grid
  const centreOf = ({ topLeft, bottomRight }: Character): Point =>
    between(topLeft, bottomRight, 0.5)
  const inGrid = characters.filter(
    (it) => /^[0-9A-Ya-y]$/.test(it.text) && contains(cornersOf(mesh), centreOf(it)),
  )
  const texts = range(cells.length).map((cell) => {
    const [a, b, c, d] = cornersOf(mesh, Math.floor(cell / size), cell % size, 1)
    // In shares of the cell, along its own sides, as the grid may lie on its side.
    const along = (point: Point, to: Point): number =>
      ((point[0] - a[0]) * (to[0] - a[0]) + (point[1] - a[1]) * (to[1] - a[1])) /
      distance(a, to) ** 2
    const placed = inGrid
      .filter((it) => contains([a, b, c, d], centreOf(it)))
      .map((it) => ({
        text: it.text.toUpperCase(),
        x: along(centreOf(it), b),
        y: along(centreOf(it), d),
        height: Math.abs(along(it.bottomRight, d) - along(it.topLeft, d)),
      }))
      .sort((p, q) => p.x - q.x)
    const isLarge = ({ y, height }: (typeof placed)[number]): boolean =>
      height > LEAST_HEIGHT && Math.abs(y - 0.5) < OFF_CENTRE
    const joined = (some: typeof placed): string => some.map(({ text }) => text).join('')
    const corner = placed.filter((it) => !isLarge(it) && it.x < 0.55 && it.y < 0.35)
    return {
      symbol: SYMBOLS.indexOf(joined(placed.filter(isLarge))),
      sum: Number(
        joined(corner.filter(({ y }) => y < Math.min(...corner.map((it) => it.y)) + 0.05)),
      ),
    }
  })
  const drawn = range(cells.length).filter(
    (cell) => texts[cell].symbol > 0 && cells[cell].symbols[0] < 0.99,
  )
  const agreed = drawn.filter((cell) => likeliest(cells[cell].symbols) === texts[cell].symbol)
  if (agreed.length < 0.6 * drawn.length) return grid

  const stated = (seen: readonly number[], value: number): number[] => {
    const trust = (seen.at(value) ?? 1) < 0.001 ? DISPUTED : 1
    return range(Math.max(seen.length, value + 1)).map(
      (i) => (1 - trust) * (seen.at(i) ?? 0) + (i === value ? trust : 0),
    )
  }
  const merged = cells.map((seen, cell): CellEvidence => {
    const { symbol, sum } = texts[cell]
    const hasSum = sum > 0 && sum < 1000 && seen.sums[0] < 0.9
    return {
      ...seen,
      ...(drawn.includes(cell) && { symbols: stated(seen.symbols, symbol), handwritten: 0 }),
      ...(hasSum && { sums: stated(seen.sums, sum) }),
    }
  })
  return { ...grid, cells: merged }
}
