import { type Literal, not } from './encoding'
import { CLAUSE, type LiteralTrail, reasonOf } from './trail'

/** A clause is stored as its length, its LBD, and then its literals. */
export const HEADER = 2

/** Clauses learned from conflicts: sets of literals of which at least one holds. */
export class LearnedClauses {
  store = new Int32Array(1 << 14)
  count = 0
  /** How many clauses have been read through. */
  visits = 0
  private end = 0
  /**
   * Two watched literals: a clause can force nothing while its first two are not false, so only those
   * list it. Beside it stands a blocker, another of its literals, which if true saves reading it.
   */
  private readonly watches: number[][]

  constructor(private readonly trail: LiteralTrail) {
    this.watches = Array.from(trail.values, () => [])
  }

  /** `lbd`, its literal block distance, is how many depths it spans: the fewer, the more it is worth. Returns its place. */
  add(literals: ArrayLike<Literal>, lbd: number): number {
    const at = this.end
    this.end += HEADER + literals.length
    if (this.end > this.store.length) {
      const larger = new Int32Array(2 * this.end)
      larger.set(this.store)
      this.store = larger
    }
    this.store[at] = literals.length
    this.store[at + 1] = lbd
    this.store.set(literals, at + HEADER)
    this.watches[literals[0]].push(at, literals[1])
    this.watches[literals[1]].push(at, literals[0])
    this.count++
    return at
  }

  /** Follows up a literal that has come to hold. Returns the place of a broken clause, or -1. */
  propagate(literal: Literal): number {
    const lost = not(literal)
    const list = this.watches[lost]
    if (list.length === 0) return -1
    const { store, trail } = this
    const { values } = trail
    let broken = -1
    let kept = 0
    for (let i = 0; i < list.length; i += 2) {
      const at = list[i]
      let other = list[i + 1]
      if (values[other] <= 0 && broken < 0) {
        const first = at + HEADER
        other = store[first] ^ store[first + 1] ^ lost
        this.visits++
        if (values[other] <= 0) {
          const end = first + store[at]
          let free = first + 2
          while (free < end && values[store[free]] < 0) free++
          store[first] = other
          if (free < end) {
            store[first + 1] = store[free]
            store[free] = lost
            this.watches[store[first + 1]].push(at, other)
            continue
          }
          store[first + 1] = lost
          if (values[other] < 0) broken = at
          else trail.push(other, reasonOf(CLAUSE, at))
        }
      }
      list[kept++] = at
      list[kept++] = other
    }
    while (list.length > kept) list.pop()
    return broken
  }

  /** Drops the worse half. No guess may be in force, as the places of the rest change. */
  forget(): void {
    const { values } = this.trail
    const old = this.store.slice(0, this.end)
    const places: number[] = []
    for (let at = 0; at < old.length; at += HEADER + old[at]) places.push(at)
    places.sort((a, b) => old[a + 1] - old[b + 1] || b - a)
    for (const list of this.watches) list.length = 0
    this.end = this.count = 0
    places.forEach((at, rank) => {
      if (2 * rank > places.length && old[at + 1] > 2) return
      const literals = old.subarray(at + HEADER, at + HEADER + old[at])
      if (literals.some((literal) => values[literal] > 0)) return
      this.add(
        literals.filter((literal) => values[literal] === 0),
        old[at + 1],
      )
    })
  }
}
