import { describe, expect, test } from 'vitest'
import { openSteps } from '../logic/solve'
import { netTechniques } from '../logic/techniques/nets'
import type { Pattern } from '../model/patterns'
import { Position } from '../model/position'
import type { Case, Step } from '../model/step'
import { cellTruth } from '../model/truth'
import type { Candidate } from '../model/vocabulary'
import { marksOf, NEEDS_NESTING, NETS_ANYWHERE, netsOnPath } from '../testing/nets'
import { BOXES, randomMarks } from '../testing/puzzles'
import { refusalOf } from '../testing/steps'
import { MAX_TRUTHS } from './check'

const withCase = (step: Step, index: number, change: Partial<Case>): Step => ({
  ...step,
  cases: step.cases!.with(index, { ...step.cases![index], ...change }),
})

/** The net with `spoil` done to it, or to any one net inside it. */
function spoilt(step: Step, spoil: (net: Step) => Step[]): Step[] {
  if (!step.cases) return []
  const inside = step.cases.flatMap(({ steps }, index) =>
    steps.flatMap((inner, at) =>
      spoilt(inner, spoil).map((changed) =>
        withCase(step, index, { steps: steps.with(at, changed) }),
      ),
    ),
  )
  return [...spoil(step), ...inside]
}

const lessAStep = (net: Step): Step[] =>
  net.cases!.flatMap(({ steps }, index) =>
    steps.map((_, at) => withCase(net, index, { steps: steps.toSpliced(at, 1) })),
  )

const lessACase = (net: Step): Step[] =>
  net.cases!.map((_, index) => ({ ...net, cases: net.cases!.toSpliced(index, 1) }))

/** Each case claims to break the cell that its own assumption fills, or no longer claims a break. */
const wrongFails = (size: number) => (net: Step) =>
  net.cases!.flatMap(({ assume, fails }, index) => [
    withCase(net, index, { fails: cellTruth(size, (assume as { place: Candidate }).place[0]) }),
    withCase(net, index, { fails: 'k1' }),
    ...(fails ? [withCase(net, index, { fails: undefined })] : []),
  ])

function expectAllRefused(position: Position, steps: readonly Step[]): void {
  expect(steps).not.toEqual([])
  expect(steps.filter((step) => !refusalOf(position, step))).toEqual([])
}

describe.each(BOXES)('nets in boxes of %i by %i', (...box) => {
  const { puzzle, solution } = [1, 2, 3, 4, 5, 6]
    .map((seed) => randomMarks(box, seed))
    .find((sample) =>
      [...openSteps(Position.of(sample.puzzle), NETS_ANYWHERE.slice(1, 3), {}, 40)].some((net) =>
        net.cases!.some(({ steps }) => steps.length > 0),
      ),
    )!
  const position = Position.of(puzzle)
  const found = [...openSteps(position, NETS_ANYWHERE.slice(0, -1), {}, 200)]
  // The longest of each kind, as the first few hardly have a step inside.
  const nets = netTechniques.flatMap(({ id }) =>
    found
      .filter(({ technique }) => technique === id)
      .sort((a, b) => lessAStep(b).length - lessAStep(a).length)
      .slice(0, 4),
  )
  const truths = solution
    .map((digit, cell): Candidate => [cell, digit])
    .filter((candidate) => position.has(...candidate))

  test('pass as found', () => {
    expect(nets.map((net) => refusalOf(position, net))).toEqual(nets.map(() => undefined))
  })

  test.each<[string, (net: Step) => Step[]]>([
    ['an extra, false conclusion', (net) => [{ ...net, eliminate: [...net.eliminate, truths[0]] }]],
    [
      'another conclusion',
      (net) => truths.slice(0, 5).map((t) => ({ ...net, place: [], eliminate: [t] })),
    ],
    ['the opposite conclusion', (net) => [{ ...net, place: net.eliminate, eliminate: net.place }]],
    ['a missing inner step', lessAStep],
    ['a missing case', lessACase],
    ['a wrong broken truth', wrongFails(position.size)],
  ])('are refused with %s', (_, spoil) => expectAllRefused(position, nets.flatMap(spoil)))
})

describe('nested nets', () => {
  const nested = netsOnPath(NEEDS_NESTING, 3).nets.filter(([net]) => net.technique === 'nested-net')

  test.each([
    ['a missing step', lessAStep],
    ['a missing case', lessACase],
    ['a wrong broken truth', wrongFails(NEEDS_NESTING.size)],
  ])('are refused with %s at any depth', (_, spoil) => {
    expect(nested).not.toEqual([])
    for (const [net, position] of nested) expectAllRefused(position, spoilt(net, spoil))
  })
})

describe('the reason for a refusal', () => {
  // r1c1 and r1c2 are a pair of 1 and 2.
  const position = Position.of(marksOf([2, 2], `12 12 ${'1234 '.repeat(14)}`))
  const single = (place: Candidate): Step => ({
    technique: 'naked-single',
    rating: 2.3,
    pattern: { kind: 'naked-single' },
    because: [cellTruth(4, place[0])],
    place: [place],
    eliminate: [],
  })
  const isOne: Case = { assume: { place: [0, 1] }, steps: [] }
  const isTwo: Case = { assume: { place: [0, 2] }, steps: [single([1, 1])] }
  const notOne: Case = { assume: { eliminate: [0, 1] }, steps: [single([0, 2]), single([1, 1])] }
  const split: Step = {
    technique: 'cell-forcing-chain',
    rating: 8,
    pattern: { kind: 'net-split' },
    because: ['r1c1'],
    place: [],
    eliminate: [[2, 1]],
    cases: [isOne, isTwo],
  }
  const pair: Pattern = { kind: 'naked-subset', cells: [0, 1], digits: [1, 2], houses: [0] }
  const guessing = { ...isTwo, steps: [{ ...single([1, 1]), assumesUnique: true as const }] }

  test.each<[Partial<Step>, string | undefined]>([
    [{}, undefined],
    [{ because: [], cases: [isOne, notOne] }, undefined],
    [{ eliminate: [] }, 'it concludes nothing'],
    [{ eliminate: [[0, 3]] }, '3 in r1c1 is not a candidate'],
    [{ eliminate: [[2, 3]] }, 'a case that does not fail leaves 3 in r1c3 undecided'],
    [{ because: ['r5c1'] }, 'r5c1 is not a truth of this puzzle'],
    [{ because: Array(MAX_TRUTHS + 1).fill('r1c1') }, 'it cites more than 40 truths'],
    [{ because: ['r1c1', 'r1c2'] }, 'a net splits on one truth at most'],
    [{ because: ['r1'] }, 'a net splits on an open truth'],
    [{ because: [] }, 'the cases do not cover every possibility'],
    [{ because: [], cases: [isOne] }, 'a lone case must fail'],
    [{ cases: [isOne, isOne] }, 'no case assumes 2 in r1c1'],
    [{ cases: [isOne, isTwo, notOne] }, 'a case is not among the possibilities'],
    [{ cases: [isOne, { ...isTwo, fails: 'r4c4' }] }, 'case 2 does not leave r4c4 empty'],
    [
      { cases: [isOne, { ...isTwo, steps: [single([2, 1])] }] },
      'case 2, step 1: the cited truths do not decide 1 in r1c3',
    ],
    [
      { cases: [isOne, guessing] },
      'case 2, step 1: it assumes one solution, and the net does not say so',
    ],
    [{ cases: undefined, because: ['r1c1', 'r1c2'], pattern: pair }, undefined],
    [
      { cases: undefined, because: ['r1c1', 'r1c2'] },
      'its parts do not make a pattern of the kind "net-split"',
    ],
    [{ pattern: pair }, 'its parts do not make a pattern of the kind "naked-subset"'],
    [{ cases: undefined }, 'the cited truths do not decide 1 in r1c3'],
    [{ cases: undefined, because: ['r1c1', 'r1c2', 'r4c4'] }, 'r4c4 is cited but not needed'],
  ])('%#', (change, fault) => expect(refusalOf(position, { ...split, ...change })).toBe(fault))
})
