import { inferencesIn } from '../../model/path'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { anotherWay } from './another-way'
import type { Means } from './means'
import { refit } from './refit'

export interface Aim {
  /** Whether a position is as far as the steps must get. */
  isReached(position: Position): boolean
  /** Whether a step may stand on the path, in the form that it takes once others are gone. */
  readonly allows: (step: Step) => boolean
}

/** A key step and the position, with no basic open, that it is taken in. */
interface Stage {
  readonly position: Position
  readonly step: Step
}

export const inferencesOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, step) => sum + inferencesIn(step), 0)

const stepsOf = (stages: readonly Stage[]): Step[] => stages.map(({ step }) => step)

/**
 * Key steps without each one, from the last, that the rest can do without. `start` has no basic open.
 * A later net may take another way to its conclusion, if that adds less to read than is saved.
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
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false
    for (let i = stages.length - 1; i >= 0; i--) {
      const later = stepsOf(stages.slice(i + 1))
      const rest = replay(stages[i].position, later, means, aim, inferencesIn(stages[i].step))
      if (!rest) continue
      // Steps that were needed beside this one still are, unless some step now concludes more.
      hasChanged ||= rest.some(({ step }) => !later.some((old) => isUnchanged(old, step)))
      stages = [...stages.slice(0, i), ...rest]
    }
  }
  return stepsOf(stages)
}

/** The steps as they stand from another position on, if they still reach the aim. */
function replay(
  start: Position,
  steps: readonly Step[],
  means: Means,
  aim: Aim,
  saved: number,
): Stage[] | undefined {
  const stages: Stage[] = []
  let position = start
  for (const old of steps) {
    if (aim.isReached(position)) break
    if (![...old.place, ...old.eliminate].some((each) => position.has(...each)) && !old.proves)
      continue
    const step = refit(position, old, means) ?? anotherWay(position, old, means, aim.allows)
    if (!step || !aim.allows(step)) return undefined
    if (step.cases && old.cases && (saved -= inferencesIn(step) - inferencesIn(old)) < 0)
      return undefined
    stages.push({ position, step })
    position = means.after(position, step)
  }
  return aim.isReached(position) ? stages : undefined
}

const isUnchanged = (old: Step, step: Step): boolean =>
  old.pattern === step.pattern && old.eliminate.length >= step.eliminate.length
