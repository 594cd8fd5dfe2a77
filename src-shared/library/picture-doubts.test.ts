import { expect, it } from 'vitest'
import { range } from '../model/geometry'
import type { ReadingNotes, Spot } from '../model/picture'
import { emptyPuzzle } from '../model/puzzle'
import { doubtsNotice } from './picture-doubts'

const spot: Spot = [0, 0]

const noticeOf = (notes: Partial<ReadingNotes>) =>
  doubtsNotice({
    line: 1,
    puzzle: emptyPuzzle([3, 3]),
    picture: { corners: [spot, spot, spot, spot], doubtful: [], repairs: [], ...notes },
  })

it('names the doubtful cells, and gives any warning', () => {
  expect(noticeOf({})).toBeUndefined()
  expect(noticeOf({ doubtful: [1, 80] })).toContain('and r1c2 and r9c9 may be wrong.')
  expect(noticeOf({ doubtful: range(20) })).toContain('r2c3 and 8 more may be wrong.')
  expect(noticeOf({ warning: 'It has no solution.' })).toContain('picture. It has no solution. To')
})
