import { boxOf, range, type Geometry } from '../../src-shared/model/geometry'
import type { Cell } from '../../src-shared/model/vocabulary'
import { CELL } from './metrics'

/** An SVG path along every side that parts two boxes or jigsaw regions, in the fewest strokes. */
export function boxBorders(geometry: Geometry): string {
  const { size } = geometry
  const parts = (a: Cell, b: Cell): boolean => boxOf(geometry, a) !== boxOf(geometry, b)
  const lines = range(size).slice(1)
  const across = lines.flatMap((row) =>
    runs(size, (column) => parts((row - 1) * size + column, row * size + column)).map(
      ([from, to]) => `M${from * CELL} ${row * CELL}H${to * CELL}`,
    ),
  )
  const down = lines.flatMap((column) =>
    runs(size, (row) => parts(row * size + column - 1, row * size + column)).map(
      ([from, to]) => `M${column * CELL} ${from * CELL}V${to * CELL}`,
    ),
  )
  return [...across, ...down].join('')
}

/** The unbroken stretches of the numbers below `length` that pass a test. `to` is past the end. */
function runs(length: number, test: (i: number) => boolean): [from: number, to: number][] {
  const found: [number, number][] = []
  for (const i of range(length).filter(test)) {
    const last = found.at(-1)
    if (last?.[1] === i) last[1]++
    else found.push([i, i + 1])
  }
  return found
}
