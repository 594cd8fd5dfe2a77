import { excludes } from '../../model/candidate'
import { isSingle } from '../../model/mask'
import type { Position } from '../../model/position'
import type { Conclusions } from '../../model/step'
import type { Candidate } from '../../model/vocabulary'
import { among, isEmpty } from './statement'

/** A placement takes its rivals with it, so they are no conclusions of their own. */
export const withoutRivals = <T extends Conclusions>({ layout }: Position, all: T): T => ({
  ...all,
  eliminate: all.eliminate.filter((gone) => !all.place.some((at) => excludes(layout, at, gone))),
})

/** The claims that would change the position, or that it contradicts. */
export const liveClaims = (position: Position, { place, eliminate }: Conclusions): Conclusions => ({
  place: place.filter(([cell, digit]) => position.digits[cell] !== digit),
  eliminate: eliminate.filter(
    ([cell, digit]) => position.has(cell, digit) || position.digits[cell] === digit,
  ),
})

/**
 * The claims that do not follow from what is proved. Forums write `=> r3c3=5` for a chain that takes
 * that cell's other candidate, so a single that the conclusions open at once counts as one of them.
 */
export function unprovedClaims(
  position: Position,
  claims: Conclusions,
  proved: Conclusions,
): Conclusions {
  if (isEmpty(claims)) return claims
  const after = position.clone()
  after.apply(proved)
  const opened = claims.place.filter(
    (each) => isSingleIn(after, each) && !isSingleIn(position, each),
  )
  after.apply({ place: opened, eliminate: [] })
  const isPlaced = among([...proved.place, ...opened])
  return {
    place: claims.place.filter((each) => !isPlaced(each)),
    eliminate: claims.eliminate.filter(
      ([cell, digit]) => after.has(cell, digit) || after.digits[cell] === digit,
    ),
  }
}

const isSingleIn = (position: Position, [cell, digit]: Candidate): boolean =>
  position.has(cell, digit) &&
  (isSingle(position.candidates[cell]) ||
    position.geometry.housesOf[cell].some((house) => isSingle(position.places(house, digit))))
