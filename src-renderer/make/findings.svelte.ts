import { SvelteMap } from 'svelte/reactivity'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { Answer } from '../services/answer.svelte'

/** Findings show in batches, as each has the whole worksheet laid out again. */
const BATCH_MS = 500

/** One thing found out about each of some puzzles, in turn. What is known is not sought again. */
export class Findings<T> {
  readonly search: Answer<void> = new Answer()
  private readonly known = new SvelteMap<string, T>()
  /** Every reading of the list gives new objects, so puzzles are told apart by their text. */
  private readonly keys = new WeakMap<Puzzle, string>()

  constructor(private readonly find: (puzzle: Puzzle, signal: AbortSignal) => Promise<T>) {}

  of(puzzle: Puzzle): T | undefined {
    return this.known.get(this.keyOf(puzzle))
  }

  /** Ends any earlier search. */
  seek(puzzles: readonly Puzzle[]): void {
    this.search.ask(async (signal) => {
      const batch: [key: string, found: T][] = []
      const publish = (): void => batch.splice(0).forEach((entry) => this.known.set(...entry))
      const timer = setInterval(publish, BATCH_MS)
      try {
        for (const puzzle of puzzles.filter((each) => this.of(each) === undefined)) {
          batch.push([this.keyOf(puzzle), await this.find(puzzle, signal)])
        }
      } finally {
        clearInterval(timer)
        publish()
      }
    })
  }

  private keyOf(puzzle: Puzzle): string {
    const key = this.keys.get(puzzle) ?? JSON.stringify(puzzle)
    this.keys.set(puzzle, key)
    return key
  }
}
