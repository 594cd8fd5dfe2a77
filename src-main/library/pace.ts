import { setImmediate } from 'node:timers/promises'
import type { ListRow } from '../../src-shared/contract/library'
import type { Chore } from '../../src-shared/library/chore'
import type { Shelf } from './shelf'

/** The longest that a pass over a collection keeps the main thread to itself. */
const TURN_MS = 6

const BATCH = 1024

/** Shares the main thread between a long piece of work and everything else. */
export class Pace {
  private turnEnds = 0

  constructor(private readonly signal?: AbortSignal) {}

  async finish<Result>(chore: Chore<Result>): Promise<Result> {
    for (;;) {
      if (this.isDue) await this.giveWay()
      const next = chore.next()
      if (next.done) return next.value
    }
  }

  async visit<Item>(items: readonly Item[], visit: (item: Item) => void): Promise<void> {
    for (const item of items) {
      if (this.isDue) await this.giveWay()
      visit(item)
    }
  }

  /** Visits every row of a complete shelf, or those of the stretches that `isWanted` picks. */
  async scan(
    shelf: Shelf,
    visit: (row: ListRow) => void,
    onProgress: (share: number) => void,
    isWanted: (from: number, end: number) => boolean = () => true,
  ): Promise<void> {
    for (let from = 0; from < shelf.count; from += BATCH) {
      if (this.isDue) await this.giveWay()
      onProgress(from / shelf.count)
      if (isWanted(from, from + BATCH)) await this.visit(await shelf.rows(from, BATCH), visit)
    }
  }

  private get isDue(): boolean {
    return performance.now() > this.turnEnds
  }

  private async giveWay(): Promise<void> {
    await setImmediate()
    this.signal?.throwIfAborted()
    this.turnEnds = performance.now() + TURN_MS
  }
}
