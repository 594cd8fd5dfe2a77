import { levelOf } from '../../model/level'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { solveByLogic } from '../solve'
import { boundBy } from './bound'
import { withCitedLemmas } from './cited-lemmas'
import type { Means } from './means'
import { type Aim, withoutSpareSteps } from './prune'

/** To get at least as far as a position, which is short of the solution where logic is stuck. */
export const asFarAs = (end: Position, allows: Aim['allows']): Aim => ({
  allows,
  isReached: ({ candidates }) => candidates.every((mask, cell) => !(mask & ~end.candidates[cell])),
})

/** The key steps of an easiest-first path that the rest cannot do without, and where that path ends. */
export function neededKeySteps(start: Position, means: Means): { steps: Step[]; end: Position } {
  const end = start.clone()
  const easiest = [...means.easiestKeySteps(end)]
  // Short of the extreme level, two patterns are easier to follow than one net.
  const joinsInNets = easiest.some(({ rating, cases }) => cases && levelOf(rating).id === 'extreme')
  const aim = { ...asFarAs(end, boundBy(easiest)), joinsInNets }
  return { steps: withoutSpareSteps(start, easiest, means, aim), end }
}

/** Key steps with the basics before, between and after them. Each is yielded first, and applied to `position` after. */
export function* interleaved(
  position: Position,
  keySteps: readonly Step[],
  { basics, premises }: Means,
): Generator<Step, void> {
  yield* solveByLogic(position, basics, premises)
  for (const step of withCitedLemmas(keySteps, position.lemmas.length)) {
    yield step
    position.apply(step)
    yield* solveByLogic(position, basics, premises)
  }
}
