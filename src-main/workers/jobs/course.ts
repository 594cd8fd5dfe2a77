import type { CourseJobs } from '../../../src-shared/contract/course'
import { exampleOf } from '../../../src-shared/guide/examples'
import { judge } from '../../../src-shared/guide/judge'
import { practiceFor, puzzleFor } from '../../../src-shared/guide/practice'
import { puzzleStockOf } from '../../../src-shared/guide/stock'

export const COURSE_HANDLERS: CourseJobs = {
  example: ({ technique, turn }) => exampleOf(technique, turn),
  practice: ({ technique, turn }) => practiceFor(technique, turn),
  puzzleNeed: (technique) => puzzleStockOf(technique)?.need ?? null,
  puzzleToPlay: ({ technique, turn }) => puzzleFor(technique, turn),
  judge: ({ puzzle, technique, marks }) => judge(puzzle, technique, marks),
}
