import { excludes, isSame } from '../model/candidate'
import type { Layout } from '../model/layout'
import type { Position } from '../model/position'
import { assumedCandidate, type Assumption, type Conclusions, type Step } from '../model/step'
import { candidatesOf, type CoverTruth, isMet } from '../model/truth'
import type { Candidate } from '../model/vocabulary'
import { isOvercrowded, type Options } from './counting'
import { type ProofBudget, refuse, UNLIMITED } from './fault'

/** What would hold if each conclusion were false. */
export const denialsOf = ({ place, eliminate }: Conclusions): Assumption[] => [
  ...place.map((candidate) => ({ eliminate: candidate })),
  ...eliminate.map((candidate) => ({ place: candidate })),
]

/** What is left of each set once `chosen` holds. A set that it meets drops out. */
function choosing(layout: Layout, sets: readonly Options[], chosen: Candidate): Options[] {
  const rest: Options[] = []
  for (const set of sets) {
    let isMet = false
    let isTouched = false
    for (const option of set) {
      isMet ||= isSame(option, chosen)
      isTouched ||= excludes(layout, option, chosen)
    }
    if (isMet) continue
    rest.push(isTouched ? set.filter((option) => !excludes(layout, option, chosen)) : set)
  }
  return rest
}

/** Counting costs as much as many nodes, and nearly every pattern is decided without it. */
const NODES_BEFORE_COUNTING = 200
const COST_OF_COUNTING = 20

/**
 * Whether a candidate can be chosen from every set, with no two excluding each other. It backtracks
 * on the smallest set first.
 */
export function canAllBeMet(
  layout: Layout,
  sets: readonly Options[],
  assumption: Assumption,
  budget: ProofBudget = UNLIMITED,
): boolean {
  let nodes = 0
  const canMeet = (rest: readonly Options[]): boolean => {
    if (rest.length === 0) return true
    budget.spend()
    let smallest = rest[0]
    for (const set of rest) if (set.length < smallest.length) smallest = set
    if (++nodes > NODES_BEFORE_COUNTING && smallest.length > 1) {
      budget.spend(COST_OF_COUNTING)
      if (isOvercrowded(layout, rest)) return false
    }
    return smallest.some((option) => canMeet(choosing(layout, rest, option)))
  }
  return canMeet(
    'place' in assumption
      ? choosing(layout, sets, assumption.place)
      : sets.map((set) => set.filter((option) => !isSame(option, assumption.eliminate))),
  )
}

/** The indices of enough sets to refute every denial, none of which can be left out. */
export function neededSets(
  layout: Layout,
  sets: readonly Options[],
  denials: readonly Assumption[],
  budget: ProofBudget = UNLIMITED,
): number[] {
  let kept = sets.map((_, index) => index)
  for (let spare = sets.length - 1; spare >= 0; spare--) {
    const others = kept.filter((index) => index !== spare)
    const rest = others.map((index) => sets[index])
    if (!denials.some((denial) => canAllBeMet(layout, rest, denial, budget))) kept = others
  }
  return kept
}

/**
 * Denies each conclusion in turn, and finds that the cited truths cannot then all be met, and that
 * none can be spared. A deadly pattern's `escapes` are one more truth.
 */
export function proveByTruths(
  position: Position,
  step: Step,
  truths: readonly CoverTruth[],
  budget: ProofBudget,
  escapes?: Options,
): void {
  const { layout } = position
  const met = truths.findIndex((truth) => isMet(position, truth))
  if (met >= 0) refuse({ code: 'met-truth', truth: step.because[met] })

  const sets = [
    ...truths.map((truth) => candidatesOf(position, truth)),
    ...(escapes ? [escapes] : []),
  ]
  const denials = denialsOf(step)
  const open = denials.find((denial) => canAllBeMet(layout, sets, denial, budget))
  if (open) {
    refuse({
      code: escapes ? 'not-forced-by-deadly' : 'not-forced',
      candidate: assumedCandidate(open),
    })
  }

  const needed = neededSets(layout, sets, denials, budget)
  const spare = sets.findIndex((_, index) => !needed.includes(index))
  if (spare === truths.length) refuse({ code: 'spare-deadly' })
  if (spare >= 0) refuse({ code: 'spare-truth', truth: step.because[spare] })
}
