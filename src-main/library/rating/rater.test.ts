import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { RatingTable, type RatingResult } from '../../../src-shared/library/rating-table'
import { range } from '../../../src-shared/model/geometry'
import { emptyPuzzle } from '../../../src-shared/model/puzzle'
import { Collection } from '../collection'
import { Rater, type RatingTask } from './rater'

const SOLVED: RatingResult = { verdict: 'solved', rating: 1.2, hardest: null, techniques: [] }

/** A rater with one worker, for puzzles that take so many milliseconds each. NaN kills the worker. */
function raterOf(costs: readonly number[]) {
  const entries = costs.map((_, i) => ({
    line: i + 1,
    puzzle: { ...emptyPuzzle([2, 2]), title: `${i}` },
  }))
  const collection = Collection.of('test', entries)
  const ratingTable = new RatingTable([])
  const done: number[] = []
  const pool = {
    size: 1,
    isBusy: false,
    mustPause: () => pool.isBusy,
    rate: ({ puzzle: { title } }: RatingTask, signal: AbortSignal) =>
      new Promise<RatingResult>((resolve, reject) => {
        const cost = costs[Number(title)]
        if (Number.isNaN(cost)) return reject(new Error('The worker died.'))
        signal.addEventListener('abort', reject)
        if (cost < Infinity) setTimeout(resolve, cost, SOLVED)
      }),
  }
  const rater = new Rater(collection, ratingTable, pool, (index, result) => {
    ratingTable.add(index, ratingTable.pack(result))
    done.push(index)
  })
  const verdicts = () => range(costs.length).map((index) => ratingTable.verdictOf(index))
  return { rater, collection, ratingTable, pool, done, verdicts }
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

describe('the rater', () => {
  it('rates the rows in view first, and every row once', async () => {
    const { rater, collection, done } = raterOf(range(600).map(() => 1))
    rater.prefer(await collection.rows(400, 3))
    rater.start()
    await pass(2000)
    expect(done.slice(0, 5)).toEqual([400, 401, 402, 0, 1])
    expect(done.toSorted((a, b) => a - b)).toEqual(range(600))
    expect(vi.getTimerCount()).toBe(0)
  })

  it('passes over what is already rated', async () => {
    const { rater, ratingTable, done } = raterOf([1, 1, 1, 1])
    for (const index of [0, 2]) ratingTable.add(index, ratingTable.pack(SOLVED))
    rater.start()
    await pass(1000)
    expect(done).toEqual([1, 3])
  })

  it('leaves slow puzzles until last, and gives up on an endless one', async () => {
    const { rater, done, verdicts } = raterOf([Infinity, 20_000, 1])
    rater.start()
    await pass(11_000)
    expect(done).toEqual([2])
    await pass(700_000)
    expect(verdicts()).toEqual(['failed', 'solved', 'solved'])
  })

  it('loses one puzzle to a worker that dies', async () => {
    const { rater, verdicts } = raterOf([1, NaN, 1])
    rater.start()
    await pass(1000)
    expect(verdicts()).toEqual(['solved', 'failed', 'solved'])
  })

  it('pauses for the open puzzle, and then takes up what it dropped', async () => {
    const { rater, pool, done } = raterOf([3000, 1])
    rater.start()
    await pass(500)
    pool.isBusy = true
    await pass(20_000)
    expect(done).toEqual([])
    pool.isBusy = false
    await pass(4000)
    expect(done).toEqual([0, 1])
  })

  it('stops, and starts again where it was', async () => {
    const { rater, done } = raterOf([100, 100, 100, 100])
    rater.start()
    await pass(150)
    rater.stop()
    await pass(5000)
    expect(done).toEqual([0, 1])
    rater.start()
    await pass(5000)
    expect(done).toEqual([0, 1, 2, 3])
  })
})
