import type { CourseJobs } from '../../../src-shared/contract/course'
import { exampleOf } from '../../../src-shared/guide/examples'
import { judge } from '../../../src-shared/guide/judge'

export const COURSE_HANDLERS: CourseJobs = {
  example: ({ technique, turn }) => exampleOf(technique, turn),
  judge: ({ puzzle, technique, marks }) => judge(puzzle, technique, marks),
}
