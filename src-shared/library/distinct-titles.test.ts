import { expect, test } from 'vitest'
import { emptyPuzzle } from '../model/puzzle'
import { withDistinctTitles } from './distinct-titles'

test.each([
  [
    ['A', 'B', 'A', 'A'],
    ['A (3)', 'B', 'A (2)', 'A'],
  ],
  [
    ['A (2)', 'A', 'A'],
    ['A (2)', 'A (3)', 'A'],
  ],
  [
    [undefined, undefined],
    ['Untitled (2)', 'Untitled'],
  ],
])('%j are told apart as %j', (titles, distinct) => {
  const puzzles = titles.map((title) => ({ ...emptyPuzzle([2, 2]), title }))
  expect(withDistinctTitles(puzzles).map(({ title }) => title)).toEqual(distinct)
})
