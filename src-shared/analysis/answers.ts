// Check and Reveal. Unlike a hint, they look at the solution and give no reason.
import type { Puzzle } from '../model/puzzle'
import type { Candidate } from '../model/vocabulary'
import type { Answers, CellEntry } from '../play/answers'
import { search } from '../search/search'
import { unplayedGrid } from './hint-position'

/** What belongs in some cells, against what the player has there. Givens are left out. */
export function answersTo(puzzle: Puzzle, entries: readonly CellEntry[]): Answers {
  const { count, solutions } = search(unplayedGrid(puzzle).position(), 2)
  if (count !== 1) return { kind: count === 0 ? 'no-solution' : 'many-solutions' }
  const [solution] = solutions
  const [right, wrong, empty]: Candidate[][] = [[], [], []]
  for (const [cell, digit] of entries) {
    if (puzzle.givens[cell]) continue
    const among = digit === solution[cell] ? right : digit ? wrong : empty
    among.push([cell, solution[cell]])
  }
  return { kind: 'answers', right, wrong, empty }
}
