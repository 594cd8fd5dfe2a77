import type { RatedArgument } from './argument'
import {
  type CandidateBits,
  type CandidateGraph,
  candidateOf,
  CELL,
  has,
  isOn,
  KINDS,
  lowestIn,
  off,
  ROW,
  type Statement,
} from './graph'
import { COUNT_SHIFT, LiveCandidates, ONE } from './live-candidates'

/** The links that may be used under an assumption. */
export interface LinkChoice {
  /** `x` links keep to one digit; `y` links force a digit only in a cell that has no other. */
  readonly links: 'x' | 'y' | 'both'
  /** Whether earlier removals count, or only the links that there were at the start. */
  readonly isDynamic: boolean
}

export const NONE = -1

/**
 * All that follows from one assumption, breadth first, with the reason for each node. A trail is
 * itself a set of live candidates, so inner chains are sought on it as outer ones are on the puzzle.
 */
export class ChainTrail extends LiveCandidates {
  /** The candidates among which the assumption was made. */
  base: LiveCandidates = this
  /** The candidates that came out true. */
  readonly forced: CandidateBits
  /** For a true candidate, the truth that had no other left. NONE for the assumption. */
  readonly forcedBy: Int16Array
  /** For a false candidate, its true rival, or NONE for the assumption or an inner argument. */
  readonly removedBy: Int16Array
  readonly innerArguments: Map<number, RatedArgument> = new Map()
  /** The candidate that came out both true and false, where a dynamic trail ends so. */
  clash: number = NONE
  /** The false candidates in the order found, of which those from `next` on are still to follow. */
  private readonly queue: Int16Array
  private next = 0
  private length = 0
  private readonly depths: Int16Array

  /** A trail can be used again on any graph of the same truths and no more candidates. */
  constructor(graph: CandidateGraph) {
    super(graph)
    this.forced = new Int32Array(this.live.length)
    this.forcedBy = new Int16Array(graph.candidates.length)
    this.removedBy = new Int16Array(graph.candidates.length)
    this.depths = new Int16Array(graph.candidates.length)
    this.queue = new Int16Array(graph.candidates.length)
  }

  /** `findInner` is asked whenever singles stall. Returns the work done. */
  follow(
    base: LiveCandidates,
    assumption: Statement,
    rules: LinkChoice,
    findInner?: (state: LiveCandidates) => readonly RatedArgument[],
  ): number {
    this.reset(base, rules)
    if (isOn(assumption)) this.force(candidateOf(assumption), NONE, 1, rules)
    else this.remove(candidateOf(assumption), NONE)

    for (;;) {
      this.followSingles(rules)
      const found = this.clash === NONE ? findInner?.(this) : undefined
      if (!found?.length) return this.length + this.graph.words
      for (const argument of found) this.accept(argument)
    }
  }

  /** The nodes on one path to a node. On a static trail, that is all that it depends on. */
  depthOf(node: Statement): number {
    if (isOn(node)) return this.depths[candidateOf(node)]
    const rival = this.removedBy[candidateOf(node)]
    return rival === NONE ? 1 : this.depths[rival] + 1
  }

  private reset(base: LiveCandidates, { isDynamic }: LinkChoice): void {
    this.base = base
    this.graph = base.graph
    for (let word = 0; word < base.graph.words; word++) {
      this.live[word] = base.live[word]
      this.forced[word] = 0
    }
    if (isDynamic) this.tallies.set(base.tallies)
    if (this.innerArguments.size > 0) this.innerArguments.clear()
    this.clash = NONE
    this.next = this.length = 0
  }

  private followSingles(rules: LinkChoice): void {
    const { graph, queue, forced } = this
    const { links, isDynamic } = rules
    const { tallies } = isDynamic ? this : this.base
    const firstKind = links === 'x' ? ROW : CELL
    const endKind = links === 'y' ? ROW : KINDS
    while (this.next < this.length) {
      const removed = queue[this.next++]
      for (let kind = firstKind; kind < endKind; kind++) {
        const truth = graph.truthOf(removed, kind)
        const tally = tallies[truth] - ONE - removed
        if (isDynamic) tallies[truth] = tally
        if (tally >> COUNT_SHIFT !== 1 || has(forced, tally - ONE)) continue
        this.force(tally - ONE, truth, this.depthOf(off(removed)) + 1, rules)
        if (this.clash !== NONE) return
      }
    }
  }

  /** An inner argument only removes: one that proves a digit clears the rest of its cell. */
  private accept(argument: RatedArgument): void {
    const subject = candidateOf(argument.conclusion)
    const victims = isOn(argument.conclusion)
      ? this.graph.members[this.graph.truthOf(subject, CELL)].filter((other) => other !== subject)
      : [subject]
    for (const victim of victims) {
      if (!has(this.live, victim)) continue
      this.remove(victim, NONE)
      this.innerArguments.set(victim, argument)
    }
  }

  private force(
    candidate: number,
    truth: number,
    depth: number,
    { links, isDynamic }: LinkChoice,
  ): void {
    const { graph, live } = this
    this.forced[candidate >> 5] |= 1 << candidate
    this.forcedBy[candidate] = truth
    this.depths[candidate] = depth
    if (isDynamic && !has(live, candidate)) {
      this.clash = candidate
      return
    }
    const { words } = graph
    const rivals = links === 'both' ? graph.rivals : graph.peers
    for (let word = 0; word < words; word++) {
      for (let bits = rivals[candidate * words + word] & live[word]; bits; bits &= bits - 1) {
        this.remove(lowestIn(word, bits), candidate)
      }
    }
  }

  private remove(candidate: number, rival: number): void {
    this.live[candidate >> 5] &= ~(1 << candidate)
    this.removedBy[candidate] = rival
    this.queue[this.length++] = candidate
  }
}
