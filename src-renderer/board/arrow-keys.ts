import type { Cell } from '../../src-shared/model/vocabulary'

type Move = readonly [rows: number, columns: number]

/** How far each arrow key goes, in rows and columns. */
export const ARROWS: Readonly<Partial<Record<string, Move>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/** A move off one side of the grid comes back at the other. */
export function cellAfter(size: number, cell: Cell, [rows, columns]: Move): Cell {
  const row = (Math.floor(cell / size) + rows + size) % size
  return row * size + ((cell + columns + size) % size)
}
