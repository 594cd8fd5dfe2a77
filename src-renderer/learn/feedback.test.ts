import { expect, test } from 'vitest'
import { plainText } from '../../src-shared/explain/words'
import type { Judgement } from '../../src-shared/guide/exercise'
import { range } from '../../src-shared/model/geometry'
import { classicLayout } from '../../src-shared/model/layout'
import { clueTo, feedbackOn } from './feedback'

test.each<[Judgement, string]>([
  [
    { kind: 'false', marks: { place: [[10, 4]], eliminate: [] } },
    'Not so: nothing forces the 4 in r2c2. A digit that fits for now can still be wrong.',
  ],
  [
    { kind: 'clash', mark: [27, 5], conflict: { cells: [27, 31], house: 3, message: '' } },
    'Not so: row 4 already has a 5.',
  ],
  [
    { kind: 'false', marks: { place: [], eliminate: range(6).map((cell) => [cell, cell + 1]) } },
    'Not so: nothing rules out the 1 in r1c1, the 2 in r1c2, the 3 in r1c3, the 4 in r1c4 and 2 more. Remove only what the pattern makes impossible.',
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
  expect(plainText(feedbackOn(judgement, 'X-Wing', classicLayout([3, 3]).geometry))).toBe(text)
})

test('a clue names the digits, and only counts the cells', () => {
  const single = { place: [[10, 4] as const], eliminate: [] }
  expect(clueTo({ technique: 'hidden-single', ...single })).toBe('The digit to place is 4.')
  expect(clueTo({ technique: 'full-house', ...single })).toBe('')
  const eliminate = range(3).map((i) => [i % 2, 7 - i] as const)
  expect(clueTo({ technique: 'naked-triple', place: [], eliminate })).toBe(
    'You can remove 5, 6 and 7 from two cells.',
  )
})
