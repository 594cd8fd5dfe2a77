import * as v from 'valibot'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import type { Digit } from '../model/vocabulary'
import { PuzzleSchema, type Schemas } from './schemas'

export interface KillerJobs {
  combinations(request: { puzzle: Puzzle; cage: number; limit: number }): {
    count: number
    combinations: Digit[][]
  }
}

export const killerJobs: Schemas<KillerJobs> = {
  combinations: v.pipe(
    v.object({ puzzle: PuzzleSchema, cage: wholeNumber(), limit: wholeNumber(1000) }),
    v.check(({ puzzle, cage }) => cage < (puzzle.cages?.length ?? 0), 'there is no such cage'),
  ),
}
