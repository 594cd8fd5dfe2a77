import { expect, test } from 'vitest'
import { digitList } from './digit-list'

test.each([
  [[1, 2, 3, 4, 9], '1 2 3 4 9'],
  [[1, 2, 3, 4, 5, 7, 9, 10, 14, 15, 16], '1–5 7 9 10 14–16'],
])('%j is listed as %s', (digits, text) => expect(digitList(digits)).toBe(text))
