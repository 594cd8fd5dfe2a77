import { describe, expect, it } from 'vitest'
import { range } from '../model/geometry'
import { duplicatesByKey } from './duplicates'
import { listing, UNREADABLE } from './listing'
import type { Query } from './query'
import { type RatingResult, RatingTable } from './rating-table'
import type { SlicedTask } from './sliced-task'
import { titleRanks } from './title-order'

function finished<Result>(task: SlicedTask<Result>): Result {
  for (;;) {
    const next = task.next()
    if (next.done) return next.value
  }
}

const TECHNIQUES = range(20).map((i) => `t${i}`)

const solved = (rating: number, ...techniques: string[]): RatingResult => ({
  verdict: 'solved',
  rating,
  hardest: techniques[0],
  techniques,
})

const ratingTable = new RatingTable(TECHNIQUES)
const RESULTS: (RatingResult | undefined)[] = [
  { ...solved(4.2, 't19', 't0'), needs: 't19', keySteps: 2 },
  { ...solved(1.2, 't0'), needs: 't0', keySteps: 0 },
  undefined,
  { verdict: 'no-solution', rating: null, hardest: null, techniques: [] },
  { ...solved(4.2, 't8'), keySteps: 300 },
  undefined,
]
RESULTS.forEach((each, index) => each && ratingTable.add(index, ratingTable.pack(each)))

const facts = {
  count: 6,
  ratingTable,
  usesTable: ratingTable,
  clues: Uint16Array.of(25, 30, 17, 30, 22, UNREADABLE),
  stages: Int8Array.of(0, 2, 1, 0, 2, -1),
  titleRanks: finished(titleRanks(['No. 10', undefined, 'no. 9', 'Zoo', 'Été', 'No. 9'])),
  duplicateSets: finished(duplicatesByKey(Uint32Array.of(7, 20, 0, 7, 20, 0), 1)),
}

describe('listing', () => {
  it.each<[Query, number[]]>([
    [{}, [0, 1, 2, 3, 4, 5]],
    [{ sort: 'easiest' }, [1, 0, 4, 2, 3, 5]],
    [{ sort: 'hardest' }, [0, 4, 1, 2, 3, 5]],
    [{ sort: 'fewest-clues' }, [2, 4, 0, 1, 3, 5]],
    [{ sort: 'most-clues' }, [1, 3, 0, 4, 2, 5]],
    [{ sort: 'title' }, [4, 2, 5, 0, 3, 1]],
    [{ minRating: 4.2 }, [0, 4]],
    [{ maxRating: 1.2 }, [1]],
    [{ minClues: 25 }, [0, 1, 3]],
    [{ maxClues: 22, sort: 'hardest' }, [4, 2]],
    [{ verdict: 'no-solution' }, [3]],
    [{ verdict: 'unreadable' }, [5]],
    [{ technique: 't0' }, [0, 1]],
    [{ technique: 't19', minClues: 26 }, []],
    [{ technique: 'unknown' }, []],
    [{ technique: 't0', nothingHarder: true }, [1]],
    [{ technique: 't8', nothingHarder: true }, []],
    [{ maxKeySteps: 0 }, [1]],
    [{ minKeySteps: 2, maxKeySteps: 2 }, [0]],
    [{ minKeySteps: 1 }, [0, 4]],
    [{ progress: 'new' }, [0, 3]],
    [{ progress: 'solved' }, [1, 4]],
    [{ duplicates: 'only' }, [0, 3, 1, 4]],
    [{ duplicates: 'hidden' }, [0, 1, 2, 5]],
  ])('%j lists %j', (query, expected) => {
    expect([...finished(listing(query, facts))]).toEqual(expected)
  })
})

describe('the rating table', () => {
  it('gives back what it was given, and counts it', () => {
    expect(ratingTable.gradeOf(0)).toEqual({ verdict: 'solved', rating: 4.2, hardest: 't19' })
    expect(ratingTable.gradeOf(2)).toBeUndefined()
    expect(ratingTable.gradeOf(3)).toEqual({ verdict: 'no-solution', rating: null, hardest: null })
    expect(ratingTable.tally.ratings[42]).toBe(2)
    expect(ratingTable.tally.techniques).toMatchObject({ t0: 2, t1: 0, t8: 1, t19: 1 })
    expect(ratingTable.tally.needs).toMatchObject({ t0: 1, t8: 0, t19: 1 })
  })

  it('counts an entry once, however far into the collection', () => {
    const far = new RatingTable(TECHNIQUES)
    for (const rating of [3, 5]) far.add(9_999_999, far.pack(solved(rating, 't1')))
    expect([far.count, far.tenthsOf(9_999_999), far.has(9_999_998)]).toEqual([1, 30, false])
  })
})

it('keys that differ only in a later word are not duplicates', () => {
  const { original } = finished(duplicatesByKey(Uint32Array.of(5, 1, 5, 2, 5, 1), 2))
  expect([...original]).toEqual([0, 1, 0])
})
