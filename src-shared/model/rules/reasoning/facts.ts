// What holds of a clue whatever its candidates, said once for all the clues that it holds of.
import type { Candidate } from '../../vocabulary'
import type { Clue } from '../clue'
import type { Consequence, MarkedGrid } from '../deduction'
import { isNeeded } from './needed'

/** More would make a step too long to read, and slow to check. */
const MOST_CELLS = 48
const MOST_CLUES = 20

interface Fact<R> {
  /** The candidates that it takes from a clue's cells, where the step cites `among`. */
  takes(clue: Clue<R>, among: readonly Clue<R>[]): readonly Candidate[]
  /** The fact, in sentences. Clues that have the same words share a step. */
  words(clue: Clue<R>): string
}

export function* forAllClues<R>(
  clues: readonly Clue<R>[],
  grid: MarkedGrid,
  fact: Fact<R>,
): Generator<Consequence> {
  let waiting = clues.filter((clue) => fact.takes(clue, clues).length > 0)
  while (waiting.length > 0) {
    const words = fact.words(waiting[0])
    const alike = waiting.filter((clue) => fact.words(clue) === words)
    const cited = withoutSpare(grid, firstFew(alike), fact)
    const eliminate = cited.flatMap((clue) => fact.takes(clue, cited))
    if (eliminate.length > 0)
      yield { because: cited.map(({ code }) => code), eliminate, reason: () => words }
    waiting = waiting.filter((clue) => !cited.includes(clue))
  }
}

function firstFew<R>(clues: readonly Clue<R>[]): Clue<R>[] {
  let cells = 0
  return clues
    .slice(0, MOST_CLUES)
    .filter((clue, i) => (cells += clue.cells.length) <= MOST_CELLS || i === 0)
}

/** A clue that others would do the work of waits for a later step. */
function withoutSpare<R>(
  grid: MarkedGrid,
  clues: readonly Clue<R>[],
  fact: Fact<R>,
): readonly Clue<R>[] {
  let kept = clues
  for (const clue of clues.toReversed()) {
    if (kept.length > 1 && !isNeeded(grid, clue, kept, fact.takes(clue, kept)))
      kept = kept.filter((each) => each !== clue)
  }
  // The step is found again from the clues that it cites, so a second pass must keep them all.
  return kept === clues ? kept : withoutSpare(grid, kept, fact)
}
