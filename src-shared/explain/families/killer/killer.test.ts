import { describe, expect, it } from 'vitest'
import { checked } from '../../../analysis/path'
import type { Sum } from '../../../model/patterns/killer'
import { Position } from '../../../model/position'
import type { Puzzle } from '../../../model/puzzle'
import { cageTruth } from '../../../model/rules/cage'
import type { Step } from '../../../model/step'
import type { Digit } from '../../../model/vocabulary'
import { killerOf } from '../../../testing/killers'
import { techniqueOf } from '../../../testing/patterns'
import { stepsIn, textOf } from '../../../testing/steps'
import { explain } from '../../explain'
import type { Explanation } from '../../explanation'
import { Scene } from '../../scene'
import { plainText } from '../../words'
import { whyUnfilled } from './shortfalls'

/** The step in which a sum takes some digits from r1c1. */
function removing(puzzle: Puzzle, digits: readonly Digit[], sum: Sum): Explanation {
  const position = Position.of(puzzle)
  const step = checked(position, {
    technique: sum.houses.length > 0 ? 'innies-outies' : 'cage-permutations',
    rating: 3.4,
    place: [],
    eliminate: digits.map((digit) => [0, digit]),
    pattern: { kind: 'sum', sums: [sum] },
    because: [...sum.houses.map((row) => `r${row + 1}`), ...sum.cages.map(cageTruth)],
  })
  return explain(step, position)
}

const CAGE: Sum = { houses: [], cages: [0] }

describe('why a sum rules out a candidate', () => {
  it.each([
    [
      '10:r1c12',
      [5],
      'The 10 cage at r1c1 can only be {1,9}, {2,8}, {3,7} or {4,6}, so 5 leaves r1c1.',
    ],
    [
      '10:r1c12 r1c2(2346789)',
      [9],
      'In the 10 cage at r1c1, with at least 2 from r1c2, r1c1 is at most 8, so 9 leaves r1c1.',
    ],
    [
      '15:r1c123 r1c23(2468)',
      [2, 4, 6, 8],
      'In the 15 cage at r1c1, 2, 4, 6 or 8 in r1c1 would need r1c2 + r1c3 = 13, 11, 9 or 7. The candidates allow none of that, so r1c1 cannot be 2, 4, 6 or 8.',
    ],
    [
      '15:r1c123 r1c23(2468)',
      [4],
      'In the 15 cage at r1c1, a 4 in r1c1 would need r1c2 + r1c3 = 11, which no set of their remaining digits makes. So r1c1 cannot be 4.',
    ],
    [
      '20:r1c1234 r1c2=3 r1c3(12456789) r1c4(1245)',
      [1, 2],
      'In the rest of the 20 cage at r1c1 (20 - 3 = 17), with at most 14 from r1c3 and r1c4, r1c1 is at least 3, so 1 and 2 leave r1c1.',
    ],
    [
      '15:r1c123 r1c2(2458) r1c3(12458)',
      [7],
      'For the 15 cage at r1c1, no combination with 7 fits the candidates: {2,6,7} has only 2 for r1c2 and r1c3; {3,5,7} has only 5 for r1c2 and r1c3. So 7 leaves r1c1.',
    ],
    [
      ':r1c1234 r1c234(123)',
      [1],
      'In the cage at r1c1, a 1 in r1c1 would leave too few digits for r1c2, r1c3 and r1c4. So r1c1 cannot be 1.',
    ],
  ])('in %s, for %j', (notes, digits, words) => {
    expect(plainText(removing(killerOf(notes), digits, CAGE).words)).toBe(words)
  })

  it('gives many reasons one by one', () => {
    const { argument } = removing(killerOf('15:r1c123 r1c23(2468)'), [2, 4, 6, 8], CAGE)
    expect(argument?.().map(({ words }) => plainText(words))).toHaveLength(4)
  })

  it('turns a difference round so that it is positive', () => {
    const puzzle = killerOf('20:r1c2345 28:r1c6789,r2c9')
    const { words, notation } = removing(puzzle, [7, 8, 9], { houses: [0], cages: [0, 1] })
    expect(plainText(words)).toContain('r2c9 - r1c1 = 20 + 28 - 45 = 3.')
    expect(notation).toBe('r2c9 - r1c1 = 3 => r1c1<>789')
  })
})

it('takes a digit outside the region off the sum of its cage', () => {
  const puzzle = killerOf('20:r1c2345 22:r1c6789,r2c9 r2c9=2')
  const { words } = removing(puzzle, [9], { houses: [0], cages: [0, 1] })
  expect(plainText(words)).toContain(
    'After counting the marked cages (less the digit outside), r1c1 is left over, so r1c1 = 45 - 20 - (22 - 2) = 5.',
  )
})

it('says why a digit goes although a combination that is left holds it', () => {
  const puzzle = killerOf('14:r1c789 r1c4(14) r1c7(1348) r1c8(259) r1c9(13489)')
  const [step] = stepsIn(puzzle, techniqueOf('cell-blocks-combination'))
  expect(textOf(step, puzzle)).toMatchInlineSnapshot(
    `"r1c4 is 1 or 4 and sees every cell of the 14 cage at r1c7, where {1,4,9} would take both its candidates. That leaves {1,5,8}, {2,3,9} or {2,4,8}. But with 9 in r1c8, {2,3,9} has only 3 for r1c7 and r1c9. So r1c8 cannot be 9."`,
  )
})

it.each([
  ['10:r1c12 r1c1=4 r1c2=5', 'its digits make 4 + 5 = 9'],
  ['10:r1c12 r1c1=4 r1c2(12)', 'it needs r1c2 = 6, which is not a candidate there'],
  ['10:r1c12 r1c1(19) r1c2(2)', 'it needs r1c1 + r1c2 = 10, but {1,9} has no digit for r1c2'],
  [':r1c123 r1c123(12)', 'too few digits are left for r1c1, r1c2 and r1c3'],
])('says why the cage in %s cannot be filled', (notes, words) => {
  const position = Position.of(killerOf(notes))
  const scene = new Scene({} as Step, position, 'numbers', explain)
  expect(plainText(whyUnfilled(scene, 0))).toBe(words)
})
