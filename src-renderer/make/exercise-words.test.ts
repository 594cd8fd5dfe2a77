import { expect, test } from 'vitest'
import { wholePath } from '../../src-shared/analysis/paths'
import { explain } from '../../src-shared/explain/explain'
import { Phrases } from '../../src-shared/explain/phrases'
import { plainText } from '../../src-shared/explain/words'
import { generate } from '../../src-shared/generate/generate'
import { keyPositionOf } from './exercise'
import { actionWords, instructionFor, surroundingsOf, withoutRemovals } from './exercise-words'

const puzzle = generate({ box: [3, 3], seed: 1, technique: 'x-wing', nothingHarder: true })!
const { steps } = wholePath('needed', puzzle)
const key = keyPositionOf(puzzle, steps, 'x-wing')!
const nameOf = (id: string) => id.toUpperCase()

test('an instruction explains cages, where there are any', () => {
  const killer = { puzzle: { ...puzzle, cages: [{ cells: [0, 1] }] }, name: '' }
  expect(instructionFor([killer], false, nameOf)).toContain('dashed cage')
  expect(instructionFor([{ puzzle, name: '' }], false, nameOf)).not.toContain('cage')
})

test('an instruction names a technique only if every puzzle has it', () => {
  const exercise = { puzzle, name: '', key }
  const other = { ...exercise, key: keyPositionOf(puzzle, steps, 'hidden-single') }
  expect(instructionFor([exercise], true, nameOf)).toMatch(/^Find the X-WING .* small digits/)
  expect(instructionFor([exercise, other], true, nameOf)).toMatch(/^Find the next step in each/)
  expect(instructionFor([exercise], false, nameOf)).toMatch(/^Fill the grid .* the X-WING/)
})

test('an answer lists what goes once', () => {
  const phrases = new Phrases(key.position, 'numbers')
  const { words } = explain(key.step, key.position)
  expect(plainText(actionWords(key.step, phrases))).toMatch(/^Remove \d from r\dc\d/)
  expect(plainText(withoutRemovals(words, key.step, phrases))).toMatch(
    /^In .*, so the crossed-out digit(s go| goes)\.$/,
  )
})

test('the steps around the key step are told by their techniques', () => {
  const singles = steps.filter(({ technique }) => technique === 'hidden-single').slice(0, 2)
  const around = surroundingsOf({ ...key, before: singles, after: [key.step, ...singles] }, nameOf)
  expect(around.map(({ text }) => text)).toEqual([
    'Fill 2 cells, using singles alone.',
    'Carry on with X-WING and singles.',
  ])
})
