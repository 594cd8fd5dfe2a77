import { describe, expect, test } from 'vitest'
import { explain } from '../../../explain/explain'
import { plainText } from '../../../explain/words'
import { excludes } from '../../../model/candidate'
import { range } from '../../../model/geometry'
import { countBits, digitsOf, maskOf } from '../../../model/mask'
import { Position } from '../../../model/position'
import { emptyPuzzle } from '../../../model/puzzle'
import type { Candidate, Cell } from '../../../model/vocabulary'
import { randomKillerMarks } from '../../../testing/killers'
import { firstStepIn, linksPuzzle, remembered, soundSteps } from '../../../testing/links'
import { BOXES, named, randomMarks } from '../../../testing/puzzles'
import { stepsIn } from '../../../testing/steps'
import { alsTechniques } from '.'

const technique = (id: string) => alsTechniques.find((each) => each.id === id)!

const SUE = 'r1c123(12345) r1c7(12) r2c3(34)'
const XZ = 'r1c1(13) r1c5(23) r5c1(14) r6c3(24)'
const DOUBLE = 'r1c1(12) r1c5(23) r5c1(14) r5c5(34)'
const WING = 'r1c1(15) r1c4(25) r5c4(23) r5c7(36) r6c8(16)'
const BLOSSOM = 'r5c5(123) r5c1(19) r2c5(29) r4c4(34) r2c4(49)'
const PAIR = 'r1c1(1456) r1c2(123) r1c7(12) r2c3(13)'
const TRIPLE = 'r1c1(156) r1c2(23) r1c3(347) r1c7(123) r2c1(124) r2c2(134) r3c3(17)'

test.each([
  [
    'sue-de-coq',
    'r1c12(1234) r1c7(12) r2c3(34)',
    '(1234)r1c12 with (12)r1c7 and (34)r2c3 => r1c345689<>12, r1c3,r2c12,r3c123<>34',
  ],
  [
    'sue-de-coq',
    SUE,
    '(12345)r1c123 with (12)r1c7 and (34)r2c3 => r1c45689<>125, r2c12,r3c123<>345',
  ],
  ['als-xz', XZ, '(2=31)r1c15 - (1=42)r5c1,r6c3 => r1c3,r6c5<>2'],
  [
    'als-xz',
    DOUBLE,
    '(1=23)r1c15 - (3=41)r5c15 - loop => r2346789c1<>1, r1c2346789<>2, r2346789c5<>3, r5c2346789<>4',
  ],
  ['als-xy-wing', WING, '(1=5)r1c1 - (5=23)r15c4 - (3=61)r5c7,r6c8 => r1c8,r6c1<>1'],
  [
    'als-chain',
    'r1c1(15) r1c4(25) r5c4(23) r5c7(34) r8c7(46) r8c2(16)',
    '(1=5)r1c1 - (5=2)r1c4 - (2=34)r5c47 - (4=61)r8c27 => r123c2,r789c1<>1',
  ],
  [
    'death-blossom',
    BLOSSOM,
    'Kraken cell (1|2|3)r5c5\n(1)r5c5 - (1=9)r5c1\n||\n(2)r5c5 - (2=9)r2c5\n||\n(3)r5c5 - (3=49)r24c4\n => r2c1<>9',
  ],
  ['aligned-pair-exclusion', PAIR, '(1456)r1c1 + (123)r1c2 against (12)r1c7, (13)r2c3 => r1c1<>1'],
  [
    'aligned-triple-exclusion',
    TRIPLE,
    '(156)r1c1 + (23)r1c2 + (347)r1c3 against (123)r1c7, (124)r2c1, (134)r2c2, (17)r3c3 => r1c1<>1',
  ],
])('%s in %s', (id, notes, notation) => {
  expect(firstStepIn(notes, technique(id)).notation).toBe(notation)
})

test.each([
  ['sue-de-coq', 'r1c12(1234) r1c7(12) r2c3(23)', 'the wings share a digit'],
  ['sue-de-coq', 'r1c12(12345) r1c7(12) r2c3(34)', 'there is a digit to spare'],
  ['als-xz', 'r1c1(13) r1c5(23) r5c2(14) r6c3(24)', 'both sets may hold the 1'],
  ['als-xy-wing', 'r1c1(15) r1c4(25) r5c4(23) r5c7(36) r6c8(67)', 'the ends share no digit'],
  ['als-chain', 'r1c1(12) r1c5(23) r5c5(13)', 'there are only three sets'],
  ['death-blossom', BLOSSOM.replace('(123)', '(1237)'), 'a digit of the stem has no petal'],
  ['aligned-pair-exclusion', PAIR.replace('(123)', '(1237)'), '1 and 7 may go together'],
  ['aligned-triple-exclusion', TRIPLE.replace('(347)', '(3478)'), '1, 2 and 8 may go together'],
])('%s does not fire in %s, as %s', (id, notes) => {
  expect(stepsIn(linksPuzzle(notes), technique(id))).toEqual([])
})

describe('words', () => {
  test.each([
    [
      'als-xz',
      XZ,
      'Set A (r1c15) and set B (r5c1,r6c3) each have one more digit than cells. If set A has no 2, it has a 1; then set B has no 1, so it has a 2. So set A or set B has a 2, and 2 leaves r1c3 and r6c5, which see every 2 in them.',
    ],
    [
      'als-xy-wing',
      WING,
      'Set A (r1c1), set B (r15c4) and set C (r5c7,r6c8) each have one more digit than cells. If set A has no 1, it has a 5; then set B has no 5, so it has a 3; then set C has no 3, so it has a 1. So set A or set C has a 1, and 1 leaves r1c8 and r6c1, which see every 1 in them.',
    ],
    ['als-xz', DOUBLE, 'So one holds the 1, the other the 3, and each holds all its other digits'],
    [
      'death-blossom',
      BLOSSOM,
      'Whatever r5c5 is, it takes 1 from set A (r5c1), 2 from set B (r2c5) or 3 from set C (r24c4). That set then has just enough digits for its cells, so it holds a 9, and 9 leaves r2c1, which sees every 9 in the sets.',
    ],
    [
      'sue-de-coq',
      SUE,
      'Between them, r1c1, r1c2, r1c3, r1c7 and r2c3 can use only 1 and 2 once each in row 1, 3 and 4 once each in box 1, and 5 once where the two cross. That is five digits for five cells, so every one is used there: 1, 2 and 5 leave r1c4, r1c5, r1c6, r1c8 and r1c9, and 3, 4 and 5 leave r2c1, r2c2, r3c1, r3c2 and r3c3.',
    ],
  ])('%s in %s', (id, notes, words) => {
    expect(firstStepIn(notes, technique(id)).text).toContain(words)
  })

  test('an aligned exclusion goes through every combination', () => {
    expect(firstStepIn(PAIR, technique('aligned-pair-exclusion')).lines).toEqual([
      'Take r1c1 and r1c2 together.',
      'It cannot be that r1c1 is 1 and r1c2 is 1: row 1 holds only one 1.',
      'If r1c1 is 1 and r1c2 is 2, r1c7 has nothing left: it can hold only 1 or 2.',
      'If r1c1 is 1 and r1c2 is 3, r2c3 has nothing left: it can hold only 1 or 3.',
      'That is every way to fill r1c2, so 1 leaves r1c1.',
    ])
  })

  test('sets are numbered where digits are letters', () => {
    const { step } = firstStepIn(XZ, technique('als-xz'))
    const { words } = explain(step, Position.of(linksPuzzle(XZ)), 'letters')
    expect(plainText(words)).toMatch(/^Set #1 .* and set #2 .* it has an A;/)
  })
})

const marks = remembered(randomMarks)
const killerMarks = remembered(randomKillerMarks)

describe.each(alsTechniques)('$id', (each) => {
  test.each(BOXES)('is sound with boxes of %i by %i', (...box) => void soundSteps(each, box, marks))

  test('is sound among cages', () => void soundSteps(each, [3, 3], killerMarks))

  test('finds nothing in an empty 25x25', () => {
    expect(stepsIn(emptyPuzzle([5, 5]), each)).toEqual([])
  })
})

/** What an aligned pair removes, by trying every combination of every two cells. */
function byEveryPair(position: Position): Candidate[] {
  const { candidates, layout } = position
  const open = range(candidates.length).filter((cell) => countBits(candidates[cell]) > 1)
  const removes = ([cell, digit]: Candidate, other: Cell): boolean => {
    const excluders = open
      .filter((at) => layout.sees(at, cell) && layout.sees(at, other))
      .map((at) => candidates[at])
      .filter((mask) => countBits(mask) === 2)
    const isBarred = (partner: number) =>
      excludes(layout, [cell, digit], [other, partner]) ||
      excluders.includes(maskOf([digit, partner]))
    return other !== cell && excluders.length > 1 && digitsOf(candidates[other]).every(isBarred)
  }
  return position.candidatesIn(open).filter((each) => open.some((other) => removes(each, other)))
}

test.each(range(4))('aligned pairs reach all that a plain search does, in sample %i', (seed) => {
  const { puzzle } = marks([3, 3], seed)
  const steps = stepsIn(puzzle, technique('aligned-pair-exclusion'), {}, Infinity)
  const removed = new Set(
    named(
      9,
      steps.flatMap(({ eliminate }) => eliminate),
    ),
  )
  expect(removed.size).toBeGreaterThan(0)
  expect([...removed]).toEqual(named(9, byEveryPair(Position.of(puzzle))))
})
