import { range } from '../../../src-shared/model/geometry'
import type { Mats } from '../opencv'
import { BOXES, type Lattice } from './lattice'
import type { LineMap } from './line-map'
import { between, type Point, type Quad } from './quad'

/** Where a grid's lines cross, row by row: `size + 1` points each way. */
export interface Mesh {
  readonly size: number
  readonly nodes: readonly Point[]
}

export function meshOf(size: number, node: (row: number, column: number) => Point): Mesh {
  return {
    size,
    nodes: range(size + 1).flatMap((row) => range(size + 1).map((column) => node(row, column))),
  }
}

const nodeAt = ({ size, nodes }: Mesh, row: number, column: number): Point =>
  nodes[row * (size + 1) + column]

/** Clockwise, from the first cell's. */
export function cornersOf(mesh: Mesh, row = 0, column = 0, span: number = mesh.size): Quad {
  const [bottom, right] = [row + span, column + span]
  return [
    nodeAt(mesh, row, column),
    nodeAt(mesh, row, right),
    nodeAt(mesh, bottom, right),
    nodeAt(mesh, bottom, column),
  ]
}

/** The mesh of a grid that the picture shows a quarter turn further clockwise. */
export const turned = (mesh: Mesh): Mesh =>
  meshOf(mesh.size, (row, column) => nodeAt(mesh, column, mesh.size - row))

/** The point that lies so many cells down and across. It may be outside the grid. */
export function pointAt(mesh: Mesh, down: number, across: number): Point {
  const [row, column] = [down, across].map((at) =>
    Math.min(mesh.size - 1, Math.max(0, Math.floor(at))),
  )
  const [a, b, c, d] = cornersOf(mesh, row, column, 1)
  return between(between(a, b, across - column), between(d, c, across - column), down - row)
}

/** Bends a lattice to the lines as they are drawn, on a curved page or with gaps between boxes. */
export function fittedMesh(mats: Mats, maps: readonly LineMap[], lattice: Lattice): Mesh {
  const [x, y] = maps.map((map, axis) => fittedLines(mats, map, lattice, axis))
  return meshOf(lattice.size, (row, column) => [x(column, row), y(row, column)])
}

/** Where a line is, so many cells along it. */
type Lines = (line: number, along: number) => number

interface Sighting {
  readonly line: number
  readonly along: number
  readonly at: number
  readonly weight: number
}

/** How far from its last place a line is looked for in each round, in cells. */
const REACHES = [0.3, 0.22, 0.16]

/** A cubic surface by iteratively reweighted least squares, and then a shift for each whole line. */
function fittedLines(mats: Mats, map: LineMap, { size, spacings }: Lattice, axis: number): Lines {
  const [{ start, pitch }, other] = [spacings[axis], spacings[1 - axis]]
  const even: Lines = (line) => start + line * pitch
  let lines = even
  let sightings: Sighting[] = []
  for (const reach of REACHES.map((cells) => (size === BOXES ? cells / 3 : cells))) {
    const last = lines
    sightings = range(size + 1).flatMap((line) =>
      range(size).map((cell) => {
        const [from, along] = [other.start + cell * other.pitch, cell + 0.5]
        const stretch = [from + 0.1 * other.pitch, from + 0.9 * other.pitch] as const
        const at = strongest(map, last(line, along), reach * pitch, 0.07 * pitch, stretch)
        return {
          line,
          along,
          at,
          weight: map.presenceNear(at, 0.5 * reach * pitch, ...stretch) ** 2,
        }
      }),
    )
    for (const tolerance of [reach, reach / 3, reach / 5]) {
      const fit = lines
      const rows = sightings.map(({ line, along, at, weight }) => ({
        terms: cubicTerms(line / size, along / size),
        value: at - even(line, along),
        // Cauchy's weights, so that a stray stroke pulls little.
        weight: weight / (1 + ((at - fit(line, along)) / (tolerance * pitch)) ** 2),
      }))
      const factors = leastSquares(mats, rows)
      lines = (line, along) =>
        cubicTerms(line / size, along / size).reduce(
          (sum, term, i) => sum + term * factors[i],
          even(line, along),
        )
    }
  }
  const shifts = range(size + 1).map((line) => {
    const seen = sightings.filter((it) => it.line === line && it.weight > 0.25)
    const misses = seen.map(({ at, along }) => at - lines(line, along)).sort((a, b) => a - b)
    const [low, middle, high] = [0.15, 0.5, 0.85].map(
      (share) => misses[Math.round(share * (misses.length - 1))],
    )
    // A line that was drawn over the picture by hand is not straight enough.
    return seen.length > size / 2 && high - low < 0.04 * pitch ? middle : 0
  })
  return (line, along) => lines(line, along) + shifts[line]
}

function cubicTerms(across: number, along: number): number[] {
  const [u, v] = [2 * across - 1, 2 * along - 1]
  return [1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v]
}

/** Blurred by `blur`, both edges of a thick line, or a line and the cage walls beside it, make one peak. */
function strongest(
  map: LineMap,
  around: number,
  reach: number,
  blur: number,
  stretch: readonly [number, number],
): number {
  const [half, spread] = [Math.ceil(reach), Math.ceil(2.5 * blur)]
  const first = Math.round(around) - half
  const strengths = range(2 * (half + spread) + 1).map((i) =>
    map.strength(first - spread + i, ...stretch),
  )
  const bell = range(2 * spread + 1).map((i) => Math.exp(-(((i - spread) / blur) ** 2) / 2))
  const blurred = range(2 * half + 1).map((x) =>
    bell.reduce((sum, weight, i) => sum + weight * strengths[x + i], 0),
  )
  return first + blurred.indexOf(Math.max(...blurred))
}

interface Row {
  readonly terms: readonly number[]
  readonly value: number
  readonly weight: number
}

/** Ridge regression, so that where no line shows, the lattice stays as it was. */
function leastSquares(mats: Mats, rows: readonly Row[]): number[] {
  const { cv } = mats
  const unknowns = range(rows[0].terms.length)
  const ridge = unknowns.map((i) => ({
    terms: unknowns.map((j) => Number(i === j)),
    value: 0,
    weight: 0.05,
  }))
  const all = [...rows, ...ridge]
  const matrix = (columns: number, entries: (row: Row) => readonly number[]) =>
    mats.hold(
      cv.matFromArray(
        all.length,
        columns,
        cv.CV_64F,
        all.flatMap((row) => entries(row).map((it) => it * Math.sqrt(row.weight))),
      ),
    )
  const [terms, values] = [
    matrix(unknowns.length, (row) => row.terms),
    matrix(1, (row) => [row.value]),
  ]
  return [...mats.made((to) => cv.solve(terms, values, to, cv.DECOMP_QR)).data64F]
}
