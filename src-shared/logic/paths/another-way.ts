import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { candidatesOf, isCoverTruth, isMet, parseTruth } from '../../model/truth'
import type { Candidate } from '../../model/vocabulary'
import { canAllBeMet } from '../../proof/cover'
import { escapesOf } from '../../proof/deadly'
import { removes } from '../solve'
import { stepOf } from '../technique'
import { refutationOf } from '../techniques/nets'
import { isTight } from '../trim'
import type { Means } from './means'

/** So many chains of each sort are tried for one that removes every victim. */
const INSTANCES = 3

/** A chain, or else a net, that removes as many as it can of what a step did whose own words no longer hold. */
export function anotherWay(
  position: Position,
  old: Step,
  victims: readonly Candidate[],
  means: Means,
  allows: (step: Step) => boolean,
): Step | undefined {
  let best: { step: Step; hits: number } | undefined
  for (const technique of old.cases ? [] : means.keys) {
    let count = 0
    for (const finding of technique.aimAt?.(position, victims[0]) ?? []) {
      const step = stepOf(technique, finding)
      const hits = victims.filter((victim) => removes(position, step, victim)).length
      if (hits > (best?.hits ?? 0) && allows(step) && isTight(position, step)) best = { step, hits }
      if (best?.hits === victims.length) return best.step
      if (++count === INSTANCES) break
    }
  }
  if (best || !means.premises.unique) return best?.step
  const net = refutationOf(position, victims[0])
  return net && means.keys.some(({ id }) => id === net.technique) && allows(net) ? net : undefined
}

/** The eliminations that a pattern's truths still force, as they may when a candidate that is back sees the victim. */
export function stillForced(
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
