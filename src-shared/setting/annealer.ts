import type { Random } from '../generate/random'
import { changed, scattered, traded } from './moves'
import type { Grid, Pattern } from './pattern'

/** A filling, as one of its solutions, and how many it has. */
interface Counted {
  readonly grid: Grid
  readonly count: number
}

/** With more solutions than this, counting them is too slow to steer by. */
const COUNTABLE = 200
/** In logs: a move that makes things worse by this much is taken about one time in three. */
const TEMPERATURE = 0.33
/** How many moves for each cell may bring no gain, before the search starts afresh. */
const PATIENCE = 500
/** The work allowed to count a filling's solutions, and to find just one. */
const COUNTING_EFFORT = 40
const SOLVING_EFFORT = 4
/** While tightening, the solutions are counted again after this much gain, or this many moves. */
const RECOUNT = { gain: 2, moves: 200 }
/** One move in this many is a trade. */
const TRADES = 4

/**
 * Simulated annealing, at a fixed temperature and with restarts, over fillings that have a solution.
 * It tightens a filling until its solutions are few enough to count, and then lowers their count.
 */
export class Annealer {
  best: Counted | undefined

  constructor(
    private readonly pattern: Pattern,
    private readonly random: Random,
  ) {}

  /** Ends when a filling has one solution, or the budget is spent. */
  *run(solution: Grid): Generator<void, void> {
    while (this.pattern.budget.left > 0 && this.best?.count !== 1) {
      const start = yield* this.tighten(yield* scattered(this.pattern, solution, this.random))
      if (start) yield* this.lowerCount(start)
    }
  }

  private *tighten(start: Grid): Generator<void, Counted | undefined> {
    const { pattern, random } = this
    let grid = start
    let looseness = pattern.looseness(grid)
    let whenCounted = Infinity
    for (let move = 0; this.mayGoOn(move); move++) {
      if (looseness < whenCounted - RECOUNT.gain || move % RECOUNT.moves === 0) {
        whenCounted = looseness
        const counted = this.countUpTo(grid, COUNTABLE)
        if (counted) return counted
      }
      yield
      const isTrade = random.below(TRADES) === 0
      const next = (isTrade ? traded : changed)(pattern, grid, random)
      if (!next) continue
      const nextLooseness = pattern.looseness(next)
      if (nextLooseness > looseness + this.tolerance()) continue
      const solution = isTrade
        ? next
        : pattern.search(pattern.filledFrom(next), 1, SOLVING_EFFORT)?.solutions.at(0)
      if (solution) [grid, looseness] = [solution, nextLooseness]
    }
    return undefined
  }

  private *lowerCount(start: Counted): Generator<void, void> {
    let current = start
    let least = Infinity
    for (let idle = 0; ; idle++) {
      if (current.count < least) [least, idle] = [current.count, 0]
      if (least < (this.best?.count ?? Infinity)) this.best = current
      if (least === 1 || !this.mayGoOn(idle)) return
      const next = changed(this.pattern, current.grid, this.random)
      // The tolerance is drawn first, so that a count can stop as soon as it is too high.
      const most = Math.min(COUNTABLE, Math.floor(current.count * Math.exp(this.tolerance())))
      current = (next && this.countUpTo(next, most)) ?? current
      yield
    }
  }

  private mayGoOn(moves: number): boolean {
    const { budget, cells } = this.pattern
    // A move that asks no question must cost something too, or a search with none to ask would never end.
    budget.left -= cells.length
    return budget.left > 0 && moves < PATIENCE * cells.length
  }

  /** The Metropolis rule: how much worse the next move may make things. */
  private tolerance(): number {
    return -TEMPERATURE * Math.log((1 + this.random.below(2 ** 20)) / 2 ** 20)
  }

  /** Undefined unless the filling has from one to `most` solutions. */
  private countUpTo(grid: Grid, most: number): Counted | undefined {
    const result = this.pattern.search(this.pattern.filledFrom(grid), most + 1, COUNTING_EFFORT)
    if (!result || result.count === 0 || result.count > most) return undefined
    return { grid: result.solutions[0], count: result.count }
  }
}
