import { layoutOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import type { SolutionCount } from '../model/setting'
import { searchInTurns, startingMasks } from '../search/search'
import { withoutEntries } from './clues'

/** Counts the solutions of a puzzle's clues, exactly up to `limit`. `seen` gathers their candidates. */
export function* countSolutions(
  puzzle: Puzzle,
  limit: number,
  seen?: Int32Array,
): Generator<SolutionCount, SolutionCount> {
  const masks = startingMasks(withoutEntries(puzzle))
  const turns = searchInTurns(layoutOf(puzzle), masks, limit + 1, { left: Infinity }, seen)
  for (let found = 0; ;) {
    const { done, value } = turns.next()
    // A searcher that takes over begins again from none.
    found = Math.max(found, value?.count ?? 0)
    if (done)
      return found > limit ? { found: limit, bound: 'more-than' } : { found, bound: 'exactly' }
    yield { found, bound: 'at-least' }
  }
}
