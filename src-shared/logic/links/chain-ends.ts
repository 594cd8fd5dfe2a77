import type { Lists } from './lists'

/** Word operations that one sweep may spend. Only large grids need as many. */
const MAX_WORK = 20_000_000

/**
 * Finds the nodes that end a chain which eliminates something, one strong link further at a time.
 *
 * Every candidate is assumed at once, each as one bit of a row. A node's `off` row has the candidates
 * that make it false, and its `on` row those that make it true. A candidate that makes a node true
 * which rules that candidate out has refuted itself.
 */
export class ChainEnds {
  private readonly off: BitRows
  private readonly on: BitRows
  private readonly ends = new Set<number>()
  private readonly byLength: number[][] = []
  private work = 0

  constructor(
    private readonly strong: Lists,
    private readonly weak: Lists,
    private readonly victims: Lists,
    targetCount: number,
  ) {
    const words = (targetCount + 31) >> 5
    this.off = new BitRows(victims.count, words)
    this.on = new BitRows(victims.count, words)
    for (let node = 0; node < victims.count; node++) this.off.add(node, victims)
  }

  /** The ends of chains with at most `length` strong links, in order. */
  within(length: number): readonly number[] {
    while (this.byLength.length < length) {
      if (this.work < MAX_WORK) this.sweep()
      this.byLength.push([...this.ends].sort((a, b) => a - b))
    }
    return this.byLength[length - 1]
  }

  private sweep(): void {
    const { off, on } = this
    this.work += on.spread(this.weak, off) + off.spread(this.strong, on)
    for (const node of on.grown) if (on.hasAny(node, this.victims)) this.ends.add(node)
  }
}

/** A bit set for each node, which knows the rows that have grown. */
class BitRows {
  /** The rows that have grown since they were last spread. */
  grown: number[] = []
  private readonly bits: Int32Array
  /** The bits that have not been spread yet. */
  private readonly fresh: Int32Array
  private readonly hasGrown: Uint8Array

  constructor(
    count: number,
    private readonly words: number,
  ) {
    this.bits = new Int32Array(count * words)
    this.fresh = new Int32Array(count * words)
    this.hasGrown = new Uint8Array(count)
  }

  /** Whether a row has any of the bits that its list names. */
  hasAny(row: number, { items, starts }: Lists): boolean {
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      if (this.bits[row * this.words + (items[i] >> 5)] & (1 << (items[i] & 31))) return true
    }
    return false
  }

  /** Gives a row the bits that its list names. */
  add(row: number, { items, starts }: Lists): void {
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      this.merge(row, items[i] >> 5, 1 << (items[i] & 31))
    }
  }

  /** Merges each row that has grown into the rows of `into` that it links to. Returns the work. */
  spread({ items, starts }: Lists, into: BitRows): number {
    const { fresh, words, grown } = this
    let links = 0
    for (const row of grown) {
      this.hasGrown[row] = 0
      const first = starts[row]
      const end = starts[row + 1]
      links += end - first
      for (let word = 0; word < words; word++) {
        const added = fresh[row * words + word]
        if (added === 0) continue
        fresh[row * words + word] = 0
        for (let i = first; i < end; i++) into.merge(items[i], word, added)
      }
    }
    this.grown = []
    return links * words
  }

  private merge(row: number, word: number, added: number): void {
    const at = row * this.words + word
    const fresh = added & ~this.bits[at]
    if (fresh === 0) return
    this.bits[at] |= fresh
    this.fresh[at] |= fresh
    if (this.hasGrown[row]) return
    this.hasGrown[row] = 1
    this.grown.push(row)
  }
}
