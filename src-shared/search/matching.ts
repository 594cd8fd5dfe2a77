import { range } from '../model/geometry'
import { matchable } from '../sums/matching'
import type { Board } from './board'

/**
 * Removes what subsets and fish of any size would, as search alone needs a time exponential in
 * their size to see them. False on a contradiction.
 */
export function reduceByMatching(board: Board): boolean {
  const { masks } = board
  const { houses, rows, size } = board.layout.geometry
  for (let before = -1; before !== board.mark;) {
    before = board.mark
    for (const { cells } of houses) {
      const kept = matchable(cells.map((cell) => masks[cell]))
      if (!kept) return false
      cells.forEach((cell, i) => board.narrow(cell, kept[i]))
    }
    for (const bit of range(size)) {
      const kept = matchable(
        rows.map(({ cells }) =>
          cells.reduce((all, c, i) => all | (((masks[c] >> bit) & 1) << i), 0),
        ),
      )
      const holds = kept?.every((columns, row) =>
        rows[row].cells.every((c, i) => (columns >> i) & 1 || board.narrow(c, ~(1 << bit))),
      )
      if (!holds) return false
    }
    if (!board.propagate()) return false
  }
  return true
}
