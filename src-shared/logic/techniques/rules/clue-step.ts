import { isSame } from '../../../model/candidate'
import { cluesOfKind, DEDUCTIONS } from '../../../model/deductions'
import type { Position } from '../../../model/position'
import type { Constraint } from '../../../model/rules/definition'
import type { Step } from '../../../model/step'
import type { Candidate, Digit } from '../../../model/vocabulary'
import { stepOf } from '../../technique'
import { findingsOf } from './deductions'
import { neededDigit } from './needed-digits'
import { cluePointing, clueWays } from './techniques'

/** The plainest step by which one clue, cited alone, takes these candidates. It must force that. */
export function clueStep(
  position: Position,
  { kind, code }: Constraint,
  eliminate: readonly Candidate[],
): Step {
  const clues = cluesOfKind(position.layout, kind).filter((clue) => clue.code === code)
  for (const deduction of DEDUCTIONS.filter((each) => each.kind === kind)) {
    for (const found of findingsOf(deduction, clues, position)) {
      const takesAll = eliminate.every((gone) =>
        found.eliminate?.some((each) => isSame(each, gone)),
      )
      if (takesAll && String(found.because) === code)
        return { ...found, technique: deduction.id, rating: deduction.rating, place: [], eliminate }
    }
  }
  return stepOf(clueWays, {
    pattern: { kind: 'clue-ways', clue: code },
    because: [code],
    eliminate,
  })
}

/** The step by which a digit that a clue must hold leaves cells that see all its places there. */
export const cluePointingStep = (
  position: Position,
  clue: Constraint,
  digit: Digit,
  eliminate: readonly Candidate[],
): Step => stepOf(cluePointing, neededDigit(position, clue, digit, { eliminate }))
