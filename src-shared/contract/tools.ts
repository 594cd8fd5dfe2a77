import * as v from 'valibot'
import { ROUTINES } from '../model/consequences'
import type { Contradiction, Routine, RoutineResult, Supposition } from '../model/consequences'
import { MAX_SIZE } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import { arrayOf, CellSchema, DigitSchema } from '../model/schemas'
import type { Candidate } from '../model/vocabulary'
import type { Answers, CellEntry } from '../play/answers'
import { conclusionsFit } from '../play/schemas'
import { PuzzleSchema, type Schemas } from './schemas'

/** The tools that work from the player's position, right or wrong. */
export interface ToolJobs {
  routine(request: { puzzle: Puzzle; routine: Routine }): RoutineResult
  whatIf(request: { puzzle: Puzzle; candidate: Candidate }): Supposition | Contradiction
  answers(request: { puzzle: Puzzle; entries: readonly CellEntry[] }): Answers
}

export const toolJobs: Schemas<ToolJobs> = {
  routine: v.object({ puzzle: PuzzleSchema, routine: v.picklist(ROUTINES) }),
  answers: v.pipe(
    v.object({
      puzzle: PuzzleSchema,
      entries: arrayOf(v.tuple([CellSchema, DigitSchema]), MAX_SIZE ** 2),
    }),
    v.check(
      ({ puzzle, entries }) => entries.every(([cell]) => cell < puzzle.size ** 2),
      'a cell is not on the grid',
    ),
  ),
  whatIf: v.pipe(
    v.object({ puzzle: PuzzleSchema, candidate: v.tuple([CellSchema, DigitSchema]) }),
    v.check(
      ({ puzzle, candidate }) => conclusionsFit(puzzle, { place: [candidate], eliminate: [] }),
      'the candidate is not on the grid',
    ),
  ),
}
