import { excludes, isSame } from '../model/candidate'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import { type Premises, unmetRequirement } from '../model/technique'
import type { Candidate } from '../model/vocabulary'
import { type Ladder, stepOf } from './technique'
import { isTight } from './trim'

/** The steps open in a position, in the ladder's order, and at most `limit` a technique. */
export function* openSteps(
  position: Position,
  ladder: Ladder,
  premises: Premises,
  limit = Infinity,
): Generator<Step, void> {
  for (const technique of ladder) {
    if (unmetRequirement(technique, position.layout, premises)) continue
    let count = 0
    for (const finding of technique.find(position, premises)) {
      yield stepOf(technique, finding)
      if (++count >= limit) break
    }
  }
}

/** After so many patterns with spare truths, a technique is asked for no more. */
const MAX_LOOSE = 4

/**
 * The first step open. A pattern with spare truths would be worded and drawn with more than it
 * cites, so it gives way to any later step that has none, short of a last resort.
 */
export function nextStep(position: Position, ladder: Ladder, premises: Premises): Step | undefined {
  let loose: Step | undefined
  for (const technique of ladder) {
    if (loose && technique.isLastResort) break
    if (unmetRequirement(technique, position.layout, premises)) continue
    let count = 0
    for (const finding of technique.find(position, premises)) {
      if (!technique.mayBeLoose || isTight(position, finding)) return stepOf(technique, finding)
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

/** Whether a step takes a candidate, outright or by a placement. */
export const removes = (
  { layout }: Position,
  { place, eliminate }: Step,
  candidate: Candidate,
): boolean =>
  eliminate.some((gone) => isSame(gone, candidate)) ||
  place.some((placed) => excludes(layout, placed, candidate))
