import { isLine } from '../../../model/geometry'
import type { Conjugates } from '../../../model/patterns/turbots'
import type { Position } from '../../../model/position'
import { houseTruth } from '../../../model/truth'
import type { Digit } from '../../../model/vocabulary'
import { conjugatesBothWays } from '../../conjugates'
import { digitByDigit } from '../../memo'
import type { Finding } from '../../technique'
import { templatesOf } from '../../templates'

export const emptyRectangles: (position: Position) => Finding[] = digitByDigit(
  (position, digit) => {
    if (templatesOf(position, digit).victims.length === 0) return []
    return conjugatesBothWays(position, digit)
      .filter(({ house }) => isLine(position.geometry.houses[house]))
      .flatMap((pair) => [...along(position, digit, pair)])
  },
)

/** Looks along the line that crosses the pair at its far end, for a victim that a box lines up with. */
function* along(position: Position, digit: Digit, pair: Conjugates): Generator<Finding> {
  const { houses, housesOf } = position.geometry
  const [near, far] = pair.cells
  const [parallel, across] = houses[pair.house].kind === 'row' ? [0, 1] : [1, 0]
  const entry = housesOf[near][across]
  for (const victim of position.cellsWith(housesOf[far][across], digit)) {
    const box = housesOf[victim + near - far][2]
    if (box === housesOf[near][2] || box === housesOf[victim][2]) continue
    const exit = housesOf[victim][parallel]
    const places = position.cellsWith(box, digit).map((cell) => housesOf[cell])
    const isCross =
      places.every((place) => place.includes(entry) || place.includes(exit)) &&
      [entry, exit].every((line) => places.some((place) => !place.includes(line)))
    if (!isCross) continue
    yield {
      eliminate: [[victim, digit]],
      pattern: { kind: 'empty-rectangle', digit, box, entry, exit, pair },
      because: [pair.house, box].map((id) => houseTruth(houses[id], digit)),
    }
  }
}
