import { describe, expect, test } from 'vitest'
import { explain } from '../../../explain/explain'
import { plainText } from '../../../explain/words'
import { deductionsOf } from '../../../model/exocet'
import type { ExocetPattern } from '../../../model/patterns/exocet'
import { Position } from '../../../model/position'
import {
  expectWellDrawn,
  itFinds,
  itIgnores,
  marked,
  stepsOf,
  techniqueOf,
} from '../../../testing/patterns'
import { named } from '../../../testing/puzzles'
import { stepsIn } from '../../../testing/steps'

/** Outside the band, columns 3, 4 and 7 have the digit only in these rows. The targets are r2c4 and r3c7. */
const covered = (digit: number, rows: string): string =>
  `${digit}c3=r123${rows}c3 ${digit}c4=r12${rows}c4 ${digit}c7=r13${rows}c7`

const JUNIOR = `r1c12=123 ${covered(1, '45')} ${covered(2, '67')} ${covered(3, '89')}`

itFinds([
  {
    id: 'junior-exocet',
    in: JUNIOR,
    gives: 'r2c4,r3c7<>456789',
    because: '1c3 1c4 1c7 2c3 2c4 2c7 3c3 3c4 3c7 r1c1 r1c2',
    words:
      'The base r1c1 and r1c2 holds two of 1, 2 and 3. With one of those in the base, columns 3, 4 and 7 cannot all get it unless a target has it too. So the targets r2c4 and r3c7 hold the same two digits. They have room for no other, so 4, 5, 6, 7, 8 and 9 leave r2c4 and r3c7.',
  },
])

test('a target may be two cells that have another digit locked in them', () => {
  const puzzle = marked(`${JUNIOR.replace(/c4=r12/g, 'c4=r123')} 9c4=r23c4`)
  const [step] = stepsOf('junior-exocet', puzzle)
  expect(explain(step, Position.of(puzzle)).notation).toBe(
    '(123)r1c12, targets r2c4,r3c4,r3c7 with 9c4, cross-lines c347 => r2c4,r3c47<>45678, r3c7<>9',
  )
})

itIgnores([
  [
    'junior-exocet',
    'a digit needs three covers',
    `r1c12=123 ${covered(1, '457')} ${covered(2, '67')} ${covered(3, '89')}`,
  ],
  ['junior-exocet', 'a companion has a base digit', JUNIOR.replace('1c4=r1245', '1c4=r12345')],
])

describe('the further rules', () => {
  test.each([
    ['no-target', 'r2c4,r3c7=12', 'r1c1 r1c2', 3],
    ['both-targets', covered(3, '8'), 'r1c1 r1c2 r2c4 r3c7', 3],
    ['mirror-lacks', 'r3c89=2345', 'r2c4', 1],
    ['mirror-cell', 'r3c8=45 r3c9=1236', 'r3c9', 6],
    ['mirror-locked', '9b3=r3c89 r3c89=12389', 'r3c8 r3c9', 8],
    [
      'true-digit',
      '1r1=r1c12 1b1=r1c12',
      'r2c8 r2c9 r3c5 r3c6 r4c1 r4c2 r4c5 r4c6 r4c8 r4c9 r5c1 r5c2 r5c5 r5c6 r5c8 r5c9',
      1,
    ],
  ])('%s', (by, notes, cells, digit) => {
    const puzzle = marked(`${JUNIOR} ${notes}`)
    const position = Position.of(puzzle)
    const [step] = stepsOf('junior-exocet', puzzle)
    const rule = deductionsOf(position, step.pattern as ExocetPattern).find(
      (each) => each.rule.by === by,
    )
    const victims = cells
      .split(' ')
      .map((cell) => [(+cell[1] - 1) * 9 + +cell[3] - 1, digit] as const)
    expect(named(9, rule!.eliminate).toSorted()).toEqual(named(9, victims).toSorted())
    expectWellDrawn(step, puzzle)
  })
})

test('its argument counts each digit in turn', () => {
  const puzzle = marked(JUNIOR)
  const lines = explain(stepsOf('junior-exocet', puzzle)[0], Position.of(puzzle)).argument!()
  expect(plainText(lines[1].words)).toBe(
    'Suppose r1c1 or r1c2 is 1, which takes it from r1c3, r2c3, r3c3, r1c4 and r1c7. Columns 3, 4 and 7 need three 1s. Outside the targets they have only r4c3, r5c3, r4c4, r5c4, r4c7 and r5c7, which lie in rows 4 and 5 and so can give only two. So r2c4 or r3c7 is 1.',
  )
})

test('with lemmas kept, it proves one for each base digit of the base and the targets, and that the targets differ', () => {
  const [{ proves = [] }] = stepsIn(marked(JUNIOR), techniqueOf('junior-exocet'), {
    keepsLemmas: true,
  })
  expect(proves).toHaveLength(15)
  expect(proves[12].oneOf).toEqual([
    [12, 2],
    [12, 3],
    [24, 2],
    [24, 3],
  ])
  expect(proves[0]).toMatchObject({
    name: 'L1',
    oneOf: [
      [0, 2],
      [0, 3],
      [12, 1],
      [24, 1],
    ],
  })
  expect(proves[6]).toMatchObject({
    name: 'L7',
    oneOf: [
      [12, 2],
      [12, 3],
      [0, 1],
      [1, 1],
    ],
  })
})
