import { describe, expect, it } from 'vitest'
import { checked, collect, pathOf } from '../../../analysis/path'
import { explain } from '../../../explain/explain'
import { plainText } from '../../../explain/words'
import { Position } from '../../../model/position'
import { killerOf, randomKiller, randomKillerMarks } from '../../../testing/killers'
import { BOXES, named, randomPuzzle } from '../../../testing/puzzles'
import { expectTrueTo, stepsIn, textOf } from '../../../testing/steps'
import { openSteps } from '../../solve'
import { killerTechniques } from '.'
import { KILLER_TECHNIQUES } from './techniques'

const byId = (id: string) => killerTechniques.find((technique) => technique.id === id)!

/** A technique, a grid, and its first step: conclusions, truths and words. */
const CASES: [id: string, notes: string, conclusions: string, because: string, words: string][] = [
  [
    'cage-last-cell',
    '17:r1c123 r1c1=5 r1c2=9',
    '3r1c3',
    'k1',
    'r1c3 is the last empty cell of the 17 cage at r1c1, so it is 17 - 5 - 9 = 3.',
  ],
  [
    'rule-of-45',
    '12:r1c123 17:r1c456 9:r1c78',
    '7r1c9',
    'r1 k1 k2 k3',
    'Row 1 adds up to 45. After counting the marked cages, r1c9 is left over, so r1c9 = 45 - 12 - 17 - 9 = 7.',
  ],
  [
    'rule-of-45',
    '12:r1c123 17:r1c456 19:r1c78,r2c8 r1c9=4',
    '7r2c8',
    'r1 k1 k2 k3',
    'Row 1 adds up to 45. After counting the marked cages and the placed digit, r2c8 sticks out, so r2c8 = 12 + 17 + 19 + 4 - 45 = 7.',
  ],
  [
    'cage-combinations',
    '23:r1c123 r1c123(56789)',
    '5r1c1 5r1c2 5r1c3 7r1c1 7r1c2 7r1c3',
    'k1',
    'With the digits still open, the 23 cage at r1c1 can only be {6,8,9}, so 5 and 7 leave r1c1, r1c2 and r1c3.',
  ],
  [
    'cage-combinations',
    '10:r1c12 r1c1(134) r1c2(367)',
    '1r1c1 3r1c2',
    'k1',
    'In the 10 cage at r1c1, the candidates let r1c1 + r1c2 be only 3 + 7 or 4 + 6, so r1c1 cannot be 1; r1c2 cannot be 3.',
  ],
  [
    'extended-rule-of-45',
    '30:r12c123 30:r12c456 25:r12c78,r1c9',
    '5r2c9',
    'r1 r2 k1 k2 k3',
    'Rows 1 and 2 add up to 90. After counting the marked cages, r2c9 is left over, so r2c9 = 90 - 30 - 30 - 25 = 5.',
  ],
  [
    'cage-hidden-single',
    '8:r1c123 r1c23(2345)',
    '1r1c1',
    'k1',
    'The 8 cage at r1c1 can only be {1,2,5} or {1,3,4}, and so must hold a 1. Its only place there is r1c1.',
  ],
  [
    'cage-pointing',
    '8:r1c123 r1c3(2345) r1c456(23456789) r23c123(23456789)',
    '1r1c7 1r1c8 1r1c9',
    'k1',
    'The 8 cage at r1c1 can only be {1,2,5} or {1,3,4}, and so must hold a 1. It lies in r1c1 or r1c2, so 1 leaves r1c7, r1c8 and r1c9.',
  ],
  [
    'cage-limits',
    '20:r1c123 r1c12(4567)',
    '1r1c3 2r1c3 3r1c3 4r1c3 5r1c3 6r1c3',
    'k1',
    'In the 20 cage at r1c1, with at most 13 from r1c1 and r1c2, r1c3 is at least 7, so 1, 2, 3, 4, 5 and 6 leave r1c3.',
  ],
  [
    'cage-claiming',
    ':r1c34,r2c4 r1c1256789(23456789)',
    '1r2c4',
    '1r1',
    'In row 1, a 1 fits only in r1c3 or r1c4, all within the cage at r1c3. No digit repeats in a cage, so 1 leaves r2c4.',
  ],
  [
    'cage-claiming',
    '10:r1c12 r1c3456789(23456789) r1c12(1289)',
    '2r1c1 2r1c2 8r1c1 8r1c2',
    'k1 1r1',
    'In row 1, a 1 fits only in r1c1 or r1c2, so the 10 cage at r1c1 must hold it. That leaves {1,9}, so 2 and 8 leave r1c1 and r1c2.',
  ],
  [
    'innie-outie-pair',
    '15:r1c123 14:r1c4567 r1c89(6789)',
    '6r1c8 6r1c9 8r1c8 8r1c9',
    'r1 k1 k2',
    'Row 1 adds up to 45. After counting the marked cages, r1c8 and r1c9 are left over, so r1c8 + r1c9 = 45 - 15 - 14 = 16. With the digits still open, these cells can only be {7,9}, so 6 and 8 leave r1c8 and r1c9.',
  ],
  [
    'innie-outie-pair',
    '20:r1c1234,r2c3 27:r2c12,r3c123,r4c1 r1c4,r4c1(12)',
    '2r1c4 2r4c1',
    'b1 k1 k2',
    'Box 1 adds up to 45. After counting the marked cages, r1c4 and r4c1 stick out, so r1c4 + r4c1 = 20 + 27 - 45 = 2. In that order, the candidates allow only 1 + 1, so r1c4 and r4c1 cannot be 2.',
  ],
  [
    'cage-subset',
    ':r1c34,r2c4 r1c3(12) r2c4(12)',
    '1r1c4 2r1c4',
    'r1c3 r2c4',
    'r1c3 and r2c4 can hold only 1 and 2. These two cells use up those digits in the cage at r1c3, so 1 and 2 leave r1c4.',
  ],
  [
    'cage-permutations',
    '15:r1c123 r1c1(134) r1c2(26) r1c3(589)',
    '3r1c1',
    'k1',
    'In the 15 cage at r1c1, the candidates let r1c1 + r1c2 + r1c3 be only 1 + 6 + 8, 4 + 2 + 9 or 4 + 6 + 5, so r1c1 cannot be 3.',
  ],
  [
    'split-cage',
    '22:r1c123456 38:r1c789,r2c789 r1c789(56789)',
    '5r1c7 5r1c8 5r1c9 7r1c7 7r1c8 7r1c9',
    'r1 k1',
    'Row 1 adds up to 45. After counting the marked cage, three innies are left over, so r1c7 + r1c8 + r1c9 = 45 - 22 = 23. That splits the 38 cage at r1c7 into 23 and 15. With the digits still open, these cells can only be {6,8,9}, so 5 and 7 leave r1c7, r1c8 and r1c9.',
  ],
  [
    'cell-blocks-combination',
    '5:r1c12 r1c9(14)',
    '1r1c1 1r1c2 4r1c1 4r1c2',
    'k1 r1c9',
    'r1c9 is 1 or 4 and sees every cell of the 5 cage at r1c1, where {1,4} would take both its candidates. That leaves {2,3}, so 1 and 4 leave r1c1 and r1c2.',
  ],
  [
    'innies-outies',
    '15:r1c234 23:r1c678 r1c159(12345)',
    '3r1c1 3r1c5 3r1c9 5r1c1 5r1c5 5r1c9',
    'r1 k1 k2',
    'Row 1 adds up to 45. After counting the marked cages, three innies are left over, so r1c1 + r1c5 + r1c9 = 45 - 15 - 23 = 7. With the digits still open, these cells can only be {1,2,4}, so 3 and 5 leave r1c1, r1c5 and r1c9.',
  ],
  [
    'cage-blocks-combination',
    '5:r1c12 7:r1c89 r1c12(1234) r1c89(123456)',
    '3r1c8 3r1c9 4r1c8 4r1c9',
    'k2 k1',
    'The 5 cage at r1c1 can only be {1,4} or {2,3}. Those cells see every cell of the 7 cage at r1c8, where {3,4} would clash with each of these. That leaves {1,6} or {2,5}, so 3 and 4 leave r1c8 and r1c9.',
  ],
  [
    'killer-pair',
    '5:r1c12 r1c9(12) r1c345(3456789) r1c67(56789)',
    '1r1c8 2r1c8',
    'k1 r1c9',
    'Look at the 1 and 2 of row 1. The 5 cage at r1c1 can only be {1,4} or {2,3}, and so takes one of them. r1c9 takes one more. That uses them up, so 1 and 2 leave r1c8.',
  ],
  [
    'innie-outie-difference',
    '20:r1c1234 24:r1c5678,r2c8 r1c9(2345) r2c8(2345)',
    '2r1c9 5r2c8',
    'r1 k1 k2',
    'Row 1 adds up to 45. After counting the marked cages, r1c9 is left over while r2c8 sticks out, so r1c9 - r2c8 = 45 - 20 - 24 = 1. In that order, the candidates allow only 3 - 2, 4 - 3 or 5 - 4, so r1c9 cannot be 2; r2c8 cannot be 5.',
  ],
  [
    'combined-cages',
    '5:r1c12 6:r1c89 r1c12(1234) r1c89(1245)',
    '4r1c1 4r1c2 4r1c8 4r1c9',
    'k1 k2',
    'The empty cells of the 5 cage at r1c1 and the 6 cage at r1c8 all see each other, so they are one cage of 5 + 6 = 11. With the digits still open, these cells can only be {1,2,3,5}, so 4 leaves r1c1, r1c2, r1c8 and r1c9.',
  ],
  [
    'killer-triple',
    '5:r1c12 r1c8(15) r1c9(25) r1c3456(346789)',
    '1r1c7 2r1c7 5r1c7',
    'k1 r1c8 r1c9',
    'Look at the 1, 2 and 5 of row 1. The 5 cage at r1c1 can only be {1,4} or {2,3}, and so takes one of them. r1c8 and r1c9 take two more. That uses them up, so 1, 2 and 5 leave r1c7.',
  ],
  [
    'many-innies-outies',
    '34:r1c23456 r1c1789(12345)',
    '4r1c1 4r1c7 4r1c8 4r1c9',
    'r1 k1',
    'Row 1 adds up to 45. After counting the marked cage, four innies are left over, so r1c1 + r1c7 + r1c8 + r1c9 = 45 - 34 = 11. With the digits still open, these cells can only be {1,2,3,5}, so 4 leaves r1c1, r1c7, r1c8 and r1c9.',
  ],
  [
    'hidden-cage',
    '15:r1c123 22:r1c456 r1c123456,r23c89(23456789)',
    '1r2c7 1r3c7',
    'r1 k1 k2',
    'Row 1 adds up to 45. After counting the marked cages, three innies are left over, so r1c7 + r1c8 + r1c9 = 45 - 15 - 22 = 8. These cells can only be {1,2,5} or {1,3,4}, and so must hold a 1. It lies in r1c7, r1c8 or r1c9, so 1 leaves r2c7 and r3c7.',
  ],
  [
    'large-innie-outie-difference',
    '18:r1c1234,r2c1 20:r1c567,r2c7 r1c89(6789) r2c17(1234)',
    '9r1c8',
    'r1 k1 k2',
    'Row 1 adds up to 45. After counting the marked cages, r1c8 and r1c9 are left over while r2c1 and r2c7 stick out, so r1c8 + r1c9 - r2c1 - r2c7 = 45 - 18 - 20 = 7. A 9 in r1c8 would need r1c9 - r2c1 - r2c7 = -2, but the nearest that their candidates come is -1. So r1c8 cannot be 9.',
  ],
]

describe('Killer techniques', () => {
  it.each(CASES)('%s in %s', (id, notes, conclusions, because, words) => {
    const puzzle = killerOf(notes)
    const [step] = stepsIn(puzzle, byId(id))
    expect(named(9, [...step.place, ...step.eliminate]).join(' ')).toBe(conclusions)
    expect(step.because.join(' ')).toBe(because)
    expect(textOf(step, puzzle)).toBe(words)
  })

  it('has a case for each', () => {
    expect(new Set(CASES.map(([id]) => id))).toEqual(new Set(Object.keys(KILLER_TECHNIQUES)))
  })

  it.each([
    ['rule-of-45', 'a cage has no sum', '12:r1c123 :r1c456 9:r1c78'],
    ['cage-last-cell', 'the cage has no sum', ':r1c12 r1c1=4'],
    ['cage-combinations', 'every digit has a combination', '15:r1c123'],
    ['cage-pointing', 'no digit is in every combination', '5:r1c12'],
    ['cell-blocks-combination', 'the cell sees only part of the cage', '5:r1c34 r2c1(14)'],
    ['killer-pair', 'the cell is in another house', '5:r1c34 r2c1(12)'],
    ['combined-cages', 'the cages do not see each other', '5:r1c12 6:r4c45'],
  ])('%s stays silent where %s', (id, _, notes) => {
    expect(stepsIn(killerOf(notes), byId(id))).toEqual([])
  })

  it('shades the region of a rule of 45 and marks its cages', () => {
    const puzzle = killerOf('12:r1c123 17:r1c456 9:r1c78')
    const { shapes } = explain(stepsIn(puzzle, byId('rule-of-45'))[0], Position.of(puzzle))
    expect(shapes).toContainEqual({ kind: 'set', cells: [0, 1, 2, 3, 4, 5, 6, 7], tint: 0 })
    expect(shapes).toContainEqual({ kind: 'set', cells: [8], tint: 1 })
    expect(shapes.filter(({ kind }) => kind === 'cage')).toHaveLength(3)
  })

  it('finds nothing in a classic puzzle', () => {
    const position = Position.of(randomPuzzle([3, 3], 1).puzzle)
    expect([...openSteps(position, killerTechniques, {})]).toEqual([])
  })

  it.each(BOXES)('is true, checked and worded in boxes of %i by %i', (rows, columns) => {
    let count = 0
    for (let seed = 0; seed < (rows * columns > 12 ? 2 : 6); seed++) {
      const style = seed % 2 ? { largest: 9, sumless: 15, missing: 10 } : {}
      const { puzzle, solution } = randomKillerMarks([rows, columns], seed, style)
      const position = Position.of(puzzle)
      for (const step of openSteps(position, killerTechniques, {}, 8)) {
        expectTrueTo(solution, checked(position, step))
        expect(plainText(explain(step, position).words)).not.toMatch(/undefined|NaN|Infinity| {2}/)
        count++
      }
    }
    expect(count).toBeGreaterThan(50)
  })
})

describe('a Killer by logic', () => {
  it.each([
    [[2, 2], {}],
    [[2, 3], { largest: 5 }],
    [[2, 4], { sumless: 20 }],
    [[3, 3], { largest: 3 }],
    [[3, 3], { sumless: 10, missing: 20 }],
  ] as const)('is solved in boxes of %j with cages %j', (box, style) => {
    const { puzzle, solution } = randomKiller(box, 1, style)
    expect(collect(pathOf(puzzle))).toMatchObject({ status: 'solved', grid: solution })
  })

  it('never fills a grid against a cage', () => {
    const { puzzle, solution } = randomKiller([2, 3], 1)
    const givens = solution.map((digit, cell) => (cell < 2 ? 0 : digit))
    const cages = [{ sum: solution[0] + solution[1] === 7 ? 6 : 7, cells: [0, 1] }]
    const { status, grid } = collect(pathOf({ ...puzzle, givens, cages }))
    expect(status).toBe('no-solution')
    expect(grid).toContain(0)
  })
})
