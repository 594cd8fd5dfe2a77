import type { House } from '../model/geometry'
import { countBits, digitBit, digitsOf } from '../model/mask'
import type { Position } from '../model/position'
import type { Candidate, Cell, Digit } from '../model/vocabulary'
import type { PlayGrid } from './play-grid'

/**
 * Whether corner marks already show that a candidate has gone. They may list the places of a digit in
 * a box or the digits of a cell, so a list counts only if it has all that is left `after` it goes.
 */
export function cornersShow(grid: PlayGrid, after: Position, [cell, digit]: Candidate): boolean {
  if (grid.allNotes(cell) & digitBit(digit)) return false
  const { geometry, layout } = after
  /** The cells of a box that are marked with a digit, if they include all its places. */
  const listIn = ({ id, cells }: House, listed: Digit): Cell[] | undefined => {
    const marked = cells.filter((each) => grid.notes('corner', each) & digitBit(listed))
    const places = after.cellsWith(id, listed)
    return places.length > 0 && places.every((each) => marked.includes(each)) ? marked : undefined
  }
  const home = geometry.boxes.find(({ cells }) => cells.includes(cell))
  const isShownByBox = (box: House): boolean | undefined =>
    listIn(box, digit)?.every((each) => box === home || layout.sees(each, cell))
  if (geometry.boxes.some(isShownByBox)) return true

  // Marks that all belong to lists of places say nothing of their cell's other digits.
  const own = grid.notes('corner', cell)
  const isCellList =
    countBits(own) > 1 && digitsOf(own).some((each) => !home || !listIn(home, each))
  return isCellList && !(after.candidates[cell] & ~own)
}
