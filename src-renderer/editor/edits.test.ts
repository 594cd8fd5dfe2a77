import { expect, test } from 'vitest'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { range } from '../../src-shared/model/geometry'
import { withRules } from '../../src-shared/model/rules/normalise'
import { withGiven } from '../../src-shared/setting/clues'
import { isWipe, sumFault, uncoveredCells, withCage, withoutCages } from './edits'
import { boxHeights, extrasFor, newGrid } from './new-grid'

const caged = withCage(emptyPuzzle([2, 2]), { sum: 9, cells: [2, 0, 1] })

test.each([
  ['changes a sum', { sum: 7, cells: [0, 1, 2] }, []],
  ['splits a cage', { sum: 5, cells: [0, 1] }, [{ sum: 4, cells: [2] }]],
  ['drops a remaining sum that is impossible', { sum: 3, cells: [0, 1] }, [{ cells: [2] }]],
  ['drops the sum of a cage that it cuts', { sum: 3, cells: [0, 4] }, [{ cells: [1, 2] }]],
])('a new cage %s', (_, cage, rest) => {
  expect(withCage(caged, cage).cages).toEqual([cage, ...rest])
})

test('deleting the last cage leaves a classic grid', () => {
  expect(uncoveredCells(caged)).toHaveLength(13)
  expect(withoutCages(caged, [1]).cages).toBeUndefined()
})

test('an impossible cage is refused with its limits', () => {
  expect(sumFault(9, 2, 18)).toBe('A 2-cell cage adds up to between 3 and 17, not 18.')
  expect(sumFault(4, 5, undefined)).toMatch(/at most 4 cells/)
  expect(sumFault(9, 2, 17)).toBeUndefined()
})

test('edits keep the regions and rules, which do not hide that the clues were wiped', () => {
  const regions = [...'0001021122312333'].map(Number)
  const empty = withRules(emptyPuzzle([2, 2]), { regions, rules: [{ kind: 'windoku' }] })
  const typed = withCage(withGiven(empty, [0, 6, 9], 1), { sum: 3, cells: [2, 3] })
  const wiped = withGiven(withoutCages(typed, [2]), range(16), 0)
  expect(wiped).toEqual({ ...empty, regions, rules: [{ kind: 'windoku' }] })
  expect(isWipe(typed, wiped)).toBe(true)
  expect(isWipe(typed, withGiven(typed, [0], 0))).toBe(false)
})

test.each([
  [
    [3, 3],
    ['Diagonals', 'Windoku', 'Disjoint groups'],
  ],
  [
    [2, 3],
    ['Diagonals', 'Disjoint groups'],
  ],
  [
    [1, 9],
    ['Diagonals', 'Windoku'],
  ],
  [[1, 7], ['Diagonals']],
] as const)('a new grid with boxes of %j is offered %j', (box, extras) => {
  expect(extrasFor(box)).toEqual(extras)
})

test('a new grid of a prime size has no boxes, and only the chosen rules that fit it', () => {
  expect([boxHeights(7), boxHeights(6)]).toEqual([[1], [2, 3, 1]])
  expect(newGrid([1, 7], ['Windoku']).rules).toEqual([{ kind: 'no-boxes' }])
  expect(newGrid([3, 3], [])).toStrictEqual(emptyPuzzle([3, 3]))
})
