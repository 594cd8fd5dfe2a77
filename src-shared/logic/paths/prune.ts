import { inferencesIn } from '../../model/path'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { chainInstead, netInstead, stillForced } from './another-way'
import type { Means } from './means'
import { refit } from './refit'

export interface Aim {
  /** Whether a position is as far as the steps must get. */
  isReached(position: Position): boolean
  /** Whether a step may stand on the path, in the form that it takes once others are gone. */
  readonly allows: (step: Step) => boolean
  /** Whether a net may take the place of a pattern and a step before it, where it is no more to read. */
  readonly joinsInNets?: boolean
}

/** A key step and the position, with no basic open, that it is taken in. */
interface Stage {
  readonly position: Position
  readonly step: Step
}

export const inferencesOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, step) => sum + inferencesIn(step), 0)

/**
 * Key steps without each one, from the last, that the rest can do without. `start` has no basic open.
 * A later step may take another way to its conclusion; a net, if that adds less to read than is saved.
 */
export function withoutSpareSteps(
  start: Position,
  steps: readonly Step[],
  means: Means,
  aim: Aim,
): Step[] {
  let stages: Stage[] = []
  for (let position = start; stages.length < steps.length;) {
    const step = steps[stages.length]
    stages.push({ position, step })
    if (stages.length < steps.length) position = means.after(position, step)
  }
  for (let isSettled = false; !isSettled;) {
    isSettled = true
    for (let i = stages.length - 1; i >= 0; i--) {
      const later = stages.slice(i)
      const trial = withoutFirst(later, means, aim, false)
      const rest = trial?.isSketch ? withoutFirst(later, means, aim, true) : trial
      if (!rest) continue
      // Steps that were needed beside this one still are, unless some step has taken another way.
      isSettled &&= rest.stages.every(({ step }) =>
        later.some((old) => old.step.pattern === step.pattern),
      )
      stages = [...stages.slice(0, i), ...rest.stages]
    }
  }
  return stages.map(({ step }) => step)
}

/**
 * The stages without their first, if they still reach the aim. Another way is dear to find for a
 * pattern, so unless `seeksWays`, what its truths force is just taken, and the result is a sketch.
 */
function withoutFirst(
  [first, ...later]: readonly Stage[],
  means: Means,
  aim: Aim,
  seeksWays: boolean,
): { stages: Stage[]; isSketch: boolean } | undefined {
  const stages: Stage[] = []
  let { position } = first
  let saved = inferencesIn(first.step)
  let isSketch = false
  for (const [i, { step: old, position: before }] of later.entries()) {
    if (aim.isReached(position)) break
    if (isSamePosition(position, before))
      return { stages: [...stages, ...later.slice(i)], isSketch }
    if (![...old.place, ...old.eliminate].some((each) => position.has(...each)) && !old.proves)
      continue
    let step = refit(position, old, means)
    const forced = step || old.cases ? [] : stillForced(position, old)
    if (forced.length > 0) {
      isSketch ||= !seeksWays
      step = seeksWays
        ? (chainInstead(position, forced, means, aim.allows) ?? netInstead(position, forced, means))
        : { ...old, place: [], eliminate: forced, proves: undefined }
    } else if (!step && (old.cases || (aim.joinsInNets && !old.proves))) {
      step = netInstead(position, old.eliminate, means)
      if (step && (saved -= inferencesIn(step) - inferencesIn(old)) < 0) return undefined
    }
    if (!step || !aim.allows(step)) return undefined
    stages.push({ position, step })
    position = means.after(position, step)
  }
  return aim.isReached(position) ? { stages, isSketch } : undefined
}

const isSamePosition = (a: Position, b: Position): boolean =>
  a.candidates.every((mask, cell) => mask === b.candidates[cell]) &&
  a.lemmas.length === b.lemmas.length &&
  a.lemmas.every((lemma, i) => lemma === b.lemmas[i])
