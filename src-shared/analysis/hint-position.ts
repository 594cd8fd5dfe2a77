// Where a player stands: the position that hints start from, or the mistake that comes first.
import { digitBit } from '../model/mask'
import { cluesOf, type Puzzle } from '../model/puzzle'
import { byKnownRules, hasRulesText } from '../model/unknown-rule'
import type { Solvability } from '../model/verdict'
import type { Candidate, Cell, Digit, Mask } from '../model/vocabulary'
import type { Move } from '../play/game'
import type { GameSoFar, Mistake, NoHint, PlayerPosition } from '../play/hint'
import { PlayGrid } from '../play/play-grid'
import { search } from '../search/search'

/** A game that can still be solved, with its candidates cell by cell. */
export interface Standing {
  readonly kind: 'standing'
  readonly grid: PlayGrid
  /** Before any notes are read. */
  readonly bare: readonly Mask[]
  readonly candidates: readonly Mask[]
  readonly doubts: readonly Cell[]
  /** Where there is one solution even without the notes. */
  readonly solvability?: Solvability
}

export function playerPosition(game: GameSoFar): PlayerPosition {
  const standing = standingIn(game)
  if (standing.kind !== 'standing') return standing
  const { grid, candidates, doubts } = standing
  return { kind: 'position', position: grid.position((cell) => candidates[cell]), doubts }
}

/** `known` are eliminations that the player has been shown. Each counts unless a mark denies it. */
export function standingIn(
  { puzzle, moves, autoCandidates }: GameSoFar,
  known: readonly Candidate[] = [],
): Standing | Mistake | NoHint {
  const grid = new PlayGrid(puzzle, moves)
  const { count, solutions } = search(grid.position(), 2)
  if (count === 0) {
    // An older game may have struck a candidate by rubbing out a note, which is no mistake.
    return moves.some(mayStrikeUnasked)
      ? standingIn({ puzzle, moves: moves.map(asNoteOnly), autoCandidates }, known)
      : mistakeIn(grid, moves)
  }
  const cells = [...puzzle.givens.keys()]
  const bare = cells.map((cell) => (autoCandidates ? grid.candidates(cell) : grid.unstruck(cell)))
  const candidates = [...bare]
  const doubts: Cell[] = []
  let [solution] = solutions
  const solvability: Solvability | undefined = count === 1 ? { solutions: 1, solution } : undefined
  const standing: Standing = { kind: 'standing', grid, bare, candidates, doubts, solvability }
  if (autoCandidates) return standing

  /** Keeps a cell to some digits, if a solution is then left. */
  const narrow = (cell: Cell, digits: Mask): boolean => {
    if (!(digits & digitBit(solution[cell]))) {
      const trial = candidates.with(cell, candidates[cell] & digits)
      const position = count > 1 && grid.position((each) => trial[each])
      const other = position && search(position, 1).solutions.at(0)
      if (!other) return false
      solution = other
    }
    candidates[cell] &= digits
    return true
  }
  for (const cell of cells) {
    const marks = grid.notes('centre', cell)
    if (marks && !narrow(cell, marks)) doubts.push(cell)
  }
  for (const [cell, digit] of known) {
    if (!(grid.allNotes(cell) & digitBit(digit))) narrow(cell, ~digitBit(digit))
  }
  return standing
}

const mayStrikeUnasked = (move: Move): move is Extract<Move, { kind: 'mark' }> =>
  move.kind === 'mark' && move.layer !== 'struck' && !move.on && !move.isNoteOnly

const asNoteOnly = (move: Move): Move =>
  mayStrikeUnasked(move) ? { ...move, isNoteOnly: true } : move

/** Digits that came with the file may be a player's too, so a puzzle is judged without them. */
export const unplayedGrid = (puzzle: Puzzle): PlayGrid =>
  new PlayGrid(puzzle, [{ kind: 'digit', cells: [...puzzle.givens.keys()], digit: 0 }])

function mistakeIn(grid: PlayGrid, moves: readonly Move[]): Mistake | NoHint {
  const { puzzle } = grid
  const unplayed = unplayedGrid(puzzle)
  const { count, solutions } = search(unplayed.position(), 2)
  if (count === 0) {
    const reason = search(cluesOf(puzzle), 1).count
      ? 'The pencil marks that came with this puzzle rule out its solution.'
      : hasRulesText(puzzle)
        ? byKnownRules('no-solution')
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
  if (solution) return { kind: 'mistake', backTo, ...errorsIn(grid, solution) }
  const isInNoSolution = ([cell, digit]: Candidate): boolean =>
    solutions.every((each) => each[cell] !== digit) &&
    search({ ...unplayed.position(), values: unplayed.marks.values.with(cell, digit) }, 1).count ===
      0
  const entered = [...grid.marks.values.entries()].filter(([, digit]) => digit)
  return { kind: 'mistake', backTo, wrongDigits: entered.filter(isInNoSolution), wronglyStruck: [] }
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
