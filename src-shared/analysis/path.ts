import { faultText } from '../explain/faults'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { byLemma } from '../logic/lemmas'
import { openSteps, solveByLogic } from '../logic/solve'
import type { Ladder, Technique } from '../logic/technique'
import { DIRECT_FORMS } from '../logic/techniques/direct'
import { withoutSpareTruths } from '../logic/trim'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import { type Premises, type TechniqueId, unmetRequirement } from '../model/technique'
import type { Outcome } from '../model/verdict'
import type { Fault } from '../model/vocabulary'
import { stepFault } from '../proof/check'
import { type Plan, planFor } from './plan'

const CHOICES: Ladder = TEACHING_LADDER.flatMap((each) => [
  ...DIRECT_FORMS.filter(({ plain }) => plain === each),
  each,
])

/** The teaching ladder, or the chosen part of it. A direct form gives steps only when chosen. */
export const ladderOf = (only?: readonly TechniqueId[]): Ladder =>
  only ? CHOICES.filter(({ id }) => only.includes(id)) : TEACHING_LADDER

/** A cage's last cell is as plain as any single. */
export const findsSingles = ({ id, family }: Technique): boolean =>
  family === 'singles' || id === 'cage-last-cell'

/** The step, trimmed and passed by the checker. No other kind of step leaves the engine. */
export function checked(position: Position, found: Step, premises: Premises = {}): Step {
  const step = withoutSpareTruths(position, found)
  const reason = refusalOf(position, step, premises)
  if (reason) throw new Error(`The checker refused a step (${step.technique}): ${reason}.`)
  return step
}

/** Why a trimmed step may not leave the engine. */
export function refusalOf(position: Position, step: Step, premises: Premises): Fault {
  const fault = stepFault(position, step, premises)
  return fault ? faultText(fault, position.geometry) : nameFault(position, step)
}

const TECHNIQUES = new Map([...CHOICES, byLemma].map((technique) => [technique.id, technique]))

/** Why a proved step, or one inside it, may not bear its technique's name and rating. */
function nameFault(position: Position, step: Step): Fault {
  const technique = TECHNIQUES.get(step.technique)
  if (!technique?.names(step, position))
    return `its pattern is no ${technique?.name ?? step.technique}`
  if (step.rating < technique.rating) return `it is rated below ${technique.rating}`
  // Where a proof needs one solution, the checker has seen to that.
  const lacking = unmetRequirement(technique, position.layout, { unique: 'position' })
  if (lacking) return `${technique.name} requires "${lacking}"`
  for (const { assume, steps } of step.cases ?? []) {
    const supposed = position.assuming(assume)
    for (const inner of steps) {
      const fault = nameFault(supposed, inner)
      if (fault) return `inside it, ${fault}`
      supposed.apply(inner)
    }
  }
  return undefined
}

/** Solves a puzzle by logic, one checked step at a time. */
export function* pathOf(puzzle: Puzzle, only?: readonly TechniqueId[]): Generator<Step, Outcome> {
  return yield* pathBy(planFor(puzzle, ladderOf(only)), Position.of(puzzle))
}

/** The same, for a caller that has the plan already. It advances `position`. */
export function* pathBy(plan: Plan, position: Position): Generator<Step, Outcome> {
  for (const step of solveByLogic(position, plan.ladder, plan.premises)) {
    yield checked(position, step, plan.premises)
  }
  return outcomeOf(plan, position)
}

/** Every step open in the starting position, or the first `limit` of each technique. */
export function* stepsOpenIn(
  puzzle: Puzzle,
  only?: readonly TechniqueId[],
  limit?: number,
): Generator<Step, Outcome> {
  const plan = planFor(puzzle, ladderOf(only))
  const position = Position.of(puzzle)
  for (const step of openSteps(position, plan.ladder, plan.premises, limit)) {
    yield checked(position, step, plan.premises)
  }
  return outcomeOf(plan, position)
}

export function outcomeOf({ unsolved }: Plan, position: Position): Outcome {
  const grid = [...position.digits]
  const isSolved = position.isFull && unsolved.status === 'stuck'
  return isSolved ? { status: 'solved', grid } : { ...unsolved, grid }
}

/** Runs a path to its end. */
export function collect(path: Generator<Step, Outcome>): Outcome & { steps: Step[] } {
  const steps: Step[] = []
  for (;;) {
    const next = path.next()
    if (next.done) return { ...next.value, steps }
    steps.push(next.value)
  }
}
