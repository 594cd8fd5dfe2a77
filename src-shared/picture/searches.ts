import { layoutOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import type { Digit } from '../model/vocabulary'
import { searchWithin, startingMasks } from '../search/search'

type Solutions = readonly (readonly Digit[])[]

/** The searches for one grid. They share a budget of about a second, so that no picture takes long. */
export class Searches {
  private readonly budget = { left: 2e6 }
  private readonly known = new Map<string, Solutions | undefined>()

  /** Up to two solutions. Undefined once the budget is spent. */
  solutionsOf(puzzle: Puzzle): Solutions | undefined {
    const key = JSON.stringify(puzzle)
    if (!this.known.has(key)) this.known.set(key, addsUp(puzzle) ? this.search(puzzle) : [])
    return this.known.get(key)
  }

  hasOneSolution(puzzle: Puzzle): boolean {
    return this.solutionsOf(puzzle)?.length === 1
  }

  private search(puzzle: Puzzle): Solutions | undefined {
    return searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, this.budget)?.solutions
  }
}

/** Whether cages that cover the grid have its total, which is far quicker to see than to search. */
function addsUp({ size, cages = [] }: Puzzle): boolean {
  const summed = cages.filter(({ sum }) => sum)
  if (summed.flatMap(({ cells }) => cells).length < size * size) return true
  return summed.reduce((total, { sum = 0 }) => total + sum, 0) === (size * size * (size + 1)) / 2
}
