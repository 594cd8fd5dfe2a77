import { expect, it } from 'vitest'
import type { Transcript } from './transcript'
import { adviceOn } from './words'

const solution = [...'1234341221434321'].map(Number)
const givens = solution.map((digit, cell) => (cell % 3 === 0 ? digit : 0))
const rest = solution.map((digit, cell) => (givens[cell] ? 0 : digit))
const transcript = (values: number[], more = {}) =>
  ({ puzzle: { size: 4, box: [2, 2], givens, ...more }, values }) as unknown as Transcript

it('says how a player’s digits stand', () => {
  const advice = (values: number[]) => adviceOn(transcript(values), { solutions: 1, solution })
  expect(advice(rest)).toContain('complete and correct')
  expect(advice(rest.with(1, 0))).toBeUndefined()
  expect(advice(rest.with(1, 3).with(2, 2))).toContain('2 wrong digits')
})

it('gives the total of a Killer’s sums where it is wrong', () => {
  const cages = [10, 10, 10, 11].map((sum, row) => ({
    sum,
    cells: [0, 1, 2, 3].map((i) => 4 * row + i),
  }))
  expect(adviceOn(transcript([], { cages }), { solutions: 0 })).toContain(
    'add up to 41, and should make 40',
  )
})
