import { describe, expect, it } from 'vitest'
import { checked, collect, ladderOf, pathOf } from '../../../analysis/path'
import { explain } from '../../../explain/explain'
import { plainText } from '../../../explain/words'
import { Position } from '../../../model/position'
import type { Step } from '../../../model/step'
import { killerOf, randomKiller, randomKillerMarks } from '../../../testing/killers'
import { NETS_ANYWHERE } from '../../../testing/nets'
import { expectTrueTo } from '../../../testing/steps'
import { openSteps, solveByLogic } from '../../solve'
import { NetPropagator } from '../nets/propagator'
import { killerNetRules } from './net-rules'

const NETS = NETS_ANYWHERE.filter(({ id }) => id === 'dynamic-net')

/** The words of each Killer step inside a net, in the position that it meets. */
function innerWords(position: Position, { cases = [] }: Step): string[] {
  return cases.flatMap(({ assume, steps }) => {
    const state = position.assuming(assume)
    return steps.flatMap((step) => {
      const words = 'sums' in step.pattern ? [plainText(explain(step, state).words)] : []
      state.apply(step)
      return words
    })
  })
}

describe('nets through cages', () => {
  it.each([
    ['a cage', '10:r1c12', 5, true],
    ['a cage', '10:r1c12', 4, false],
    ['two innies', '15:r1c234 14:r1c5678 r1c9(79)', 8, true],
    ['two innies', '15:r1c234 14:r1c5678 r1c9(79)', 9, false],
  ])('follow %s in %s: %i in r1c1 breaks a truth: %s', (_, notes, digit, breaks) => {
    const position = Position.of(killerOf(notes))
    const rules = killerNetRules(position)
    const propagator = new NetPropagator(position, 'dynamic', rules)
    expect(propagator.assume(propagator.table.idOf(0, digit))).toBe(breaks)
  })

  it.each([
    [[2, 3], {}],
    [[3, 3], { largest: 7, sumless: 10, missing: 10 }],
    [[4, 4], { largest: 14 }],
  ] as const)('are true and checked in boxes of %j with cages %j', (box, style) => {
    const { puzzle, solution } = randomKillerMarks(box, 2, style)
    const position = Position.of(puzzle)
    const steps = [...openSteps(position, NETS, {}, 30)]
    expect(steps.length).toBeGreaterThan(10)
    for (const step of steps) expectTrueTo(solution, checked(position, step))
  })

  it('word each step inside them', () => {
    const position = Position.of(randomKiller([3, 3], 1, { largest: 5 }).puzzle)
    const basics = ladderOf(['cage-combinations', 'cage-permutations'])
    expect([...solveByLogic(position, basics, {})].length).toBeGreaterThan(0)
    const nets = [...openSteps(position, NETS, {}, 100)]
    const words = nets.flatMap((net) => innerWords(position, checked(position, net)))
    expect(words.length).toBeGreaterThan(0)
    expect(words.join(' ')).not.toMatch(/undefined|NaN|Infinity| {2}/)
  })

  it('solve a Killer with only singles beside them', () => {
    const { puzzle, solution } = randomKiller([2, 3], 1, { largest: 3 })
    const path = collect(pathOf(puzzle, ['naked-single', 'dynamic-net', 'nested-net']))
    expect(path).toMatchObject({ status: 'solved', grid: solution })
  })
})
