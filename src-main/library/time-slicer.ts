import { setImmediate } from 'node:timers/promises'
import type { ListRow } from '../../src-shared/contract/library'
import type { SlicedTask } from '../../src-shared/library/sliced-task'
import type { Collection } from './collection'

/** The longest that a pass over a collection keeps the main thread to itself. */
const SLICE_MS = 6

const BATCH = 1024

/** Shares the main thread between a long piece of work and everything else. */
export class TimeSlicer {
  private sliceEnds = 0

  constructor(private readonly signal?: AbortSignal) {}

  async finish<Result>(task: SlicedTask<Result>): Promise<Result> {
    for (;;) {
      if (this.isDue) await this.startNextSlice()
      const next = task.next()
      if (next.done) return next.value
    }
  }

  async visit<Value>(values: readonly Value[], visit: (value: Value) => void): Promise<void> {
    for (const value of values) {
      if (this.isDue) await this.startNextSlice()
      visit(value)
    }
  }

  /** Visits every row of a complete collection, or those of the stretches that `isWanted` picks. */
  async scan(
    collection: Collection,
    visit: (row: ListRow) => void,
    onProgress: (share: number) => void,
    isWanted: (from: number, end: number) => boolean = () => true,
  ): Promise<void> {
    for (let from = 0; from < collection.count; from += BATCH) {
      if (this.isDue) await this.startNextSlice()
      onProgress(from / collection.count)
      if (isWanted(from, from + BATCH)) await this.visit(await collection.rows(from, BATCH), visit)
    }
  }

  private get isDue(): boolean {
    return performance.now() > this.sliceEnds
  }

  private async startNextSlice(): Promise<void> {
    await setImmediate()
    this.signal?.throwIfAborted()
    this.sliceEnds = performance.now() + SLICE_MS
  }
}
