import type { CourseCalls } from '../../src-shared/contract/course'
import { CourseProgressSchema } from '../../src-shared/guide/progress'
import type { Handlers } from '../ipc/handlers'
import type { Store } from './store'

/** Keeps the learner's ticks, reviews and place on disk. */
export function setUpCourse(saved: Store): Handlers<CourseCalls> {
  const file = saved.file('course.json', 'Your progress in Learn', { schema: CourseProgressSchema })
  return {
    loadProgress: () => file.read(),
    saveProgress: (progress) => file.write(progress),
  }
}
