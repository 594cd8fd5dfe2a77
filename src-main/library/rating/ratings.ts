import { join } from 'node:path'
import { CATALOGUE } from '../../../src-shared/analysis/catalogue'
import {
  type Grade,
  type RatingResult,
  RatingTable,
} from '../../../src-shared/library/rating-table'
import type { TechniqueId } from '../../../src-shared/model/technique'
import { digestOf } from '../digest'
import { type CacheId, RatingCache } from './cache'

/** Where a collection's results are kept between openings. */
export interface CachePlace extends CacheId {
  /** That of the saved data. */
  readonly folder: string
}

const TECHNIQUES = CATALOGUE.map(({ id }) => id)

/** A collection's grades, which hold whatever techniques are in use. */
export class Grades {
  readonly table: RatingTable = new RatingTable(TECHNIQUES, { keepsUses: false })
  readonly loaded: Promise<void>
  private readonly cache: RatingCache | undefined

  constructor(place?: CachePlace) {
    this.cache = place && new RatingCache(join(place.folder, 'ratings'), place)
    this.loaded = this.cache?.load(this.table) ?? Promise.resolve()
  }

  /** A grade that need not be worked out again. */
  known(index: number): Grade | undefined {
    const grade = this.table.gradeOf(index)
    return grade?.verdict === 'failed' ? undefined : grade
  }

  add(index: number, result: RatingResult): void {
    keep(this.table, this.cache, index, result)
  }

  flush(): void {
    this.cache?.flush()
  }
}

/** The techniques on each needed path of a collection, for one choice of the techniques in use. */
export class Uses {
  readonly table: RatingTable = new RatingTable(TECHNIQUES)
  readonly loaded: Promise<void>
  private readonly cache: RatingCache | undefined

  constructor(
    readonly only: readonly TechniqueId[] | undefined,
    private readonly grades: Grades,
    place?: CachePlace,
  ) {
    this.cache =
      place &&
      new RatingCache(join(place.folder, 'uses'), {
        key: digestOf([place.key, only ?? null]),
        stamp: place.stamp,
      })
    this.loaded = grades.loaded.then(() =>
      this.cache?.load({
        recordSize: this.table.recordSize,
        add: (index, record) => {
          this.table.add(index, record)
          // The grades' own cache may have been dropped, and an entry in this one is not rated again.
          grades.table.add(index, record.subarray(0, grades.table.recordSize))
        },
      }),
    )
  }

  add(index: number, result: RatingResult): void {
    this.grades.add(index, result)
    keep(this.table, this.cache, index, result)
  }

  flush(): void {
    this.grades.flush()
    this.cache?.flush()
  }
}

function keep(
  table: RatingTable,
  cache: RatingCache | undefined,
  index: number,
  result: RatingResult,
): void {
  if (table.has(index)) return
  const record = table.pack(result)
  table.add(index, record)
  // A failure may be the machine's, so the puzzle gets another try at the next opening.
  if (result.verdict !== 'failed') cache?.append(index, record)
}
