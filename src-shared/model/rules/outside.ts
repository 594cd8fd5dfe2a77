// The places round the grid at which a clue can stand.
import { range } from '../geometry'
import type { Cell } from '../vocabulary'
import type { Site } from './form'
import { centreOf, type Point, type RuleShape, strokeThrough } from './shape'

type OutsideKind = Extract<Site, 'row-or-column' | 'diagonal'>

export interface OutsideSite {
  /** The middle of the square, outside the grid, in which the clue stands. */
  readonly at: Point
  /** The cells that it speaks of, nearest first. */
  readonly cells: readonly Cell[]
}

const DIRECTIONS: Record<OutsideKind, readonly Point[]> = {
  'row-or-column': [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ],
  diagonal: [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ],
}

const known = new Map<string, readonly OutsideSite[]>()

/** Every square round the grid, with each direction in which it looks across some cells. */
export function outsideSites(size: number, kind: OutsideKind): readonly OutsideSite[] {
  const sites = known.get(kind + size) ?? findSites(size, kind)
  known.set(kind + size, sites)
  return sites
}

function findSites(size: number, kind: OutsideKind): OutsideSite[] {
  const isInside = ([row, column]: Point): boolean =>
    row >= 0 && row < size && column >= 0 && column < size
  const lines = range(size + 2).map((line) => line - 1)
  const squares = lines
    .flatMap((row) => lines.map((column): Point => [row, column]))
    .filter((at) => !isInside(at))
  return DIRECTIONS[kind].flatMap(([down, right]) =>
    squares.flatMap(([row, column]): OutsideSite[] => {
      const ray = range(size).map((i): Point => [row + down * (i + 1), column + right * (i + 1)])
      if (!isInside(ray[0])) return []
      return [
        {
          at: [row + 0.5, column + 0.5],
          cells: ray.filter(isInside).map(([r, c]) => r * size + c),
        },
      ]
    }),
  )
}

/** The site that speaks of just these cells, in this order. */
export const outsideSiteOver = (
  size: number,
  kind: OutsideKind,
  cells: readonly Cell[],
): OutsideSite | undefined =>
  outsideSites(size, kind).find((site) => String(site.cells) === String(cells))

/** Where the clue stands that speaks of these cells, which are those of a site. */
export const pointBefore = (size: number, kind: OutsideKind, cells: readonly Cell[]): Point =>
  outsideSiteOver(size, kind, cells)?.at ?? [0, 0]

/** A number before some cells, and a guide along them. */
export const outsideClue = (
  size: number,
  kind: OutsideKind,
  cells: readonly Cell[],
  number: number,
): RuleShape[] => [
  {
    kind: 'outside',
    at: pointBefore(size, kind, cells),
    towards: centreOf(size, cells[0]),
    text: `${number}`,
  },
  { ...strokeThrough(size, [cells[0], cells[cells.length - 1]], 'silver', 0.8), isGuide: true },
]
