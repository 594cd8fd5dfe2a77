import { expect, test } from 'vitest'
import { wholePath } from '../analysis/paths'
import type { Puzzle } from '../model/puzzle'
import { generate } from './generate'
import { generateNeeding } from './needing'

const needs = (puzzle: Puzzle): boolean =>
  wholePath('needed', puzzle).steps.some(({ technique }) => technique === 'x-wing')

test('a puzzle whose X-Wing is spare gives way to one that needs it', () => {
  const options = { box: [3, 3], seed: 1, technique: 'x-wing' } as const
  expect(needs(generate(options)!)).toBe(false)
  expect(needs(generateNeeding(options)!)).toBe(true)
})

test('with no technique asked for, it is the same puzzle', () => {
  const options = { box: [2, 3], seed: 1 } as const
  expect(generateNeeding(options)).toEqual(generate(options))
})
