import { isSame } from '../model/candidate'
import { candidateName } from '../model/notation'
import type { Position } from '../model/position'
import { assumedCandidate, opposite, type Case, type Step } from '../model/step'
import { candidatesOf, isCoverTruth, isMet, parseTruth, type ParsedTruth } from '../model/truth'
import type { Candidate, Fault, Truth } from '../model/vocabulary'
import { isCageBroken, killerFault } from './cages'
import { deadlyFault } from './deadly'
import { patternFault } from './pattern'

/** Citing the whole grid would prove anything. A larger argument must be a net. */
export const MAX_TRUTHS = 40

/** Why a step does not follow from a position. The checker knows no technique and no solution. */
export function stepFault(position: Position, step: Step): Fault {
  const conclusions = [...step.place, ...step.eliminate]
  if (conclusions.length === 0) return 'it concludes nothing'
  const absent = conclusions.find((candidate) => !isCandidate(position, candidate))
  if (absent) return `${candidateName(position.size, absent)} is not a candidate`
  if (step.because.length > MAX_TRUTHS) return `it cites more than ${MAX_TRUTHS} truths`

  const truths: ParsedTruth[] = []
  for (const text of step.because) {
    const truth = parseTruth(position.layout, text)
    if (!truth) return `${text} is not a truth of this puzzle`
    truths.push(truth)
  }
  if (step.cases) return netFault(position, step, step.cases, truths)
  if (step.deadly || step.assumesUnique) return deadlyFault(position, step, truths)
  if (!truths.every(isCoverTruth)) return killerFault(position, step, truths)
  return patternFault(position, step, truths)
}

const isCandidate = (position: Position, [cell, digit]: Candidate): boolean =>
  Number.isInteger(digit) && digit >= 1 && digit <= position.size && position.has(cell, digit)

/** Replays each case. Those that do not fail must all reach the step's conclusions. */
function netFault(
  position: Position,
  step: Step,
  cases: readonly Case[],
  truths: readonly ParsedTruth[],
): Fault {
  const gap = coverageFault(position, cases, truths)
  if (gap) return gap

  const survivors: Position[] = []
  for (const [index, { assume, steps, fails }] of cases.entries()) {
    const name = `case ${index + 1}`
    if (!isCandidate(position, assumedCandidate(assume))) return `${name} assumes no candidate`
    const world = position.assuming(assume)
    for (const [number, inner] of steps.entries()) {
      const fault =
        inner.assumesUnique && !step.assumesUnique
          ? 'it assumes one solution, and the net does not say so'
          : stepFault(world, inner)
      if (fault) return `${name}, step ${number + 1}: ${fault}`
      world.apply(inner)
    }
    if (fails === undefined) survivors.push(world)
    else if (!isBroken(world, fails)) return `${name} does not leave ${fails} empty`
  }
  if (cases.length === 1 && truths.length === 0) {
    survivors.push(position.assuming(opposite(cases[0].assume)))
  }

  for (const world of survivors) {
    const missed =
      step.place.find(([cell, digit]) => world.digits[cell] !== digit) ??
      step.eliminate.find(([cell, digit]) => world.has(cell, digit) || world.digits[cell] === digit)
    if (missed)
      return `a case that does not fail leaves ${candidateName(position.size, missed)} undecided`
  }
  return undefined
}

/** Why the cases leave a possibility out. */
function coverageFault(
  position: Position,
  cases: readonly Case[],
  truths: readonly ParsedTruth[],
): Fault {
  if (truths.length > 1) return 'a net splits on one truth at most'
  if (truths.length === 1) {
    const [truth] = truths
    if (!isCoverTruth(truth) || isMet(position, truth)) return 'a net splits on an open truth'
    const tried = cases.map(({ assume }) => ('place' in assume ? assume.place.join() : ''))
    const options = candidatesOf(position, truth)
    const untried = options.find((option) => !tried.includes(option.join()))
    if (untried) return `no case assumes ${candidateName(position.size, untried)}`
    return cases.length > options.length ? 'a case is not among the possibilities' : undefined
  }
  if (cases.length === 1) return cases[0].fails ? undefined : 'a lone case must fail'
  const isOnAndOff =
    cases.length === 2 &&
    'place' in cases[0].assume !== 'place' in cases[1].assume &&
    isSame(assumedCandidate(cases[0].assume), assumedCandidate(cases[1].assume))
  return isOnAndOff ? undefined : 'the cases do not cover every possibility'
}

function isBroken(position: Position, text: Truth): boolean {
  const truth = parseTruth(position.layout, text)
  if (!truth) return false
  if (!isCoverTruth(truth)) return isCageBroken(position, truth)
  return !isMet(position, truth) && candidatesOf(position, truth).length === 0
}
