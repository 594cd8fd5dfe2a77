import { distinct } from './candidate'
import { maskOf } from './mask'
import type { GuardedPattern } from './patterns/guardians'
import type { Position } from './position'
import type { Candidate, Cell } from './vocabulary'

export function guardiansOf(position: Position, pattern: GuardedPattern): Candidate[] {
  if (pattern.kind !== 'broken-wing') {
    const cells = pattern.kind === 'tridagon' ? pattern.boxes.flat() : pattern.cells
    return position.candidatesIn(cells, ~maskOf(pattern.digits))
  }
  const { digit, cells, houses } = pattern
  return distinct(
    houses.flatMap((house, i) =>
      position
        .cellsWith(house, digit)
        .filter((cell) => cell !== cells[i] && cell !== cells[(i + 1) % cells.length])
        .map((cell): Candidate => [cell, digit]),
    ),
  )
}

/** Whether three cells, from the top, lie on a falling diagonal that may wrap round: an even permutation. */
export function isFalling(size: number, cells: readonly Cell[]): boolean {
  const [a, b, c] = cells.map((cell) => cell % size)
  return (b - a) * (c - a) * (c - b) > 0
}
