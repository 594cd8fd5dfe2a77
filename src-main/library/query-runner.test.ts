import { expect, it, vi } from 'vitest'
import { RatingTable } from '../../src-shared/library/rating-table'
import type { Query } from '../../src-shared/library/query'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { JIGSAW } from '../../src-shared/testing/texts'
import { QueryRunner } from './query-runner'
import { TimeSlicer } from './time-slicer'
import { Collection } from './collection'

const BLANK = emptyPuzzle([2, 2])
const TABLES = { ratingTable: new RatingTable([]), usesTable: new RatingTable([]) }
const CAPTIONS = [{ title: 'No. 10', author: 'Zoë' }, {}, { title: 'no. 9' }, { title: 'Étude' }]

/** A collection that starts with the captions, and is filled up with untitled puzzles. */
function runnerOf(count: number) {
  const puzzles = Array(count).fill(BLANK)
  CAPTIONS.forEach((caption, index) => (puzzles[index] = { ...BLANK, ...caption }))
  const collection = Collection.ofPuzzles('book', puzzles)
  const runner = new QueryRunner(collection, () => undefined)
  const find = async (query: Query) => [
    ...(await runner.find(query, TABLES, new TimeSlicer(), () => {})),
  ]
  return { collection, find }
}

it.each([4, 250_001])('finds words in any order and case among %i puzzles', async (count) => {
  const { find } = runnerOf(count)
  expect(await find({ text: 'NO.' })).toEqual([0, 2])
  expect(await find({ text: 'zoe no' })).toEqual([0])
  expect(await find({ text: 'etude #4' })).toEqual([3])
})

it('reads the collection once for a search that is typed a letter at a time', async () => {
  const { collection, find } = runnerOf(4)
  const rows = vi.spyOn(collection, 'rows')
  for (const text of ['z', 'zo', 'zoe']) expect(await find({ text })).toEqual([0])
  expect(rows).toHaveBeenCalledOnce()
})

it('finds a puzzle by its kind', async () => {
  const collection = Collection.ofPuzzles('book', [BLANK, JIGSAW])
  const runner = new QueryRunner(collection, () => undefined)
  expect([...(await runner.find({ text: 'jigsaw' }, TABLES, new TimeSlicer(), () => {}))]).toEqual([
    1,
  ])
})

it('sorts titles as people do, with the untitled last', async () => {
  expect(await runnerOf(4).find({ sort: 'title' })).toEqual([3, 2, 0, 1])
})
