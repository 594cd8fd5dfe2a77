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

/** Counting costs as much as many nodes, so it is tried only where a branch has taken this many. */
const NODES_BEFORE_COUNTING = 100

/** And likewise to count for every candidate, which nearly every pattern can do without. */
const NODES_BEFORE_PRUNING = 2000

/** Whether a candidate can be chosen from every set, with no two excluding each other. */
export function canAllBeMet(
  layout: Layout,
  sets: readonly Options[],
  assumption: Assumption,
  budget: ProofBudget = UNLIMITED,
): boolean {
  const rest =
    'place' in assumption
      ? choosing(layout, sets, assumption.place)
      : sets.map((set) => set.filter((option) => !isSame(option, assumption.eliminate)))
  return (
    backtrack(layout, rest, budget, NODES_BEFORE_PRUNING) ??
    backtrack(layout, pruned(layout, rest, budget), budget, Infinity) === true
  )
}

/** Branches on the smallest set first. Undefined if that takes more than `most` nodes. */
function backtrack(
  layout: Layout,
  sets: readonly Options[],
  budget: ProofBudget,
  most: number,
): boolean | undefined {
  let nodes = 0
  const canMeet = (rest: readonly Options[]): boolean | undefined => {
    if (rest.length === 0) return true
    if (++nodes > most) return undefined
    budget.spend()
    let smallest = rest[0]
    for (const set of rest) if (set.length < smallest.length) smallest = set
    let countAt = nodes + NODES_BEFORE_COUNTING
    for (const option of smallest) {
      if (nodes > countAt) {
        if (isOvercrowded(layout, rest)) return false
        countAt = Infinity
      }
      const result = canMeet(choosing(layout, rest, option))
      if (result !== false) return result
    }
    return false
  }
  return canMeet(sets)
}

/**
 * The sets without each candidate that would overcrowd the rest: failed-literal probing. It carries
 * a chain of large almost locked sets from one to the next, without trying their digits' orders.
 */
function pruned(layout: Layout, sets: readonly Options[], budget: ProofBudget): readonly Options[] {
  const kept = [...sets]
  for (let isShrinking = true; isShrinking;) {
    isShrinking = false
    for (const [index, set] of kept.entries()) {
      budget.spend(set.length * NODES_BEFORE_COUNTING)
      kept[index] = set.filter((option) => !isOvercrowded(layout, choosing(layout, kept, option)))
      if (kept[index].length === 0) return kept
      isShrinking ||= kept[index].length < set.length
    }
  }
  return kept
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
