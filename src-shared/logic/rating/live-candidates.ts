import { type CandidateBits, type CandidateGraph, CELL, has, KINDS, wordsFor } from './graph'

/** A tally counts a truth's candidates in its high bits, and adds up their numbers in the low. */
export const COUNT_SHIFT = 20
export const ONE: number = 1 << COUNT_SHIFT

/** What is left of a graph: all of it, or as much as an assumption spares. */
export class LiveCandidates {
  readonly live: CandidateBits
  /** One for each truth. When a single candidate is left, the tally names it. */
  readonly tallies: Int32Array

  constructor(public graph: CandidateGraph) {
    this.live = new Int32Array(wordsFor(graph.candidates.length))
    this.tallies = new Int32Array(graph.members.length)
  }

  static whole(graph: CandidateGraph): LiveCandidates {
    const state = new LiveCandidates(graph)
    graph.members.forEach((members, truth) => {
      for (const member of members) {
        state.tallies[truth] += ONE + member
        state.live[member >> 5] |= 1 << member
      }
    })
    return state
  }

  /** How many candidates a truth has left. */
  left(truth: number): number {
    return this.tallies[truth] >> COUNT_SHIFT
  }

  /** The other candidate of a truth that has two left. */
  partner(truth: number, candidate: number): number {
    return this.tallies[truth] - 2 * ONE - candidate
  }

  firstOf(truth: number): number {
    const members = this.graph.members[truth]
    let index = 0
    while (!has(this.live, members[index])) index++
    return members[index]
  }

  liveIn(truth: number): number[] {
    return this.graph.members[truth].filter((member) => has(this.live, member))
  }

  /** Whether a candidate is live and still has a rival. */
  isOpen(candidate: number): boolean {
    if (!has(this.live, candidate)) return false
    for (let kind = CELL; kind < KINDS; kind++) {
      if (this.left(this.graph.truthOf(candidate, kind)) > 1) return true
    }
    return false
  }
}
