import { range } from '../../src-shared/model/geometry'
import type { Cell } from '../../src-shared/model/vocabulary'

/** The cells nearest to the straight line between two, both included. */
export function lineOfCells(size: number, from: Cell, to: Cell): Cell[] {
  const down = Math.floor(to / size) - Math.floor(from / size)
  const across = (to % size) - (from % size)
  const steps = Math.max(Math.abs(down), Math.abs(across))
  const after = (step: number): Cell =>
    from + Math.round((down * step) / steps) * size + Math.round((across * step) / steps)
  return [...range(steps).map(after), to]
}
