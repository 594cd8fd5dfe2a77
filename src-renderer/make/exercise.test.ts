import { expect, test } from 'vitest'
import { wholePath } from '../../src-shared/analysis/paths'
import { generate } from '../../src-shared/generate/generate'
import { isKeyStep } from '../../src-shared/model/path'
import { stepFault } from '../../src-shared/proof/check'
import { keyPositionOf, surroundingsOf } from './exercise'

const options = { technique: 'xy-chain', nothingHarder: true, minKeySteps: 3 }
const puzzle = generate({ box: [3, 3], seed: 100, ...options })!
const { steps } = wholePath('needed', puzzle)

test.each(['xy-chain', 'hidden-single'])('the key position is just before the first %s', (id) => {
  const { position, step, before, after } = keyPositionOf(puzzle, steps, id)!
  expect(step.technique).toBe(id)
  expect(before.map(({ technique }) => technique)).not.toContain(id)
  expect([...before, step, ...after]).toEqual(steps)
  expect(stepFault(position, step, {})).toBeUndefined()
})

test('the first key step stands in for a technique that is not used', () => {
  const key = keyPositionOf(puzzle, steps, 'exocet')!
  expect(key.step).toBe(steps.find(isKeyStep))
  expect(surroundingsOf(key)).toMatch(/^Before it: \d+ singles.*\. After it: \d+ key steps, with /)
})

test('a path of basics has no key position', () => {
  expect(keyPositionOf(puzzle, steps.slice(0, steps.findIndex(isKeyStep)))).toBeUndefined()
})
