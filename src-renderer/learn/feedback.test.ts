import { expect, test } from 'vitest'
import { plainText } from '../../src-shared/explain/words'
import type { Judgement } from '../../src-shared/guide/exercise'
import { range } from '../../src-shared/model/geometry'
import { clueTo, feedbackOn } from './feedback'

test.each<[Judgement, string]>([
  [
    { kind: 'false', marks: { place: [[10, 4]], eliminate: [] } },
    'Not so: the solution does not have the 4 in r2c2.',
  ],
  [
    { kind: 'false', marks: { place: [], eliminate: range(6).map((cell) => [cell, cell + 1]) } },
    'Not so: the solution needs the 1 in r1c1, the 2 in r1c2, the 3 in r1c3, the 4 in r1c4 and 2 more.',
  ],
  [
    { kind: 'unproved', marks: { place: [[0, 1]], eliminate: [[80, 9]] } },
    'Your marks are true, but no X-Wing step found here places the 1 in r1c1 or removes the 9 in r9c9.',
  ],
  [
    { kind: 'incomplete', toPlace: 1, toRemove: 2 },
    'Right so far. The same step places one more digit and removes two more candidates.',
  ],
])('%j', (judgement, text) => {
  expect(plainText(feedbackOn(judgement, 'X-Wing', 9))).toBe(text)
})

test('a clue names the digits, and only counts the cells', () => {
  expect(clueTo({ place: [[10, 4]], eliminate: [] })).toBe('Here it places 4 in one cell.')
  const eliminate = range(3).map((i) => [i % 2, 7 - i] as const)
  expect(clueTo({ place: [], eliminate })).toBe('Here it removes 5, 6 and 7 from two cells.')
})
