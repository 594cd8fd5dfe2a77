import { digitBit } from '../model/mask'
import { Position } from '../model/position'
import { cluesOf, type Puzzle } from '../model/puzzle'
import type { TechniqueId } from '../model/technique'
import type { Candidate, Digit } from '../model/vocabulary'
import type { Move } from '../play/game'
import type { Hint } from '../play/hint'
import { PlayGrid } from '../play/play-grid'
import { search } from '../search/search'
import { ladderOf, pathBy } from './path'
import { planFor } from './plan'

/** What to tell a player after these moves. A mistake comes before any step. */
export function hintFor(
  puzzle: Puzzle,
  moves: readonly Move[],
  only?: readonly TechniqueId[],
): Hint {
  const grid = new PlayGrid(puzzle, moves)
  const position = grid.position()
  const plan = planFor(position, ladderOf(only))
  if (plan.solvability.solutions === 0) return mistakeIn(grid, moves)
  const first = pathBy(plan, Position.of(position)).next()
  if (!first.done) return { kind: 'step', step: first.value }
  return { kind: 'none', reason: first.value.reason ?? 'The puzzle is solved.' }
}

function mistakeIn(grid: PlayGrid, moves: readonly Move[]): Hint {
  const { puzzle } = grid
  // Digits that came with the file may be a player's too, so the puzzle is judged without them.
  const unplayed = new PlayGrid(puzzle, [
    { kind: 'digit', cells: [...puzzle.givens.keys()], digit: 0 },
  ])
  const { count, solutions } = search(unplayed.position(), 2)
  if (count === 0) {
    const reason = search(cluesOf(puzzle), 1).count
      ? 'The pencil marks that came with this puzzle rule out its solution.'
      : 'The puzzle itself has no solution, so the fault is not yours.'
    return { kind: 'none', reason }
  }
  const solution = count === 1 ? solutions[0] : undefined
  const isSound = (at: PlayGrid): boolean =>
    solution
      ? Object.values(errorsIn(at, solution)).flat().length === 0
      : search(at.position(), 1).count > 0

  const replay = new PlayGrid(puzzle)
  let backTo: number | undefined
  moves.forEach((move, played) => {
    if (isSound(replay)) backTo = played
    replay.apply(move)
  })
  return { kind: 'mistake', backTo, ...errorsIn(grid, solution ?? []) }
}

function errorsIn(
  grid: PlayGrid,
  solution: readonly Digit[],
): { wrongDigits: Candidate[]; wronglyStruck: Candidate[] } {
  const wrongDigits: Candidate[] = []
  const wronglyStruck: Candidate[] = []
  solution.forEach((answer, cell) => {
    const digit = grid.digit(cell)
    if (digit && digit !== answer) wrongDigits.push([cell, digit])
    if (!digit && grid.marks.struck[cell] & digitBit(answer)) wronglyStruck.push([cell, answer])
  })
  return { wrongDigits, wronglyStruck }
}
