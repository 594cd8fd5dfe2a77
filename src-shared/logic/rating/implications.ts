import { type CandidateBits, type CandidateGraph, CELL, has, KINDS, lowestIn } from './graph'
import type { LiveCandidates } from './live-candidates'

/**
 * What each candidate would remove through static links, found for all at once by OR-ing rows. It
 * tells cheaply which chains exist, so that only those need be followed for their length.
 */
export class StaticImplications {
  /** The candidates that end a strong link: a truth with two left. */
  endList: number[] = []
  private readonly ends: CandidateBits
  /** A row for each candidate: what goes if it is true. */
  private readonly ifTrue: CandidateBits
  /** The strong links, as pairs of ends. */
  private links: number[] = []
  private readonly scratch: CandidateBits

  constructor({ candidates, words }: CandidateGraph) {
    this.ends = new Int32Array(words)
    this.ifTrue = new Int32Array(candidates.length * words)
    this.scratch = new Int32Array(words)
  }

  /** Works out the rows of the strong links' ends, and gives the work done. */
  survey(state: LiveCandidates): number {
    const { words } = state.graph
    const { ifTrue } = this
    this.findLinks(state)
    const implications: number[] = []
    for (const end of this.endList) this.start(state, end, implications)
    let work = 0
    for (let isGrowing = true, backwards = false; isGrowing; backwards = !backwards) {
      let growth = 0
      for (let index = 0; index < implications.length; index += 2) {
        const at = backwards ? implications.length - 2 - index : index
        growth |= merge(ifTrue, implications[at], implications[at + 1], words)
      }
      isGrowing = growth !== 0
      work += implications.length
    }
    return (work * words) >> 4
  }

  /** Works out the rows of the other candidates, after `survey`. */
  extend(state: LiveCandidates): void {
    const { words, candidates } = state.graph
    const implications: number[] = []
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      if (has(state.live, candidate) && !has(this.ends, candidate)) {
        this.start(state, candidate, implications)
      }
    }
    for (let at = 0; at < implications.length; at += 2) {
      merge(this.ifTrue, implications[at], implications[at + 1], words)
    }
  }

  /** The candidates that go whichever end of some strong link is true, if there are any. */
  doomed({ graph: { words } }: LiveCandidates): CandidateBits | undefined {
    const { links, ifTrue, scratch } = this
    let any = 0
    for (let word = 0; word < words; word++) {
      let bits = 0
      for (let at = 0; at < links.length; at += 2) {
        bits |= ifTrue[links[at] * words + word] & ifTrue[links[at + 1] * words + word]
      }
      any |= scratch[word] = bits
    }
    return any ? scratch : undefined
  }

  /** Whether some candidate goes whichever of a truth's is true. */
  converges({ graph, live }: LiveCandidates, truth: number): boolean {
    const { words } = graph
    const members = graph.members[truth]
    for (let word = 0; word < words; word++) {
      let bits = -1
      for (let index = 0; bits && index < members.length; index++) {
        if (has(live, members[index])) bits &= this.ifTrue[members[index] * words + word]
      }
      if (bits) return true
    }
    return false
  }

  private findLinks(state: LiveCandidates): void {
    this.endList = []
    this.links = []
    this.ends.fill(0)
    for (let truth = 0; truth < state.tallies.length; truth++) {
      if (state.left(truth) !== 2) continue
      const first = state.firstOf(truth)
      this.links.push(first, state.partner(truth, first))
    }
    for (const end of this.links) {
      if (!has(this.ends, end)) this.endList.push(end)
      this.ends[end >> 5] |= 1 << end
    }
  }

  /** Starts a candidate's row with its rivals, and lists the rows that must be merged into it. */
  private start(state: LiveCandidates, candidate: number, implications: number[]): void {
    const { graph, live } = state
    const { words, rivals } = graph
    const row = candidate * words
    for (let word = 0; word < words; word++) {
      this.ifTrue[row + word] = rivals[row + word] & live[word]
      for (let bits = rivals[row + word] & this.ends[word]; bits; bits &= bits - 1) {
        const rival = lowestIn(word, bits)
        for (let kind = CELL; kind < KINDS; kind++) {
          const truth = graph.truthOf(rival, kind)
          if (state.left(truth) !== 2) continue
          const forced = state.partner(truth, rival)
          if (forced !== candidate) implications.push(row, forced * words)
        }
      }
    }
  }
}

/** ORs one row into another. The result is not 0 if that added anything. */
function merge(rows: CandidateBits, into: number, from: number, words: number): number {
  let added = 0
  for (let word = 0; word < words; word++) {
    added |= rows[from + word] & ~rows[into + word]
    rows[into + word] |= rows[from + word]
  }
  return added
}
