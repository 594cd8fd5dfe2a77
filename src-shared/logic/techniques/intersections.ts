import type { House } from '../../model/geometry'
import { countBits } from '../../model/mask'
import type { Position } from '../../model/position'
import { houseTruth } from '../../model/truth'
import type { Finding, Technique } from '../technique'

export const pointing: Technique = {
  id: 'pointing',
  name: 'Pointing',
  family: 'intersections',
  rating: 2.6,
  idea: 'A digit’s places in a box all lie in one line, so it leaves the rest of that line.',
  lesson:
    'Look at where one digit can go in a box. If all those places lie in one row or column, then whichever is right, that line gets its digit inside this box. So remove the digit from the rest of the line.',
  find: (position) =>
    lockedCandidates(position, [...position.geometry.boxes, ...position.geometry.extras]),
}

export const claiming: Technique = {
  id: 'claiming',
  name: 'Claiming',
  family: 'intersections',
  rating: 2.8,
  idea: 'A digit’s places in a line all lie in one box, so it leaves the rest of that box.',
  lesson:
    'Look at where one digit can go in a row or column. If all those places lie in one box, then whichever is right, that box gets its digit on this line. So remove the digit from the rest of the box.',
  find: (position) =>
    lockedCandidates(position, [...position.geometry.rows, ...position.geometry.columns]),
}

function* lockedCandidates(position: Position, bases: readonly House[]): Generator<Finding> {
  const { housesOf, overlaps } = position.geometry
  for (const base of bases) {
    for (let digit = 1; digit <= position.size; digit++) {
      const places = position.places(base.id, digit)
      const count = countBits(places)
      if (count < 2) continue
      for (const { house: cover, slots } of overlaps[base.id]) {
        if (places & ~slots || countBits(position.places(cover, digit)) <= count) continue
        yield {
          eliminate: position
            .cellsWith(cover, digit)
            .filter((cell) => !housesOf[cell].includes(base.id))
            .map((cell) => [cell, digit]),
          pattern: { kind: 'locked-candidates', digit, base: base.id, cover },
          because: [houseTruth(base, digit)],
        }
      }
    }
  }
}
