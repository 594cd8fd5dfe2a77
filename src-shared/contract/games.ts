import * as v from 'valibot'
import type { Progress } from '../play/game'
import type { Puzzle } from '../model/puzzle'
import { type Finish, FinishSchema } from '../play/statistics'
import { PuzzleSchema, type Schemas } from './schemas'

/** What has been played, across all games. */
export interface GamesCalls {
  progressOf(puzzle: Puzzle): Progress | undefined
  /** In the order in which they came. */
  listFinishes(): readonly Finish[]
  saveFinish(finish: Finish): void
  /** Opens the list's next puzzle that has no game. False if there is none, or the board's is not listed. */
  pickNextUnplayed(): boolean
}

export const gamesCalls: Schemas<GamesCalls> = {
  progressOf: PuzzleSchema,
  listFinishes: v.undefined(),
  saveFinish: FinishSchema,
  pickNextUnplayed: v.undefined(),
}
