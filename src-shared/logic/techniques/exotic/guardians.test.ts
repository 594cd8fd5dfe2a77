import { describe, expect, test } from 'vitest'
import { explain } from '../../../explain/explain'
import { range } from '../../../model/geometry'
import { Position } from '../../../model/position'
import { emptyPuzzle } from '../../../model/puzzle'
import type { Step } from '../../../model/step'
import {
  expectWellDrawn,
  itFinds,
  itIgnores,
  marked,
  stepsOf,
  techniqueOf,
} from '../../../testing/patterns'
import { BOXES, randomMarks } from '../../../testing/puzzles'
import { expectTrueTo, refusalOf, stepsIn, textOf } from '../../../testing/steps'
import { byLemma } from '../../lemmas'
import { openSteps } from '../../solve'

const FALLING = 'r1c14,r2c25,r3c36,r4c1,r5c2,r6c3=123'
const TRIDAGON = `${FALLING} r4c6,r5c5,r6c4=123`
const TWELVE = 'r1c1 r1c4 r2c2 r2c5 r3c3 r3c6 r4c1 r4c6 r5c2 r5c5 r6c3 r6c4'

itFinds([
  {
    id: 'tridagon',
    in: `${TRIDAGON} r5c5=1237`,
    gives: 'r5c5=7',
    because: TWELVE,
    words:
      'The twelve tinted cells lie on falling diagonals in boxes 1, 2 and 4, but on a rising one in box 5. Such cells cannot all be filled from 1, 2 and 3. Only one other candidate, the guardian, can prevent that, so r5c5 is 7.',
  },
  {
    id: 'tridagon',
    in: `${TRIDAGON} r5c5=12378`,
    gives: 'r5c5<>123',
    because: TWELVE.replace('r5c5 ', ''),
  },
  { id: 'tridagon', in: `${TRIDAGON} r5c25=1237`, gives: 'r5c1346789<>7', because: TWELVE },
  {
    id: 'bivalue-oddagon',
    in: 'r1c15,r5c25=12 r2c2=127',
    gives: 'r2c2=7',
    because: 'r1c1 r1c5 r2c2 r5c2 r5c5',
  },
  {
    id: 'broken-wing',
    in: '1r1=r1c15 1c5=r15c5 1r5=r5c25 1c2=r259c2 1b1=r1c1,r2c2',
    gives: 'r9c2=1',
    because: '1b1 1c2 1c5 1r1 1r5',
  },
])

itIgnores([
  ['tridagon', 'all four diagonals fall', `${FALLING} r4c4,r6c6=123 r5c5=1237`],
  [
    'tridagon',
    'its guardians agree on nothing, and no lemma is kept',
    `${TRIDAGON} r1c1=1238 r5c5=1237`,
  ],
  ['bivalue-oddagon', 'the ring is even', 'r1c15,r5c1=12 r5c5=127'],
  ['broken-wing', 'the ring is even', '1r1=r1c15 1c5=r15c5 1r5=r5c15 1c1=r159c1'],
])

test.each(BOXES.slice(1))('broken wings are sound with boxes of %i by %i', (rows, columns) => {
  let count = 0
  for (let seed = 0; seed < 60 && count < 4; seed++) {
    const { puzzle, solution } = randomMarks([rows, columns], seed)
    for (const step of stepsIn(puzzle, techniqueOf('broken-wing'), {}, 4)) {
      expectTrueTo(solution, step)
      expectWellDrawn(step, puzzle)
      count++
    }
  }
  expect(count).toBeGreaterThan(0)
})

test.each([
  ['tridagon', `${TRIDAGON} r5c5=1237`, 'r5c5=7'],
  ['bivalue-oddagon', 'r1c15,r5c25=12 r2c2=127', 'r2c2=7'],
])('the same %s is found in a 16x16', (id, notes, gives) => {
  const small = marked(notes).candidates!
  // Each box of the 9x9 lies in the corner of one of the 16x16's.
  const from = (line: number): number => (line % 4 < 3 && line < 12 ? line - (line >> 2) : NaN)
  const candidates = range(256).map((cell) => {
    const marks = small[from(cell >> 4) * 9 + from(cell % 16)]
    return marks?.length < 9 ? marks : range(17).slice(1)
  })
  const [step] = stepsOf(id, { ...emptyPuzzle([4, 4]), candidates })
  const [[cell, digit]] = step.place
  expect(`r${from(cell >> 4) + 1}c${from(cell % 16) + 1}=${digit}`).toBe(gives)
})

test.each([
  ['r5c5=12378', 'guardians (7)r5c5 = (8)r5c5 =>'],
  ['r5c5=123789', 'guardians (7)r5c5|(8)r5c5|(9)r5c5 =>'],
])('only two guardians are written as a strong link: %s', (notes, code) => {
  const puzzle = marked(`${TRIDAGON} ${notes}`)
  expect(explain(stepsOf('tridagon', puzzle)[0], Position.of(puzzle)).notation).toContain(code)
})

describe('guardians that agree on nothing', () => {
  const puzzle = marked(`${TRIDAGON} r1c1=1238 r5c5=1237`)
  const [step] = stepsIn(puzzle, techniqueOf('tridagon'), { keepsLemmas: true })
  const [lemma] = step.proves!
  const refusal = (change: Partial<Step>) => refusalOf(Position.of(puzzle), { ...step, ...change })
  const afterIt = (): Position => Position.of(puzzle).withLemmas([lemma])

  test('are a lemma', () => {
    expect(step).toMatchObject({ place: [], eliminate: [] })
    expect(lemma).toMatchObject({
      name: 'L1',
      oneOf: [
        [0, 8],
        [40, 7],
      ],
    })
    expect(textOf(step, puzzle)).toMatch(/r5c5 is 7 or r1c1 is 8\. Later steps cite this as L1\.$/)
  })

  test('are not proved twice', () => {
    expect([...openSteps(afterIt(), [techniqueOf('tridagon')], { keepsLemmas: true })]).toEqual([])
  })

  test.each<[string, Partial<Step>, RegExp]>([
    [
      'a guardian is left out',
      { proves: [{ ...lemma, oneOf: [[0, 8]] }] },
      /can be met without 8 in r1c1/,
    ],
    ['a cell is not cited', { because: step.because.slice(1) }, /can be met without/],
    ['a truth is spare', { because: [...step.because, 'r9c9'] }, /r9c9 is cited but not needed/],
    [
      'it names no candidate',
      { proves: [{ ...lemma, oneOf: [...lemma.oneOf, [0, 9]] }] },
      /9 in r1c1 is not a candidate/,
    ],
    [
      'it has an option that is no guardian',
      { proves: [{ ...lemma, oneOf: [...lemma.oneOf, [80, 9]] }] },
      /does not show what L1 claims/,
    ],
    [
      'it is put down to another pattern',
      { proves: [{ ...lemma, claim: { kind: 'guardians', of: 'broken-wing' } }] },
      /does not show/,
    ],
    ['its name is out of turn', { proves: [{ ...lemma, name: 'L2' }] }, /L2 is not the next/],
    ['it rests on uniqueness', { assumesUnique: true }, /L1 is proved by/],
    ['it cites itself', { because: ['L1'] }, /L1 is not a truth/],
  ])('the checker refuses the lemma if %s', (_, change, reason) => {
    expect(refusal({})).toBeUndefined()
    expect(refusal(change)).toMatch(reason)
  })

  test('a lemma proved under a supposition is refused', () => {
    const inner = { assume: { place: [80, 9] }, steps: [step], fails: 'r1c1' } as const
    const net = {
      pattern: { kind: 'net-contradiction' },
      because: [],
      eliminate: [[80, 9]],
      cases: [inner],
      proves: undefined,
    } as const
    expect(refusal(net)).toMatch(/L1 is proved by a net, inside one/)
  })

  test('once one goes, the other is placed, but only where the lemma has been proved', () => {
    const position = afterIt()
    position.eliminate(0, 8)
    const [placing] = openSteps(position, [byLemma], {})
    expect(placing).toMatchObject({ place: [[40, 7]], because: ['L1'] })
    expect(refusalOf(position, placing)).toBeUndefined()
    expect(refusalOf(afterIt(), placing)).toMatch(/do not decide 7 in r5c5/)
    expect(refusalOf(Position.of(puzzle), placing)).toMatch(/L1 is not a truth/)
  })

  test('two guardians are a strong link of a chain', () => {
    const linked = marked(`${TRIDAGON} r1c1=1238 r5c5=1237 r1c9=78`)
    const position = Position.of(linked).withLemmas([lemma])
    const [chain] = openSteps(position, [techniqueOf('aic')], {})
    expect(chain).toMatchObject({
      eliminate: [
        [4, 7],
        [44, 7],
      ],
    })
    expect(chain.because.toSorted()).toEqual(['L1', 'r1c9'])
    expect(refusalOf(position, chain)).toBeUndefined()
    expect(stepsOf('aic', linked)).toEqual([])
  })
})
