import type { ArgumentForm } from './argument'
import { lowestIn, off, on, type Statement } from './graph'
import type { LiveCandidates } from './live-candidates'
import type { ArgumentFinder, ChainRules, ChainScratch } from './scratch'
import type { Tracer } from './tracer'
import { type ChainTrail, NONE } from './trail'

const STATIC: ChainRules = { links: 'both', isDynamic: false, inner: [] }
const ONE_DIGIT: ChainRules = { links: 'x', isDynamic: true, inner: [] }

/** What follows by static links from every candidate of a cell, or every place of a digit. */
export const multipleChains =
  (cell: ArgumentForm, house: ArgumentForm): ArgumentFinder =>
  (state, scratch) => {
    const { implied, tracer } = scratch
    scratch.spend(implied.survey(state) + state.tallies.length)
    implied.extend(state)
    const followed: (ChainTrail | undefined)[] = state.graph.candidates.map(() => undefined)
    const trailOf = (candidate: number): ChainTrail =>
      (followed[candidate] ??= scratch.follow(
        scratch.trailOf(candidate),
        state,
        on(candidate),
        STATIC,
      ))
    for (let truth = 0; truth < state.tallies.length; truth++) {
      if (state.left(truth) < 2 || !implied.converges(state, truth)) continue
      const form = truth < state.graph.truthsPerKind ? cell : house
      concludeCommon(tracer, state.liveIn(truth).map(trailOf), form)
    }
    return tracer.take()
  }

/** Contradictions within the places of one digit. */
export const nishio =
  (form: ArgumentForm): ArgumentFinder =>
  (state, scratch) => {
    for (let candidate = 0; candidate < state.graph.candidates.length; candidate++) {
      refute(state, scratch.spare, on(candidate), ONE_DIGIT, form, scratch)
      refute(state, scratch.spare, off(candidate), ONE_DIGIT, form, scratch)
    }
    return scratch.tracer.take()
  }

/** Contradictions, and what follows from a candidate both ways or from all those of a truth. */
export function dynamicChains(
  form: ArgumentForm,
  inner: readonly ArgumentFinder[],
): ArgumentFinder {
  const rules: ChainRules = { links: 'both', isDynamic: true, inner }
  return (state, scratch) => {
    const { spare, tracer } = scratch
    for (let candidate = 0; candidate < state.graph.candidates.length; candidate++) {
      if (!state.isOpen(candidate)) continue
      if (scratch.isSpent) return tracer.take()
      const trail = scratch.trailOf(candidate)
      refute(state, trail, on(candidate), rules, form, scratch)
      refute(state, spare, off(candidate), rules, form, scratch)
      concludeCommon(tracer, [trail, spare], form)
    }
    const trailOf = (candidate: number): ChainTrail => scratch.trailOf(candidate)
    for (let truth = 0; truth < state.tallies.length; truth++) {
      if (state.left(truth) > 1) concludeCommon(tracer, state.liveIn(truth).map(trailOf), form)
    }
    return tracer.take()
  }
}

/** Follows an assumption, and concludes its opposite if it ends in a contradiction. */
function refute(
  state: LiveCandidates,
  trail: ChainTrail,
  assumption: Statement,
  rules: ChainRules,
  form: ArgumentForm,
  scratch: ChainScratch,
): void {
  const { clash } = scratch.follow(trail, state, assumption, rules)
  if (clash === NONE) return
  const { tracer } = scratch
  tracer.begin()
  tracer.addBranch(trail, on(clash))
  tracer.addBranch(trail, off(clash))
  tracer.conclude(assumption ^ 1, form)
}

/** Concludes whatever all the trails reach. One of their assumptions must hold. */
function concludeCommon(tracer: Tracer, trails: readonly ChainTrail[], form: ArgumentForm): void {
  const { graph, base } = trails[0]
  for (let word = 0; word < graph.words; word++) {
    let removed = base.live[word]
    let forced = removed
    for (const trail of trails) {
      removed &= ~trail.live[word]
      forced &= trail.forced[word]
    }
    for (; forced; forced &= forced - 1) conclude(tracer, trails, on(lowestIn(word, forced)), form)
    for (; removed; removed &= removed - 1) {
      conclude(tracer, trails, off(lowestIn(word, removed)), form)
    }
  }
}

function conclude(
  tracer: Tracer,
  trails: readonly ChainTrail[],
  conclusion: Statement,
  form: ArgumentForm,
): void {
  let least = 0
  for (const trail of trails) least += trail.depthOf(conclusion)
  if (!tracer.wouldKeep(conclusion, form, least)) return
  tracer.begin()
  for (const trail of trails) {
    if (!tracer.wouldKeep(conclusion, form, tracer.addBranch(trail, conclusion))) return
  }
  tracer.conclude(conclusion, form)
}
