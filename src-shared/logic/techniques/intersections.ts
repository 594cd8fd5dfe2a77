import {
  commonHouses,
  type House,
  isLine,
  longestOverlapOf,
  perGeometry,
} from '../../model/geometry'
import { countBits } from '../../model/mask'
import type { Position } from '../../model/position'
import { houseTruth } from '../../model/truth'
import { houseByHouse } from '../memo'
import { type Finding, patternsOf, type Technique } from '../technique'

/** From a line, or from a diagonal or the like into a box. Any other way is pointing. */
export const isClaiming = (base: House, cover: House): boolean =>
  isLine(base) || (base.kind === 'extra' && cover.kind === 'box')

const lockedBy = (isClaimed: boolean): Pick<Technique, 'names' | 'find'> => ({
  names: patternsOf(
    'locked-candidates',
    ({ base, cover }, { geometry: { houses } }) =>
      isClaiming(houses[base], houses[cover]) === isClaimed,
  ),
  find: houseByHouse(
    (position, base) => lockedIn(position, base, isClaimed),
    perGeometry(({ rows, columns, boxes, extras }) =>
      isClaimed ? [...rows, ...columns, ...extras] : [...boxes, ...extras],
    ),
  ),
})

export const pointing: Technique = {
  id: 'pointing',
  name: 'Pointing',
  family: 'intersections',
  rating: 2.6,
  idea: 'A digit’s places in a box all lie in one line, so it leaves the rest of that line.',
  lesson:
    'Look at where one digit can go in a box. If all those places lie in one row or column, then whichever is right, that line gets its digit inside this box. So remove the digit from the rest of the line.',
  ...lockedBy(false),
}

export const claiming: Technique = {
  id: 'claiming',
  name: 'Claiming',
  family: 'intersections',
  rating: 2.8,
  idea: 'A digit’s places in a line all lie in one box, so it leaves the rest of that box.',
  lesson:
    'Look at where one digit can go in a row or column. If all those places lie in one box, then whichever is right, that box gets its digit on this line. So remove the digit from the rest of the box.',
  ...lockedBy(true),
}

export const commonPeers: Technique = {
  id: 'common-peers',
  name: 'Common Peers',
  family: 'intersections',
  rating: 2.9,
  idea: 'A cell sees every place for a digit in a house, though by different houses or rules, so it loses the digit.',
  lesson:
    'In a variant, a cell can see one place for a digit along a line, and another by a diagonal, a window, a jigsaw region, or a knight’s or king’s move. Look at where a digit can go in a house, and then for a cell outside that sees every one of those places. Whichever place is right would rule the digit out there, so remove it.',
  requires: ['irregular-peers'],
  names: patternsOf('common-peers'),
  find: (position) =>
    [...seenByAllPlaces(position)]
      .sort((a, b) => a.places - b.places)
      .map(({ finding }) => finding),
}

/** What one shared house would show is left to Pointing and Claiming. */
function* seenByAllPlaces(position: Position): Generator<{ places: number; finding: Finding }> {
  const { geometry } = position
  for (const house of geometry.houses) {
    for (let digit = 1; digit <= position.size; digit++) {
      const cells = position.cellsWith(house.id, digit)
      if (cells.length < 2) continue
      const eliminate = position.seenByAll(cells, digit)
      if (eliminate.every(([victim]) => commonHouses(geometry, [victim, ...cells]).length > 0))
        continue
      yield {
        places: cells.length,
        finding: {
          eliminate,
          pattern: { kind: 'common-peers', digit, house: house.id },
          because: [houseTruth(house, digit)],
        },
      }
    }
  }
}

function lockedIn(position: Position, base: House, isClaimed: boolean): Finding[] {
  const { houses, housesOf, overlaps } = position.geometry
  const longestOverlap = longestOverlapOf(position.geometry)
  const found: Finding[] = []
  for (let digit = 1; digit <= position.size; digit++) {
    const places = position.places(base.id, digit)
    const count = countBits(places)
    if (count < 2 || count > longestOverlap) continue
    for (const { house: cover, slots } of overlaps[base.id]) {
      if (places & ~slots || countBits(position.places(cover, digit)) <= count) continue
      if (isClaiming(base, houses[cover]) !== isClaimed) continue
      found.push({
        eliminate: position
          .cellsWith(cover, digit)
          .filter((cell) => !housesOf[cell].includes(base.id))
          .map((cell) => [cell, digit]),
        pattern: { kind: 'locked-candidates', digit, base: base.id, cover },
        because: [houseTruth(base, digit)],
      })
    }
  }
  return found
}
