import { keyOf } from '../model/candidate'
import { range } from '../model/geometry'
import type { Position } from '../model/position'
import type { Conclusions } from '../model/step'
import { candidatesOf, isCoverTruth, parseTruth } from '../model/truth'
import { followsFromCage } from '../proof/cages'
import { MAX_TRUTHS, stepFault } from '../proof/check'
import type { Options } from '../proof/counting'
import { allDenialsOf, neededSets } from '../proof/cover'
import { caughtFault, MAX_NODES, ProofBudget, type StepFault } from '../proof/fault'
import type { Finding } from './technique'

/**
 * A pattern without the truths that it turns out not to need. A chain follows only its own links,
 * so its candidates may exclude each other in more ways than it used.
 */
export function withoutSpareTruths<T extends Finding>(position: Position, step: T): T {
  if (step.cases || step.deadly || step.because.length < 2) return step
  const because = [...new Set(step.because)]
  const sets: Options[] = []
  for (const text of because) {
    const truth = parseTruth(position, text)
    if (!truth || !isCoverTruth(truth)) return step
    sets.push(candidatesOf(position, truth))
  }
  const { place = [], eliminate = [], proves } = step
  let needed = range(sets.length)
  // What is too large to trim stays whole, and is for the checker to judge.
  caughtFault(() => {
    needed = neededSets(
      position.layout,
      sets,
      allDenialsOf({ place, eliminate, proves }),
      new ProofBudget(MAX_NODES),
    )
  })
  if (needed.length === step.because.length) return step
  return { ...step, because: needed.map((index) => because[index]) }
}

/** Leaves out patterns that only dress up a smaller one, such as a pair with a needless third cell. */
export function* tightOnly(position: Position, findings: Iterable<Finding>): Generator<Finding> {
  for (const finding of findings) if (isTight(position, finding)) yield finding
}

/** A search, kept to what `tightOnly` lets through. */
export const tightSearch =
  (search: (position: Position) => Iterable<Finding>) =>
  (position: Position): Iterable<Finding> =>
    tightOnly(position, search(position))

/** How many patterns with spare truths may wait for one without. */
const PATIENCE = 40

/**
 * The patterns that conclude something new, where those that need all of their truths overtake those
 * that do not. What is let through is noted in `concluded`.
 */
export function* tightFirst(
  position: Position,
  findings: Iterable<Finding>,
  concluded = new SeenConclusions(),
): Generator<Finding> {
  const waiting: Finding[] = []
  function* release(): Generator<Finding> {
    for (const finding of waiting.splice(0)) {
      if (!concluded.isNew(finding) || isUndecidable(position, finding)) continue
      concluded.note(finding)
      yield finding
    }
  }
  for (const finding of findings) {
    if (finding.because.length > MAX_TRUTHS || !concluded.isNew(finding)) continue
    if (isTight(position, finding)) {
      if (isUndecidable(position, finding)) continue
      concluded.note(finding)
      yield finding
    } else if (waiting.push(finding) > PATIENCE) yield* release()
  }
  yield* release()
}

/** No smaller pattern comes near the checker's budget. */
const MOST_TRUTHS_UNTRIED = 12

/** A chain of large sets can outrun the checker, and so could never leave the engine. */
function isUndecidable(position: Position, finding: Finding): boolean {
  if (finding.because.length <= MOST_TRUTHS_UNTRIED) return false
  return findingFault(position, withoutSpareTruths(position, finding))?.code === 'undecided'
}

/** What the checker says of a finding that has yet to be given a name and a rating. */
export const findingFault = (position: Position, finding: Finding): StepFault | undefined =>
  stepFault(position, { technique: '', rating: 0, place: [], eliminate: [], ...finding })

/** Whether a pattern needs all of its truths. */
export const isTight = (position: Position, finding: Finding): boolean =>
  withoutSpareTruths(position, finding).because.length === finding.because.length &&
  !needsOneCage(position, finding)

/** Whether a sum of several terms concludes only what one of its cages would by itself. */
function needsOneCage(position: Position, finding: Finding): boolean {
  const { pattern, because, place = [], eliminate = [] } = finding
  if (pattern.kind !== 'sum' || because.length < 2) return false
  const [[cell]] = [...place, ...eliminate]
  const cage = position.layout.cageOf[cell]
  return (
    cage >= 0 &&
    pattern.sums[0].cages.includes(cage) &&
    followsFromCage(position, cage, { place, eliminate })
  )
}

/** Remembers what steps have concluded, so that a longer way to the same end can be left out. */
export class SeenConclusions {
  private readonly stepsWith = new Map<number, Set<number>[]>()

  /** Whether there are conclusions, and no step noted earlier has them all. */
  isNew(conclusions: Partial<Conclusions>): boolean {
    const keys = keysOf(conclusions)
    if (keys.length === 0) return false
    return !this.stepsWith.get(keys[0])?.some((step) => keys.every((key) => step.has(key)))
  }

  note(conclusions: Partial<Conclusions>): void {
    const step = new Set(keysOf(conclusions))
    for (const key of step) this.stepsWith.set(key, [...(this.stepsWith.get(key) ?? []), step])
  }
}

const keysOf = ({ place = [], eliminate = [] }: Partial<Conclusions>): number[] => [
  ...eliminate.map((each) => keyOf(...each)),
  ...place.map((each) => -keyOf(...each)),
]
