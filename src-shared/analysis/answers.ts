// Check and Reveal. Unlike a hint, they look at the solution and give no reason.
import type { Puzzle } from '../model/puzzle'
import type { Candidate } from '../model/vocabulary'
import type { Answers, CellEntry } from '../play/answers'
import { PlayGrid } from '../play/play-grid'
import { search } from '../search/search'

/** What belongs in some cells, against what the player has there. Givens are left out. */
export function answersTo(puzzle: Puzzle, entries: readonly CellEntry[]): Answers {
  // Digits that came with the file may be a player's too, so the puzzle is solved without them.
  const wiped = new PlayGrid(puzzle, [
    { kind: 'digit', cells: [...puzzle.givens.keys()], digit: 0 },
  ])
  const { count, solutions } = search(wiped.position(), 2)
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
