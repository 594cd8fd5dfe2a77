import { inferencesIn, isKeyStep, type SearchProgress } from '../../model/path'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { solveByLogic } from '../solve'
import { candidateCount, Means } from './means'
import { type Move, movesFrom } from './moves'
import { asFarAs, neededKeySteps } from './needed'
import { type Aim, inferencesOf, withoutSpareSteps } from './prune'
import { refit } from './refit'

const E = (globalThis as any).process.env
/** How much harder than the easiest-first path's hardest step a short path's steps may be. */
const LEEWAY = 0.5
/** One more key step costs as much as this many more inferences. */
const STEP_COST = +(E.SC ?? 10)
/** And an inference is worth its reading if this many candidates go for it. */
const CANDIDATES_AN_INFERENCE = +(E.CI ?? 0.7)
/** The positions whose steps are listed, in all and after any one number of key steps. */
const MOST_POSITIONS = +(E.MP ?? 30)
const WIDEST_BEAM = +(E.WB ?? 8)

const costOf = (steps: readonly Step[]): number => STEP_COST * steps.length + inferencesOf(steps)

/** Key steps so far, and the position after them and their basics. */
interface Route {
  readonly steps: readonly Step[]
  readonly position: Position
}

/**
 * As few and as small key steps as a bounded search finds: a greedy search, and then a beam search
 * as wide as the rest of the work allows. `opening` is the position before its basics.
 */
export function* shortKeySteps(opening: Position, all: Means): Generator<SearchProgress, Step[]> {
  yield { share: 0 }
  const start = all.after(opening, { place: [], eliminate: [] })
  const needed = neededKeySteps(start, all)
  if (needed.steps.length === 0) return []
  const { allows, easiest } = boundOf(opening, all, needed.steps)
  const aim = { ...asFarAs(needed.end), allows }
  const means = new Means(
    all.ladder.filter(({ rating, family }) =>
      allows({ rating, cases: family === 'nets' ? [] : undefined }),
    ),
    all.premises,
  )
  let best = needed.steps.every(allows) ? needed.steps : easiest(start, means, aim)
  const known = new Map<string, Move[]>()
  const movesAt = (position: Position): Move[] => {
    const key = `${position.candidates.join()} ${position.lemmas.map(({ oneOf }) => oneOf.join()).join(';')}`
    const moves = known.get(key) ?? movesFrom(position, means)
    known.set(key, moves)
    return moves
  }
  for (const isGreedy of [true, false]) {
    const width = isGreedy ? 1 : Math.min(WIDEST_BEAM, Math.floor(MOST_POSITIONS / best.length))
    if (!isGreedy && width < 2) break
    let beam: Route[] = [{ steps: [], position: start }]
    while (beam.length > 0 && known.size < 2 * MOST_POSITIONS) {
      const offers: [Route, Move][] = []
      for (const route of beam) {
        yield { share: Math.min(known.size / MOST_POSITIONS, 1), keySteps: best.length }
        for (const move of movesAt(route.position)) offers.push([route, move])
      }
      beam = []
      for (const route of bestRoutes(offers, aim, width)) {
        if (aim.isReached(route.position)) {
          const steps = withoutSpareSteps(start, route.steps, means, aim)
          if (costOf(steps) < costOf(best)) best = steps
        } else if (route.steps.length < best.length + +(E.OV ?? 0)) beam.push(route)
      }
    }
  }
  return best
}

/** The routes that leave the fewest candidates for the least reading, each to a different position. */
function bestRoutes(offers: readonly [Route, Move][], aim: Aim, width: number): Route[] {
  const score = (route: Route, after: Position, size: number): number =>
    candidateCount(after) + CANDIDATES_AN_INFERENCE * (inferencesOf(route.steps) + size)
  const ranked = offers
    .map(([route, move]) => ({ route, move, score: score(route, move.after, move.estimate) }))
    .sort((a, b) => a.score - b.score)
  const routes = new Map<string, Route & { score: number }>()
  for (const { route, move } of ranked) {
    if (routes.size >= 2 * width + 2) break
    const key = move.after.candidates.join() + move.after.lemmas.length
    if (routes.has(key)) continue
    const { step, after } = move.take()
    if (aim.allows?.(step) === false) continue
    routes.set(key, {
      steps: [...route.steps, step],
      position: after,
      score: score(route, after, inferencesIn(step)),
    })
  }
  const sorted = [...routes.values()].sort((a, b) => a.score - b.score)
  return sorted.filter((route, i) => i < width || aim.isReached(route.position))
}

/** What the path of every step allows a short one: nothing much harder, and no net unless it has one. */
function boundOf(opening: Position, { ladder, premises }: Means, needed: readonly Step[]) {
  const every: Step[] = []
  const allows = ({ rating, cases }: Pick<Step, 'rating' | 'cases'>): boolean =>
    every.some((step) => rating <= step.rating + LEEWAY + 1e-9) &&
    (!cases || every.some((step) => step.cases))
  for (const step of solveByLogic(opening.clone(), ladder, { unique: premises.unique })) {
    every.push(step)
    // Nested nets are slow to find, and one of them allows all that is worth having.
    if (step.technique === 'nested-net' && needed.every(allows)) break
  }
  const easiest = (start: Position, means: Means, aim: Aim): Step[] => {
    const steps: Step[] = []
    let position = start
    for (const step of every) {
      if (!isKeyStep(step)) continue
      const fitted = refit(position, step, means)
      if (!fitted) continue
      steps.push(fitted)
      position = means.after(position, fitted)
    }
    return aim.isReached(position) ? withoutSpareSteps(start, steps, means, aim) : [...needed]
  }
  return { allows, easiest }
}
