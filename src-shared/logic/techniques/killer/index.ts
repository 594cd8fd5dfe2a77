import type { Pattern } from '../../../model/patterns'
import type { Position } from '../../../model/position'
import { spareTruth } from '../../../proof/cages'
import { MAX_TRUTHS } from '../../../proof/check'
import { sumsIn } from '../../../sums/equation'
import type { Finding, Technique } from '../../technique'
import type { KillerTechnique } from './entry'
import { type KillerId, killerInfo, SUM_TECHNIQUES } from './techniques'

function* ratedFindings(position: Position, entry: KillerTechnique): Generator<Finding> {
  const { rating, fewestHouses = 1 } = entry
  for (const finding of tightSums(position, entry.find(position))) {
    const extra = Math.max(0, housesIn(finding.pattern) - fewestHouses)
    yield { ...finding, rating: Math.round(rating * 10 + extra) / 10 }
  }
}

/** The most houses that any of a pattern's sums adds up. */
const housesIn = (pattern: Pattern): number =>
  Math.max(0, ...sumsIn(pattern).map(({ houses }) => houses.length))

const hasClues = (pattern: Pattern): boolean => sumsIn(pattern).some(({ clues }) => clues)

function technique(id: KillerId): Technique {
  const entry = SUM_TECHNIQUES[id]
  return {
    ...killerInfo(id),
    mayBeLoose: true,
    names: ({ pattern }) =>
      entry.patterns.some((kind) => kind === pattern.kind) &&
      hasClues(pattern) === (entry.addsClues ?? false) &&
      (entry.addsHouses === 'maybe' || housesIn(pattern) > 0 === (entry.addsHouses ?? false)),
    find: (position) => ratedFindings(position, entry),
  }
}

export const killerTechniques: readonly Technique[] = (
  Object.keys(SUM_TECHNIQUES) as KillerId[]
).map(technique)

/** Leaves out patterns of several parts that only dress up a smaller one, or cite too much. */
function* tightSums(position: Position, findings: Iterable<Finding>): Generator<Finding> {
  for (const finding of findings) {
    if (finding.because.length > MAX_TRUTHS) continue
    const { pattern } = finding
    const hasParts = 'sums' in pattern && pattern.kind !== 'sum' && pattern.kind !== 'needed-digits'
    if (!hasParts || !spareTruth(position, { place: [], eliminate: [], ...finding })) yield finding
  }
}
