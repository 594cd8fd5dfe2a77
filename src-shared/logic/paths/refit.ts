import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { stepFault } from '../../proof/check'
import { caughtFault, MAX_NODES, ProofBudget } from '../../proof/fault'
import { followPattern } from '../../proof/patterns'
import { Account } from '../../proof/patterns/account'
import { renamedFor } from '../techniques/nets/kinds'
import { withoutSpareTruths } from '../trim'
import type { Means } from './means'

/** A step that was found in another position, as it stands in this one. Undefined if it does not hold here. */
export function refit(position: Position, step: Step, means: Means): Step | undefined {
  const kept = {
    ...step,
    place: step.place.filter((each) => position.has(...each)),
    eliminate: step.eliminate.filter((each) => position.has(...each)),
  }
  const forms = step.cases ? [renamedFor(position, kept)] : formsOf(position, kept)
  return forms.find((form) => {
    if (!means.keys.find(({ id }) => id === form.technique)?.names(form, position)) return false
    // Lemmas get their final names later, so here the pattern's own argument must do.
    return form.proves !== undefined || !stepFault(position, form, means.premises)
  })
}

/** The pattern with all that it concludes here, which may be more than before, and then without. */
function formsOf(position: Position, step: Step): Step[] {
  const account = new Account(position, step, new ProofBudget(MAX_NODES))
  if (caughtFault(() => followPattern(account))) return []
  if (step.proves) {
    const proves = step.proves.flatMap((lemma) => {
      const oneOf = account.optionsClaimed(lemma.claim)
      return oneOf ? { ...lemma, oneOf } : []
    })
    const eliminate = everyVictim(position, account)
    return proves.length + eliminate.length > 0
      ? [{ ...step, proves, eliminate, because: account.cited }]
      : []
  }
  // A sum's conclusions are dear to list, and a placement stands alone.
  const canGrow = step.place.length === 0 && !('sums' in step.pattern)
  const eliminate = canGrow ? everyVictim(position, account) : step.eliminate
  const grown = eliminate.length > step.eliminate.length ? [{ ...step, eliminate }] : []
  return [...grown, step].map((form) =>
    withoutSpareTruths(position, {
      ...form,
      because: step.deadly || !canGrow ? step.because : account.cited,
    }),
  )
}

const everyVictim = (position: Position, account: Account): Step['eliminate'] =>
  position.candidatesIn([...position.candidates.keys()]).filter((each) => account.rulesOut(each))
