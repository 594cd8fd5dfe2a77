import type { RatingOrder, ListRow, CollectionState } from '../../src-shared/contract/library'
import { CATALOGUE } from '../../src-shared/analysis/catalogue'
import { RatingTable } from '../../src-shared/library/rating-table'
import { isPlain, needsRatings, type Query } from '../../src-shared/library/query'
import { range } from '../../src-shared/model/geometry'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Progress } from '../../src-shared/play/game'
import { Finder } from './finder'
import { keyOf, type Origin } from './origin'
import { Pace } from './pace'
import type { Journal } from './rating/journal'
import { Rater, type Crew } from './rating/rater'
import type { Shelf } from './shelf'

const NEWS_MS = 200

/** A list that depends on ratings is made again this often, or less often if that is slow. */
const RELIST_MS = 1000

interface List {
  readonly query: Query
  /** Absent where it is simply the whole shelf. */
  readonly order?: Uint32Array
}

export interface Services {
  readonly crew: Crew
  readonly progressOf: (puzzle: Puzzle) => Progress | undefined
  readonly tell: (state: CollectionState) => void
}

export interface Opening {
  /** Absent, as is the journal, for a shelf that cannot be opened again. */
  readonly origin?: Origin
  readonly journal?: Journal
  /** A view of the same collection, whose query and pause this one takes over. */
  readonly like?: ShelfView
}

let lastId = 0

/** An open shelf, with its ratings and the list that the pane shows of it. */
export class ShelfView {
  readonly id: number = ++lastId
  readonly origin: Origin | undefined
  list: List = { query: {} }
  /** The entry that is on the board. */
  pickedIndex: number | undefined
  private pickedPlace = -1
  private readonly journal: Journal | undefined
  readonly ledger: RatingTable = new RatingTable(CATALOGUE.map(({ id }) => id))
  private readonly finder: Finder
  private readonly rater: Rater
  private readonly replayed: Promise<void>
  private rating: RatingOrder = 'running'
  private viewed: readonly ListRow[] = []
  private asked: Query = {}
  private search: AbortController | undefined
  private searched: number | undefined
  /** How many ratings the list was made from, and when it may next be made again. */
  private relist = { rated: 0, after: 0 }
  private news: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(
    readonly shelf: Shelf,
    private readonly services: Services,
    { origin, journal, like }: Opening,
  ) {
    this.origin = origin
    this.journal = journal
    this.finder = new Finder(shelf, this.ledger, services.progressOf)
    this.rater = new Rater(shelf, this.ledger, services.crew, (index, appraisal) => {
      if (this.isClosed) return
      const record = this.ledger.pack(appraisal)
      this.ledger.add(index, record)
      // A failure may be the machine's, so the puzzle gets another try at the next opening.
      if (appraisal.verdict !== 'failed') journal?.note(index, record)
      this.announceSoon()
    })
    shelf.on('change', () => this.announceSoon())
    this.replayed = journal?.replay(this.ledger) ?? Promise.resolve()
    void this.orderRating(like?.rating ?? 'running')
    if (like && !isPlain(like.asked)) {
      this.list = { query: like.asked, order: new Uint32Array() }
      void this.ask(like.asked)
    }
  }

  get listed(): number {
    return this.list.order?.length ?? this.shelf.count
  }

  /** The rows at some places of the list, read afresh. */
  rows(from: number, count: number, list: List = this.list): Promise<ListRow[]> {
    return this.shelf.rowsAt(this.indexesAt(from, count, list))
  }

  /** The rows for the pane. Those that were in the last view are not read again. */
  async rowsInView(from: number, count: number, margin: number): Promise<ListRow[]> {
    const before = Math.min(margin, from)
    const indexes = this.indexesAt(from - before, before + count + margin, this.list)
    const known = new Map(this.viewed.map((row) => [row.index, row]))
    for (const row of await this.shelf.rowsAt(indexes.filter((index) => !known.has(index)))) {
      known.set(row.index, row)
    }
    this.viewed = indexes.flatMap((index) => known.get(index) ?? [])
    this.rater.prefer(this.viewed.slice(before))
    const twins = this.list.query.duplicates && this.finder.twins
    return this.viewed.map((row) => {
      const original = twins?.original[row.index] ?? row.index
      const repeats = original === row.index ? undefined : this.shelf.labelOf(original)
      const progress =
        'puzzle' in row.entry ? this.services.progressOf(row.entry.puzzle) : undefined
      return { ...row, repeats, progress, grade: this.ledger.gradeOf(row.index) }
    })
  }

  /** Notes which entry is on the board, if any is. */
  markPicked(index?: number): void {
    this.pickedIndex = index
    this.pickedPlace = index === undefined ? -1 : (this.list.order?.indexOf(index) ?? index)
    this.announce()
  }

  async refreshProgress(): Promise<void> {
    this.finder.forgetStages()
    if (this.asked.progress) await this.ask(this.asked)
    else this.announce()
  }

  async orderRating(order: RatingOrder): Promise<void> {
    this.rating = order
    await this.replayed
    if (this.rating === 'running' && !this.isClosed) this.rater.start()
    else this.rater.stop()
    this.announce()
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
    const [rated, started] = [this.ledger.count, performance.now()]
    try {
      onProgress(0)
      const pace = new Pace(signal)
      const order = isPlain(query) ? undefined : await this.finder.find(query, pace, onProgress)
      if (!signal.aborted) this.list = { query, order }
    } catch (error) {
      if (!signal.aborted && !this.shelf.fault) throw error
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
    clearTimeout(this.news)
    this.news = undefined
    if (this.isClosed) return
    const { id, origin, listed, searched, pickedPlace, rating, ledger } = this
    const { name, count, errorCount, isComplete, fault } = this.shelf
    this.services.tell({
      ...{ id, key: origin && keyOf(origin), isOwn: origin !== undefined && 'own' in origin },
      ...{ name, count, errorCount, isComplete, fault },
      ...{ query: this.list.query, listed, searched, pickedPlace },
      ...{ rating, rated: ledger.count, tally: ledger.tally },
    })
    this.keepListFresh()
  }

  close(): void {
    this.isClosed = true
    this.search?.abort()
    this.rater.stop()
    this.journal?.flush()
    this.shelf.close()
  }

  private indexesAt(from: number, count: number, { order }: List): number[] {
    if (order) return [...order.subarray(from, from + count)]
    return range(Math.min(count, this.shelf.count - from)).map((i) => from + i)
  }

  private announceSoon(): void {
    this.news ??= setTimeout(() => this.announce(), NEWS_MS)
  }

  private keepListFresh(): void {
    const { query } = this.list
    if (this.search || !needsRatings(query) || this.relist.rated === this.ledger.count) return
    if (performance.now() < this.relist.after) this.announceSoon()
    else void this.ask(query, { isQuiet: true })
  }
}
