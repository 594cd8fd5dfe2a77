import { range, type BoxShape } from '../model/geometry'
import { classicLayout } from '../model/layout'
import { digitBit, digitsOf } from '../model/mask'
import type { Digit } from '../model/vocabulary'
import { searchWithin } from '../search/search'
import type { Random } from './random'

/** Enough scattered digits to leave the search no room for a regular pattern. */
const SCATTERED = 0.2

/** A full grid: scattered digits, completed by search. */
export function randomGrid(box: BoxShape, random: Random): Digit[] {
  const layout = classicLayout(box)
  const { size, cellCount, allDigits } = layout.geometry
  for (;;) {
    const masks = new Int32Array(cellCount).fill(allDigits)
    for (const cell of random.shuffled(range(cellCount)).slice(0, cellCount * SCATTERED)) {
      const digits = digitsOf(masks[cell])
      if (digits.length === 0) break
      masks[cell] = digitBit(random.pick(digits))
      for (const peer of layout.peers[cell]) masks[peer] &= ~masks[cell]
    }
    const grid = searchWithin(layout, masks, 1, { left: 500 * size * cellCount })?.solutions.at(0)
    // The search favours low digits in the first cells.
    const names = random.shuffled(range(size))
    if (grid) return grid.map((digit) => names[digit - 1] + 1)
  }
}
