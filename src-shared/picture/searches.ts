import { layoutOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import { wrongTotalOf } from '../model/rules/cage'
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
    if (!this.known.has(key)) this.known.set(key, this.search(puzzle))
    return this.known.get(key)
  }

  hasOneSolution(puzzle: Puzzle): boolean {
    return this.solutionsOf(puzzle)?.length === 1
  }

  private search(puzzle: Puzzle): Solutions | undefined {
    // This is far quicker to see than to search.
    if (wrongTotalOf(puzzle.size, puzzle.cages)) return []
    return searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, this.budget)?.solutions
  }
}
