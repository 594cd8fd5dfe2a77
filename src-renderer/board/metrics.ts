import type { Candidate, Cell } from '../../src-shared/model/vocabulary'

/** The side of a cell, in the units of every layer. */
export const CELL = 100

export interface Point {
  readonly x: number
  readonly y: number
}

export interface Circle extends Point {
  readonly radius: number
}

export interface Rectangle extends Point {
  readonly width: number
  readonly height: number
}

const PLAIN_AREA: Rectangle = { x: 6, y: 6, width: 88, height: 88 }
/** Inside the cage's outline and below its sum, in every cell, so that spots stay fixed. */
const KILLER_AREA: Rectangle = { x: 11, y: 26, width: 78, height: 66 }

/** Where things stand on a board of one size. */
export class Metrics {
  /** The font size of a pencil mark of one character. */
  readonly markSize: number
  readonly discRadius: number
  private readonly digitDrop: number
  private readonly offsets: readonly Point[]

  constructor(
    readonly size: number,
    isKiller: boolean,
  ) {
    const area = isKiller ? KILLER_AREA : PLAIN_AREA
    const columns = Math.ceil(Math.sqrt(size))
    const width = area.width / columns
    const height = area.height / Math.ceil(size / columns)
    const room = Math.min(width, height, 32)
    this.markSize = room * (room < 25 ? 0.88 : 0.76)
    this.discRadius = room * (room < 25 ? 0.56 : 0.5)
    this.digitDrop = isKiller ? 56 : CELL / 2
    this.offsets = Array.from({ length: size }, (_, i) => ({
      x: area.x + ((i % columns) + 0.5) * width,
      y: area.y + (Math.floor(i / columns) + 0.5) * height,
    }))
  }

  corner(cell: Cell): Point {
    return { x: (cell % this.size) * CELL, y: Math.floor(cell / this.size) * CELL }
  }

  /** The middle of a cell's digit. */
  middle(cell: Cell): Point {
    const { x, y } = this.corner(cell)
    return { x: x + CELL / 2, y: y + this.digitDrop }
  }

  spot([cell, digit]: Candidate): Point {
    const { x, y } = this.corner(cell)
    return { x: x + this.offsets[digit - 1].x, y: y + this.offsets[digit - 1].y }
  }

  /** Where a cage's sum is written. */
  sum(cells: readonly Cell[]): Circle {
    const { x, y } = this.corner(Math.min(...cells))
    return { x: x + 17, y: y + 13, radius: 16 }
  }

  /** The least rectangle round some cells, drawn in by `inset`. */
  bounds(cells: readonly Cell[], inset = 0): Rectangle {
    return around(
      cells.map((cell) => this.corner(cell)),
      -inset,
      CELL - inset,
    )
  }
}

/** The least rectangle round some points, reaching `before` and `after` them. */
export function around(points: readonly Point[], before: number, after: number): Rectangle {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  const x = Math.min(...xs) - before
  const y = Math.min(...ys) - before
  return { x, y, width: Math.max(...xs) + after - x, height: Math.max(...ys) + after - y }
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)
