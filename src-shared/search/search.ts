import { type Layout, layoutOf } from '../model/layout'
import { digitBit, maskOf } from '../model/mask'
import { filledDigits, type Puzzle } from '../model/puzzle'
import { Backtracker } from './backtracker'
import { BandSearch, GUESS_WORK } from './bands'
import { derivedEquations } from './equations'
import { SearchGrid } from './grid'
import { isPlainKiller, killerBands } from './killer-bands'
import { CdclSolver } from './learning/cdcl-solver'
import { reduceByMatching } from './matching'
import { combinedEquations } from './combined'
import { equationPropagator, hasClues, statedPropagators } from './stated'
import { SumPropagator } from './sum'
import { type Budget, type Searcher, type SearchResult, Tally } from './tally'

export type { Budget, SearchResult }

/** Counts the solutions up to `limit`, from the puzzle's givens, entered digits and candidates. */
export function search(puzzle: Puzzle, limit = 2): SearchResult {
  const result = searchWithin(layoutOf(puzzle), startingMasks(puzzle), limit, { left: Infinity })
  if (!result) throw new Error('A search with no bound gave up.')
  return result
}

/** What each cell may hold at the start: its digit, its candidates, or anything. */
export function startingMasks(puzzle: Puzzle): Int32Array {
  const { candidates, size } = puzzle
  const digits = filledDigits(puzzle)
  const masks = new Int32Array(digits.length)
  for (let cell = 0; cell < digits.length; cell++) {
    if (digits[cell]) masks[cell] = digitBit(digits[cell])
    else masks[cell] = candidates ? maskOf(candidates[cell]) : (1 << size) - 1
  }
  return masks
}

/** The same search from each cell's candidates. Undefined if the budget runs out first. */
export function searchWithin(
  layout: Layout,
  masks: Int32Array,
  limit: number,
  budget: Budget,
): SearchResult | undefined {
  const turns = searchInTurns(layout, masks, limit, budget)
  for (;;) {
    const { done, value } = turns.next()
    if (done) return value && resultOf(value)
  }
}

/**
 * The same again, for long work: it pauses many times a second with what one searcher has so far.
 * `seen` is as for a `Tally`.
 */
export function searchInTurns(
  layout: Layout,
  masks: Int32Array,
  limit: number,
  budget: Budget,
  seen?: Int32Array,
): Generator<SearchResult, SearchResult | undefined> {
  const newTally = (): Tally => new Tally(limit, seen)
  const others = general(layout, masks, newTally, budget)
  const suitsBands = layout.isClassic && layout.geometry.size === 9 && limit > 0
  return suitsBands ? bandsFirst(new BandSearch(masks, newTally()), others, budget) : others
}

const resultOf = ({ count, solutions }: SearchResult): SearchResult => ({ count, solutions })

/** The hardest puzzles with givens take some hundreds of guesses. */
const PATIENCE = 10_000 * GUESS_WORK

/**
 * The tuned search runs alone for as long as it keeps finding solutions. Then the `others` have
 * turns too, as they see at once what it never would, such as six digits that share five cells.
 * Where they do not, it is far the quicker, so its turns grow.
 */
function* bandsFirst(
  bands: BandSearch,
  others: Generator<Tally, Tally | undefined>,
  budget: Budget,
): Generator<Tally, Tally | undefined> {
  for (let found = -1; bands.tally.count > found;) {
    found = bands.tally.count
    if (yield* takeTurn(bands, PATIENCE, budget)) return bands.tally
  }
  for (let work = 0; ; work = Math.min(work + PATIENCE / 10, 20 * PATIENCE)) {
    const { done, value } = others.next()
    if (done) return value
    yield value
    if (yield* takeTurn(bands, work, budget)) return bands.tally
  }
}

function* general(
  layout: Layout,
  masks: Int32Array,
  newTally: () => Tally,
  budget: Budget,
): Generator<Tally, Tally | undefined> {
  const grid = reduced(layout, masks)
  const none = newTally()
  return grid && !none.isFull ? yield* alternate(grid, newTally, budget) : none
}

/** The grid after all that follows without a guess, unless that is a contradiction. */
export function reduced(layout: Layout, start: Int32Array): SearchGrid | undefined {
  const masks = start.map((mask, cell) => mask & layout.allowed[cell])
  if (masks.includes(0)) return undefined
  const stated = statedPropagators(layout)
  const first = new SearchGrid(layout, masks, stated)
  if (!first.propagate()) return undefined
  if (layout.cages.every(({ sum }) => sum === undefined)) return first
  const derived = derivedEquations(layout, masks).map((each) => new SumPropagator(layout, each))
  const grid = new SearchGrid(layout, masks, [...stated, ...derived])
  return grid.propagate() ? grid : undefined
}

/** The lengths of turns, in units of work for each candidate of the empty grid. */
const SHORT = 8
const LONG = 128

/** Backtracking has the `first` turn, and the `second` once the grid has been studied further. */
interface Turns extends Record<'first' | 'second' | 'backtracking' | 'learning', number> {
  /** What learning has besides at first. It dwindles, as learning that suits ties mostly ends early. */
  readonly lead?: number
}

const DWINDLING = 0.95

/** Clauses drawn from sums are long and seldom apply again, so sums favour backtracking. */
function turnsFor({ layout, propagators }: SearchGrid): Turns {
  const hasSums = propagators.some(({ isTied }) => !isTied)
  const isLarge = layout.geometry.size > 9
  if (hasClues(layout)) {
    const learning = isLarge ? LONG : SHORT
    return {
      first: 4 * SHORT,
      second: 2 * LONG,
      backtracking: LONG,
      learning,
      lead: hasSums ? 0 : LONG / 2,
    }
  }
  if (!hasSums) return { first: SHORT, second: 0, backtracking: SHORT, learning: LONG }
  if (isLarge) return { first: LONG, second: 0, backtracking: LONG / 2, learning: LONG }
  // The generator's searches end within this first turn, so its seeds do not depend on the rest.
  if (isPlainKiller(layout))
    return { first: 4 * LONG, second: 12 * LONG, backtracking: LONG, learning: SHORT }
  return { first: 16 * LONG, second: 0, backtracking: LONG, learning: SHORT }
}

/**
 * Backtracking ends most searches before learning could be set up. If it does not, the two take
 * turns until one ends, and the one that suits the puzzle has the longer turns.
 */
function* alternate(
  grid: SearchGrid,
  newTally: () => Tally,
  budget: Budget,
): Generator<Tally, Tally | undefined> {
  const { layout } = grid
  const { size, cellCount } = layout.geometry
  const start = grid.masks.slice()
  const ends = (searcher: Searcher, length: number): Generator<Tally, boolean> =>
    takeTurn(searcher, length * size * cellCount, budget)
  const turns = turnsFor(grid)
  let backtracker: Searcher = new Backtracker(grid, newTally())
  if (yield* ends(backtracker, turns.first)) return backtracker.tally
  if (budget.left <= 0) return undefined

  const combined = combinedEquations(layout, start).map((each) => equationPropagator(layout, each))
  const propagators = [...grid.propagators, ...combined]
  const root = new SearchGrid(layout, start, propagators)
  if (!reduceByMatching(root)) return newTally()
  const studied = root.masks.slice()
  if (combined.length > 0) backtracker = new Backtracker(root, newTally())
  // The tuned search cannot favour the candidates that have not been seen.
  if (isPlainKiller(layout) && !backtracker.tally.seen)
    backtracker = killerBands(layout, studied, newTally())
  if (turns.second > 0 && (yield* ends(backtracker, turns.second))) return backtracker.tally
  if (budget.left <= 0) return undefined

  const cdcl = new CdclSolver(layout, studied, propagators, newTally())
  for (let lead = turns.lead ?? 0; budget.left > 0; lead = Math.floor(lead * DWINDLING)) {
    if (yield* ends(cdcl, turns.learning + lead)) return cdcl.tally
    // Backtracking counts far faster, once it is among the solutions.
    const length = backtracker.tally.count > 2 ? LONG : turns.backtracking
    if (yield* ends(backtracker, length)) return backtracker.tally
  }
  return undefined
}

/** The most work between two pauses. */
const SLICE = 20_000

/** True if the searcher ends within `work`. Where it pauses makes no difference to where it stops. */
function* takeTurn(searcher: Searcher, work: number, budget: Budget): Generator<Tally, boolean> {
  for (let left = Math.min(budget.left, work); ;) {
    const allowed = Math.min(left, SLICE)
    const slice = { left: allowed }
    const isOver = searcher.advance(slice)
    left -= allowed - slice.left
    budget.left -= allowed - slice.left
    if (isOver) return true
    yield searcher.tally
    if (left <= 0) return false
  }
}
