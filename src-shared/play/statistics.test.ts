import { expect, test } from 'vitest'
import { NO_HELP } from './game'
import { daysInARow, type Finish, tallyOf, withFinish } from './statistics'

const finish = (fields: Partial<Finish>): Finish => ({
  key: 'a',
  kind: '9x9',
  level: 'easy',
  seconds: 100,
  help: NO_HELP,
  time: 0,
  ...fields,
})
const hinted = finish({ key: 'b', seconds: 20, help: { ...NO_HELP, hints: 1 } })

test('a time without help beats any time with it, within its kind and level', () => {
  const others = [finish({ level: 'hard', seconds: 1 }), finish({ kind: '4x4', seconds: 1 })]
  const all = [finish({ seconds: 301 }), hinted, finish({}), ...others]
  expect(tallyOf(all, '9x9', 'easy')).toEqual({
    solved: 3,
    unaided: 2,
    best: finish({}),
    averageSeconds: 140,
  })
  expect(tallyOf([hinted], '9x9', 'easy')?.best).toBe(hinted)
  expect(tallyOf(all, '9x9', 'medium')).toBeUndefined()
})

test('a puzzle counts once, and may learn its level late', () => {
  const unrated = [hinted, finish({ level: undefined })]
  const rated = withFinish(unrated, finish({ seconds: 5 }))
  expect(rated).toEqual([hinted, finish({})])
  expect(withFinish(rated, finish({ seconds: 5, level: 'hard' }))).toBe(rated)
})

test.each([
  [[], 0],
  [[0, 0], 1],
  [[-1, -2], 2],
  [[0, -1, -2, -4], 3],
  [[-2, -3], 0],
])('finishes on the days %j make a run of %i', (days, run) => {
  const finishes = days.map((day) => finish({ time: new Date(2027, 0, 2 + day, 23, 59).getTime() }))
  expect(daysInARow(finishes, new Date(2027, 0, 2, 0, 1))).toBe(run)
})
