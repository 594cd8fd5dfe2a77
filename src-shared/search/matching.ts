import { range } from '../model/geometry'
import { matchable } from '../sums/matching'
import type { SearchGrid } from './grid'

/**
 * Removes what subsets and fish of any size would, as search alone needs a time exponential in
 * their size to see them. False on a contradiction.
 */
export function reduceByMatching(grid: SearchGrid): boolean {
  const { masks } = grid
  const { houses, rows, size } = grid.layout.geometry
  for (let before = -1; before !== grid.mark;) {
    before = grid.mark
    for (const { cells } of houses) {
      const kept = matchable(cells.map((cell) => masks[cell]))
      if (!kept) return false
      cells.forEach((cell, i) => grid.narrow(cell, kept[i]))
    }
    for (const bit of range(size)) {
      const kept = matchable(
        rows.map(({ cells }) =>
          cells.reduce((all, c, i) => all | (((masks[c] >> bit) & 1) << i), 0),
        ),
      )
      const holds = kept?.every((columns, row) =>
        rows[row].cells.every((c, i) => (columns >> i) & 1 || grid.narrow(c, ~(1 << bit))),
      )
      if (!holds) return false
    }
    if (!grid.propagate()) return false
  }
  return true
}
