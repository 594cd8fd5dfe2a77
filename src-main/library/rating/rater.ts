import type { ListRow } from '../../../src-shared/contract/library'
import type { RatingResult, RatingTable } from '../../../src-shared/library/rating-table'
import type { Verdict } from '../../../src-shared/library/query'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { Shelf } from '../shelf'

export interface Crew {
  /** How many puzzles it can work on at once. */
  readonly size: number
  mustGiveWay(): boolean
  appraise(puzzle: Puzzle, signal: AbortSignal): Promise<RatingResult>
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

const bare = (verdict: Verdict): RatingResult => ({
  verdict,
  rating: null,
  hardest: null,
  techniques: [],
})

/** Rates a shelf: the rows in view, then the rest in order, then those that proved slow. */
export class Rater {
  private inView: readonly ListRow[] = []
  private ahead: ListRow[] = []
  private readonly slow = new Set<number>()
  private readonly inHand = new Set<number>()
  private cursor = 0
  private reading: Promise<void> | undefined
  private run: AbortController | undefined

  constructor(
    private readonly shelf: Shelf,
    private readonly ledger: RatingTable,
    private readonly crew: Crew,
    /** Must add the appraisal to the ledger. */
    private readonly record: (index: number, appraisal: RatingResult) => void,
  ) {}

  start(): void {
    if (this.run) return
    const { signal } = (this.run = new AbortController())
    // Only reading can fail, and the shelf tells of that itself.
    for (let lane = 0; lane < this.crew.size; lane++) this.work(signal).catch(() => {})
  }

  stop(): void {
    this.run?.abort()
    this.run = undefined
  }

  prefer(rows: readonly ListRow[]): void {
    this.inView = rows
  }

  private async work(run: AbortSignal): Promise<void> {
    const { shelf, ledger } = this
    while (!run.aborted && !shelf.fault && !(shelf.isComplete && ledger.count >= shelf.count)) {
      const row = this.crew.mustGiveWay() ? undefined : await this.next()
      if (!row) await tick()
      else if (!this.isOpen(row.index)) continue
      else if ('error' in row.entry) this.record(row.index, bare('unreadable'))
      else await this.rate(row, row.entry.puzzle, run)
    }
  }

  private isOpen(index: number): boolean {
    return !this.ledger.has(index) && !this.inHand.has(index)
  }

  private nextInView(): ListRow | undefined {
    return this.inView.find(({ index }) => this.isOpen(index) && !this.slow.has(index))
  }

  private async next(): Promise<ListRow | undefined> {
    const wanted = this.nextInView()
    if (wanted) return wanted
    while (this.ahead.length === 0 && this.cursor < this.shelf.count) {
      await (this.reading ??= this.readAhead().finally(() => (this.reading = undefined)))
    }
    const row = this.ahead.shift()
    if (row) return this.slow.has(row.index) ? this.next() : row
    for (const index of this.slow)
      if (this.isOpen(index)) return (await this.shelf.rows(index, 1))[0]
    return undefined
  }

  private async readAhead(): Promise<void> {
    const end = Math.min(this.cursor + SKIP_AHEAD, this.shelf.count - 1)
    while (this.cursor < end && this.ledger.has(this.cursor)) this.cursor++
    const rows = await this.shelf.rows(this.cursor, READ_AHEAD)
    // Rows that need no worker must not keep the main thread for a whole collection.
    await new Promise((resolve) => setTimeout(resolve))
    this.cursor += rows.length || READ_AHEAD
    this.ahead.push(...rows.filter(({ index }) => !this.ledger.has(index)))
  }

  private async rate(row: ListRow, puzzle: Puzzle, run: AbortSignal): Promise<void> {
    const { index } = row
    const isLastTurn = this.slow.has(index)
    const turn = new AbortController()
    let spent = 0
    const isOverdue = (): boolean => spent >= (isLastTurn ? LAST_TURN_MS : FIRST_TURN_MS)
    const isInTheWay = (): boolean =>
      run.aborted || this.crew.mustGiveWay() || (isLastTurn && this.nextInView() !== undefined)
    const watch = setInterval(() => {
      spent += TICK_MS
      if (isOverdue() || (spent >= GRACE_MS && isInTheWay())) turn.abort()
    }, TICK_MS)

    this.inHand.add(index)
    try {
      this.record(index, await this.crew.appraise(puzzle, turn.signal))
    } catch {
      if (!turn.signal.aborted || (isLastTurn && isOverdue())) this.record(index, bare('failed'))
      else if (isOverdue()) this.slow.add(index)
      else this.ahead.unshift(row)
    } finally {
      clearInterval(watch)
      this.inHand.delete(index)
      if (this.ledger.has(index)) this.slow.delete(index)
    }
  }
}
