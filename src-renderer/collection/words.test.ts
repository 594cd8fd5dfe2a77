import { expect, test } from 'vitest'
import { clashIn } from './words'

test.each([
  [{ technique: 'hidden-pair', nothingHarder: true, minKeySteps: 1 }, 'hidden-pair is a basic'],
  [{ technique: 'x-wing', maxKeySteps: 0 }, 'x-wing is a key step'],
  [{ minClues: 30, maxClues: 20 }, 'Under Clues'],
])('filters that clash are named: %o', (query, cause) => {
  expect(clashIn(query, String)).toContain(cause)
})

test('a puzzle that only uses a basic may have key steps', () => {
  expect(clashIn({ technique: 'hidden-pair', minKeySteps: 1 }, String)).toBeUndefined()
})
