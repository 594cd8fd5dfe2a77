import { inferencesIn, isKeyStep, type SearchProgress } from '../../model/path'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { solveByLogic } from '../solve'
import { boundBy } from './bound'
import { candidateCount, Means } from './means'
import { type Move, movesFrom } from './moves'
import { asFarAs, neededKeySteps } from './needed'
import { type Aim, inferencesOf, withoutSpareSteps } from './prune'
import { refit } from './refit'

/** One more key step costs as much as this many more inferences. */
const STEP_COST = 10
/** And an inference is worth its reading if this many candidates go for it. */
const CANDIDATES_AN_INFERENCE = 0.7
/** The work that a beam is sized for, as the candidates of the positions whose steps are listed. */
const WORK = 6000
/** A search that has not ended by this many times that is given up. */
const OVERRUN = 2
const WIDEST_BEAM = 8

const costOf = (steps: readonly Step[]): number => STEP_COST * steps.length + inferencesOf(steps)

/** Key steps so far, and the position after them and their basics. */
interface Route {
  readonly steps: readonly Step[]
  readonly position: Position
}

/**
 * As few and as small key steps as a bounded search finds: a greedy search, and then a beam search
 * as wide as the work allows. `opening` is the position before its basics. Those keep to the bound
 * on difficulty too, so the steps come with the means that they were found for.
 */
export function* shortKeySteps(
  opening: Position,
  all: Means,
): Generator<SearchProgress, { steps: Step[]; means: Means }> {
  yield { share: 0 }
  const neededBy = (means: Means): ReturnType<typeof neededKeySteps> & { start: Position } => {
    const start = means.after(opening, { place: [], eliminate: [] })
    return { start, ...neededKeySteps(start, means) }
  }
  const unbounded = neededBy(all)
  const every = everyStep(opening, all, unbounded.steps)
  const allows = boundBy(every)
  const ladder = all.ladder.filter(({ rating, family }) =>
    allows({ rating, cases: family === 'nets' ? [] : undefined }),
  )
  const means = new Means(ladder, all.premises)
  const { start, steps, end } =
    means.basics.length < all.basics.length ? neededBy(means) : unbounded
  if (steps.length === 0) return { steps, means }
  const search = new BeamSearch(start, means, asFarAs(end, allows))
  search.offer(steps.every(allows) ? steps : (search.replayed(every) ?? steps))
  yield* search.run(1)
  const width = Math.min(WIDEST_BEAM, Math.floor(WORK / candidateCount(start) / search.best.length))
  if (width > 1) yield* search.run(width)
  return { steps: search.best, means }
}

/** The path of every step, as far as it bears on what a short path is allowed. */
function everyStep(
  opening: Position,
  { ladder, premises }: Means,
  needed: readonly Step[],
): Step[] {
  const steps: Step[] = []
  for (const step of solveByLogic(opening.clone(), ladder, { unique: premises.unique })) {
    steps.push(step)
    // Nested nets are slow to find, and one of them allows all that is worth having.
    if (step.technique === 'nested-net' && needed.every(boundBy(steps))) break
  }
  return steps
}

class BeamSearch {
  best: Step[] = []
  private work = 0
  private readonly moves = new Map<string, Move[]>()

  constructor(
    private readonly start: Position,
    private readonly means: Means,
    private readonly aim: Aim,
  ) {}

  /** Keeps key steps that reach the aim, if they are the best so far. Any within the bound are better than those past it. */
  offer(steps: Step[]): void {
    const isBestAllowed = this.best.length > 0 && this.best.every(this.aim.allows)
    if (!isBestAllowed || costOf(steps) < costOf(this.best)) this.best = steps
  }

  /** What is needed of a path's key steps, once every basic comes before them. */
  replayed(path: readonly Step[]): Step[] | undefined {
    const { start, means, aim } = this
    const steps: Step[] = []
    let position = start
    for (const old of path.filter(isKeyStep)) {
      const step = refit(position, old, means)
      if (!step) continue
      steps.push(step)
      position = means.after(position, step)
    }
    const easiest = new Means(means.ladder, { unique: means.premises.unique })
    steps.push(...easiest.easiestKeySteps((position = position.clone())))
    return aim.isReached(position) ? withoutSpareSteps(start, steps, means, aim) : undefined
  }

  *run(width: number): Generator<SearchProgress, void> {
    const { start, means, aim } = this
    let beam: Route[] = [{ steps: [], position: start }]
    while (beam.length > 0 && this.work < OVERRUN * WORK) {
      const offers: [Route, Move][] = []
      for (const route of beam) {
        yield { share: this.work / (this.work + WORK / 2), keySteps: this.best.length }
        for (const move of this.movesAt(route.position)) offers.push([route, move])
      }
      const routes = bestRoutes(offers, aim, width)
      for (const { steps, position } of routes) {
        if (aim.isReached(position)) this.offer(withoutSpareSteps(start, steps, means, aim))
      }
      const [first] = beam
      beam = routes.filter(
        ({ steps, position }) => !aim.isReached(position) && steps.length < this.best.length,
      )
      // Where only a nested net is open, or the work has run out, the easiest steps go on from here.
      if (width === 1 && (routes.length === 0 || this.work >= OVERRUN * WORK)) this.finish(first)
    }
  }

  private finish({ steps, position }: Route): void {
    const { start, means, aim } = this
    const end = position.clone()
    const all = [...steps, ...means.easiestKeySteps(end)]
    if (aim.isReached(end) && all.every(aim.allows))
      this.offer(withoutSpareSteps(start, all, means, aim))
  }

  private movesAt(position: Position): Move[] {
    const key = keyOf(position)
    let moves = this.moves.get(key)
    if (!moves) {
      this.moves.set(key, (moves = movesFrom(position, this.means)))
      this.work += candidateCount(position)
    }
    return moves
  }
}

const keyOf = ({ candidates, lemmas }: Position): string =>
  [candidates, ...lemmas.map(({ oneOf }) => oneOf)].join(';')

/** The routes that leave the fewest candidates for the least reading, each to a different position. */
function bestRoutes(offers: readonly [Route, Move][], aim: Aim, width: number): Route[] {
  const scoreOf = (route: Route, after: Position, inferences: number): number =>
    candidateCount(after) -
    after.lemmas.length +
    CANDIDATES_AN_INFERENCE * (inferencesOf(route.steps) + inferences)
  const ranked = offers
    .map(([route, move]) => ({ route, move, score: scoreOf(route, move.after, move.estimate) }))
    .sort((a, b) => a.score - b.score)
  const routes = new Map<string, Route & { score: number }>()
  for (const { route, move } of ranked) {
    // A net's true size is known only once it is written, so more are taken than are kept.
    if (routes.size >= 2 * width + 2) break
    const key = keyOf(move.after)
    if (routes.has(key)) continue
    const { step, after } = move.take() ?? {}
    if (!step || !after || !aim.allows(step)) continue
    routes.set(key, {
      steps: [...route.steps, step],
      position: after,
      score: scoreOf(route, after, inferencesIn(step)),
    })
  }
  return [...routes.values()]
    .sort((a, b) => a.score - b.score)
    .filter(({ position }, i) => i < width || aim.isReached(position))
}
