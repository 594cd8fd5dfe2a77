// A full grid under the rules that hold everywhere, with any regions that they need.
import type { BoxShape } from '../../model/geometry'
import { layoutOf } from '../../model/layout'
import { emptyPuzzle, type Puzzle } from '../../model/puzzle'
import type { Rule } from '../../model/rules'
import { regionsOf } from '../../model/rules/boxes'
import { isAllGiven, JIGSAW, type Variant } from '../../model/variants'
import type { Digit } from '../../model/vocabulary'
import type { Random } from '../random'
import { randomGrid } from '../solution'
import { extraRegions, isIrregular, traded } from './regions'
import { firstGridSearch, randomSolution, solve } from './solution'

export interface FullGrid {
  /** Its rules, and no givens. */
  readonly empty: Puzzle
  readonly solution: readonly Digit[]
}

/** A jigsaw makes so many trades for each cell, or as many as it can in so many batches. */
const TRADES = 3
const ROUNDS = 40

/** The rules that need no clue, and that a grid must be found for. */
export const rulesEverywhere = (variants: readonly Variant[]): Rule[] =>
  variants
    .flatMap(({ forms }) => forms)
    .filter((form) => form.site === 'grid' && !isAllGiven(form))
    .map((form) => form.make([], []))

export const withRegions = (puzzle: Puzzle, regions: readonly number[]): Puzzle => ({
  ...puzzle,
  box: [1, puzzle.size],
  regions,
})

/** Undefined if none turns up in bounded work. Other regions may have one. */
export function fullGrid(
  box: BoxShape,
  variants: readonly Variant[],
  random: Random,
): FullGrid | undefined {
  const everywhere = rulesEverywhere(variants)
  const extra = variants
    .flatMap(({ forms }) => forms.filter(({ site }) => site === 'cells'))
    .flatMap((form) => extraRegions(box, random).map((cells) => form.make(cells, [])))
  const boxed = { ...emptyPuzzle(box), rules: [...everywhere, ...extra] }
  const isJigsaw = variants.includes(JIGSAW)
  if (!isJigsaw && boxed.rules.length === 0)
    return { empty: boxed, solution: randomGrid(box, random) }

  const first = extra.length > 0 ? solve(layoutOf(boxed)) : firstGridSearch(boxed)?.solutions.at(0)
  const start = first && { empty: boxed, solution: first }
  const grid = start && isJigsaw ? asJigsaw(start, random) : start
  return grid && { ...grid, solution: randomSolution(layoutOf(grid.empty), grid.solution, random) }
}

/**
 * Trades cells between the boxes, and keeps each batch of trades that leaves a solution. With another
 * rule few shapes do, so the batches grow and shrink with their luck.
 */
function asJigsaw({ empty: boxed, solution }: FullGrid, random: Random): FullGrid | undefined {
  const { size } = boxed
  let regions = regionsOf(boxed)
  let left = TRADES * size * size
  for (let round = 0, batch = size; round < ROUNDS && left > 0; round++) {
    const trial = traded(regions, batch, random)
    const found = solve(layoutOf(withRegions(boxed, trial)))
    if (found) [regions, solution, left] = [trial, found, left - batch]
    batch = found ? 2 * batch : Math.ceil(batch / 3)
  }
  return isIrregular(regions) ? { empty: withRegions(boxed, regions), solution } : undefined
}
