import { type CellEvidence, type GridEvidence, SURE } from './evidence'

const NEIGHBOURS = 5

/** How much of each colour its ink takes from the paper, which the light changes little, and its weight. */
const penOf = ({ ink, ground, stroke }: CellEvidence): number[] => [
  ...ink.map((part, i) => 1 - part / Math.max(1, ground[i])),
  stroke / 25,
]

/** A neat digit can pass for print. It is a hand's if those in the most like ink plainly are (k nearest neighbours). */
export function withHandwritingByInk(grid: GridEvidence): GridEvidence {
  if (grid.isFlat) return grid
  const filled = grid.cells.filter(({ symbols }) => symbols[0] < 0.5)
  const cells = grid.cells.map((cell) => {
    if (!filled.includes(cell) || cell.handwritten > 0.5 || cell.handwritten < 0.002) return cell
    const pen = penOf(cell)
    const apart = (other: CellEvidence): number =>
      Math.hypot(...penOf(other).map((part, i) => part - pen[i]))
    const nearest = filled
      .filter((other) => other !== cell)
      .sort((a, b) => apart(a) - apart(b))
      .slice(0, NEIGHBOURS)
    const written = nearest.filter(({ handwritten }) => handwritten > 0.5).length
    return written >= NEIGHBOURS - 1 ? { ...cell, handwritten: SURE } : cell
  })
  return { ...grid, cells }
}
