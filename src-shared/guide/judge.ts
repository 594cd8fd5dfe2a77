import { checked, ladderOf } from '../analysis/path'
import { type Plan, planFor } from '../analysis/plan'
import { openSteps } from '../logic/solve'
import { netAgainst } from '../logic/techniques/nets'
import { isAmong, keyOf } from '../model/candidate'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Conclusions, Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { candidatesOf, isCoverTruth, parseTruths } from '../model/truth'
import type { Candidate } from '../model/vocabulary'
import { findConflicts } from '../rules/conflicts'
import { search } from '../search/search'
import { type Judgement, markCount } from './exercise'

const MOST_PATTERNS = 1000
/** Nets are dear to list, and can be sought for the very candidates that were marked. */
const MOST_NETS = 10

/** Keeps the marks that are not among some others. */
type Sieve = (marks: Conclusions) => Conclusions

/** Sifts out what some conclusions settle, down to the candidates that their placements remove. */
function beyond(position: Position, settled: Conclusions): Sieve {
  const after = position.clone()
  after.apply(settled)
  const placed = new Set(settled.place.map((each) => keyOf(...each)))
  return ({ place, eliminate }) => ({
    place: place.filter((each) => !placed.has(keyOf(...each))),
    eliminate: eliminate.filter((each) => after.has(...each)),
  })
}

function* instancesOf(
  { ladder, premises }: Plan,
  position: Position,
  marks: Conclusions,
): Generator<Step> {
  const isNet = ladder.some(({ family }) => family === 'nets')
  yield* openSteps(position, ladder, premises, isNet ? MOST_NETS : MOST_PATTERNS)
  for (const candidate of isNet ? marks.eliminate : []) {
    const net = netAgainst(position, candidate, ladder)
    if (net) yield net
  }
}

function falseMarks(puzzle: Puzzle, marks: Conclusions): Conclusions {
  const solution = search(puzzle, 1).solutions.at(0)
  if (!solution) throw new Error('This position has no solution, so there is nothing to practise.')
  return {
    place: marks.place.filter(([cell, digit]) => solution[cell] !== digit),
    eliminate: marks.eliminate.filter(([cell, digit]) => solution[cell] === digit),
  }
}

function clashAmong(puzzle: Puzzle, placed: readonly Candidate[]): Judgement | undefined {
  for (const mark of placed) {
    const position = Position.of(puzzle)
    position.place(...mark)
    const conflict = findConflicts(position.toPuzzle(puzzle)).at(0)
    if (conflict) return { kind: 'clash', mark, conflict }
  }
  return undefined
}

/** The candidates that a step rests on. */
function patternOf(position: Position, { because, deadly }: Step): Candidate[] {
  if (deadly) return position.candidatesIn(deadly)
  return parseTruths(position, because)
    .filter(isCoverTruth)
    .flatMap((truth) => candidatesOf(position, truth))
}

/** Whether the marks, but for what an instance removes, lie in its pattern and in every cell of it. */
function patternAmong(plan: Plan, position: Position, marks: Conclusions): Judgement | undefined {
  if (marks.eliminate.length < 2) return undefined
  for (const step of instancesOf(plan, position, { place: [], eliminate: [] })) {
    const pattern = patternOf(position, step)
    const candidates = beyond(position, step)(marks).eliminate
    const isPattern =
      candidates.length > 1 &&
      candidates.every((mark) => isAmong(mark, pattern)) &&
      pattern.every(([cell]) => marks.eliminate.some((mark) => mark[0] === cell))
    if (isPattern) return { kind: 'pattern', candidates }
  }
  return undefined
}

/** Marks are right if they are all that one instance of the technique shows, or that several do. */
export function judge(puzzle: Puzzle, technique: TechniqueId, marks: Conclusions): Judgement {
  const position = Position.of(puzzle)
  const plan = planFor(puzzle, ladderOf([technique]))
  const mistaken = falseMarks(puzzle, marks)
  if (markCount(mistaken) > 0) {
    return (
      clashAmong(puzzle, mistaken.place) ??
      patternAmong(plan, position, marks) ?? { kind: 'false', marks: mistaken }
    )
  }

  const unmarked = beyond(position, marks)
  const unfinished: Step[] = []
  let finished: Step | undefined
  /** The marks that belong to no instance, and those that belong to no finished one. */
  let [unproved, loose] = [marks, marks]
  for (const step of instancesOf(plan, position, marks)) {
    const unexplained = beyond(position, step)
    unproved = unexplained(unproved)
    if (markCount(unmarked(step)) > 0) unfinished.push(step)
    else {
      if (!finished || markCount(step) > markCount(finished)) finished = step
      loose = unexplained(loose)
      if (markCount(loose) === 0)
        return { kind: 'right', step: checked(position, finished, plan.premises) }
    }
  }
  if (markCount(unproved) > 0) return { kind: 'unproved', marks: unproved }

  const left = (step: Step): number => markCount(beyond(position, step)(loose))
  const nearest = unfinished
    .sort((a, b) => left(a) - left(b) || markCount(unmarked(a)) - markCount(unmarked(b)))
    .at(0)
  const { place, eliminate } = nearest ? unmarked(nearest) : loose
  return { kind: 'incomplete', toPlace: place.length, toRemove: eliminate.length }
}
