import { lowestDigit } from '../model/mask'
import type { Digit } from '../model/vocabulary'

/** Work that may still be spent on guesses, in changes to candidates. Several searches can share one. */
export interface Budget {
  left: number
}

export interface SearchResult {
  /** How many solutions there are, counted no further than the limit. */
  readonly count: number
  /** The first two of them. */
  readonly solutions: readonly (readonly Digit[])[]
}

export interface Searcher {
  readonly tally: Tally
  /** Searches on from where it stopped. True once the tally is final. */
  advance(budget: Budget): boolean
}

/** The solutions that a search has met so far. */
export class Tally implements SearchResult {
  count = 0
  readonly solutions: Digit[][] = []

  /** `seen` gathers each cell's digits in the solutions met, and guesses favour those that it lacks. */
  constructor(
    private readonly limit: number,
    readonly seen?: Int32Array,
  ) {}

  get isFull(): boolean {
    return this.count >= this.limit
  }

  /** Counts the grid that has one candidate left in each of `masks`. */
  add(masks: Int32Array): void {
    const { seen } = this
    if (seen) for (let cell = 0; cell < seen.length; cell++) seen[cell] |= masks[cell]
    if (this.count++ >= 2) return
    const digits: Digit[] = []
    for (const mask of masks) digits.push(lowestDigit(mask))
    this.solutions.push(digits)
  }
}
