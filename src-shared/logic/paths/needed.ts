import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { boundBy } from './bound'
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
  return { steps: withoutSpareSteps(start, easiest, means, asFarAs(end, boundBy(easiest))), end }
}
