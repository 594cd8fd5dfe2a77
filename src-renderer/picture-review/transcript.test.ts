import { expect, it } from 'vitest'
import { kindOfMarks, type Transcript } from './transcript'

it.each([
  [0, undefined],
  [2, 'corner'],
  [8, 'corner'],
  [9, 'centre'],
  [12, 'centre'],
])('takes marks in %d of 12 empty cells for the kind %s', (count, kind) => {
  const givens = [...'0000000000001234'].map(Number)
  const marks = givens.map((_, cell) => (cell < count ? 0b110 : 0))
  const transcript = { puzzle: { givens }, values: givens.map(() => 0), marks }
  expect(kindOfMarks(transcript as unknown as Transcript)).toBe(kind)
})
