import { commonHouses, type Geometry, type HouseKind, isLine } from '../../../model/geometry'
import type { Conjugates } from '../../../model/patterns/turbots'
import type { Position } from '../../../model/position'
import { houseTruth } from '../../../model/truth'
import { conjugatesBothWays } from '../../conjugates'
import { digitByDigit } from '../../memo'
import type { Finding } from '../../technique'

export interface Turbot {
  readonly shape: 'skyscraper' | 'kite' | 'other'
  readonly finding: Finding
}

/** Two conjugate pairs of one digit, with an end of one seeing an end of the other. */
export const turbots: (position: Position) => Turbot[] = digitByDigit((position, digit) => {
  const { layout, geometry } = position
  const found: Turbot[] = []
  const pairs = conjugatesBothWays(position, digit)
  for (const first of pairs) {
    for (const second of pairs) {
      if (second.house <= first.house || !layout.sees(first.cells[0], second.cells[0])) continue
      if (first.cells.some((cell) => second.cells.includes(cell))) continue
      const eliminate = position
        .seenByAll([first.cells[1], second.cells[1]], digit)
        .filter(([cell]) => cell !== first.cells[0] && cell !== second.cells[0])
      if (eliminate.length === 0) continue
      found.push({
        shape: shapeOf(geometry, first, second),
        finding: {
          eliminate,
          pattern: { kind: 'turbot', digit, pairs: [first, second] },
          because: [first, second].map(({ house }) => houseTruth(geometry.houses[house], digit)),
        },
      })
    }
  }
  return found
})

export function shapeOf(
  geometry: Geometry,
  first: Conjugates,
  second: Conjugates,
): Turbot['shape'] {
  const [a, b] = [first, second].map(({ house }) => geometry.houses[house])
  const share = (end: number, kind: HouseKind): boolean =>
    commonHouses(geometry, [first.cells[end], second.cells[end]]).some((each) => each.kind === kind)
  if (!isLine(a) || !isLine(b)) return 'other'
  if (a.kind !== b.kind) return share(0, 'box') ? 'kite' : 'other'
  const across = a.kind === 'row' ? 'column' : 'row'
  // With both ends level it would be an X-Wing.
  return share(0, across) && !share(1, across) ? 'skyscraper' : 'other'
}
