import type { Layout } from '../model/layout'
import { bitsOf, unionOf } from '../model/mask'
import type { TrueCandidates } from '../model/setting'
import { reduced, searchInTurns } from '../search/search'
import { budgetFor } from './effort'
import { interchangeableDigits } from './interchange'

/**
 * Finds the candidates that occur in some solution. Each one in doubt is assumed in turn: a
 * solution then vouches for a candidate in every cell, and a failure rules that one out.
 */
export class CandidateFinder {
  /** The candidates of the solutions met so far. Any other search of the puzzle may add to it. */
  readonly seen: Int32Array
  /** The candidates that are not ruled out. */
  private readonly open: Int32Array

  constructor(
    private readonly layout: Layout,
    masks: Int32Array,
    known?: TrueCandidates,
  ) {
    const start = masks.map(
      (mask, cell) => mask & (known ? known.found[cell] | known.undecided[cell] : -1),
    )
    this.open = reduced(layout, start)?.masks ?? new Int32Array(masks.length)
    this.seen = this.open.map((mask, cell) => mask & (known?.found[cell] ?? 0))
  }

  get state(): TrueCandidates {
    const { seen, open } = this
    return { found: [...seen], undecided: Array.from(open, (mask, cell) => mask & ~seen[cell]) }
  }

  /** For when every solution has been seen. */
  close(): void {
    this.open.set(this.seen)
  }

  *run(): Generator<unknown, void> {
    const { layout, seen, open } = this
    const alike = interchangeableDigits(layout, open)
    const spread = (): void =>
      seen.forEach((mask, cell) => (seen[cell] = unionOf(bitsOf(mask).map((bit) => alike[bit]))))
    spread()
    for (let round = 0; open.some((mask, cell) => mask & ~seen[cell]); round++) {
      for (let cell = 0; cell < open.length; cell++) {
        for (const bit of bitsOf(open[cell])) {
          if (!(open[cell] & ~seen[cell] & (1 << bit))) continue
          const budget = budgetFor(layout.geometry.size, round)
          const result = yield* searchInTurns(layout, open.with(cell, 1 << bit), 1, budget, seen)
          if (result?.count === 0) open[cell] &= ~alike[bit]
          else if (result) spread()
          yield
        }
      }
    }
  }
}
