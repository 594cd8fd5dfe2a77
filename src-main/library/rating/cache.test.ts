import { appendFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { RatingTable } from '../../../src-shared/library/rating-table'
import { range } from '../../../src-shared/model/geometry'
import { canLimitFiles, limitFileSize, scratchFolder } from '../../testing/disk'
import { RatingCache } from './cache'

let folder: string
beforeEach(() => void (folder = scratchFolder()))

describe('a rating cache', () => {
  async function visit(key: string, stamp: string, rated: number[] = []) {
    const [cache, ratingTable] = [
      new RatingCache(folder, { key, stamp }),
      new RatingTable(['x-wing']),
    ]
    await cache.load(ratingTable)
    const record = ratingTable.pack({
      verdict: 'solved',
      rating: 3.2,
      hardest: 'x-wing',
      techniques: [],
    })
    for (const index of rated) cache.append(index, record)
    cache.flush()
    return ratingTable
  }

  it('gives back what was appended, however long', async () => {
    await visit('a', '1', range(40_000))
    const ratingTable = await visit('a', '1')
    expect([ratingTable.count, ratingTable.gradeOf(39_999)?.rating]).toEqual([40_000, 3.2])
  })

  it('carries on after a record that was cut short', async () => {
    await visit('a', '1', [7])
    appendFileSync(join(folder, 'a-1'), Buffer.of(9, 0, 0))
    await visit('a', '1', [8])
    const ratingTable = await visit('a', '1')
    expect(range(10).filter((index) => ratingTable.has(index))).toEqual([7, 8])
  })

  it.runIf(canLimitFiles)('adds nothing after a short write, which would be misread', async () => {
    const [cache, ratingTable] = [
      new RatingCache(folder, { key: 'a', stamp: '1' }),
      new RatingTable(['x-wing']),
    ]
    const record = ratingTable.pack({
      verdict: 'solved',
      rating: 3.2,
      hardest: 'x-wing',
      techniques: [],
    })
    const lift = limitFileSize(record.length + 6)
    for (const index of [1, 2]) cache.append(index, record)
    cache.flush()
    lift()
    for (const index of [3, 4]) cache.append(index, record)
    cache.flush()
    const loaded = await visit('a', '1')
    expect([loaded.count, loaded.gradeOf(1)?.rating]).toEqual([1, 3.2])
  })

  it('is dropped when its stamp changes, and leaves other collections alone', async () => {
    await visit('a', '1', [0])
    await visit('b', '1', [0])
    expect((await visit('a', '2')).count).toBe(0)
    expect(readdirSync(folder).sort()).toEqual(['a-2', 'b-1'])
  })
})
