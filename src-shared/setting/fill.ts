import { Random } from '../generate/random'
import { layoutOf } from '../model/layout'
import { bitsOf } from '../model/mask'
import type { Puzzle } from '../model/puzzle'
import type { FillOutcome, WorkProgress, FillRequest } from '../model/setting'
import type { Cell } from '../model/vocabulary'
import { searchInTurns, startingMasks } from '../search/search'
import { Annealer } from './annealer'
import { withGiven, withoutEntries } from './clues'
import { reporting } from './effort'
import { Pattern, type Grid } from './pattern'
import { patternFault } from './pattern-fault'

/** The most work that a fill does before it gives up: half a minute, give or take. */
const WORK = 3e8
/** With no more fillings than this, all are tried, so that a failure is a proof. */
const FEW = 1000

/** Chooses givens for some cells, so that the puzzle has exactly one solution. */
export function* fillPattern(
  request: FillRequest,
  work = WORK,
): Generator<WorkProgress, FillOutcome> {
  const cells = [...new Set(request.cells)]
  const blank = withGiven(withoutEntries(request.puzzle), cells, 0)
  const layout = layoutOf(blank)
  const fault = patternFault(blank, layout, cells)
  if (fault) return { kind: 'impossible', fault }

  const budget = { left: work }
  const random = new Random(request.seed)
  const pattern = new Pattern(layout, startingMasks(blank), cells, budget)
  const annealer = new Annealer(pattern, random)
  const progress = (): WorkProgress => ({
    share: Math.min(1, 1 - budget.left / work),
    solutions: annealer.best?.count,
  })
  const filledFrom = (grid: Grid): Puzzle => ({
    ...blank,
    givens: blank.givens.map((given, cell) => (cells.includes(cell) ? grid[cell] : given)),
  })

  const first = yield* reporting(searchInTurns(layout, pattern.blank, 1, budget), progress)
  if (!first) return { kind: 'gave-up' }
  if (first.count === 0) return { kind: 'impossible', fault: { kind: 'no-solution' } }

  if (hasFewFillings(pattern)) {
    const grid = yield* reporting(tryAll(pattern, pattern.blank, cells, random), progress)
    if (grid) return { kind: 'filled', puzzle: filledFrom(grid) }
    if (budget.left <= 0) return { kind: 'gave-up' }
    return { kind: 'impossible', fault: { kind: 'all-tried' } }
  }

  yield* reporting(annealer.run(first.solutions[0]), progress)
  const { best } = annealer
  if (best?.count === 1) return { kind: 'filled', puzzle: filledFrom(best.grid) }
  const closest = best && { puzzle: filledFrom(best.grid), solutions: best.count }
  return { kind: 'gave-up', closest }
}

function hasFewFillings(pattern: Pattern): boolean {
  const { size } = pattern.layout.geometry
  if (size ** pattern.cells.length <= FEW) return true
  // Enough to write every cell of every solution a few times over.
  const effort = (8 * FEW) / size
  return (pattern.search(pattern.blank, FEW + 1, effort)?.count ?? Infinity) <= FEW
}

/** Depth first through the digits of `cells`, for a filling with one solution. Gives that solution. */
function* tryAll(
  pattern: Pattern,
  masks: Int32Array,
  cells: readonly Cell[],
  random: Random,
): Generator<unknown, Grid | undefined> {
  const { layout, budget } = pattern
  const result = yield* searchInTurns(layout, masks, 2, budget)
  if (result?.count !== 2) return result?.solutions.at(0)
  if (cells.length === 0) return undefined
  const [cell, ...rest] = cells
  for (const bit of random.shuffled(bitsOf(pattern.propagate(masks)?.masks[cell] ?? 0))) {
    yield
    const grid = yield* tryAll(pattern, masks.with(cell, 1 << bit), rest, random)
    if (grid || budget.left <= 0) return grid
  }
  return undefined
}
