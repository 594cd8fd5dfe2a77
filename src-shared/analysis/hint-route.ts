// A route: the steps that a position needs to reach its next digit.
import { footprintOf } from '../logic/paths/footprint'
import type { Means } from '../logic/paths/means'
import { widened, withOpenConclusions } from '../logic/paths/refit'
import { nextStep, openSteps } from '../logic/solve'
import { renamedFor } from '../logic/techniques/nets/kinds'
import { isTight, withoutSpareTruths } from '../logic/trim'
import { stepsByClue } from '../model/deductions'
import { digitBit } from '../model/mask'
import { isBasic, isKeyStep } from '../model/path'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import { findsSingles, refusalOf } from './path'

/** So many digits that come within reach together are compared. */
const DIGITS_COMPARED = 6
/** So many instances of each pattern are tried for one that frees a digit by itself. */
const INSTANCES = 30
/** Nested nets are slow to find. After so many, the digit is too far off to count the way there. */
const MOST_LAST_RESORTS = 12

export const placesDigit = (step: Step | undefined): boolean => Boolean(step?.place.length)

/**
 * The cheapest route found. Where no digit is within reach it places none, and is the easiest steps
 * for as far as they go.
 */
export function routeToDigit(
  start: Position,
  means: Means,
  costOf: (route: readonly Step[]) => number,
): Step[] {
  const cheapest = (routes: readonly Step[][]): Step[] =>
    routes
      .map((route) => ({ route, cost: costOf(route) }))
      .reduce((best, each) => (each.cost < best.cost ? each : best)).route
  const { steps, endings } = easiestSteps(start, means)
  if (endings.length === 0) return steps
  const route = cheapest(endings.map((last) => neededFor(start, [...steps, last], means)))
  return route.length > 2 ? cheapest([route, ...shortcuts(start, route, means)]) : route
}

/** A digit that needs no other step, by the easiest means. */
function digitAtHand(position: Position, means: Means): Step | undefined {
  const { ladder, premises } = means
  return nextStep(position, ladder.filter(findsSingles), premises)
}

/** The easiest steps up to the first digit, and each step that could then place one. */
function easiestSteps(start: Position, means: Means): { steps: Step[]; endings: Step[] } {
  const { ladder, premises } = means
  const position = start.clone()
  const steps: Step[] = []
  for (let lastResorts = 0; lastResorts < MOST_LAST_RESORTS;) {
    const next = nextStep(position, ladder, premises)
    if (!next) break
    const technique = ladder.filter(({ id }) => id === next.technique)
    if (placesDigit(next)) {
      if (steps.length === 0 || isKeyStep(next)) return { steps, endings: [next] }
      const placing = ladder.filter((each) => each.family === 'singles' || each === technique[0])
      const open = [...openSteps(position, placing, premises, DIGITS_COMPARED)].filter(placesDigit)
      const byCell = new Map([next, ...open].toReversed().map((step) => [step.place[0][0], step]))
      const others = [...byCell.values()].filter((step) => step !== next).toReversed()
      return { steps, endings: [next, ...others].slice(0, DIGITS_COMPARED) }
    }
    if (technique[0].isLastResort) lastResorts++
    // All of a basic's instances are taken together, lest their order decide which digit comes.
    const round = isKeyStep(next) ? [] : [...openSteps(position, technique, premises)]
    // A clue at a time, so that a hint names only those that the digit needs.
    const parts = [...byClue([next, ...round], position)]
    for (const step of parts) {
      if (step !== parts[0] && (placesDigit(step) || !fitted(position, step, means))) continue
      steps.push(step)
      position.apply(step)
    }
  }
  return { steps, endings: [] }
}

function* byClue(steps: Iterable<Step>, position: Position): Generator<Step> {
  for (const step of steps) yield* stepsByClue(step, position)
}

/** Routes of one pattern and a single, where that pattern is basic or no harder than the route's. */
function* shortcuts(start: Position, route: readonly Step[], means: Means): Generator<Step[]> {
  const { ladder, premises } = means
  const hardest = ladder.findLastIndex(({ id }) => route.some((step) => step.technique === id))
  const patterns = ladder.filter(
    ({ id, family }, place) => family !== 'nets' && (place <= hardest || isBasic(id)),
  )
  for (const step of byClue(openSteps(start, patterns, premises, INSTANCES), start)) {
    const after = start.clone()
    after.apply(step)
    const last = placesDigit(step) ? step : digitAtHand(after, means)
    if (!last || !isTight(start, step)) continue
    yield last === step ? [step] : [step, last]
    return
  }
}

/** What is left of a step in another position, if it still holds there. */
export function fitted(position: Position, step: Step, { premises }: Means): Step | undefined {
  const left = withOpenConclusions(position, step)
  if (left.place.length + left.eliminate.length === 0) return undefined
  const named = left.cases ? renamedFor(position, left) : left
  return refusalOf(position, withoutSpareTruths(position, named), premises) ? undefined : named
}

/** The steps that hold when taken in turn from `start`, if the last is among them. */
export function replayed(
  start: Position,
  steps: readonly Step[],
  means: Means,
): Step[] | undefined {
  const position = start.clone()
  const held: Step[] = []
  for (const [i, old] of steps.entries()) {
    const step = fitted(position, old, means)
    if (!step && i === steps.length - 1) return undefined
    if (!step) continue
    // With other steps gone, a pattern may have more to remove.
    const wide = placesDigit(step) ? undefined : widened(position, step, means)
    held.push((wide && fitted(position, wide, means)) ?? step)
    position.apply(held[held.length - 1])
  }
  return held
}

/** Steps that hold in turn from `start`, without those that the last can do without. */
export function neededFor(start: Position, steps: readonly Step[], means: Means): Step[] {
  // A pattern's words may say more than its footprint covers, and then every step is checked anew.
  const needed = replayed(start, thinned(start, steps, means, true), means) ??
    replayed(start, thinned(start, steps, means, false), means) ?? [...steps]
  return needed.length < steps.length ? neededFor(start, needed, means) : needed
}

/** Leaves out each step in turn, from the last but one, if those after it still hold. */
function thinned(
  start: Position,
  steps: readonly Step[],
  means: Means,
  goesByFootprints: boolean,
): Step[] {
  const walked = start.clone()
  const stages = steps.map((step) => {
    const before = walked.clone()
    walked.apply(step)
    return { step, before, footprint: footprintOf(before, step) }
  })
  const kept = stages.slice(-1)
  for (const stage of stages.slice(0, -1).toReversed()) {
    const position = stage.before.clone()
    const isIdle = kept.every(({ step, footprint }) => {
      const isTouched =
        !goesByFootprints ||
        stage.step.eliminate.some(([cell, digit]) => footprint[cell] & digitBit(digit))
      const holds = !isTouched || fitted(position, step, means)?.technique === step.technique
      position.apply(step)
      return holds
    })
    if (!isIdle) kept.unshift(stage)
  }
  return kept.map(({ step }) => step)
}
