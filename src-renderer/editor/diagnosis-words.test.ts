import { assert, expect, test } from 'vitest'
import { diagnose } from '../../src-shared/analysis/diagnosis'
import { search } from '../../src-shared/search/search'
import { puzzleOf } from '../../src-shared/testing/puzzles'
import { withGiven } from '../../src-shared/setting/clues'
import { describeDifference, describeNoRepair } from './diagnosis-words'

test('where two solutions differ, no cell is said to need a clue', () => {
  const puzzle = puzzleOf(
    '..1..2....3..4..5.2..5....4..64....1.2....7..8....3.6.....7...2.7...8.1..........',
  )
  const diagnosis = diagnose(puzzle)
  assert(diagnosis.solutions === 2)
  const { first, second, differing } = diagnosis
  const [r6c4, r9c3] = [48, 74]
  expect(differing.filter((cell) => cell === r6c4 || cell === r9c3)).toEqual([])
  expect(search(withGiven(withGiven(puzzle, [r6c4], 9), [r9c3], 5), 2).count).toBe(1)

  const words = describeDifference(differing, 9)
  expect(words).not.toMatch(/need|must/)
  expect(words).toContain('would tell these two apart, but there may be other solutions')
  expect(differing.every((cell) => first[cell] !== second[cell])).toBe(true)
  const withOneClue = differing.map((cell) => withGiven(puzzle, [cell], first[cell]))
  expect(withOneClue.some((each) => search(each, 2).count > 1)).toBe(true)
})

test('that there is no repair is said only of the changes that were all tried', () => {
  expect([describeNoRepair(false, true), describeNoRepair(true, false)]).toEqual([
    'No change to one digit gives a puzzle with one solution',
    'No change to one digit or sum was found to give a puzzle with one solution',
  ])
})
