import { expect, it } from 'vitest'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Step } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { cellsOf, marked, stepsOf } from '../testing/patterns'
import { puzzleOf } from '../testing/puzzles'
import { refusalOf } from '../testing/steps'

const at = (digit: number, code: string): Candidate[] => cellsOf(code).map((cell) => [cell, digit])

const TYPE_4 = 'r12c1=12 1c4=r12c4'
const [typeFour] = stepsOf('unique-rectangle-4', TYPE_4)

const UNDECIDED = /does not decide/
const NO_EXCHANGE = /cannot be exchanged/

it.each<[string, Partial<Step>, RegExp]>([
  ['the other digit eliminated', { eliminate: at(1, 'r12c4') }, UNDECIDED],
  ['an extra elimination', { eliminate: at(2, 'r123c4') }, UNDECIDED],
  ['a placement', { place: at(1, 'r1c4') }, UNDECIDED],
  ['its truth missing', { because: [] }, UNDECIDED],
  ['another truth', { because: ['2c4'] }, UNDECIDED],
  ['a spare truth', { because: ['1c4', 'r9c9'] }, /r9c9 is cited but not needed/],
  ['a sum among its truths', { because: ['1c4', 'r1'] }, /no sums/],
  ['another rectangle', { deadly: cellsOf('r12c15') }, UNDECIDED],
  ['a corner missing', { deadly: cellsOf('r1c14,r2c1') }, NO_EXCHANGE],
  ['corners in four boxes', { deadly: cellsOf('r14c14') }, NO_EXCHANGE],
  ['a cell named twice', { deadly: cellsOf('r1c1,r1c1') }, /named twice/],
  ['a cell outside the grid', { deadly: [0, 3, 9, 81] }, /outside the grid/],
  ['no deadly cells', { deadly: undefined }, /names no deadly pattern/],
  ['an empty list of deadly cells', { deadly: [] }, /names no deadly pattern/],
  ['its premise hidden', { assumesUnique: undefined }, /without assuming/],
  ['a conclusion that needs no rectangle', { eliminate: at(1, 'r3c5') }, /pattern is cited but/],
])('refuses a rectangle with %s', (_, change, fault) => {
  const position = Position.of(marked(TYPE_4))
  expect(refusalOf(position, typeFour)).toBeUndefined()
  expect(refusalOf(position, { ...typeFour, ...change })).toMatch(fault)
})

const AVOIDABLE = 'r1c1+1 r1c4,r2c1+2'

it.each<[string, Puzzle, RegExp]>([
  ['a corner is a given', marked('r1c1:1 r1c4,r2c1+2'), /r1c1 is a given/],
  ['the corners hold three digits', marked('r1c1+1 r1c4+2 r2c1+3'), NO_EXCHANGE],
  ['there is a cage', { ...marked(AVOIDABLE), cages: [{ cells: cellsOf('r9c89') }] }, /cage/],
  ['there are diagonals', { ...marked(AVOIDABLE), rules: BOTH_DIAGONALS }, /another rule/],
  ['the last corner has no other digit', marked(`${AVOIDABLE} r2c4=1`), /cannot be avoided/],
])('refuses an avoidable rectangle where %s', (_, puzzle, fault) => {
  const [step] = stepsOf('avoidable-rectangle', AVOIDABLE)
  expect(refusalOf(Position.of(puzzle), step)).toMatch(fault)
})

it('accepts from a grave only what its escapes decide, however true the rest', () => {
  const puzzle = puzzleOf(
    '674.8.521983521476521476389.4689..158...15.64215764893..2648.57468.57.32.5..3.648',
  )
  const position = Position.of(puzzle)
  const [step] = stepsOf('bug-1', puzzle)
  const deadly = step.deadly ?? []
  const accepted = position
    .candidatesIn(deadly)
    .filter((candidate) => !refusalOf(position, { ...step, place: [candidate] }))
  expect(accepted).toEqual(step.place)
  expect(refusalOf(position, { ...step, deadly: deadly.slice(1) })).toMatch(NO_EXCHANGE)
})

it('takes uniqueness from its caller, and not from the step', () => {
  expect(refusalOf(Position.of(marked(TYPE_4)), typeFour, {})).toMatch(/has not been established/)
  expect(refusalOf(Position.of(marked(TYPE_4)), typeFour, { unique: 'position' })).toBeUndefined()
})

it.each([
  ['avoidable-rectangle', AVOIDABLE],
  ['unique-rectangle-1', 'r1c14,r2c1=12 r2c4=134'],
])(
  'refuses %s with a candidate missing, unless the givens alone have one solution',
  (id, notes) => {
    const [step] = stepsOf(id, notes)
    const position = Position.of(marked(notes))
    expect(refusalOf(position, step, { unique: 'givens' })).toBeUndefined()
    expect(refusalOf(position, step, { unique: 'position' })).toMatch(/lacks a digit of its pair/)
  },
)
