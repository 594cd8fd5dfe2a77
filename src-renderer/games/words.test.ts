import { expect, test } from 'vitest'
import { NO_HELP } from '../../src-shared/play/game'
import { clockText, helpText } from './words'

test('the clock shows hours only once there are some', () => {
  expect([7, 247, 3847].map(clockText)).toEqual(['0:07', '4:07', '1:04:07'])
})

test.each([
  [{}, 'No hints'],
  [{ hints: 1 }, '1 hint'],
  [{ hints: 2, checks: 1, tools: 3 }, '2 hints, 1 check and 3 solver moves'],
  [{ looks: 2 }, 'No hints, but 2 looks at the solver'],
  [{ reveals: 3 }, 'No hints, but 3 revealed cells'],
])('help of %j is "%s"', (help, text) => {
  expect(helpText({ ...NO_HELP, ...help })).toBe(text)
})
