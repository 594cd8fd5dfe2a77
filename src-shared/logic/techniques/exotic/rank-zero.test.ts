import { describe, expect, test } from 'vitest'
import { explain } from '../../../explain/explain'
import { plainText } from '../../../explain/words'
import { exampleOf } from '../../../guide/examples'
import { range } from '../../../model/geometry'
import { digitsOf } from '../../../model/mask'
import { digitCount } from '../../../model/patterns/rank-zero'
import { Position } from '../../../model/position'
import type { Puzzle } from '../../../model/puzzle'
import type { Step } from '../../../model/step'
import { search } from '../../../search/search'
import {
  cellsOf,
  expectWellDrawn,
  itFinds,
  itIgnores,
  marked,
  stepsOf,
} from '../../../testing/patterns'
import { BOXES, randomMarks } from '../../../testing/puzzles'
import { expectTrueTo, refusalOf } from '../../../testing/steps'

const IDS = ['fireworks', 'sk-loop', 'msls', 'multi-fish']

const PIVOTS = 'r2c2:9 r2c8:5 r8c8:9 r8c2:6'
const LOOP = `${PIVOTS} r2c13=1278 r2c79=3478 r13c8=3467 r79c8=1267 r8c79=1258 r8c13=3458 r79c2=3457 r13c2=1257`

/** Rows 1, 2, 4 and 7 with two of 1 to 4 each, and columns 1, 2, 4 and 7 with two of 5 to 9. */
const CROSSINGS = ['r1=12', 'r2=34', 'r4=13', 'r7=24']
  .flatMap((row) =>
    ['c1=56', 'c2=78', 'c4=57', 'c7=69'].map(
      (column) => `${row.slice(0, 2)}${column.slice(0, 2)}=${row.slice(3)}${column.slice(3)}`,
    ),
  )
  .join(' ')

/** In rows 1, 4 and 7, the digits 1 to 3 have two columns each, and one cell in each row. */
const FISH = [
  ['1', '14'],
  ['2', '17'],
  ['3', '47'],
]
  .flatMap(([digit, columns]) =>
    ['12', '45', '78'].map(([row, own]) => `${digit}r${row}=r${row}c${columns}${own}`),
  )
  .join(' ')

const TRIPLE = ['1', '2', '3'].map((d) => `${d}r1=r1c1234 ${d}c1=r1234c1`).join(' ')
const pairAt = (digits: string): string =>
  [...digits].map((d) => `${d}r4=r4c1456 ${d}c4=r1456c4`).join(' ')
const PAIR = ['1', '2'].map((d) => `${d}r1=r1c1234 ${d}c1=r1234c1`).join(' ')

itFinds([
  {
    id: 'sk-loop',
    in: LOOP,
    gives:
      'r13c13,r79c79<>12, r13c79,r79c13<>34, r456c2,r8c456<>5, r456c8<>6, r2c456,r456c28<>7, r28c456<>8',
    because: 'r1c2 r1c8 r2c1 r2c3 r2c7 r2c9 r3c2 r3c8 r7c2 r7c8 r8c1 r8c3 r8c7 r8c9 r9c2 r9c8',
  },
  {
    id: 'msls',
    in: CROSSINGS,
    gives:
      'r1c35689<>12, r2c35689<>34, r35689c1<>56, r35689c2<>78, r35689c4<>57, r35689c7<>69, r4c35689<>13, r7c35689<>24',
    because: 'r1c1 r1c2 r1c4 r1c7 r2c1 r2c2 r2c4 r2c7 r4c1 r4c2 r4c4 r4c7 r7c1 r7c2 r7c4 r7c7',
  },
  {
    id: 'multi-fish',
    in: FISH,
    gives: 'r235689c14<>1, r235689c17<>2, r235689c47<>3, r1c2,r4c5,r7c8<>456789',
    because: '1r1 1r4 1r7 2r1 2r4 2r7 3r1 3r4 3r7',
    words:
      'Rows 1, 4 and 7 each need 1, 2 and 3: 9 digits in all. There is room for just 9: one each in r1c2, r4c5 and r7c8; 1 and 2 in column 1; 1 and 3 in column 4; and 2 and 3 in column 7. All of it is needed, which leaves none for anything else. So 1 leaves r2c1, r2c4, r3c1, r3c4, r5c1, r5c4, r6c1, r6c4, r8c1, r8c4, r9c1 and r9c4; 2 leaves r2c1, r2c7, r3c1, r3c7, r5c1, r5c7, r6c1, r6c7, r8c1, r8c7, r9c1 and r9c7; 3 leaves r2c4, r2c7, r3c4, r3c7, r5c4, r5c7, r6c4, r6c7, r8c4, r8c7, r9c4 and r9c7; and 4, 5, 6, 7, 8 and 9 leave r1c2, r4c5 and r7c8.',
  },
  {
    id: 'fireworks',
    in: TRIPLE,
    gives: 'r23c23<>123, r1c14,r4c1<>456789',
    because: '1c1 1r1 2c1 2r1 3c1 3r1',
    words:
      'Outside box 1, row 1 can put 1, 2 and 3 only in r1c4, and column 1 only in r4c1. The box cannot hold a digit twice, so each is in one of those or in the corner r1c1. That is three digits for three cells, so they fill them, one each: 4, 5, 6, 7, 8 and 9 leave r1c1, r1c4 and r4c1. None of 1, 2 and 3 can then be in both wings, so box 1 has each of them in row 1 or column 1: 1, 2 and 3 leave r2c2, r2c3, r3c2 and r3c3.',
  },
  {
    id: 'fireworks',
    in: `${PAIR} ${pairAt('34')}`,
    gives: 'r23c23,r4c4<>12, r1c1,r56c56<>34, r14c14<>56789',
    because: '1c1 1r1 2c1 2r1 3c4 3r4 4c4 4r4',
  },
])

itIgnores([
  ['sk-loop', 'a domino has a fifth digit', LOOP.replace('r2c13=1278', 'r2c13=12378')],
  ['sk-loop', 'a filled cell leaves 15 cells for 16 digits', `${LOOP} r2c1:3`],
  ['msls', 'there is a link to spare', CROSSINGS.replace('r4c4=1357', 'r4c4=13578')],
  ['msls', 'a crossing is filled', `${CROSSINGS} r4c4:8`],
  ['msls', 'there is only a naked subset', 'r1c1247=1234'],
  ['multi-fish', 'a digit has one place more', FISH.replace('1r1=r1c142', '1r1=r1c1423')],
  ['multi-fish', 'there is only a swordfish', '1r1=r1c147 1r4=r4c147 1r7=r7c147'],
  ['fireworks', 'only two digits share the wings', PAIR],
  [
    'fireworks',
    'a digit has a second place outside the box',
    TRIPLE.replace('3r1=r1c1234', '3r1=r1c12345'),
  ],
  ['fireworks', 'the corners have a digit in common', `${PAIR} ${pairAt('23')}`],
])

const linesOf = (step: Step, puzzle: Puzzle): string[] =>
  explain(step, Position.of(puzzle)).argument!().map(({ words }) => plainText(words))

describe('an MSLS', () => {
  test('takes in a cell outside the crossings to use up a spare link', () => {
    const puzzle = marked(`${CROSSINGS.replace('r4c4=1357', 'r4c4=13578')} r4c9=138`)
    const [step] = stepsOf('msls', puzzle)
    expect(step.because).toHaveLength(17)
    expect(linesOf(step, puzzle)[0]).toContain(
      '(r4c9, and the empty cells where rows 1, 2, 4 and 7',
    )
  })

  test('loses a candidate that two of its links count', () => {
    const puzzle = marked(CROSSINGS.replaceAll(/(c7=\d\d)69/g, '$116'))
    const [step] = stepsOf('msls', puzzle)
    expect(step.eliminate).toContainEqual([cellsOf('r1c7')[0], 1])
    expect(linesOf(step, puzzle)).toContain(
      'The 1 in r1c7 is counted in row 1 and column 7. It would use up more than one of the count and leave too few, so 1 leaves r1c7.',
    )
  })

  test('is refused if it counts a link that covers nothing in place of one that does', () => {
    const puzzle = marked(CROSSINGS)
    const [step] = stepsOf('msls', puzzle)
    if (step.pattern.kind !== 'msls') return expect.unreachable()
    const links = step.pattern.links.with(0, { house: 0, digits: [1, 3] })
    expect(
      refusalOf(Position.of(puzzle), { ...step, pattern: { ...step.pattern, links } }),
    ).toMatch(/kind "msls"/)
  })
})

test('an SK Loop is written as a ring of dominoes', () => {
  const [step] = stepsOf('sk-loop', LOOP)
  expect(explain(step, Position.of(marked(LOOP))).notation).toMatch(
    /^\(12=78\)r2c13 - \(78=34\)r2c79 - \(34=67\)r13c8 - .* - \(57=12\)r13c2 - loop => /,
  )
})

function transposed(puzzle: Puzzle): Puzzle {
  const { digits, candidates } = Position.of(puzzle)
  const mirrors = range(81).map((cell) => (cell % 9) * 9 + Math.floor(cell / 9))
  return {
    size: 9,
    box: [3, 3],
    givens: mirrors.map((cell) => digits[cell]),
    candidates: mirrors.map((cell) => digitsOf(candidates[cell])),
  }
}

describe.each(IDS)('%s', (id) => {
  const examples = () => range(exampleOf(id, 0).count).map((turn) => exampleOf(id, turn))

  test('is found in its examples transposed, and agrees with their solutions', () => {
    for (const puzzle of examples().map((example) => transposed(example.puzzle))) {
      const steps = stepsOf(id, puzzle)
      expect(steps).not.toEqual([])
      for (const step of steps) expectTrueTo(search(puzzle, 1).solutions[0], step)
    }
  })

  test('has a walk-through that comes to every elimination, and counts up to its truths', () => {
    for (const { step, puzzle } of examples()) {
      const struck = explain(step, Position.of(puzzle)).argument!()
        .flatMap(({ shapes }) => shapes)
        .flatMap((shape) =>
          shape.kind === 'candidate' && shape.role === 'eliminated' ? [shape.at] : [],
        )
      expect(struck.toSorted()).toEqual(step.eliminate.toSorted())
      if (step.pattern.kind === 'fireworks') continue
      const count = 'bases' in step.pattern ? digitCount(step.pattern.bases) : step.because.length
      expect(linesOf(step, puzzle).join(' ')).toContain(`That makes ${count}.`)
    }
  })
})

test('they are sound at every size', () => {
  const fired = new Set<string>()
  for (const box of BOXES) {
    for (const seed of range(box[0] * box[1] > 9 ? 2 : 12)) {
      const { puzzle, solution } = randomMarks(box, seed)
      for (const step of IDS.flatMap((id) => stepsOf(id, puzzle).slice(0, 3))) {
        expectTrueTo(solution, step)
        expectWellDrawn(step, puzzle)
        fired.add(step.technique)
      }
    }
  }
  expect([...fired]).toEqual(expect.arrayContaining(['fireworks', 'msls', 'multi-fish']))
})
