import type { ListRow } from '../../../src-shared/contract/library'
import type { Grade, RatingResult, RatingTable } from '../../../src-shared/library/rating-table'
import type { RatingVerdict } from '../../../src-shared/library/query'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { TechniqueId } from '../../../src-shared/model/technique'
import type { Collection } from '../collection'

export interface RatingTask {
  readonly puzzle: Puzzle
  /** The techniques in use. Without it, all of them. */
  readonly only?: readonly TechniqueId[]
  /** Where this is known, only the path is left to find. */
  readonly grade?: Grade
}

export interface RatingPool {
  /** How many puzzles it can work on at once. */
  readonly size: number
  mustPause(): boolean
  rate(task: RatingTask, signal: AbortSignal): Promise<RatingResult>
}

const TICK_MS = 100

/** Stopping a puzzle costs its thread, so one that has run for less than this may finish. */
const GRACE_MS = 1000

/** A puzzle that outlasts its first turn waits for all the others, and then gets a long one. */
const FIRST_TURN_MS = 5000
const LAST_TURN_MS = 600_000

const READ_AHEAD = 256
const SKIP_AHEAD = 100_000

const tick = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, TICK_MS))

const bare = (verdict: RatingVerdict): RatingResult => ({
  verdict,
  rating: null,
  hardest: null,
  techniques: [],
})

/** Rates a collection: the rows in view, then the rest in order, then those that proved slow. */
export class Rater {
  private inView: readonly ListRow[] = []
  private ahead: ListRow[] = []
  private readonly slow = new Set<number>()
  private readonly inProgress = new Set<number>()
  private cursor = 0
  private reading: Promise<void> | undefined
  private run: AbortController | undefined

  constructor(
    private readonly collection: Collection,
    private readonly ratingTable: RatingTable,
    private readonly pool: RatingPool,
    /** Must add the result to the rating table. */
    private readonly record: (index: number, result: RatingResult) => void,
    private readonly taskFor: (puzzle: Puzzle, index: number) => RatingTask = (puzzle) => ({
      puzzle,
    }),
  ) {}

  start(): void {
    if (this.run) return
    const { signal } = (this.run = new AbortController())
    // Only reading can fail, and the collection tells of that itself.
    for (let thread = 0; thread < this.pool.size; thread++) this.work(signal).catch(() => {})
  }

  stop(): void {
    this.run?.abort()
    this.run = undefined
  }

  prefer(rows: readonly ListRow[]): void {
    this.inView = rows
  }

  private async work(run: AbortSignal): Promise<void> {
    const { collection, ratingTable } = this
    while (
      !run.aborted &&
      !collection.fault &&
      !(collection.isComplete && ratingTable.count >= collection.count)
    ) {
      const row = this.pool.mustPause() ? undefined : await this.next()
      if (!row) await tick()
      else if (!this.isOpen(row.index)) continue
      else if ('error' in row.entry) this.record(row.index, bare('unreadable'))
      else await this.rate(row, row.entry.puzzle, run)
    }
  }

  private isOpen(index: number): boolean {
    return !this.ratingTable.has(index) && !this.inProgress.has(index)
  }

  private nextInView(): ListRow | undefined {
    return this.inView.find(({ index }) => this.isOpen(index) && !this.slow.has(index))
  }

  private async next(): Promise<ListRow | undefined> {
    const wanted = this.nextInView()
    if (wanted) return wanted
    while (this.ahead.length === 0 && this.cursor < this.collection.count) {
      await (this.reading ??= this.readAhead().finally(() => (this.reading = undefined)))
    }
    const row = this.ahead.shift()
    if (row) return this.slow.has(row.index) ? this.next() : row
    for (const index of this.slow)
      if (this.isOpen(index)) return (await this.collection.rows(index, 1))[0]
    return undefined
  }

  private async readAhead(): Promise<void> {
    const end = Math.min(this.cursor + SKIP_AHEAD, this.collection.count - 1)
    while (this.cursor < end && this.ratingTable.has(this.cursor)) this.cursor++
    const rows = await this.collection.rows(this.cursor, READ_AHEAD)
    // Rows that need no worker must not keep the main thread for a whole collection.
    await new Promise((resolve) => setTimeout(resolve))
    this.cursor += rows.length || READ_AHEAD
    this.ahead.push(...rows.filter(({ index }) => !this.ratingTable.has(index)))
  }

  private async rate(row: ListRow, puzzle: Puzzle, run: AbortSignal): Promise<void> {
    const { index } = row
    const isLastTurn = this.slow.has(index)
    const turn = new AbortController()
    let spent = 0
    const isOverdue = (): boolean => spent >= (isLastTurn ? LAST_TURN_MS : FIRST_TURN_MS)
    const isInTheWay = (): boolean =>
      run.aborted || this.pool.mustPause() || (isLastTurn && this.nextInView() !== undefined)
    const watch = setInterval(() => {
      spent += TICK_MS
      if (isOverdue() || (spent >= GRACE_MS && isInTheWay())) turn.abort()
    }, TICK_MS)

    this.inProgress.add(index)
    try {
      this.record(index, await this.pool.rate(this.taskFor(puzzle, index), turn.signal))
    } catch {
      if (!turn.signal.aborted || (isLastTurn && isOverdue())) this.record(index, bare('failed'))
      else if (isOverdue()) this.slow.add(index)
      else this.ahead.unshift(row)
    } finally {
      clearInterval(watch)
      this.inProgress.delete(index)
      if (this.ratingTable.has(index)) this.slow.delete(index)
    }
  }
}
