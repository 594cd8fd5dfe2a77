import * as v from 'valibot'
import type { Review } from '../explain/review'
import type { Example, Judgement } from '../guide/exercise'
import { type Argument, argumentFits, ArgumentSchema } from '../model/argument'
import { geometryOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import type { Conclusions } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Move } from '../play/game'
import type { GameSoFar, Hint, PlayerPosition } from '../play/hint'
import { conclusionsFit, ConclusionsSchema, movesFit, MovesSchema } from '../play/schemas'
import { PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

/** Help for someone who is solving: a hint in a game, and the guide's examples and practice. */
export interface LearnJobs {
  hint(request: { puzzle: Puzzle; moves: readonly Move[]; only?: readonly TechniqueId[] }): Hint
  /** Where hints start from. One `jump` to the player's marks will do for the moves. */
  playerPosition(game: GameSoFar): PlayerPosition
  review(request: { puzzle: Puzzle; argument: Argument }): Review
  example(request: { technique: TechniqueId; turn: number }): Example
  judge(answer: { puzzle: Puzzle; technique: TechniqueId; marks: Conclusions }): Judgement
}

const technique = v.pipe(v.string(), v.maxLength(200))

export const learnJobs: Schemas<LearnJobs> = {
  hint: v.pipe(
    v.object({ puzzle: PuzzleSchema, moves: MovesSchema, only: v.optional(TechniquesSchema) }),
    v.check(({ puzzle, moves }) => movesFit(puzzle, moves), 'the moves do not fit the grid'),
  ),
  playerPosition: v.pipe(
    v.object({ puzzle: PuzzleSchema, moves: MovesSchema, autoCandidates: v.optional(v.boolean()) }),
    v.check(({ puzzle, moves }) => movesFit(puzzle, moves), 'the moves do not fit the grid'),
  ),
  review: v.pipe(
    v.object({ puzzle: PuzzleSchema, argument: ArgumentSchema }),
    v.check(
      ({ puzzle, argument }) =>
        argumentFits(argument, puzzle.size, geometryOf(puzzle).houses.length),
      'the argument is not on the grid',
    ),
  ),
  example: v.object({ technique, turn: wholeNumber() }),
  judge: v.pipe(
    v.object({ puzzle: PuzzleSchema, technique, marks: ConclusionsSchema }),
    v.check(({ puzzle, marks }) => conclusionsFit(puzzle, marks), 'a mark is not on the grid'),
  ),
}
