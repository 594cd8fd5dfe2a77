import * as v from 'valibot'
import type { Review } from '../explain/review'
import { type Argument, argumentFits, ArgumentSchema } from '../model/argument'
import { geometryOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import { arrayOf, CellSchema, DigitSchema } from '../model/schemas'
import type { Step } from '../model/step'
import type { GameSoFar, Hint, HintRequest, PlayerPosition } from '../play/hint'
import { conclusionsFit, ConclusionsSchema, movesFit, MovesSchema } from '../play/schemas'
import { PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

/** Help for someone who is solving: a hint, and a verdict on their own argument. */
export interface LearnJobs {
  hint(request: HintRequest): Hint
  /** Where hints start from. One `jump` to the player's marks will do for the moves. */
  playerPosition(game: GameSoFar): PlayerPosition
  review(request: { puzzle: Puzzle; argument: Argument }): Review
}

const gameSoFar = {
  puzzle: PuzzleSchema,
  moves: MovesSchema,
  autoCandidates: v.optional(v.boolean()),
}

/** Only a step's conclusions are read here. The rest is its proof, which is for the checker. */
const StepSchema = v.custom<Step>((step) => v.is(ConclusionsSchema, step))

export const learnJobs: Schemas<LearnJobs> = {
  hint: v.pipe(
    v.object({
      ...gameSoFar,
      only: v.optional(TechniquesSchema),
      route: v.optional(arrayOf(StepSchema, 10_000)),
      known: v.optional(arrayOf(v.tuple([CellSchema, DigitSchema]), 100_000)),
    }),
    v.check(
      ({ puzzle, route = [], known = [] }) =>
        [...route, { place: [], eliminate: known }].every((each) => conclusionsFit(puzzle, each)),
      'an earlier hint does not fit the grid',
    ),
    v.check(({ puzzle, moves }) => movesFit(puzzle, moves), 'the moves do not fit the grid'),
  ),
  playerPosition: v.pipe(
    v.object(gameSoFar),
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
}
