import { consequenceOf } from '../../model/deductions'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { MAX_TRUTHS, stepFault } from '../../proof/check'
import { caughtFault, MAX_NODES, ProofBudget } from '../../proof/fault'
import { followPattern } from '../../proof/patterns'
import { Account } from '../../proof/patterns/account'
import { openSteps, removes } from '../solve'
import { renamedFor } from '../techniques/nets/kinds'
import { withoutSpareTruths } from '../trim'
import type { Means } from './means'

/** A step with only the conclusions that are still candidates here. */
export const withOpenConclusions = (position: Position, step: Step): Step => ({
  ...step,
  place: step.place.filter((each) => position.has(...each)),
  eliminate: step.eliminate.filter((each) => position.has(...each)),
})

/** A step that was found in another position, as it stands in this one. Undefined if it does not hold here. */
export function refit(position: Position, step: Step, means: Means): Step | undefined {
  const kept = withOpenConclusions(position, step)
  const holds = (form: Step): boolean =>
    !stepFault(position, withoutSpareTruths(position, form), means.premises)
  const fitted = step.cases
    ? [renamedFor(position, kept)].find((net) => holds(net) && keepsItsWords(position, net))
    : refitPattern(position, kept, holds)
  const technique = means.listed.find(({ id }) => id === fitted?.technique)
  return fitted && technique?.names(fitted, position) ? fitted : undefined
}

/** Whether each rule's own deduction in a net, which depends on the candidates around it, is still there. */
export function keepsItsWords(position: Position, { cases = [] }: Step): boolean {
  if (position.layout.rules.length === 0) return true
  return cases.every(({ assume, steps }) => {
    const supposed = position.assuming(assume)
    return steps.every((step) => {
      const isKept =
        step.pattern.kind === 'deduction'
          ? consequenceOf(step, supposed) !== undefined
          : keepsItsWords(supposed, step)
      supposed.apply(step)
      return isKept
    })
  })
}

/** Its pattern does not say which candidates go: only its proof does. */
const isProvedOnly = ({ pattern }: Step): boolean =>
  'sums' in pattern || 'clue' in pattern || pattern.kind === 'deduction'

/** A step that holds here, with all that its pattern removes. The whole check is still to be made. */
export function widened(position: Position, step: Step, means: Means): Step | undefined {
  if (step.cases) return undefined
  if (!('sums' in step.pattern)) return refit(position, step, means)
  // A sum can be read in several ways, and only its technique knows which it stands for.
  const pattern = JSON.stringify(step.pattern)
  const technique = means.ladder.filter(({ id }) => id === step.technique)
  for (const found of openSteps(position, technique, means.premises)) {
    const isWider = step.eliminate.every((each) => removes(position, found, each))
    if (isWider && JSON.stringify(found.pattern) === pattern) return found
  }
  return undefined
}

/** The pattern with all that it concludes here, which may be more than before. */
function refitPattern(
  position: Position,
  step: Step,
  holds: (step: Step) => boolean,
): Step | undefined {
  const account = new Account(position, step, new ProofBudget(MAX_NODES))
  if (caughtFault(() => followPattern(account))) return undefined
  // The conclusions of a sum or a clue are dear to list, and a placement stands alone.
  if (isProvedOnly(step) || step.place.length > 0) return [step].find(holds)
  const eliminate = position
    .candidatesIn([...position.candidates.keys()])
    .filter((each) => account.rulesOut(each))
  if (step.deadly) return [{ ...step, eliminate }, step].find(holds)
  const proves = step.proves?.flatMap((lemma) => {
    const oneOf = account.optionsClaimed(lemma.claim)
    return oneOf ? { ...lemma, oneOf } : []
  })
  const because = account.cited
  if (eliminate.length + (proves?.length ?? 0) === 0 || because.length > MAX_TRUTHS)
    return undefined
  // The pattern's own argument has been followed. The whole check waits until the path is settled.
  return { ...step, eliminate, because, ...(proves && { proves }) }
}
