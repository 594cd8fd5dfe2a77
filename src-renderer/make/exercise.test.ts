import { expect, test } from 'vitest'
import { wholePath } from '../../src-shared/analysis/paths'
import { generate } from '../../src-shared/generate/generate'
import { isKeyStep } from '../../src-shared/model/path'
import { stepFault } from '../../src-shared/proof/check'
import { keyPositionOf, levelsOf } from './exercise'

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
})

test('a path of basics has no key position', () => {
  expect(keyPositionOf(puzzle, steps.slice(0, steps.findIndex(isKeyStep)))).toBeUndefined()
})

test('a level follows the needed path where that is easier than the rating, and complete', () => {
  const wing = generate({ box: [3, 3], seed: 1, technique: 'w-wing', nothingHarder: true })!
  const path = wholePath('needed', wing).steps
  const names = (rating: number, taken = path, start = 0) => {
    const { level, listedLevel } = levelsOf(
      wing,
      { status: 'solved', rating, hardest: null },
      taken,
      start,
    )
    return [level?.name, listedLevel?.name]
  }
  expect(names(7.1)).toEqual(['Hard', 'Fiendish'])
  expect(names(7.1, path, path.length - 1)).toEqual(['Easy', 'Fiendish'])
  expect(names(4.2)).toEqual(['Hard', undefined])
  expect(names(7.1, path.slice(0, -1))).toEqual(['Fiendish', undefined])
})
