// Bipartite matching of cells to digits, by Kuhn's augmenting paths.
import { bitsOf, lowestBit } from '../model/mask'
import type { Mask } from '../model/vocabulary'

/** By a digit's bit, the cell that has it in the matching last found. */
const holders = new Int8Array(32)
let taken: Mask = 0
let tried: Mask = 0

/** Whether each cell, given as its candidates, can take a different one of `digits`. */
export function canFill(cells: readonly Mask[], digits: Mask): boolean {
  taken = 0
  for (let cell = 0; cell < cells.length; cell++) {
    tried = ~digits
    if (!augment(cells, cell)) return false
  }
  return true
}

/** Adds to each cell of `used` its digit in the matching that `canFill` has just found. */
export function noteFilling(used: Mask[]): void {
  for (let rest = taken; rest; rest &= rest - 1) used[holders[lowestBit(rest)]] |= rest & -rest
}

/** Finds a cell a digit, moving other cells to other digits where it must. */
function augment(cells: readonly Mask[], cell: number): boolean {
  const free = cells[cell] & ~tried & ~taken
  if (free) {
    taken |= free & -free
    holders[lowestBit(free)] = cell
    return true
  }
  for (let rest; (rest = cells[cell] & ~tried);) {
    tried |= rest & -rest
    if (augment(cells, holders[lowestBit(rest)])) {
      holders[lowestBit(rest)] = cell
      return true
    }
  }
  return false
}

/**
 * Of n cells' candidates among the first n digits, those that are in some perfect matching, unless
 * there is none. This is Régin's filtering for all-different, with Warshall's transitive closure.
 */
export function matchable(cells: readonly Mask[]): Mask[] | undefined {
  if (!canFill(cells, (1 << cells.length) - 1)) return undefined
  // A cell may move to another digit only if a ring of such moves leads back to its own.
  const reach = cells.map((_, bit) => cells[holders[bit]])
  for (const via of reach.keys()) {
    for (const from of reach.keys()) if ((reach[from] >> via) & 1) reach[from] |= reach[via]
  }
  const kept = cells.map(() => 0)
  for (const own of reach.keys()) {
    const cell = holders[own]
    for (const bit of bitsOf(cells[cell])) if ((reach[bit] >> own) & 1) kept[cell] |= 1 << bit
  }
  return kept
}
