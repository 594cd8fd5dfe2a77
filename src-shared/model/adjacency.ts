import type { Cell } from './vocabulary'

/** The cells that share a side with a cell: above, below, to its left and to its right. */
export const sideNeighbours = (size: number, cell: Cell): Cell[] => [
  ...(cell >= size ? [cell - size] : []),
  ...(cell + size < size * size ? [cell + size] : []),
  ...(cell % size > 0 ? [cell - 1] : []),
  ...((cell + 1) % size > 0 ? [cell + 1] : []),
]

/** How many pieces some cells fall into, where only a shared side joins two. By flood fill. */
export function piecesOf(size: number, cells: readonly Cell[]): number {
  const left = new Set(cells)
  const fill = (cell: Cell): void => {
    if (left.delete(cell)) sideNeighbours(size, cell).forEach(fill)
  }
  let pieces = 0
  for (const cell of left) {
    fill(cell)
    pieces++
  }
  return pieces
}
