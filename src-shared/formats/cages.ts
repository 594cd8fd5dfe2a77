import { cellsByLabel, range } from '../model/geometry'
import type { Cage } from '../model/rules/cage'
import type { Cell } from '../model/vocabulary'

/** A sum of 0 stands for none. */
export const cageOf = (cells: readonly Cell[], sum: number): Cage =>
  sum ? { sum, cells } : { cells }

/** The patches into which open edges join the cells. `isOpen` gets the upper or left cell first. */
export function patches(size: number, isOpen: (a: Cell, b: Cell) => boolean): Cell[][] {
  const cellCount = size * size
  const leader = range(cellCount)
  const leaderOf = (cell: Cell): Cell => (leader[cell] === cell ? cell : leaderOf(leader[cell]))
  for (const cell of range(cellCount)) {
    const neighbours = [(cell + 1) % size ? cell + 1 : cellCount, cell + size]
    for (const next of neighbours) {
      if (next < cellCount && isOpen(cell, next)) leader[leaderOf(next)] = leaderOf(cell)
    }
  }
  return [...cellsByLabel(range(cellCount).map(leaderOf)).values()]
}

/** Cages from patches with a sum in one cell each. Undefined if a patch holds two sums. */
export function summedPatches(all: readonly Cell[][], sums: readonly number[]): Cage[] | undefined {
  const cages: Cage[] = []
  for (const cells of all) {
    const stated = cells.map((cell) => sums[cell]).filter(Boolean)
    if (stated.length > 1) return undefined
    if (stated.length > 0 || cells.length > 1) cages.push(cageOf(cells, stated[0]))
  }
  return cages
}
