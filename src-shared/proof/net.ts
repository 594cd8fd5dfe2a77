import { isSame } from '../model/candidate'
import type { Position } from '../model/position'
import { assumedCandidate, type Case, opposite, type Step } from '../model/step'
import { candidatesOf, isCoverTruth, isMet, type ParsedTruth, parseTruth } from '../model/truth'
import type { Truth } from '../model/vocabulary'
import { canStillHold } from './cages'
import { type ProofBudget, refuse, type StepFault } from './fault'

/** Replays each case. Those that do not fail must all reach the step's conclusions. */
export function proveByCases(
  position: Position,
  step: Step,
  truths: readonly ParsedTruth[],
  budget: ProofBudget,
  innerFault: (position: Position, step: Step) => StepFault | undefined,
): void {
  const { cases = [] } = step
  checkCoverage(position, cases, truths)

  const survivors: Position[] = []
  for (const [index, { assume, steps, fails }] of cases.entries()) {
    if (!position.isCandidate(assumedCandidate(assume)))
      refuse({ code: 'no-assumption', case: index })
    const supposed = position.assuming(assume)
    for (const [number, inner] of steps.entries()) {
      if (inner.proves?.length) refuse({ code: 'lemma-out-of-place', truth: inner.proves[0].name })
      const fault: StepFault | undefined =
        inner.assumesUnique && !step.assumesUnique
          ? { code: 'uniqueness-hidden' }
          : innerFault(supposed, inner)
      if (fault?.code === 'undecided') refuse(fault)
      if (fault) refuse({ code: 'in-case', case: index, step: number, fault })
      supposed.apply(inner)
    }
    if (fails === undefined) survivors.push(supposed)
    else if (!isBroken(supposed, fails, budget))
      refuse({ code: 'case-holds', case: index, truth: fails })
  }
  if (cases.length === 1 && truths.length === 0) {
    survivors.push(position.assuming(opposite(cases[0].assume)))
  }

  for (const end of survivors) {
    const missed =
      step.place.find(([cell, digit]) => end.digits[cell] !== digit) ??
      step.eliminate.find(([cell, digit]) => end.has(cell, digit) || end.digits[cell] === digit)
    if (missed) refuse({ code: 'cases-disagree', candidate: missed })
  }
}

/** The cases are a truth's options, or a candidate on and off, or else one case that fails. */
function checkCoverage(
  position: Position,
  cases: readonly Case[],
  truths: readonly ParsedTruth[],
): void {
  if (truths.length > 1) refuse({ code: 'split-on-several' })
  if (truths.length === 1) {
    const [truth] = truths
    if (!isCoverTruth(truth) || isMet(position, truth)) refuse({ code: 'split-on-no-options' })
    const options = candidatesOf(position, truth)
    const untried = options.find(
      (option) => !cases.some(({ assume }) => 'place' in assume && isSame(assume.place, option)),
    )
    if (untried) refuse({ code: 'missing-case', candidate: untried })
    if (cases.length > options.length) refuse({ code: 'spare-case' })
  } else if (cases.length === 1) {
    if (!cases[0].fails) refuse({ code: 'lone-case-holds' })
  } else {
    const isOnAndOff =
      cases.length === 2 &&
      'place' in cases[0].assume !== 'place' in cases[1].assume &&
      isSame(assumedCandidate(cases[0].assume), assumedCandidate(cases[1].assume))
    if (!isOnAndOff) refuse({ code: 'cases-incomplete' })
  }
}

function isBroken(position: Position, text: Truth, budget: ProofBudget): boolean {
  const truth = parseTruth(position, text)
  if (!truth) return false
  if (!isCoverTruth(truth)) return !canStillHold(position, truth, budget)
  return !isMet(position, truth) && candidatesOf(position, truth).length === 0
}
