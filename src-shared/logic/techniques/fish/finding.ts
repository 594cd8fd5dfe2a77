import { ascending } from '../../../model/geometry'
import type { FishPattern } from '../../../model/patterns/fish'
import type { Position } from '../../../model/position'
import { houseTruth } from '../../../model/truth'
import type { Candidate, Digit, HouseId } from '../../../model/vocabulary'
import type { Finding } from '../../technique'

export type FishFinding = Finding & { pattern: FishPattern; eliminate: Candidate[] }

/** The fins and eliminations of a choice of bases and covers. */
export function fishOf(
  position: Position,
  digit: Digit,
  baseIds: readonly HouseId[],
  coverIds: readonly HouseId[],
): FishFinding {
  const { layout, geometry } = position
  const [bases, covers] = [ascending(baseIds), ascending(coverIds)]
  const body = bases.flatMap((base) => position.cellsWith(base, digit))
  const covered = new Set(covers.flatMap((cover) => position.cellsWith(cover, digit)))
  const fins = [...new Set(body.filter((cell, i) => !covered.has(cell) || body.indexOf(cell) < i))]
  return {
    eliminate: [...covered]
      .filter((cell) => !body.includes(cell) && fins.every((fin) => layout.sees(fin, cell)))
      .map((cell) => [cell, digit]),
    pattern: { kind: 'fish', digit, bases, covers, fins: ascending(fins) },
    because: bases.map((base) => houseTruth(geometry.houses[base], digit)),
  }
}
