import { assert, expect, test } from 'vitest'
import { collect, stepsOpenIn } from '../analysis/path'
import { explain } from '../explain/explain'
import { spots } from '../explain/shapes'
import { distinct } from '../model/candidate'
import { range } from '../model/geometry'
import { Position } from '../model/position'
import type { Conclusions } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { search } from '../search/search'
import { randomPuzzle } from '../testing/puzzles'
import { exampleOf } from './examples'
import { judge } from './judge'

const removing = (...eliminate: Candidate[]): Conclusions => ({ place: [], eliminate })
const placing = (...place: Candidate[]): Conclusions => ({ place, eliminate: [] })

const { puzzle } = randomPuzzle([3, 3], 1)
const [solution] = search(puzzle, 1).solutions
const candidates = Position.of(puzzle).candidatesIn(range(solution.length))
const isTrue = ([cell, digit]: Candidate): boolean => solution[cell] === digit
const stepsOf = (id: string) => collect(stepsOpenIn(puzzle, [id])).steps

test.each(['hidden-single', 'pointing'])('any %s is right, alone or with another', (id) => {
  const steps = stepsOf(id)
  expect(steps.length).toBeGreaterThan(1)
  for (const step of steps) {
    expect(judge(puzzle, id, step)).toMatchObject({ kind: 'right', step: { technique: id } })
  }
  const [a, b] = steps
  const both = { place: [...a.place, ...b.place], eliminate: [...a.eliminate, ...b.eliminate] }
  expect(judge(puzzle, id, both).kind).toBe('right')
})

test('a placement may come with the removals that it brings about', () => {
  const [{ place }] = stepsOf('hidden-single')
  const [cell, digit] = place[0]
  const eliminate = candidates.filter((each) => each[0] === cell && each[1] !== digit)
  expect(eliminate).not.toEqual([])
  expect(judge(puzzle, 'hidden-single', { place, eliminate }).kind).toBe('right')
})

test('marks against the solution are named', () => {
  const [step] = stepsOf('pointing')
  const [needed, wrong] = [candidates.find(isTrue)!, candidates.find((each) => !isTrue(each))!]
  expect(judge(puzzle, 'pointing', removing(...step.eliminate, needed))).toEqual({
    kind: 'false',
    marks: removing(needed),
  })
  expect(judge(puzzle, 'pointing', placing(wrong))).toEqual({
    kind: 'false',
    marks: placing(wrong),
  })
})

test('a digit that clashes is shown with its rival', () => {
  const { puzzle, step } = exampleOf('full-house', 0)
  const [cell, digit] = step.place[0]
  const mark: Candidate = [cell, (digit % 9) + 1]
  const judgement = judge(puzzle, 'full-house', placing(mark))
  assert(judgement.kind === 'clash')
  const rivals = judgement.conflict.cells.filter((each) => each !== cell)
  expect(rivals.map((each) => Position.of(puzzle).digits[each])).toEqual([mark[1]])
})

test.each(['x-wing', 'pointing', 'naked-pair', 'xy-wing'])('the %s itself is recognised', (id) => {
  const { puzzle, step } = exampleOf(id, 0)
  const drawn = explain(step, Position.of(puzzle)).shapes.flatMap((shape) => {
    if (shape.kind === 'group') return spots(shape.cells, shape.digit)
    return shape.kind === 'candidate' && shape.role !== 'eliminated' ? [shape.at] : []
  })
  const candidates = distinct(drawn)
  for (const marks of [candidates, [...candidates, ...step.eliminate]]) {
    expect(judge(puzzle, id, removing(...marks))).toEqual({ kind: 'pattern', candidates })
  }
  expect(judge(puzzle, id, removing(candidates[0])).kind).not.toBe('pattern')
})

test('a true mark that the technique does not show is named', () => {
  const [step] = stepsOf('pointing')
  const lucky = candidates.find(isTrue)!
  expect(judge(puzzle, 'pointing', { ...step, place: [lucky] })).toEqual({
    kind: 'unproved',
    marks: placing(lucky),
  })
})

test('what is missing from a step is counted', () => {
  const { puzzle, step } = exampleOf('naked-triple', 0)
  expect(step.eliminate.length).toBeGreaterThan(1)
  expect(judge(puzzle, 'naked-triple', removing(...step.eliminate.slice(1)))).toEqual({
    kind: 'incomplete',
    toPlace: 0,
    toRemove: 1,
  })
})

test('a net is sought for the very candidate that was marked', () => {
  const { puzzle } = exampleOf('dynamic-net', 0)
  const listed = collect(stepsOpenIn(puzzle, ['dynamic-net'], 40)).steps
  const late = listed.findLast(({ place }) => place.length === 0)!
  expect(listed.indexOf(late)).toBeGreaterThan(10)
  expect(judge(puzzle, 'dynamic-net', late).kind).toBe('right')
})
