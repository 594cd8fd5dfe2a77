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

/** A chain that removes as many as it can of some candidates. */
export function chainInstead(
  position: Position,
  victims: readonly Candidate[],
  means: Means,
  allows: (step: Step) => boolean,
): Step | undefined {
  let best: { step: Step; hits: number } | undefined
  for (const technique of means.keys) {
    let count = 0
    for (const finding of technique.aimAt?.(position, victims[0]) ?? []) {
      const step = stepOf(technique, finding)
      const hits = victims.filter((victim) => removes(position, step, victim)).length
      if (hits > (best?.hits ?? 0) && allows(step) && isTight(position, step)) best = { step, hits }
      if (best?.hits === victims.length) return best.step
      if (++count === INSTANCES) break
    }
  }
  return best?.step
}

/** A net without nesting that removes one of some candidates. */
export function netInstead(
  position: Position,
  victims: readonly Candidate[],
  { keys, premises }: Means,
): Step | undefined {
  for (const victim of premises.unique ? victims : []) {
    const net = position.has(...victim) && refutationOf(position, victim)
    if (net && keys.some(({ id }) => id === net.technique)) return net
  }
  return undefined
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
