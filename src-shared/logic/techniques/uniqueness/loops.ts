import { ascending } from '../../../model/geometry'
import { countBits, isSingle, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Mask } from '../../../model/vocabulary'
import { deadlySet, type DeadlySet } from './deadly-set'

const MIN_CELLS = 6
const MAX_TRIES_AN_ANCHOR = 500
const BOTH_SIDES = 3

/** Six or more cells with both digits of a pair, two to a house, and a roof that a rule could use. */
export function uniqueLoops(position: Position): DeadlySet[] {
  const found: DeadlySet[] = []
  const sides = new Uint8Array(position.geometry.houses.length)
  position.candidates.forEach((pair, anchor) => {
    if (countBits(pair) === 2) found.push(...loopsFrom(position, anchor, sides))
  })
  return found
}

/**
 * The loops whose first cell with no escape is `anchor`. A loop's cells fall on two sides, which
 * would hold the two digits, and `sides` has a bit for each side that a house holds so far.
 */
function loopsFrom(position: Position, anchor: Cell, sides: Uint8Array): DeadlySet[] {
  const { candidates, geometry } = position
  const pair = candidates[anchor]
  const found: DeadlySet[] = []
  const cells: Cell[] = []
  let tries = MAX_TRIES_AN_ANCHOR

  const add = (cell: Cell, side: number, roofSize: number, extras: Mask): void => {
    const houses = geometry.housesOf[cell]
    if (houses.some((house) => sides[house] & side) || tries-- <= 0) return
    cells.push(cell)
    for (const house of houses) sides[house] ^= side
    close(roofSize, extras)
    for (const house of houses) sides[house] ^= side
    cells.pop()
  }

  const close = (roofSize: number, extras: Mask): void => {
    const open = sides.findIndex((held) => held !== 0 && held !== BOTH_SIDES)
    if (open < 0) {
      const sorted = ascending(cells)
      const pairing = sorted.map(() => pair)
      if (cells.length >= MIN_CELLS) found.push(deadlySet(position, sorted, pairing))
      return
    }
    for (const cell of position.cellsWith(open, lowestDigit(pair))) {
      const own = candidates[cell] & ~pair
      if ((candidates[cell] & pair) !== pair || cells.includes(cell)) continue
      if (own ? roofSize >= 2 && !isSingle(extras | own) : cell < anchor) continue
      add(cell, sides[open] ^ BOTH_SIDES, roofSize + Number(own !== 0), extras | own)
    }
  }

  add(anchor, 1, 0, 0)
  return found
}
