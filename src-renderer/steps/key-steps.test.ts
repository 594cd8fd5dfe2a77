import { describe, expect, it } from 'vitest'
import type { Step } from '../../src-shared/model/step'
import { lemmasCitedBy } from '../../src-shared/model/path'
import { fakeLemma, fakeStep, fakeSteps } from '../../src-shared/testing/fake-steps'
import { cruxOf, resultOf } from './key-steps'

describe('the crux', () => {
  it.each([
    ['is followed by the most digits', 'x-wing 3*naked-single aic naked-single', 0],
    ['need not be the hardest', 'aic pointing x-wing 2*naked-single', 2],
    ['is the later on a tie', 'x-wing naked-single aic naked-single', 2],
    ['owes nothing to the opening', '5*naked-single aic x-wing naked-single', 6],
    ['counts digits, not steps', 'aic 4*pointing naked-single x-wing 2*naked-single', 6],
    ['is a key step even where none is followed by a digit', 'naked-single aic x-wing', 2],
  ])('%s', (_, path, index) => expect(cruxOf(fakeSteps(path))).toBe(index))

  it('is not an easy step that only mops up', () => {
    const [hard, nearly, easy] = [8, 7.6, 4.1].map((rating) => fakeStep('aic', { rating }))
    expect(cruxOf([hard, nearly, easy, ...fakeSteps('9*naked-single')])).toBe(1)
  })

  it('is the hardest step of a path of basics', () => {
    const steps = [1.2, 3, 2.6].map((rating) => fakeStep('pointing', { rating }))
    expect(cruxOf(steps)).toBe(1)
  })
})

it('a step’s result names what it proves, even where that is all', () => {
  const result = (count: number, eliminate: [number, number][] = []) => {
    const proves = Array.from({ length: count }, (_, i) => fakeLemma(`L${i + 1}`))
    return resultOf(fakeStep('tridagon', { eliminate, proves }), 9, 'numbers')
  }
  expect(result(0, [[1, 5]])).toBe('r1c2<>5')
  expect(result(1)).toBe('proves L1')
  expect(result(2)).toBe('proves L1 and L2')
  expect(result(16, [[1, 5]])).toBe('r1c2<>5, proves L1–L16')
})

it('a net cites the lemmas of its inner steps, and those that its cases leave empty', () => {
  const steps = [fakeStep('lemma', { because: ['L2'] })]
  const net = fakeStep('forcing-net', {
    because: ['L1', 'r1c1'],
    cases: [{ assume: { place: [0, 1] }, steps, fails: 'L7' }],
  })
  expect([...lemmasCitedBy(net)].sort()).toEqual(['L1', 'L2', 'L7'])
})

it.each<[string, Partial<Step>]>([
  ['r1c2 is 3', { place: [[1, 3]] }],
  [
    'r1c1 is not 5 or 7',
    {
      eliminate: [
        [0, 7],
        [0, 5],
      ],
    },
  ],
  [
    'removes two 5s',
    {
      eliminate: [
        [0, 5],
        [9, 5],
      ],
    },
  ],
  [
    'removes two candidates',
    {
      eliminate: [
        [0, 5],
        [9, 7],
      ],
    },
  ],
])('a result can be put in words: %s', (words, conclusions) => {
  const step = fakeStep('aic', { place: [], eliminate: [], ...conclusions })
  expect(resultOf(step, 9, 'numbers', { inWords: true })).toBe(words)
})
