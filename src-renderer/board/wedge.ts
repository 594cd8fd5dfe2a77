import { CELL, type Point } from './metrics'

/** In turns, clockwise from the top. The first cut leans, lest two halves pass for two narrow cells. */
const FIRST_CUT = 0.07
const CORNERS = [1, 3, 5, 7, 9].map((eighths) => eighths / 8)

/** An SVG path round one of `count` equal-angled slices of the cell at `corner`. */
export function wedge(corner: Point, index: number, count: number): string {
  const half = CELL / 2
  const at = (x: number, y: number): string =>
    `${(corner.x + half * (1 + x)).toFixed(1)} ${(corner.y + half * (1 + y)).toFixed(1)}`
  const onEdge = (turn: number): string => {
    const [x, y] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)]
    const reach = Math.max(Math.abs(x), Math.abs(y))
    return at(x / reach, y / reach)
  }
  const [from, to] = [index, index + 1].map((cut) => FIRST_CUT + cut / count)
  const turns = [from, ...CORNERS.filter((turn) => turn > from && turn < to), to]
  return `M${[...(count > 1 ? [at(0, 0)] : []), ...turns.map(onEdge)].join('L')}Z`
}
