import { type CompiledSearch, instantiate } from './compiled.js'
import type { Budget, Searcher, Tally } from './tally'

/** What a guess costs, in the units of a budget. */
export const GUESS_WORK = 20
/** V8 optimises WebAssembly only between calls, so none is long. */
const MOST_GUESSES = 1000

interface Instance {
  readonly compiled: CompiledSearch
  readonly cells: Int32Array
  readonly pending: Uint8Array
}

export function instanceOf(compiled: CompiledSearch): Instance {
  const { buffer } = compiled.memory
  const cells = new Int32Array(buffer, compiled.MASKS.value, 81)
  return { compiled, cells, pending: new Uint8Array(buffer, compiled.PENDING.value) }
}

const FOR_CLASSICS = instanceOf(instantiate())

/** The tuned search for a 9x9 with ordinary houses. The work is done by `assembly/`. */
export class BandSearch implements Searcher {
  /** Classic searches share one memory, so one that pauses takes its part away. */
  private paused?: Uint8Array

  constructor(
    private readonly masks: Int32Array,
    readonly tally: Tally,
    private readonly instance: Instance = FOR_CLASSICS,
    private readonly guessWork: number = GUESS_WORK,
  ) {}

  advance(budget: Budget): boolean {
    const { guessWork, tally } = this
    const { compiled, cells, pending } = this.instance
    this.load()
    do {
      const guesses = Math.min(Math.ceil(Math.max(budget.left, 0) / guessWork), MOST_GUESSES)
      if (compiled.findNext(guesses)) tally.add(cells)
      budget.left -= guessWork * (guesses - compiled.unusedGuesses())
      if (tally.isFull || compiled.pendingBytes() === 0) return true
    } while (budget.left > 0)
    this.paused = pending.slice(0, compiled.pendingBytes())
    return false
  }

  private load(): void {
    const { compiled, cells, pending } = this.instance
    if (this.paused) {
      pending.set(this.paused)
      compiled.resume(this.paused.length)
    } else {
      cells.set(this.masks)
      compiled.start()
    }
  }
}
