import { createSubscriber } from 'svelte/reactivity'
import type { LessonId } from '../../src-shared/guide/course'
import { dueLessons } from '../../src-shared/guide/progress'
import { guide } from '../services/guide.svelte'

const everyMinute = createSubscriber((update) => {
  const timer = setInterval(update, 60_000)
  return () => clearInterval(timer)
})

/** The lessons that are due for review. What shows them keeps up with the clock. */
export function dueNow(): LessonId[] {
  everyMinute()
  return dueLessons(guide.records, Date.now())
}
