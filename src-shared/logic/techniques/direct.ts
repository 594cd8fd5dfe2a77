import { isSingle, lowestBit } from '../../model/mask'
import type { Position } from '../../model/position'
import type { Candidate, Digit, HouseId } from '../../model/vocabulary'
import type { Finding, Technique } from '../technique'
import { claiming, pointing } from './intersections'
import { hiddenPair, hiddenTriple } from './subsets'

/** A technique that Sudoku Explainer rates lower when it at once gives a hidden single. */
export interface DirectForm extends Technique {
  readonly plain: Technique
}

const direct = (plain: Technique, rating: number, idea: string): DirectForm => ({
  ...plain,
  id: `direct-${plain.id}`,
  name: `Direct ${plain.name}`,
  rating,
  idea,
  isRatingOnly: true,
  plain,
  *find(position, premises) {
    for (const finding of plain.find(position, premises)) {
      if (singleLeftBy(position, finding)) yield finding
    }
  },
})

/** A hidden single in the subset's own house, or in a house of the same kind as the locked one. */
export function singleLeftBy(
  position: Position,
  { pattern, eliminate = [] }: Finding,
): Candidate | undefined {
  const home =
    pattern.kind === 'hidden-subset'
      ? pattern.house
      : pattern.kind === 'locked-candidates'
        ? pattern.base
        : undefined
  if (home === undefined) return undefined
  const { houses, housesOf } = position.geometry
  for (const [cell, digit] of eliminate) {
    const house = housesOf[cell].find((id) => houses[id].noun === houses[home].noun)
    const single = house === undefined ? house : lastPlace(position, house, digit, eliminate)
    if (single) return single
  }
  return undefined
}

function lastPlace(
  position: Position,
  house: HouseId,
  digit: Digit,
  eliminate: readonly Candidate[],
): Candidate | undefined {
  const { cells } = position.geometry.houses[house]
  let places = position.places(house, digit)
  for (const [cell, gone] of eliminate) {
    if (gone === digit && cells.includes(cell)) places &= ~(1 << cells.indexOf(cell))
  }
  return isSingle(places) ? [cells[lowestBit(places)], digit] : undefined
}

export const directPointing: DirectForm = direct(
  pointing,
  1.7,
  'Pointing that leaves the digit one place in another box.',
)
export const directClaiming: DirectForm = direct(
  claiming,
  1.9,
  'Claiming that leaves the digit one place in another line.',
)
export const directHiddenPair: DirectForm = direct(
  hiddenPair,
  2.0,
  'A hidden pair that leaves another digit one place in its house.',
)
export const directHiddenTriple: DirectForm = direct(
  hiddenTriple,
  2.5,
  'A hidden triple that leaves another digit one place in its house.',
)

export const DIRECT_FORMS: readonly DirectForm[] = [
  directPointing,
  directClaiming,
  directHiddenPair,
  directHiddenTriple,
]
