import * as v from 'valibot'
import type { Example, Judgement } from '../guide/exercise'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import type { Conclusions } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { conclusionsFit, ConclusionsSchema } from '../play/schemas'
import { PuzzleSchema, type Schemas } from './schemas'

export type CourseCalls = Record<never, never>

export const courseCalls: Schemas<CourseCalls> = {}

/** The lessons' examples and practice. */
export interface CourseJobs {
  example(request: { technique: TechniqueId; turn: number }): Example
  judge(answer: { puzzle: Puzzle; technique: TechniqueId; marks: Conclusions }): Judgement
}

const technique = v.pipe(v.string(), v.maxLength(200))

export const courseJobs: Schemas<CourseJobs> = {
  example: v.object({ technique, turn: wholeNumber() }),
  judge: v.pipe(
    v.object({ puzzle: PuzzleSchema, technique, marks: ConclusionsSchema }),
    v.check(({ puzzle, marks }) => conclusionsFit(puzzle, marks), 'a mark is not on the grid'),
  ),
}
