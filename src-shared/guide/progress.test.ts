import { expect, test } from 'vitest'
import { afterMiss, afterSuccess, dueLessons, goalFor } from './progress'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

test('a technique that is never missed is ticked, and never comes back', () => {
  const record = afterSuccess({}, 0, 1)
  expect(record).toEqual({ isDone: true, solved: 1 })
  expect(dueLessons({ 'x-wing': record }, 1000 * DAY)).toEqual([])
})

test('a missed technique comes back at growing intervals, and then no more', () => {
  let [record, now] = [afterMiss({}, 0), 0]
  for (const wait of [10 * MINUTE, DAY, 3 * DAY, 7 * DAY]) {
    now += wait
    expect(dueLessons({ 'x-wing': record }, now - 1)).toEqual([])
    expect(dueLessons({ 'x-wing': record }, now)).toEqual(['x-wing'])
    record = afterSuccess(record, now, 3)
  }
  expect(record).toEqual({ isDone: true, solved: 4 })
})

test('getting it right straight after a miss counts, but does not put off its review', () => {
  const missed = afterMiss({}, 0)
  expect(afterSuccess(missed, MINUTE, 3)).toEqual({ ...missed, solved: 1 })
})

test('a lesson is ticked at its goal, which is less for the hardest, and an old tick stays', () => {
  expect([1, 3.2, 7.6, 9.5].map(goalFor)).toEqual([3, 3, 2, 1])
  expect(afterSuccess({ solved: 1 }, 0, 3)).toEqual({ solved: 2 })
  expect(afterSuccess({ solved: 2 }, 0, 3)).toEqual({ solved: 3, isDone: true })
  expect(afterSuccess({ isDone: true }, 0, 3)).toEqual({ solved: 1, isDone: true })
})

test('a miss starts the waits again, and keeps the tick', () => {
  expect(afterMiss({ isDone: true, review: { box: 3, due: 0 } }, DAY)).toEqual({
    isDone: true,
    review: { box: 0, due: DAY + 10 * MINUTE },
  })
})

test('reviews come in the order of the course, and an unknown lesson is passed over', () => {
  const missed = afterMiss({}, 0)
  const records = { 'x-wing': missed, unknown: missed, pointing: missed }
  expect(dueLessons(records, DAY)).toEqual(['pointing', 'x-wing'])
})
