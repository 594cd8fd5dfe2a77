// `compiled.js` is made from `assembly/` by the build, and is not kept in git.

/** The exports of `assembly/index.ts`. */
export interface CompiledSearch {
  readonly memory: { readonly buffer: ArrayBuffer }
  /** The address of 81 words, each a cell's candidates: a puzzle goes in, and solutions come out. */
  readonly MASKS: { readonly value: number }
  /** The address of all that a search has yet to do. */
  readonly PENDING: { readonly value: number }
  /** Begins a search from `MASKS`. */
  start(): void
  /** 1 if it finds another solution within so many guesses, and otherwise 0. */
  findNext(guesses: number): number
  /** What the last `findNext` had left. */
  unusedGuesses(): number
  /** The length of `PENDING`, which is 0 once the search is over. */
  pendingBytes(): number
  /** Goes on from a copy of so many bytes, put back at `PENDING`. */
  resume(bytes: number): void

  readonly MOST_SUMS: { readonly value: number }
  /** Makes it a Killer's search, and begins a sum of nine cells at most, or seven if digits may repeat. */
  addSum(total: number, isCage: boolean): void
  /** Adds to the latest sum. */
  addCell(cell: number, isSubtracted: boolean): void
  /** Adds a combination to the latest sum, in which no digit can repeat. */
  addSet(digits: number): void
  addPeer(cell: number, peer: number): void
}

/** Each has a memory of its own. */
export function instantiate(): CompiledSearch
