import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathOf } from '../../src-shared/analysis/path'
import { CALLS, JOBS } from '../../src-shared/ipc'
import { findConflicts } from '../../src-shared/rules/conflicts'
import { FUZZ, spoiled } from '../../src-shared/testing/fuzz'
import { randomMarks } from '../../src-shared/testing/puzzles'
import { JOB_HANDLERS } from '../workers/jobs'
import { checkedRequest } from './request'

const { puzzle: marked, solution } = randomMarks([2, 2], 1)
const puzzle = { ...marked, cages: [{ sum: solution[0] + solution[1], cells: [0, 1] }] }
const moves = [
  { kind: 'mark', layer: 'struck', cells: [3], digit: 2, on: true },
  { kind: 'step', place: [[5, solution[5]]], eliminate: [] },
]

test.each([
  ['an unknown name', 'constructor', undefined, /unknown/],
  [
    'a digit off the grid',
    'validate',
    { ...puzzle, givens: puzzle.givens.with(5, 7) },
    /r2c2 holds 7/,
  ],
  ['a short grid', 'validate', { ...puzzle, givens: [1] }, /has 1 cells/],
  [
    'a huge sparse list',
    'validate',
    { ...puzzle, givens: new Array(2 ** 31) },
    /at givens: too long/,
  ],
])('%s is refused', (_, name, request, message) => {
  expect(() => checkedRequest(CALLS, name, request)).toThrow(message)
})

/** The request if it passes the check. A refusal must be the check's own, in words. */
function admitted(schemas, name: string, payload: unknown) {
  try {
    return [checkedRequest(schemas, name, payload).request]
  } catch (error) {
    expect((error as Error).message).toMatch(/^The request ".*" was refused/)
    return []
  }
}

test('any payload is refused in words or let through', () => {
  for (const schemas of [CALLS, JOBS]) {
    const names = fc.constantFrom(...Object.keys(schemas))
    fc.assert(
      fc.property(names, fc.anything(), (name, payload) => void admitted(schemas, name, payload)),
      FUZZ,
    )
  }
})

test.each([
  ['solve', puzzle],
  ['diagnose', puzzle],
  ['rate', puzzle],
  ['path', { puzzle, only: ['naked-single', 'aic'] }],
  ['firstStep', { puzzle, lemmas: [] }],
  ['shortPath', { puzzle }],
  ['openSteps', { puzzle, limit: 2 }],
  ['whyNot', { puzzle, candidate: [3, 2] }],
  ['combinations', { puzzle, cage: 0, limit: 5 }],
  [
    'sumCombinations',
    { size: 9, cells: 3, sum: 15, required: [1], barred: [], mayRepeat: false, limit: 5 },
  ],
  ['answers', { puzzle, entries: [[3, 2]] }],
  ['hint', { puzzle, moves }],
  ['hint', { puzzle, moves: [], route: [pathOf(puzzle).next().value], known: [[3, 2]] }],
  ['playerPosition', { puzzle, moves, autoCandidates: true }],
])('whatever passes the check, %s answers', (name, good) => {
  expect(admitted(JOBS, name, good)).toHaveLength(1)
  const answers = (payload: unknown) => {
    for (const request of admitted(JOBS, name, payload)) {
      if (name !== 'sumCombinations') findConflicts(request.puzzle ?? request)
      const result = JOB_HANDLERS[name](request)
      expect(result && 'next' in result ? [...result] : result).toBeTypeOf('object')
    }
  }
  fc.assert(fc.property(spoiled(good), answers), FUZZ)
})
