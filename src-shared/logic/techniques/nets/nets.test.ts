import { describe, expect, test } from 'vitest'
import { checked } from '../../../analysis/path'
import { Position } from '../../../model/position'
import { emptyPuzzle } from '../../../model/puzzle'
import { cageTruth } from '../../../model/rules/cage'
import type { Step } from '../../../model/step'
import { candidatesOf, type CoverTruth, parseTruth } from '../../../model/truth'
import { search } from '../../../search/search'
import { killerOf, randomKillerMarks } from '../../../testing/killers'
import {
  crowdedMarks,
  depthOf,
  NEEDS_NESTING,
  NETS_ANYWHERE,
  netsOnPath,
} from '../../../testing/nets'
import { BOXES, randomMarks, randomPuzzle } from '../../../testing/puzzles'
import { expectTrueTo, stepsIn } from '../../../testing/steps'
import { openSteps } from '../../solve'
import { netTechniques } from '.'
import { contradiction } from './argument'
import { nestedLeads } from './deepen'
import { refute } from './flat'
import { DYNAMIC_NET, NESTED_NET } from './kinds'
import { NetPropagator } from './propagator'
import type { NetRule } from './rule'
import { writeNet } from './write'

const byId = (id: string) => NETS_ANYWHERE.find((technique) => technique.id === id)!
const innerSteps = (step: Step) => step.cases!.flatMap(({ steps }) => steps)

test('flat nets pass the checker and keep the solution at every size, with and without cages', () => {
  const flat = NETS_ANYWHERE.slice(0, -1)
  const seen = new Set<string>()
  for (const box of BOXES) {
    const { puzzle, solution } = randomKillerMarks(box, 2)
    for (const cages of [undefined, puzzle.cages]) {
      const position = Position.of({ ...puzzle, cages })
      for (const step of openSteps(position, flat, {}, 3)) {
        expectTrueTo(solution, checked(position, step))
        expect(step.rating).toBeGreaterThanOrEqual(byId(step.technique).rating)
        seen.add(step.technique)
      }
    }
  }
  expect(seen.size).toBe(flat.length)
})

describe('each kind keeps to its own inferences', () => {
  const { puzzle } = crowdedMarks([2, 3], 2)
  const position = Position.of(puzzle)
  const stepsOf = (id: string) => {
    const steps = stepsIn(puzzle, byId(id), {}, Infinity)
    expect(steps).not.toEqual([])
    return steps
  }
  const optionsOf = (truth: string) =>
    candidatesOf(position, parseTruth(position, truth) as CoverTruth)

  test('a Nishio follows one digit', () => {
    const { puzzle: marks } = randomMarks([3, 3], 1)
    const steps = stepsIn(marks, byId('nishio')).filter((step) => innerSteps(step).length > 0)
    expect(steps).not.toEqual([])
    for (const step of steps) {
      const truths = [...innerSteps(step).flatMap(({ because }) => because), step.cases![0].fails!]
      expect(new Set(truths.map((truth) => parseInt(truth)))).toEqual(
        new Set([step.eliminate[0][1]]),
      )
    }
  })

  test.each([
    ['cell-forcing-chain', /^r\dc\d$/],
    ['house-forcing-chain', /^\d[rcb]\d$/],
    ['contradiction-forcing-chain', /^$/],
  ])('a %s uses only truths that start with two options', (id, split) => {
    for (const step of stepsOf(id)) {
      expect(step.because.join()).toMatch(split)
      for (const { because } of innerSteps(step)) expect(optionsOf(because[0])).toHaveLength(2)
    }
  })

  test.each([
    ['dynamic-net', ['hidden-single', 'naked-single']],
    [
      'dynamic-net-plus',
      ['claiming', 'hidden-pair', 'hidden-single', 'naked-pair', 'naked-single', 'pointing'],
    ],
  ])('a %s is made of %j', (id, techniques) => {
    const used = new Set(
      stepsOf(id)
        .flatMap(innerSteps)
        .map(({ technique }) => technique),
    )
    expect([...used].sort()).toEqual(techniques)
  })
})

describe('singles and nets alone', () => {
  test.each([
    ['4x4 marks', () => crowdedMarks([2, 2], 0)],
    ['6x6 marks', () => crowdedMarks([2, 3], 1)],
    ['6x6 marks in tall boxes', () => crowdedMarks([3, 2], 2)],
    ['a 12x12', () => randomPuzzle([3, 4], 1)],
  ])('finish %s', (_, make) => {
    const { puzzle, solution } = make()
    const { nets, grid } = netsOnPath(puzzle)
    expect(nets).not.toEqual([])
    expect(grid).toEqual(solution)
  })

  test('finish a puzzle that needs nested nets, the same way each time', () => {
    const { nets, grid } = netsOnPath(NEEDS_NESTING)
    expect([grid]).toEqual(search(NEEDS_NESTING).solutions)
    const [[first]] = nets
    expect([first.technique, depthOf(first)]).toEqual(['nested-net', 2])
    expect(netsOnPath(NEEDS_NESTING, 1).nets[0][0]).toEqual(first)
  })
})

describe('nesting', () => {
  test('goes as deep as it must', () => {
    // With only static chains to follow, a small grid is enough to need three assumptions at once.
    const { puzzle, solution } = crowdedMarks([2, 3], 2)
    const position = Position.of(puzzle)
    const propagator = new NetPropagator(position, 'static')
    const wrong = propagator.openCandidates().filter((id) => {
      const [cell, digit] = propagator.table.candidateOf(id)
      return solution[cell] !== digit
    })
    const depths = wrong.slice(0, 6).map((target) => {
      const [lead] = nestedLeads(new NetPropagator(position.clone(), 'static'), [target], () => 1)
      return depthOf(checked(position, writeNet(position, NESTED_NET, lead.build())))
    })
    expect(Math.max(...depths)).toBeGreaterThanOrEqual(3)
  })

  test('is not tried where one solution is not established', () => {
    expect([...openSteps(Position.of(emptyPuzzle([3, 3])), netTechniques, {})]).toEqual([])
  })
})

test('a rule can break a truth, and only the eliminations that it names are argued', () => {
  const position = Position.of(killerOf('5:r1c1,r1c2 r1c1(12) r1c2(34) r2c1(14) r4c4(12)', [2, 2]))
  const [{ cells, sum }] = position.layout.cages
  const total: NetRule = {
    groups: [cells],
    wake(_, grid) {
      const [a, b] = cells.map((cell) => grid.options(cell))
      const canBeMet = [1, 2, 3, 4].some((d) => a & (1 << (d - 1)) && b & (1 << (sum! - d - 1)))
      return canBeMet ? undefined : { fails: cageTruth(0), needs: () => [[cells[1], ~0]] }
    },
  }
  const propagator = new NetPropagator(position, 'dynamic', [total])
  const argument = refute(propagator, propagator.table.idOf(0, 1))!
  const step = checked(position, writeNet(position, DYNAMIC_NET, contradiction(argument)))
  expect(step.cases).toMatchObject([{ steps: [{ place: [[4, 4]] }], fails: 'k1' }])
})
