import { puzzleKey } from '../../src-shared/model/identity'
import { type Level, levelOf } from '../../src-shared/model/level'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { kindName } from '../../src-shared/model/rules'
import type { GameState, Move } from '../../src-shared/play/game'
import { finishes } from '../games/finishes.svelte'
import { verdict } from '../verdict/verdict.svelte'

/** The open puzzle's level, once it has been rated. */
export function ratedLevel(): Level | undefined {
  const rating = verdict.rating.value?.rating
  return rating ? levelOf(rating) : undefined
}

/** Whether a game began with digits that were not played here, such as a picture's. */
export function cameFilled(moves: readonly Move[]): boolean {
  const start = moves.findLast(({ kind }) => kind === 'jump')
  return start === moves[0] && start?.kind === 'jump' && start.to.values.some(Boolean)
}

/** A puzzle that came part-solved, in its file or as a first move, is left out: its time compares with no other. */
export function recordFinish(
  puzzle: Puzzle,
  { seconds, help }: GameState,
  moves: readonly Move[],
): void {
  if (cameFilled(moves) || puzzle.values?.some(Boolean)) return
  finishes.add({
    key: puzzleKey(puzzle),
    kind: kindName(puzzle),
    level: ratedLevel()?.id,
    seconds,
    help,
    time: Date.now(),
  })
}
