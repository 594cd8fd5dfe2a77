import type { Pattern } from '../../../model/patterns'
import type { Position } from '../../../model/position'
import type { Finding, Technique } from '../../technique'
import { killerInfo, type Rung, type RungId, RUNGS } from './rungs'
import { tightSums } from './tight'

function* ratedFindings(position: Position, rung: Rung): Generator<Finding> {
  const { rating, fewestHouses = 1 } = rung
  for (const finding of tightSums(position, rung.find(position))) {
    const extra = Math.max(0, housesIn(finding.pattern) - fewestHouses)
    yield { ...finding, rating: Math.round(rating * 10 + extra) / 10 }
  }
}

/** The most houses that any of a pattern's sums adds up. */
const housesIn = (pattern: Pattern): number =>
  Math.max(0, ...('sums' in pattern ? pattern.sums : []).map(({ houses }) => houses.length))

function technique(id: RungId): Technique {
  const rung: Rung = RUNGS[id]
  return {
    ...killerInfo(id),
    mayBeLoose: true,
    names: ({ pattern }) =>
      rung.patterns.some((kind) => kind === pattern.kind) &&
      housesIn(pattern) > 0 === (rung.addsHouses ?? false),
    find: (position) => ratedFindings(position, rung),
  }
}

export const killerTechniques: readonly Technique[] = (Object.keys(RUNGS) as RungId[]).map(
  technique,
)
