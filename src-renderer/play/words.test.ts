import { expect, test } from 'vitest'
import { plainText } from '../../src-shared/explain/words'
import { range } from '../../src-shared/model/geometry'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { describeMistake } from './words'

const first = (count: number) => range(count).map((cell): Candidate => [cell, cell + 1])

test.each([
  [1, 0, ['The A in r1c1 is wrong.']],
  [
    6,
    2,
    [
      'The A in r1c1, the B in r1c2, the C in r1c3, the D in r1c4 and 2 more are wrong.',
      'You struck out true candidates: the A in r1c1 and the B in r1c2.',
    ],
  ],
  [0, 0, [expect.stringContaining('several solutions')]],
])('%i wrong digits and %i wrongly struck', (wrong, struck, sentences) => {
  const mistake = { wrongDigits: first(wrong), wronglyStruck: first(struck) }
  expect(describeMistake({ kind: 'mistake', ...mistake }, 16, 'letters').map(plainText)).toEqual(
    sentences,
  )
})
