// Whether a path could do without a step. It shares nothing with the pruning but the checker.
import { ladderOf } from '../analysis/path'
import { solveByLogic } from '../logic/solve'
import { isBasic, isKeyStep } from '../model/path'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Conclusions, Step } from '../model/step'
import { candidatesOf, isCoverTruth, isMet, parseTruth } from '../model/truth'
import type { Candidate } from '../model/vocabulary'
import { stepFault } from '../proof/check'
import type { Denial } from '../proof/choices'
import { canAllBeMet } from '../proof/cover'
import { escapesOf } from '../proof/deadly'
import { caughtFault, UNLIMITED } from '../proof/fault'
import { followPattern } from '../proof/patterns'
import { Account } from '../proof/patterns/account'

const BASICS = ladderOf().filter(({ id }) => isBasic(id))
const NOTHING: Conclusions = { place: [], eliminate: [] }

/** What a later step must keep: its pattern, and so its words, or only that its truths force a conclusion. */
type Test = 'words' | 'truths'

/** Those of a step's conclusions that still follow. */
function stillForced(position: Position, step: Step, test: Test): Conclusions {
  const isThere = (candidate: Candidate): boolean => position.has(...candidate)
  const left = {
    ...step,
    place: step.place.filter(isThere),
    eliminate: step.eliminate.filter(isThere),
  }
  const truths = step.because.map((truth) => parseTruth(position, truth))
  const covers = truths.filter((truth) => truth !== undefined && isCoverTruth(truth))
  const isGrave = step.pattern.kind === 'deadly' && !step.pattern.pair
  if (step.cases || isGrave || covers.length < truths.length) {
    return stepFault(position, left, { unique: 'givens' }) ? NOTHING : left
  }
  const account = new Account(position, step, UNLIMITED)
  if (test === 'words' && caughtFault(() => followPattern(account))) return NOTHING
  const isShown = (victim: Candidate): boolean => test === 'truths' || account.rulesOut(victim)
  const sets = covers
    .filter((truth) => !isMet(position, truth))
    .map((truth) => candidatesOf(position, truth))
  if (step.pattern.kind === 'deadly')
    sets.push(escapesOf(position, step.deadly ?? [], step.pattern))
  const isRefuted = (denial: Denial): boolean => !canAllBeMet(position.layout, sets, denial)
  return {
    place: left.place.filter((each) => isRefuted({ eliminate: each })),
    eliminate: left.eliminate.filter((each) => isShown(each) && isRefuted({ place: each })),
    proves: step.proves?.filter(({ oneOf }) => isRefuted({ noneOf: oneOf })),
  }
}

/** Whether basics and these key steps, each as far as it still holds, fill the grid. */
function isSolvedBy(puzzle: Puzzle, keySteps: readonly Step[], test: Test): boolean {
  const position = Position.of(puzzle)
  for (const step of [undefined, ...keySteps]) {
    if (step) position.apply(stillForced(position, step, test))
    Array.from(solveByLogic(position, BASICS, {}))
  }
  return position.isFull
}

/** The key steps of a whole path that it could do without, one at a time. */
export function spareSteps(puzzle: Puzzle, path: readonly Step[], test: Test = 'words'): Step[] {
  const keySteps = path.filter(isKeyStep)
  return keySteps.filter((_, i) => isSolvedBy(puzzle, keySteps.toSpliced(i, 1), test))
}
