import { layoutOf } from '../model/layout'
import type { Repair } from '../model/picture'
import type { Puzzle } from '../model/puzzle'
import type { Digit } from '../model/vocabulary'
import { searchWithin, startingMasks } from '../search/search'

/** Another reading of a given or a sum. Its cost is the log of how much less likely it looked. */
export interface Alternative extends Repair {
  readonly cost: number
}

/** Searches that share one budget, so that no picture takes long. */
export class Searches {
  private readonly budget = { left: 2e6 }

  /** Up to two solutions. Undefined once the budget is spent. */
  solutionsOf(puzzle: Puzzle): readonly (readonly Digit[])[] | undefined {
    return searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, this.budget)?.solutions
  }

  hasOneSolution(puzzle: Puzzle): boolean {
    return this.solutionsOf(puzzle)?.length === 1
  }
}

const MOST_ALTERNATIVES = 12
const MOST_CHANGES = 3
const MOST_COST = 9

export function changed(puzzle: Puzzle, changes: readonly Repair[]): Puzzle {
  const chosen = (part: Repair['part'], cell: number): number | undefined =>
    changes.find((change) => change.part === part && change.cell === cell)?.chosen
  const givens = puzzle.givens.map((digit, cell) => chosen('given', cell) ?? digit)
  const cages = puzzle.cages?.map((cage) => {
    const sum = chosen('sum', cage.cells[0])
    return sum ? { ...cage, sum } : cage
  })
  return { ...puzzle, givens, ...(cages && { cages }) }
}

/** The likeliest few changes that leave one solution, if there are any. */
export function repairsOf(
  puzzle: Puzzle,
  alternatives: readonly Alternative[],
  searches: Searches,
): Alternative[] | undefined {
  const costOf = (changes: readonly Alternative[]): number =>
    changes.reduce((sum, { cost }) => sum + cost, 0)
  let sets: Alternative[][] = [[]]
  for (const next of alternatives.toSorted((a, b) => a.cost - b.cost).slice(0, MOST_ALTERNATIVES)) {
    const open = sets.filter(
      (set) =>
        set.length < MOST_CHANGES &&
        set.every(({ cell, part }) => cell !== next.cell || part !== next.part),
    )
    sets = [...sets, ...open.map((set) => [...set, next]).filter((set) => costOf(set) <= MOST_COST)]
  }
  return sets
    .slice(1)
    .sort((a, b) => costOf(a) - costOf(b))
    .find((changes) => {
      const trial = changed(puzzle, changes)
      return addsUp(trial) && searches.hasOneSolution(trial)
    })
}

/** Whether cages that cover the grid have its total, which is far quicker to see than to search. */
function addsUp({ size, cages = [] }: Puzzle): boolean {
  const summed = cages.filter(({ sum }) => sum)
  if (summed.flatMap(({ cells }) => cells).length < size * size) return true
  return summed.reduce((total, { sum = 0 }) => total + sum, 0) === (size * size * (size + 1)) / 2
}
