import * as v from 'valibot'
import type { Example, Judgement, Need, Practice, PuzzleToPlay } from '../guide/exercise'
import { MOST_TURNS, type CourseProgress, CourseProgressSchema } from '../guide/progress'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import type { Conclusions } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { conclusionsFit, ConclusionsSchema } from '../play/schemas'
import { PuzzleSchema, type Schemas } from './schemas'

export interface CourseCalls {
  loadProgress(): CourseProgress | undefined
  saveProgress(progress: CourseProgress): void
}

export const courseCalls: Schemas<CourseCalls> = {
  loadProgress: v.undefined(),
  saveProgress: CourseProgressSchema,
}

/** Which of a technique's examples, positions or puzzles is wanted, from 0. */
interface Turn {
  technique: TechniqueId
  turn: number
}

/** The lessons' examples and practice. */
export interface CourseJobs {
  example(request: Turn): Example
  practice(request: Turn): Practice
  /** What the course's puzzles for a technique are like, or null if it has none. */
  puzzleNeed(technique: TechniqueId): Need | null
  puzzleToPlay(request: Turn): PuzzleToPlay
  judge(answer: { puzzle: Puzzle; technique: TechniqueId; marks: Conclusions }): Judgement
}

const technique = v.pipe(v.string(), v.maxLength(200))
const turn = v.object({ technique, turn: wholeNumber(MOST_TURNS) })

export const courseJobs: Schemas<CourseJobs> = {
  example: turn,
  practice: turn,
  puzzleNeed: technique,
  puzzleToPlay: turn,
  judge: v.pipe(
    v.object({ puzzle: PuzzleSchema, technique, marks: ConclusionsSchema }),
    v.check(({ puzzle, marks }) => conclusionsFit(puzzle, marks), 'a mark is not on the grid'),
  ),
}
