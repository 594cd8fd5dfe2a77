import { expect, test } from 'vitest'
import { Position } from '../model/position'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Family, Premises, Requirement } from '../model/technique'
import { killerOf } from '../testing/killers'
import { marked, techniqueOf } from '../testing/patterns'
import { puzzleOf } from '../testing/puzzles'
import { JIGSAW } from '../testing/texts'
import { TEACHING_LADDER } from './ladders/teaching'
import { nextStep, openSteps, solveByLogic } from './solve'
import type { Finding, Technique } from './technique'
import { tightFirst, withoutSpareTruths } from './trim'

const position = Position.of(marked('r1c12=12 r9c9=34'))

const TIGHT: Finding = {
  eliminate: [[2, 1]],
  pattern: { kind: 'naked-subset', cells: [0, 1], digits: [1, 2], houses: [0] },
  because: ['r1c1', 'r1c2'],
}
const LOOSE: Finding = { ...TIGHT, because: [...TIGHT.because, 'r9c9'] }
const LOOSE_ELSEWHERE: Finding = { ...LOOSE, eliminate: [[3, 1]] }

const offering = (family: Family, ...findings: Finding[]): Technique => ({
  id: family,
  name: family,
  family,
  rating: 7,
  idea: '',
  lesson: '',
  mayBeLoose: family === 'nets' ? undefined : true,
  names: () => true,
  find: () => findings,
})

test.each([
  ['a later tight pattern', [offering('als', LOOSE), offering('chains', TIGHT)], 'chains'],
  ['no later loose pattern', [offering('als', LOOSE), offering('chains', LOOSE)], 'als'],
  ['a net', [offering('fish', LOOSE), offering('nets', TIGHT)], 'nets'],
  [
    'no last resort',
    [offering('als', LOOSE), { ...offering('nets', TIGHT), isLastResort: true as const }],
    'als',
  ],
])('a pattern with spare truths gives way to %s', (_, ladder, id) => {
  expect(nextStep(position, ladder, {})?.technique).toBe(id)
})

test('a pattern with spare truths gives way to a tight one of its own technique', () => {
  expect(nextStep(position, [offering('als', LOOSE, TIGHT)], {})).toMatchObject(TIGHT)
})

test('a pattern with spare truths comes last, and never hides a tight way to its end', () => {
  const found = tightFirst(position, [LOOSE, LOOSE_ELSEWHERE, TIGHT, TIGHT])
  expect([...found]).toEqual([TIGHT, LOOSE_ELSEWHERE])
})

test('no step of a path has a pattern larger than its proof', () => {
  // An ALS-XZ with a spare cell is the last pattern open at one point.
  const at = Position.of(
    puzzleOf('..1..7.6..23...9......5....8...2........4.6...561....4.1..74....8....5..9....3.48'),
  )
  for (const step of solveByLogic(at, TEACHING_LADDER, { unique: 'givens' })) {
    expect(withoutSpareTruths(at, step).because, step.technique).toEqual(step.because)
  }
  expect(at.isFull).toBe(true)
})

test.each([
  ['needs the house', 'r1c8(239) r2c8(78)', 'rule-of-45'],
  ['follows from one of its cages', 'r1c8(39) r2c8(67)', 'cage-combinations'],
])('where the rule of 45 %s (%s), the step is %s', (_, marks, id) => {
  const notes = `12:r1c123 17:r1c456 19:r1c78,r2c8 r1c9=4 r1c7(39) ${marks}`
  const ladder = ['rule-of-45', 'cage-combinations'].map(techniqueOf)
  expect(nextStep(Position.of(killerOf(notes)), ladder, {})?.technique).toBe(id)
})

test.each<[Requirement, Partial<Puzzle>, Premises, boolean]>([
  ['classic', {}, {}, true],
  ['classic', { rules: BOTH_DIAGONALS }, {}, false],
  ['classic', { cages: [{ cells: [0, 1] }] }, {}, false],
  ['boxes', JIGSAW, {}, true],
  ['boxes', { box: [1, 4], rules: [{ kind: 'no-boxes' }] }, {}, false],
  ['jigsaw', JIGSAW, {}, true],
  ['jigsaw', { rules: BOTH_DIAGONALS }, {}, false],
  ['cages', { cages: [{ cells: [0, 1] }] }, {}, true],
  ['cages', { rules: [{ kind: 'extra-region', cells: [0, 15] }] }, {}, false],
  ['irregular-peers', { rules: [{ kind: 'extra-region', cells: [0, 15] }] }, {}, true],
  ['irregular-peers', { cages: [{ cells: [0, 15] }] }, {}, false],
  ['one-solution', {}, { unique: 'position' }, true],
  ['one-solution', {}, {}, false],
])(
  'a technique that requires %s, in %j with %j, is tried: %s',
  (requirement, fields, premises, isTried) => {
    const at = Position.of({ ...emptyPuzzle([2, 2]), ...fields })
    const ladder = [{ ...offering('nets', TIGHT), requires: [requirement] }]
    expect(nextStep(at, ladder, premises) !== undefined).toBe(isTried)
    expect([...openSteps(at, ladder, premises)]).toHaveLength(Number(isTried))
  },
)
