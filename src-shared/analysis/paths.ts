// The paths that a person would take. `path.ts` has the path of every step.
import { Means } from '../logic/paths/means'
import { interleaved, neededKeySteps } from '../logic/paths/needed'
import { shortKeySteps } from '../logic/paths/short'
import { nextStep } from '../logic/solve'
import type { PathKind, SearchProgress } from '../model/path'
import { Position } from '../model/position'
import type { Question } from '../model/question'
import type { Step } from '../model/step'
import type { Outcome } from '../model/verdict'
import { checked, collect, ladderOf, outcomeOf, pathOf } from './path'
import { type Plan, planFor } from './plan'

/** A question's position, and what may be used on it. */
export function inquiryOf({ puzzle, only, lemmas }: Question): {
  plan: Plan
  means: Means
  position: Position
} {
  const plan = planFor(puzzle, ladderOf(only))
  const means = new Means(plan.ladder, { ...plan.premises, keepsLemmas: lemmas !== undefined })
  return { plan, means, position: Position.of(puzzle).withLemmas(lemmas) }
}

/** Key steps and their basics, each checked. It advances `position`. */
function* withBasics(
  position: Position,
  keySteps: readonly Step[],
  means: Means,
): Generator<Step, void> {
  for (const step of interleaved(position, keySteps, means))
    yield checked(position, step, means.premises)
}

/** An easiest-first path, less every key step that the rest can do without. Its opening basics come at once. */
export function* neededPath(question: Question): Generator<Step, Outcome> {
  const { plan, means, position } = inquiryOf(question)
  yield* withBasics(position, [], means)
  yield* withBasics(position, neededKeySteps(position.clone(), means).steps, means)
  return outcomeOf(plan, position)
}

/** The step that the needed path starts with, unless that turns out to be spare. */
export function firstStep(question: Question): Step | null {
  const { means, position } = inquiryOf(question)
  const step = nextStep(position, [...means.basics, ...means.keys], means.premises)
  return step ? checked(position, step, means.premises) : null
}

export function* shortPath(
  question: Question,
): Generator<SearchProgress, Outcome & { steps: Step[] }> {
  const { plan, means, position } = inquiryOf(question)
  const found = yield* shortKeySteps(position.clone(), means)
  const steps = [...withBasics(position, found.steps, found.means)]
  return { ...outcomeOf(plan, position), steps }
}

/** A whole path of any kind. */
export function wholePath(
  kind: PathKind,
  puzzle: Question['puzzle'],
  only?: Question['only'],
): Outcome & { steps: Step[] } {
  if (kind === 'every') return collect(pathOf(puzzle, only))
  const question = { puzzle, only, lemmas: [] }
  if (kind === 'needed') return collect(neededPath(question))
  for (const search = shortPath(question); ;) {
    const next = search.next()
    if (next.done) return next.value
  }
}
