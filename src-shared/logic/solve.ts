import type { Position } from '../model/position'
import type { Step } from '../model/step'
import type { Family } from '../model/technique'
import { stepOf, type Ladder, type Premises, type Technique } from './technique'
import { NESTED_NET } from './techniques/nets/kinds'
import { isTight } from './trim'

/** The steps open in a position, in the ladder's order, and at most `limit` a technique. */
export function* openSteps(
  position: Position,
  ladder: Ladder,
  premises: Premises,
  limit = Infinity,
): Generator<Step, void> {
  for (const technique of ladder) {
    if (!isAllowed(technique, position, premises)) continue
    let count = 0
    for (const finding of technique.find(position, premises)) {
      yield stepOf(technique, finding)
      if (++count >= limit) break
    }
  }
}

/** Swapping the digits of a deadly pattern could break a cage, so Killers get no such step. */
const isAllowed = ({ family }: Technique, { layout }: Position, { unique }: Premises): boolean =>
  family !== 'uniqueness' || (unique !== undefined && layout.isClassic)

/** The families whose searches can come upon a pattern that has more truths than it needs. */
const MAY_BE_LOOSE: readonly Family[] = ['killer', 'fish', 'chains', 'als']

/** After so many patterns with spare truths, a technique is asked for no more. */
const MAX_LOOSE = 4

/**
 * The first step open. A pattern with spare truths would be worded and drawn with more than it
 * cites, so it gives way to any later step that has none, short of a nested net.
 */
export function nextStep(position: Position, ladder: Ladder, premises: Premises): Step | undefined {
  let loose: Step | undefined
  for (const technique of ladder) {
    if (loose && technique.id === NESTED_NET.id) break
    if (!isAllowed(technique, position, premises)) continue
    const mayBeLoose = MAY_BE_LOOSE.includes(technique.family)
    let count = 0
    for (const finding of technique.find(position, premises)) {
      if (!mayBeLoose || isTight(position, finding)) return stepOf(technique, finding)
      loose ??= stepOf(technique, finding)
      if (++count >= MAX_LOOSE) break
    }
  }
  return loose
}

/** Takes steps until none is open. Each is yielded first, and applied to `position` after. */
export function* solveByLogic(
  position: Position,
  ladder: Ladder,
  premises: Premises,
): Generator<Step, void> {
  while (!position.isFull) {
    const step = nextStep(position, ladder, premises)
    if (!step) return
    yield step
    position.apply(step)
  }
}
