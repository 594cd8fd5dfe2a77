import { keyOf } from '../../model/candidate'
import { inferencesIn } from '../../model/path'
import type { Position } from '../../model/position'
import type { Conclusions, Step } from '../../model/step'
import { openSteps } from '../solve'
import { netLeadsIn } from '../techniques/nets'
import { isTight } from '../trim'
import type { Means } from './means'

/** So many instances of each pattern are weighed. Each technique gives its simplest first. */
const INSTANCES = 40

/** A key step that could come next. A net is written only if it is taken, so its size is an estimate. */
export interface Move {
  readonly estimate: number
  /** The position after it and its basics, or for a net, after the least that it concludes. */
  readonly after: Position
  /** Undefined for a pattern that turns out to have spare truths. */
  take(): { step: Step; after: Position } | undefined
}

/** The key steps open in a position with no basic open, but for nested nets. */
export function movesFrom(position: Position, means: Means): Move[] {
  const positions = new Map<string, Position>()
  const afterOf = (conclusions: Conclusions): Position => {
    if (conclusions.proves) return means.after(position, conclusions)
    const key = [conclusions.place, conclusions.eliminate]
      .map((all) => all.map((each) => keyOf(...each)).sort())
      .join('/')
    const after = positions.get(key) ?? means.after(position, conclusions)
    positions.set(key, after)
    return after
  }
  const patterns = means.keys.filter(({ family }) => family !== 'nets')
  const moves = patterns.flatMap((technique) =>
    [...openSteps(position, [technique], means.premises, INSTANCES)].map((step): Move => {
      const after = afterOf(step)
      const take: Move['take'] = () =>
        !technique.mayBeLoose || isTight(position, step) ? { step, after } : undefined
      return { estimate: inferencesIn(step), after, take }
    }),
  )
  for (const { target, estimate, write } of means.premises.unique
    ? netLeadsIn(position, means.keys)
    : []) {
    const take = (): ReturnType<Move['take']> => {
      const step = write()
      return { step, after: afterOf(step) }
    }
    moves.push({ estimate, after: afterOf({ place: [], eliminate: [target] }), take })
  }
  return moves
}
