import type { CollectionState, ListRow, RatingOrder } from '../../src-shared/contract/library'
import { filtersOnPaths, isPlain, needsRatings, type Query } from '../../src-shared/library/query'
import type { RatingResult, RatingTable } from '../../src-shared/library/rating-table'
import { range } from '../../src-shared/model/geometry'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Progress } from '../../src-shared/play/game'
import type { Collection } from './collection'
import { type Origin, originKey } from './origin'
import { QueryRunner } from './query-runner'
import { Rater, type RatingPool } from './rating/rater'
import { type CachePlace, Grades, Uses } from './rating/ratings'
import { TimeSlicer } from './time-slicer'

const ANNOUNCE_MS = 200

/** A list that depends on ratings is made again this often, or less often if that is slow. */
const RELIST_MS = 1000

interface List {
  readonly query: Query
  /** Absent where it is simply the whole collection. */
  readonly order?: Uint32Array
}

export interface ViewServices {
  readonly pool: RatingPool
  readonly progressOf: (puzzle: Puzzle) => Progress | undefined
  readonly playedAt: (puzzle: Puzzle) => number | undefined
  readonly tell: (state: CollectionState) => void
}

export interface ViewOptions {
  /** Absent, as is the cache, for a collection that cannot be opened again. */
  readonly origin?: Origin
  readonly cachePlace?: CachePlace
  /** The techniques in use. Without it, all of them. */
  readonly only?: readonly TechniqueId[]
  /** A view of the same collection, whose query and pause this one takes over. */
  readonly like?: CollectionView
}

let lastId = 0

/** An open collection, with its ratings and the list that the pane shows of it. */
export class CollectionView {
  readonly id: number = ++lastId
  readonly origin: Origin | undefined
  list: List = { query: {} }
  /** The entry that is on the board. */
  pickedIndex: number | undefined
  private pickedPlace = -1
  private readonly cachePlace: CachePlace | undefined
  private readonly grades: Grades
  private uses: Uses
  private readonly runner: QueryRunner
  private rater: Rater
  private rating: RatingOrder = 'running'
  private viewed: readonly ListRow[] = []
  private asked: Query = {}
  private search: AbortController | undefined
  private searched: number | undefined
  /** How many ratings the list was made from, and when it may next be made again. */
  private relist = { rated: 0, after: 0 }
  private announceTimer: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(
    readonly collection: Collection,
    private readonly services: ViewServices,
    { origin, cachePlace, only, like }: ViewOptions,
  ) {
    this.origin = origin
    this.cachePlace = cachePlace
    this.runner = new QueryRunner(collection, services.progressOf)
    this.grades = new Grades(cachePlace)
    this.uses = new Uses(only, this.grades, cachePlace)
    this.rater = this.raterFor(this.uses)
    collection.on('change', () => this.announceSoon())
    void this.orderRating(like?.rating ?? 'running')
    if (like && !isPlain(like.asked)) {
      this.list = { query: like.asked, order: new Uint32Array() }
      void this.ask(like.asked)
    }
  }

  get ratingTable(): RatingTable {
    return this.grades.table
  }

  get listed(): number {
    return this.list.order?.length ?? this.collection.count
  }

  /** The rows at some places of the list, read afresh. */
  rows(from: number, count: number, list: List = this.list): Promise<ListRow[]> {
    return this.collection.rowsAt(this.indexesAt(from, count, list))
  }

  /** The rows for the pane. Those that were in the last view are not read again. */
  async rowsInView(from: number, count: number, margin: number): Promise<ListRow[]> {
    const before = Math.min(margin, from)
    const indexes = this.indexesAt(from - before, before + count + margin, this.list)
    const known = new Map(this.viewed.map((row) => [row.index, row]))
    for (const row of await this.collection.rowsAt(indexes.filter((index) => !known.has(index)))) {
      known.set(row.index, row)
    }
    this.viewed = indexes.flatMap((index) => known.get(index) ?? [])
    this.rater.prefer(this.viewed.slice(before))
    const duplicates = this.list.query.duplicates && this.runner.duplicates
    return this.viewed.map((row) => {
      const original = duplicates?.original[row.index] ?? row.index
      const repeats = original === row.index ? undefined : this.collection.labelOf(original)
      const puzzle = 'puzzle' in row.entry ? row.entry.puzzle : undefined
      const progress = puzzle && this.services.progressOf(puzzle)
      const playedAt = progress && this.services.playedAt(puzzle)
      // A PDF's first puzzle gets its number only when a second is found.
      const label = this.collection.labelOf(row.index)
      const grade = this.ratingTable.gradeOf(row.index)
      return { ...row, label, repeats, progress, playedAt, grade }
    })
  }

  /** Notes which entry is on the board, if any is. */
  markPicked(index?: number): void {
    this.pickedIndex = index
    this.pickedPlace = index === undefined ? -1 : (this.list.order?.indexOf(index) ?? index)
    this.announce()
  }

  async refreshProgress(): Promise<void> {
    this.runner.forgetStages()
    if (this.asked.progress) await this.ask(this.asked)
    else this.announce()
  }

  async orderRating(order: RatingOrder): Promise<void> {
    this.rating = order
    const { uses } = this
    await uses.loaded
    if (uses !== this.uses) return
    if (this.rating === 'running' && !this.isClosed) this.rater.start()
    else this.rater.stop()
    this.announce()
  }

  /** Finds the paths again with other techniques. The grades stay. */
  async useTechniques(only: readonly TechniqueId[] | undefined): Promise<void> {
    if (only?.join() === this.uses.only?.join()) return
    this.rater.stop()
    this.uses.flush()
    this.uses = new Uses(only, this.grades, this.cachePlace)
    this.rater = this.raterFor(this.uses)
    this.rater.prefer(this.viewed)
    await this.orderRating(this.rating)
    if (filtersOnPaths(this.asked) && !this.isClosed) await this.ask(this.asked)
  }

  /** Lists what a query asks for, unless another query comes first. */
  async ask(query: Query, { isQuiet = false } = {}): Promise<void> {
    this.asked = query
    this.search?.abort()
    const { signal } = (this.search = new AbortController())
    const onProgress = (share: number): void => {
      if (!isQuiet && !signal.aborted) this.searched = share
      this.announceSoon()
    }
    const [rated, started] = [this.resultCount, performance.now()]
    try {
      onProgress(0)
      const slicer = new TimeSlicer(signal)
      const tables = { ratingTable: this.ratingTable, usesTable: this.uses.table }
      const order = isPlain(query)
        ? undefined
        : await this.runner.find(query, tables, slicer, onProgress)
      if (!signal.aborted) this.list = { query, order }
    } catch (error) {
      if (!signal.aborted && !this.collection.fault) throw error
    } finally {
      if (!signal.aborted) {
        const now = performance.now()
        this.relist = {
          rated,
          after: now + Math.max(RELIST_MS, isQuiet ? (now - started) * 10 : 0),
        }
        this.search = this.searched = undefined
        this.markPicked(this.pickedIndex)
      }
    }
  }

  announce(): void {
    clearTimeout(this.announceTimer)
    this.announceTimer = undefined
    if (this.isClosed) return
    const { id, origin, listed, searched, pickedPlace, rating, ratingTable, uses } = this
    const { name, count, errorCount, ruleCounts, isComplete, fault } = this.collection
    this.services.tell({
      ...{ id, key: origin && originKey(origin), isOwn: origin !== undefined && 'own' in origin },
      ...{ name, count, errorCount, rules: ruleCounts, isComplete, fault },
      ...{ query: this.list.query, listed, searched, pickedPlace },
      ...{ rating, rated: ratingTable.count, walked: uses.table.count },
      tally: { ...uses.table.tally, ratings: ratingTable.tally.ratings },
    })
    this.keepListFresh()
  }

  close(): void {
    this.isClosed = true
    this.search?.abort()
    this.rater.stop()
    this.uses.flush()
    this.collection.close()
  }

  /** Changes with every result that arrives. */
  private get resultCount(): number {
    return this.ratingTable.count + this.uses.table.count
  }

  private raterFor(uses: Uses): Rater {
    const record = (index: number, result: RatingResult): void => {
      if (this.isClosed || uses !== this.uses) return
      uses.add(index, result)
      this.announceSoon()
    }
    return new Rater(this.collection, uses.table, this.services.pool, record, (puzzle, index) => ({
      puzzle,
      only: uses.only,
      grade: this.grades.known(index),
    }))
  }

  private indexesAt(from: number, count: number, { order }: List): number[] {
    if (order) return [...order.subarray(from, from + count)]
    return range(Math.min(count, this.collection.count - from)).map((i) => from + i)
  }

  private announceSoon(): void {
    this.announceTimer ??= setTimeout(() => this.announce(), ANNOUNCE_MS)
  }

  private keepListFresh(): void {
    const { query } = this.list
    if (this.search || !needsRatings(query) || this.relist.rated === this.resultCount) return
    if (performance.now() < this.relist.after) this.announceSoon()
    else void this.ask(query, { isQuiet: true })
  }
}
