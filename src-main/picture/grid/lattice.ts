import { MAX_SIZE, range } from '../../../src-shared/model/geometry'
import type { LineMap } from './line-map'

/** Evenly spaced lines: the first, and the distance to the next. */
interface Spacing {
  readonly start: number
  readonly pitch: number
}

/** A square of cells in a picture whose lines are about level and upright. */
export interface Lattice {
  readonly size: number
  /** Of the upright lines, and of the level ones. */
  readonly spacings: readonly Spacing[]
  /** From 0 to 1: how much more its lines show than its cells' middles do. */
  readonly clarity: number
}

/** The presence at which a line is as likely there as not. */
const EVEN = 0.45

/** The size of a lattice of a 9x9's boxes, which are all that some apps draw in full. */
export const BOXES = 3

/** Most grids are 9x9, which settles a near thing. Its boxes outweigh a 6x6 of its cells. */
const WEIGHTS: Partial<Record<number, number>> = { 9: 1.2, [BOXES]: 1.5 }

/** How good a lattice is. It grows with its side and its cells, so that no part of a grid beats the whole. */
export const scoreOf = (size: number, side: number, clarity: number): number =>
  size * side * (clarity - EVEN) * (WEIGHTS[size] ?? 1)

const scoreOfLattice = ({ size, spacings: [across, down], clarity }: Lattice): number =>
  scoreOf(size, size * Math.sqrt(across.pitch * down.pitch), clarity)

const better = (a: Lattice | undefined, b: Lattice | undefined): Lattice | undefined =>
  !a || (b && scoreOfLattice(b) > scoreOfLattice(a)) ? b : a

/** Whether lines run on past a lattice's top, right, bottom and left, as they do past a part of a grid. */
export function openSides(maps: readonly LineMap[], { size, spacings }: Lattice): boolean[] {
  return [0, 1, 2, 3].map((side) => {
    const axis = side % 2
    const [{ start, pitch }, other] = [spacings[axis], spacings[1 - axis]]
    const at = (cells: number): number =>
      other.start + (side === 0 || side === 3 ? -cells - 0.25 : size + cells) * other.pitch
    // Both near and far, as the next grid on a page may be close.
    const runsOn = (line: number): boolean =>
      [0.1, 0.35]
        .map(at)
        .every(
          (from) =>
            maps[axis].presenceNear(
              start + line * pitch,
              0.2 * pitch,
              from,
              from + 0.25 * other.pitch,
            ) > 0.6,
        )
    return range(size + 1).filter(runsOn).length > 0.6 * size
  })
}

/** The best lattice of one of the sizes. `maps` are of the upright lines, and of the level ones. */
export function latticeIn(
  maps: readonly LineMap[],
  sizes: readonly number[],
  leastPitch: number,
): Lattice | undefined {
  const [columns, rows] = maps.map((map) => spacingsIn(map, leastPitch))
  let best: Lattice | undefined
  for (const across of columns) {
    for (const down of rows) {
      const stretch = Math.max(across.pitch / down.pitch, down.pitch / across.pitch)
      // Boxes alone are so few lines that any text could pass for one, so they must be square.
      const fitting = sizes.filter((size) => stretch < (size === BOXES ? 1.08 : 1.6))
      if (fitting.length > 0) best = better(best, bestSquare(maps, [across, down], fitting))
    }
  }
  return best
}

/** The likeliest few spacings, by a comb filter over the map's projection. */
function spacingsIn(map: LineMap, leastPitch: number): Spacing[] {
  const { across, along } = map
  const profile = range(across).map((x) => map.presenceNear(x, 1, 0, along))
  const sorted = profile.toSorted((a, b) => a - b)
  const [floor, peak] = [sorted[Math.floor(across * 0.2)], sorted[Math.floor(across * 0.97)]]
  const heights = Float32Array.from(profile, (value) =>
    Math.min(1, (value - floor) / (peak - floor + 0.02)),
  )
  const found: (Spacing & { score: number })[] = []
  let near: Float32Array = heights
  for (
    let pitch = Math.max(9, leastPitch, across / (MAX_SIZE * 1.8));
    pitch < across / 3.5;
    pitch *= 1.004
  ) {
    // Widening is most of the work, and hardly changes from one pitch to the next.
    if (found.length % 8 === 0) near = widened(heights, 0.2 * pitch)
    let best = { start: 0, pitch, score: 0 }
    for (let start = 0; start < pitch; start += Math.max(1, pitch / 30)) {
      // Kadane's algorithm: the best run of teeth.
      for (let at = start, run = 0; at < across - 0.5; at += pitch) {
        run = Math.max(0, run + near[Math.round(at)] - EVEN)
        if (run > best.score) best = { start, pitch, score: run }
      }
    }
    found.push(best)
  }
  const chosen: Spacing[] = []
  for (const spacing of found.sort((a, b) => b.score - a.score)) {
    const isNew = chosen.every(({ pitch }) => Math.abs(Math.log(pitch / spacing.pitch)) > 0.15)
    if (isNew && spacing.score > 0.5 * found[0].score && chosen.length < 4) chosen.push(spacing)
  }
  return chosen
}

/** Each height spread to both sides, and falling to nothing over `reach`. */
function widened(heights: Float32Array, reach: number): Float32Array {
  const near = heights.slice()
  const fall = 1 / reach
  for (let x = 1; x < near.length; x++) near[x] = Math.max(near[x], near[x - 1] - fall)
  for (let x = near.length - 2; x >= 0; x--) near[x] = Math.max(near[x], near[x + 1] - fall)
  return near
}

/** Where the spacings' lines bound a square. A grid need have no border, so that counts for little. */
function bestSquare(
  maps: readonly LineMap[],
  spacings: readonly Spacing[],
  sizes: readonly number[],
): Lattice | undefined {
  const positions = spacings.map(({ start, pitch }, axis) =>
    range(Math.floor((maps[axis].across - start) / pitch) + 1).map((line) => start + line * pitch),
  )
  const presences = (offset: number, reach: number): number[][][] =>
    maps.map((map, axis) => {
      const [{ pitch }, length] = [spacings[axis], spacings[1 - axis].pitch]
      return positions[axis].map((at) =>
        positions[1 - axis].map((from) =>
          map.presenceNear(
            at + offset * pitch,
            reach * pitch,
            from + 0.1 * length,
            from + 0.9 * length,
          ),
        ),
      )
    })
  const [sides, middles] = [presences(0, 0.18), presences(0.5, 0.12)]

  let best: Lattice | undefined
  for (const size of sizes) {
    // Three of a larger lattice's cells are not boxes.
    if (size === BOXES && best && best.clarity > 0.65) continue
    for (let left = 0; left + size < positions[0].length; left++) {
      for (let top = 0; top + size < positions[1].length; top++) {
        const firsts = [left, top]
        // How well a cell is closed off by lines of one direction.
        const closed = (axis: number, line: number, at: number): number => {
          const [first, along] = [firsts[axis] + line, firsts[1 - axis] + at]
          const [before, after] = [sides[axis][first][along], sides[axis][first + 1][along]]
          const either = line === 0 ? after : line === size - 1 ? before : 0
          return Math.max((before + after) / 2, 0.8 * either) - 0.6 * middles[axis][first][along]
        }
        const [rows, columns] = [new Float32Array(size), new Float32Array(size)]
        for (let row = 0; row < size; row++) {
          for (let column = 0; column < size; column++) {
            const cell = Math.min(closed(0, column, row), closed(1, row, column)) / size
            rows[row] += cell
            columns[column] += cell
          }
        }
        // A whole line of open cells is the gap between two grids, or lies outside one.
        if (Math.min(...rows, ...columns) < EVEN / 2) continue
        const clarity = rows.reduce((sum, row) => sum + row) / size
        const placed = spacings.map(({ pitch }, axis) => ({
          start: positions[axis][firsts[axis]],
          pitch,
        }))
        best = better(best, { size, spacings: placed, clarity })
      }
    }
  }
  return best
}
