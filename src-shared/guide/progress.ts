// What a learner has done, and when a missed technique comes back: the Leitner system.
import * as v from 'valibot'
import { levelOf } from '../model/level'
import { wholeNumber } from '../model/schemas'
import { ConclusionsSchema } from '../play/schemas'
import { ALL_LESSONS, type LessonId } from './course'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

/** How long a technique waits in each box. Solved when due, it moves on, and from the last it leaves. */
const WAITS: readonly number[] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY]

const MOST_LESSONS = 1000
/** More than a lifetime's practice, and safe to count on from. */
export const MOST_TURNS = 1_000_000_000

const LessonIdSchema = v.pipe(v.string(), v.maxLength(200))

const RecordSchema = v.object({
  isDone: v.optional(v.boolean()),
  /** How many positions were solved without being shown the answer. */
  solved: v.optional(wholeNumber(MOST_TURNS)),
  /** What has been done in the position that waits. */
  work: v.optional(
    v.object({ marks: ConclusionsSchema, help: v.picklist(['none', 'what', 'where']) }),
  ),
  /** The turns of the practice position that waits, and of the next new puzzle. */
  nextPosition: v.optional(wholeNumber(MOST_TURNS)),
  nextPuzzle: v.optional(wholeNumber(MOST_TURNS)),
  review: v.optional(v.object({ box: wholeNumber(WAITS.length - 1), due: wholeNumber() })),
})

export type LessonRecord = Readonly<v.InferOutput<typeof RecordSchema>>

export interface CourseProgress {
  /** Where the learner left off. */
  readonly lesson: LessonId
  readonly isPractising: boolean
  readonly records: Readonly<Partial<Record<LessonId, LessonRecord>>>
}

export const CourseProgressSchema: v.GenericSchema<unknown, CourseProgress> = v.object({
  lesson: LessonIdSchema,
  isPractising: v.boolean(),
  records: v.pipe(v.record(LessonIdSchema, RecordSchema), v.maxEntries(MOST_LESSONS)),
})

export const afterMiss = (record: LessonRecord, now: number): LessonRecord => ({
  ...record,
  review: { box: 0, due: now + WAITS[0] },
})

/** A position waits until it is answered or passed over. */
export const afterPosition = (record: LessonRecord, turn: number): LessonRecord => ({
  ...record,
  nextPosition: turn + 1,
  work: undefined,
})

/** How many solved positions tick the lesson of a technique with this rating. */
export function goalFor(rating: number): number {
  const { id } = levelOf(rating)
  return id === 'extreme' ? 1 : id === 'fiendish' ? 2 : 3
}

/** Meeting the goal ticks a lesson. Only a position solved after the wait shows that it has stuck. */
export function afterSuccess(record: LessonRecord, now: number, goal: number): LessonRecord {
  const solved = (record.solved ?? 0) + 1
  const counted = { ...record, solved, ...(solved >= goal && { isDone: true }) }
  const { review } = record
  if (!review || review.due > now) return counted
  const box = review.box + 1
  return { ...counted, review: box < WAITS.length ? { box, due: now + WAITS[box] } : undefined }
}

/** The lessons that are due for review, in the course's order. */
export const dueLessons = (records: CourseProgress['records'], now: number): LessonId[] =>
  ALL_LESSONS.filter((id) => (records[id]?.review?.due ?? Infinity) <= now)
