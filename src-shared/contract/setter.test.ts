import * as v from 'valibot'
import { expect, test } from 'vitest'
import { survey } from '../setting/survey'
import { randomPuzzle } from '../testing/puzzles'
import { setterJobs } from './setter'

test('a survey that finds a spare sign can be sent back with the next request', () => {
  const { puzzle, solution } = randomPuzzle([2, 2], 1)
  const rules = [{ kind: 'greater-than', cells: solution[0] > solution[1] ? [0, 1] : [1, 0] }]
  const request = {
    puzzle: { ...puzzle, rules },
    limit: 10,
    wantsCandidates: true,
    wantsSpare: true,
  }
  const turns = survey(request)
  let turn = turns.next()
  while (!turn.done) turn = turns.next()
  const known = turn.value
  expect(known.spare.found).toContainEqual(expect.objectContaining({ kind: 'drawn' }))
  expect(v.parse(setterJobs.survey, { ...request, known }).known.spare).toEqual(known.spare)
})
