import { isSame } from '../../model/candidate'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import type { Family } from '../../model/technique'
import { candidatesOf, isCoverTruth, isMet, parseTruth } from '../../model/truth'
import type { Candidate } from '../../model/vocabulary'
import { canAllBeMet } from '../../proof/cover'
import { escapesOf } from '../../proof/deadly'
import { openSteps } from '../solve'
import { refutationOf } from '../techniques/nets'
import { isTight } from '../trim'
import type { Means } from './means'

/** The families that can take in one more candidate: as a fin, in a group or in a set. */
const ADAPTABLE: readonly Family[] = ['fish', 'turbots', 'wings', 'chains', 'als']
const INSTANCES = 60

/**
 * A step with the conclusions of one that no longer holds as it was worded. It is sought for a net,
 * and for a pattern whose truths still force them, as they do when a candidate that is back sees the victim.
 */
export function anotherWay(
  position: Position,
  step: Step,
  means: Means,
  allows: (step: Step) => boolean,
): Step | undefined {
  const victims = step.cases ? step.eliminate : stillForced(position, step)
  if (victims.length === 0) return undefined
  const hits = ({ eliminate }: Step): number =>
    victims.filter((victim) => eliminate.some((each) => isSame(each, victim))).length
  let best: Step | undefined
  const patterns = step.cases ? [] : means.keys.filter(({ family }) => ADAPTABLE.includes(family))
  for (const found of openSteps(position, patterns, means.premises, INSTANCES)) {
    if (hits(found) > (best ? hits(best) : 0) && allows(found) && isTight(position, found))
      best = found
    if (best && hits(best) === victims.length) break
  }
  if (best || !means.premises.unique) return best
  const net = refutationOf(position, victims[0])
  return net && means.keys.some(({ id }) => id === net.technique) && allows(net) ? net : undefined
}

function stillForced(
  position: Position,
  { because, eliminate, pattern, deadly = [] }: Step,
): Candidate[] {
  const sets = pattern.kind === 'deadly' ? [escapesOf(position, deadly, pattern)] : []
  for (const name of because) {
    const truth = parseTruth(position, name)
    if (!truth || !isCoverTruth(truth)) return []
    if (!isMet(position, truth)) sets.push(candidatesOf(position, truth))
  }
  return eliminate.filter(
    (victim) => position.has(...victim) && !canAllBeMet(position.layout, sets, { place: victim }),
  )
}
