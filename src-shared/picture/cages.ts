import { ascending, range } from '../model/geometry'
import { type Cage, sumBounds } from '../model/rules/cage'
import type { Cell } from '../model/vocabulary'
import { colourDistance, type GridEvidence, likeliest, SURE } from './evidence'

interface SeenCages {
  readonly cages: readonly Cage[]
  /** Cells whose walls or sum were not plain. */
  readonly doubtful: readonly Cell[]
}

/** The side that two cells share, and the chance that a cage ends there. */
interface Edge {
  readonly cells: readonly [Cell, Cell]
  readonly wall: number
}

/** The cages of a grid, drawn by their walls or only by their colours. Most grids have none. */
export function cagesIn(grid: GridEvidence): SeenCages {
  const { size, cells } = grid
  const summed = range(cells.length).filter((cell) => cells[cell].sums[0] < 0.5)
  const walled = summed.filter((cell) => Math.min(cells[cell].walls[0], cells[cell].walls[3]) > 0.5)
  if (
    walled.length >= Math.max(2, summed.length / 4) &&
    walled.some((cell) => cells[cell].sums[0] < 0.01)
  ) {
    return cagesByWalls(grid, walled.length < 0.7 * summed.length ? walled : summed)
  }
  const byColour = edgesOf(size, (a, b) =>
    Number(colourDistance(cells[a].ground, cells[b].ground) > 8),
  )
  const areas = joined(size, byColour, ({ wall }) => wall === 0)
  const isKiller =
    grid.isFlat &&
    areas.length > size &&
    areas.every((area) => area.length <= size && summed.includes(area[0]))
  return isKiller ? withSums(grid, areas, []) : { cages: [], doubtful: [] }
}

function edgesOf(size: number, wall: (a: Cell, b: Cell, side: number) => number): Edge[] {
  return range(size * size).flatMap((cell) => [
    ...(cell % size < size - 1
      ? [{ cells: [cell, cell + 1] as const, wall: wall(cell, cell + 1, 1) }]
      : []),
    ...(cell < size * (size - 1)
      ? [{ cells: [cell, cell + size] as const, wall: wall(cell, cell + size, 2) }]
      : []),
  ])
}

/** The areas that open edges join, each in reading order. Kruskal's algorithm, which stops at `mayJoin`. */
function joined(
  size: number,
  edges: readonly Edge[],
  mayJoin: (edge: Edge, a: readonly Cell[], b: readonly Cell[]) => boolean,
): Cell[][] {
  const areas = range(size * size).map((cell) => [cell])
  for (const edge of edges.toSorted((a, b) => a.wall - b.wall)) {
    const [a, b] = edge.cells.map((cell) => areas[cell])
    if (a === b || !mayJoin(edge, a, b)) continue
    const both = ascending([...a, ...b])
    for (const cell of both) areas[cell] = both
  }
  return [...new Set(areas)]
}

function cagesByWalls(grid: GridEvidence, summed: readonly Cell[]): SeenCages {
  const { size, cells } = grid
  const edges = edgesOf(
    size,
    (a, b, side) => (cells[a].walls[side] + cells[b].walls[(side + 2) % 4]) / 2,
  )
  // Where all cells are caged, both draw a wall between them. Elsewhere one may draw it alone.
  const isWhole = cells.filter(({ walls }) => Math.max(...walls) > 0.5).length > 0.9 * cells.length
  const noSum = (area: readonly Cell[]): number =>
    Math.min(1, ...area.filter((cell) => summed.includes(cell)).map((cell) => cells[cell].sums[0]))
  const areas = joined(size, edges, ({ wall }, a, b) => {
    // A cage has one sum, so of two sums and the open edge between them, the least sure gives way.
    const lesser = Math.max(noSum(a), noSum(b))
    return wall < Math.min(lesser, isWhole && lesser === 1 ? 0.75 : 0.4)
  })
  const caged = areas.filter(
    (area) => summed.includes(area[0]) || (area.length <= size && isEnclosed(grid, area)),
  )
  const areaOf = (cell: Cell): Cell[] | undefined => caged.find((area) => area.includes(cell))
  const unclear = edges.filter(({ cells: pair, wall }) => {
    const [a, b] = pair.map(areaOf)
    const expected = a === b ? 0 : a && b ? 1 : 0.5
    return Math.abs(wall - expected) > (a || b ? 0.35 : 0.6)
  })
  const stray = summed.filter((cell) => areaOf(cell)?.[0] !== cell)
  return withSums(grid, caged, [...unclear.flatMap((edge) => edge.cells), ...stray])
}

/** Whether an area's own cells draw most of the walls around it. */
function isEnclosed({ size, cells }: GridEvidence, area: readonly Cell[]): boolean {
  const steps = [-size, 1, size, -1]
  const walls = area.flatMap((cell) =>
    cells[cell].walls.filter((_, side) => !area.includes(cell + steps[side])),
  )
  return walls.filter((wall) => wall > 0.5).length > 0.6 * walls.length
}

/** The chances of a cage's sums, without those that its cells cannot make. */
export function sumChances({ size, cells }: GridEvidence, area: readonly Cell[]): number[] {
  const [least, most] = sumBounds(size, area.length)
  return cells[area[0]].sums.map((chance, sum) =>
    sum === 0 || (sum >= least && sum <= most) ? chance : 0,
  )
}

function withSums(
  grid: GridEvidence,
  areas: readonly Cell[][],
  unclear: readonly Cell[],
): SeenCages {
  const doubtful = [...unclear]
  const cages = areas.flatMap((cells): Cage | [] => {
    const chances = sumChances(grid, cells)
    const sum = likeliest(chances)
    const isPossible = cells.length <= grid.size
    if (!isPossible || !sum || chances[sum] < SURE) doubtful.push(cells[0])
    return isPossible ? { ...(sum ? { sum } : {}), cells } : []
  })
  return { cages, doubtful }
}
