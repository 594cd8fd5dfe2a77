import type { Layout } from '../model/layout'
import type { Position } from '../model/position'
import { assumedCandidate, type Assumption, type Conclusions, type Step } from '../model/step'
import { candidatesOf, type CoverTruth, isMet } from '../model/truth'
import { Choices, type Denial, setBit, type SetBits } from './choices'
import type { Options } from './counting'
import { type ProofBudget, refuse, UNLIMITED } from './fault'

/** What would hold if each conclusion were false. */
export const denialsOf = ({ place, eliminate }: Conclusions): Assumption[] => [
  ...place.map((candidate) => ({ eliminate: candidate })),
  ...eliminate.map((candidate) => ({ place: candidate })),
]

/** The same, of its lemmas too. */
export const allDenialsOf = (conclusions: Conclusions): Denial[] => [
  ...denialsOf(conclusions),
  ...(conclusions.proves ?? []).map(({ oneOf }) => ({ noneOf: oneOf })),
]

/** Whether a candidate can be chosen from every set, with no two excluding each other. */
export const canAllBeMet = (
  layout: Layout,
  sets: readonly Options[],
  denial: Denial,
  budget: ProofBudget = UNLIMITED,
): boolean => new Choices(layout, sets, budget).refute(denial) === undefined

/** The indices of enough sets to refute every denial, none of which can be left out. */
export function neededSets(
  layout: Layout,
  sets: readonly Options[],
  denials: readonly Denial[],
  budget: ProofBudget = UNLIMITED,
): number[] {
  const choices = new Choices(layout, sets, budget)
  return neededAmong(
    sets,
    choices,
    denials,
    denials.map((denial) => choices.refute(denial)),
  )
}

/** `cores` has each denial's refutation. One that does not use a set need not be found again without it. */
function neededAmong(
  sets: readonly Options[],
  choices: Choices,
  denials: readonly Denial[],
  cores: (SetBits | undefined)[],
): number[] {
  const spare: number[] = []
  for (let set = sets.length - 1; set >= 0; set--) {
    const isSpare = denials.every((denial, i) => {
      if (cores[i] !== undefined && !(cores[i] & setBit(set))) return true
      const core = choices.refute(denial, [...spare, set])
      cores[i] = core ?? cores[i]
      return core !== undefined
    })
    if (isSpare) spare.push(set)
  }
  return [...sets.keys()].filter((set) => !spare.includes(set))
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
  const denials = allDenialsOf(step)
  const choices = new Choices(layout, sets, budget)
  const cores = denials.map((denial) => {
    const core = choices.refute(denial)
    if (core !== undefined) return core
    if ('noneOf' in denial) refuse({ code: 'lemma-not-forced', oneOf: denial.noneOf })
    return refuse({
      code: escapes ? 'not-forced-by-deadly' : 'not-forced',
      candidate: assumedCandidate(denial),
    })
  })
  const needed = neededAmong(sets, choices, denials, cores)
  const spare = sets.findIndex((_, index) => !needed.includes(index))
  if (spare === truths.length) refuse({ code: 'spare-deadly' })
  if (spare >= 0) refuse({ code: 'spare-truth', truth: step.because[spare] })
}
