import { type Geometry, type House, longestOverlapOf } from '../../../model/geometry'
import {
  countBits,
  digitBit,
  digitsOf,
  highestBit,
  lowestBit,
  lowestDigit,
} from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Candidate, Cell, Digit, Mask } from '../../../model/vocabulary'
import { cellsAt } from '../../links/nodes'
import { stepOf } from '../../technique'
import { claiming, isClaiming, pointing } from '../intersections'
import { hiddenPair, nakedPair } from '../subsets'
import type { NetDeduction, NetGrid, NetRule } from './rule'

/** Locked candidates and pairs, in one visit to each house that has changed. */
export function houseRule({ geometry }: Position): NetRule {
  const { houses } = geometry
  const longestOverlap = longestOverlapOf(geometry)
  return {
    groups: houses.map(({ cells }) => cells),
    wake(id, grid, lost) {
      const house = houses[id]
      for (let rest = lost; rest; rest &= rest - 1) {
        const digit = lowestDigit(rest)
        const places = grid.places(id, digit)
        if ((places & (places - 1)) === 0) continue
        const count = countBits(places)
        if (count > 2 && count > longestOverlap) continue
        const found =
          lockedIn(geometry, grid, house, digit) ??
          (count === 2 ? hiddenPairIn(grid, house, digit) : undefined)
        if (found) return found
      }
      return nakedPairIn(geometry, grid, house)
    },
  }
}

function candidatesIn(grid: NetGrid, cells: readonly Cell[], digits: Mask): Candidate[] {
  const found: Candidate[] = []
  for (const cell of cells) {
    for (let rest = grid.candidates(cell) & digits; rest; rest &= rest - 1) {
      found.push([cell, lowestDigit(rest)])
    }
  }
  return found
}

function lockedIn(
  geometry: Geometry,
  grid: NetGrid,
  base: House,
  digit: Digit,
): NetDeduction | undefined {
  const places = grid.places(base.id, digit)
  for (const { house: cover, slots } of geometry.overlaps[base.id]) {
    if (places & ~slots || countBits(grid.places(cover, digit)) <= countBits(places)) continue
    return locked(geometry, grid, base, geometry.houses[cover], digit)
  }
  return undefined
}

function locked(
  { housesOf }: Geometry,
  grid: NetGrid,
  base: House,
  cover: House,
  digit: Digit,
): NetDeduction {
  const eliminate: Candidate[] = []
  for (let rest = grid.places(cover.id, digit); rest; rest &= rest - 1) {
    const cell = cover.cells[lowestBit(rest)]
    if (!housesOf[cell].includes(base.id)) eliminate.push([cell, digit])
  }
  return {
    eliminate,
    needs() {
      const needs: [Cell, Mask][] = []
      for (const cell of base.cells) {
        if (!housesOf[cell].includes(cover.id)) needs.push([cell, digitBit(digit)])
      }
      return needs
    },
    step: (_, used) =>
      stepOf(isClaiming(base, cover) ? claiming : pointing, {
        eliminate: used,
        pattern: { kind: 'locked-candidates', digit, base: base.id, cover: cover.id },
        because: [houseTruth(base, digit)],
      }),
  }
}

/** `digit` has two places in the house. */
function hiddenPairIn(grid: NetGrid, house: House, digit: Digit): NetDeduction | undefined {
  const places = grid.places(house.id, digit)
  const first = grid.candidates(house.cells[lowestBit(places)])
  const second = grid.candidates(house.cells[highestBit(places)])
  for (let rest = first & second & ~digitBit(digit); rest; rest &= rest - 1) {
    const pair = digitBit(digit) | (rest & -rest)
    if (grid.places(house.id, lowestDigit(rest)) === places && (first | second) !== pair) {
      return hidden(grid, house, places, pair)
    }
  }
  return undefined
}

function hidden(grid: NetGrid, house: House, slots: Mask, pair: Mask): NetDeduction {
  const cells = cellsAt(house, slots)
  return {
    eliminate: candidatesIn(grid, cells, ~pair),
    needs: () => house.cells.filter((cell) => !cells.includes(cell)).map((cell) => [cell, pair]),
    step: (_, eliminate) =>
      stepOf(hiddenPair, {
        eliminate,
        pattern: { kind: 'hidden-subset', cells, digits: digitsOf(pair), house: house.id },
        because: digitsOf(pair).map((digit) => houseTruth(house, digit)),
      }),
  }
}

function nakedPairIn(geometry: Geometry, grid: NetGrid, house: House): NetDeduction | undefined {
  const { id, cells } = house
  for (let open = grid.pairSlots(id); open & (open - 1); open &= open - 1) {
    const slot = lowestBit(open)
    const pair = grid.candidates(cells[slot])
    const higher = pair & (pair - 1)
    if (higher === 0 || higher & (higher - 1)) continue
    const low = grid.places(id, lowestDigit(pair))
    const high = grid.places(id, lowestDigit(higher))
    // `-2 << slot` is every later slot.
    for (let rest = low & high & (-2 << slot); rest; rest &= rest - 1) {
      const partner = cells[lowestBit(rest)]
      if (grid.candidates(partner) === pair && countBits(low | high) > 2) {
        return naked(geometry, grid, house, [cells[slot], partner])
      }
    }
  }
  return undefined
}

function naked(geometry: Geometry, grid: NetGrid, house: House, cells: Cell[]): NetDeduction {
  const pair = grid.candidates(cells[0])
  const others = house.cells.filter((cell) => !cells.includes(cell))
  return {
    eliminate: candidatesIn(grid, others, pair),
    needs: () => cells.map((cell) => [cell, ~pair]),
    step: (_, eliminate) =>
      stepOf(nakedPair, {
        eliminate,
        pattern: { kind: 'naked-subset', cells, digits: digitsOf(pair), houses: [house.id] },
        because: cells.map((cell) => cellTruth(geometry.size, cell)),
      }),
  }
}
