import * as v from 'valibot'
import { ROUTINES } from '../model/consequences'
import type { Contradiction, Routine, RoutineResult, Supposition } from '../model/consequences'
import type { Puzzle } from '../model/puzzle'
import { CellSchema, DigitSchema } from '../model/schemas'
import type { Candidate } from '../model/vocabulary'
import { conclusionsFit } from '../play/schemas'
import { PuzzleSchema, type Schemas } from './schemas'

/** The tools that work from the player's position, right or wrong. */
export interface ToolJobs {
  routine(request: { puzzle: Puzzle; routine: Routine }): RoutineResult
  whatIf(request: { puzzle: Puzzle; candidate: Candidate }): Supposition | Contradiction
}

export const toolJobs: Schemas<ToolJobs> = {
  routine: v.object({ puzzle: PuzzleSchema, routine: v.picklist(ROUTINES) }),
  whatIf: v.pipe(
    v.object({ puzzle: PuzzleSchema, candidate: v.tuple([CellSchema, DigitSchema]) }),
    v.check(
      ({ puzzle, candidate }) => conclusionsFit(puzzle, { place: [candidate], eliminate: [] }),
      'the candidate is not on the grid',
    ),
  ),
}
