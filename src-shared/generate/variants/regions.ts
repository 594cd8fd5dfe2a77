// Shapes for jigsaw regions and extra regions.
import { piecesOf, sideNeighbours } from '../../model/adjacency'
import { ascending, type BoxShape, range } from '../../model/geometry'
import { boxCells, regionCells, type Regions } from '../../model/rules/boxes'
import type { Cell } from '../../model/vocabulary'
import type { Random } from '../random'

/** A trade is given up after so many tries. */
const TRIES = 50

/** How many sides its own cells share. A thin snake has the fewest: one less than its cells. */
const innerSides = (size: number, cells: readonly Cell[]): number =>
  cells.flatMap((cell) => sideNeighbours(size, cell)).filter((cell) => cells.includes(cell))
    .length / 2

/** Whether so few regions are rectangles that nobody would take it for a classic grid. */
export function isIrregular(regions: Regions): boolean {
  const size = Math.sqrt(regions.length)
  const rectangles = regionCells(regions).filter((cells) => {
    const rows = new Set(cells.map((cell) => Math.floor(cell / size)))
    return rows.size * new Set(cells.map((cell) => cell % size)).size === size
  })
  return rectangles.length <= Math.max(2, size / 4)
}

/** The regions after neighbours have traded cells so many times, each staying in one piece. */
export function traded(start: Regions, trades: number, random: Random): number[] {
  const size = Math.sqrt(start.length)
  const cells = range(start.length)
  const regions = [...start]
  const cellsOf = (region: number): Cell[] => cells.filter((cell) => regions[cell] === region)
  const touches = (cell: Cell, region: number): boolean =>
    sideNeighbours(size, cell).some((each) => regions[each] === region)
  // In a large grid, a region with no stout part is hard on the eye. One that starts thin may stay so.
  const leastSides = (own: readonly Cell[]): number =>
    size > 6 ? Math.min(size, innerSides(size, own)) : 0

  const trade = (a: Cell, to: number): boolean => {
    const from = regions[a]
    const offers = from === to ? [] : cellsOf(to).filter((cell) => touches(cell, from))
    if (offers.length === 0) return false
    const b = random.pick(offers)
    const least = [from, to].map((region) => leastSides(cellsOf(region)))
    ;[regions[a], regions[b]] = [to, from]
    const isShapely = [from, to]
      .map(cellsOf)
      .every((own, i) => innerSides(size, own) >= least[i] && piecesOf(size, own) === 1)
    if (!isShapely) [regions[a], regions[b]] = [from, to]
    return isShapely
  }
  for (let made = 0, tries = 0; made < trades && tries < TRIES * trades; tries++) {
    const cell = random.pick(cells)
    if (trade(cell, regions[random.pick(sideNeighbours(size, cell))])) made++
  }
  return regions
}

/** Cells in one piece, grown from `start` for as long as one may join, up to `count` of them. */
export function grownPiece(
  size: number,
  start: Cell,
  count: number,
  mayJoin: (cell: Cell, piece: readonly Cell[]) => boolean,
  random: Random,
): Cell[] {
  const piece = [start]
  while (piece.length < count) {
    // A cell is listed once for each side that it shares, which keeps the piece stout.
    const next = piece
      .flatMap((cell) => sideNeighbours(size, cell))
      .filter((cell) => !piece.includes(cell) && mayJoin(cell, piece))
    if (next.length === 0) break
    piece.push(random.pick(next))
  }
  return ascending(piece)
}

/** Two full regions, each the other turned half round, which do not touch and are no box. */
export function extraRegions(box: BoxShape, random: Random): Cell[][] {
  const size = box[0] * box[1]
  const opposite = (cell: Cell): Cell => size * size - 1 - cell
  const isApart = (cell: Cell, piece: readonly Cell[]): boolean =>
    [cell, ...sideNeighbours(size, cell)].every(
      (near) => ![cell, ...piece].includes(opposite(near)),
    )
  const houses = [box, [1, size] as const, [size, 1] as const].flatMap(boxCells).map(String)
  for (;;) {
    const start = random.below(size * size)
    const piece = isApart(start, []) ? grownPiece(size, start, size, isApart, random) : []
    if (piece.length === size && !houses.includes(String(piece)))
      return [piece, ascending(piece.map(opposite))]
  }
}
