import { instantiate } from './compiled.js'
import type { Budget, Searcher, Tally } from './tally'

/** What a guess costs, in the units of a budget. */
export const GUESS_WORK = 20
/** V8 optimises WebAssembly only between calls, so none is long. */
const MOST_GUESSES = 1000

const compiled = instantiate()
const cells = new Int32Array(compiled.memory.buffer, compiled.MASKS.value, 81)
const pending = new Uint8Array(compiled.memory.buffer, compiled.PENDING.value)

/** The tuned search for a classic 9x9. The work is done by `assembly/`. */
export class BandSearch implements Searcher {
  /** All searches share one memory, so one that pauses takes its part away. */
  private paused?: Uint8Array

  constructor(
    private readonly masks: Int32Array,
    readonly tally: Tally,
  ) {}

  advance(budget: Budget): boolean {
    this.load()
    do {
      const guesses = Math.min(Math.ceil(Math.max(budget.left, 0) / GUESS_WORK), MOST_GUESSES)
      if (compiled.findNext(guesses)) this.tally.add(cells)
      budget.left -= GUESS_WORK * (guesses - compiled.unusedGuesses())
      if (this.tally.isFull || compiled.pendingBytes() === 0) return true
    } while (budget.left > 0)
    this.paused = pending.slice(0, compiled.pendingBytes())
    return false
  }

  private load(): void {
    if (this.paused) {
      pending.set(this.paused)
      compiled.resume(this.paused.length)
    } else {
      cells.set(this.masks)
      compiled.start()
    }
  }
}
