import { bitsOf, countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'

/** Two digits for each of some cells. */
export type Pairing = readonly Mask[]

/** The candidates of `cells` that their pairs leave out. */
export const escapesFrom = (
  position: Position,
  cells: readonly Cell[],
  pairing: Pairing,
): Candidate[] => cells.flatMap((cell, i) => position.candidatesIn([cell], ~pairing[i]))

/** Every choice of two of `digits`. */
function pairsAmong(digits: Mask): Mask[] {
  const bits = bitsOf(digits)
  return bits.flatMap((low, i) => bits.slice(i + 1).map((high) => (1 << low) | (1 << high)))
}

const MAX_TRIES = 2000

/** Ways to keep two candidates in each of `cells` so that a house has a digit twice or not at all. */
export function evenPairings(position: Position, cells: readonly Cell[]): Pairing[] {
  const { candidates, geometry } = position
  const odd = new Int32Array(geometry.houses.length)
  const seen = new Int32Array(geometry.houses.length)
  const choice = (i: number): number => countBits(candidates[cells[i]])
  const order = cells.map((_, i) => i).sort((a, b) => choice(a) - choice(b))
  const pairing: Mask[] = cells.map(() => 0)
  const found: Pairing[] = []
  let tries = cells.length + MAX_TRIES

  const extend = (depth: number): void => {
    if (depth === cells.length) {
      if (odd.every((digits) => digits === 0)) found.push([...pairing])
      return
    }
    const cell = cells[order[depth]]
    const houses = geometry.housesOf[cell]
    const before = houses.map((house) => seen[house])
    const twice = houses.reduce((digits, house) => digits | (seen[house] & ~odd[house]), 0)
    for (const pair of pairsAmong(candidates[cell] & ~twice)) {
      if (tries-- <= 0) return
      pairing[order[depth]] = pair
      houses.forEach((house, kind) => (seen[house] = before[kind] | pair))
      for (const house of houses) odd[house] ^= pair
      extend(depth + 1)
      for (const house of houses) odd[house] ^= pair
    }
    houses.forEach((house, kind) => (seen[house] = before[kind]))
  }
  extend(0)
  return found
}
