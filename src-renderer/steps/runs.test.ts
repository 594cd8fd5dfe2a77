import { expect, it } from 'vitest'
import { fakeStep, fakeSteps } from '../../src-shared/testing/fake-steps'
import { basicsInWords, runsOf } from './runs'

it('joins the basics between key steps, and never two key steps', () => {
  const runs = runsOf(fakeSteps('naked-single pointing x-wing aic hidden-single aic 3*naked-pair'))
  expect(runs.map(({ from, steps }) => `${from}+${steps.length}`).join(' ')).toBe(
    '0+2 2+1 3+1 4+1 5+1 6+3',
  )
})

it.each([
  ['10*hidden-single 3*naked-single full-house', '14 singles'],
  ['pointing 2*naked-single claiming 2*hidden-single', '4 singles and 2 intersections'],
  ['3*naked-single naked-pair hidden-pair naked-triple', '3 singles, 2 pairs and 1 triple'],
  [
    '4*naked-single 3*pointing naked-quad cage-limits',
    '4 singles, 3 intersections and 2 other basics',
  ],
])('words %s', (path, words) => expect(basicsInWords(fakeSteps(path))).toBe(words))

it('counts a cage once, however often its combinations are used', () => {
  const steps = ['k1', 'k2', 'k1'].map((k) => fakeStep('cage-combinations', { because: [k] }))
  expect(basicsInWords(steps)).toBe('the combinations of 2 cages')
})
