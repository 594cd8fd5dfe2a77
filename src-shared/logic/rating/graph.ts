import { longestOverlapOf } from '../../model/geometry'
import { lowestBit } from '../../model/mask'
import type { Position } from '../../model/position'
import type { Candidate } from '../../model/vocabulary'

/** The kinds of truth. Every candidate belongs to one truth of each kind. */
export const CELL = 0
export const ROW = 1
export const COLUMN = 2
export const BOX = 3
export const KINDS = 4

/** A statement about a numbered candidate: that it is true (on) or false (off). */
export type Statement = number

export const off = (candidate: number): Statement => 2 * candidate
export const on = (candidate: number): Statement => 2 * candidate + 1
export const isOn = (node: Statement): boolean => (node & 1) === 1
export const candidateOf = (node: Statement): number => node >> 1

/** A set of numbered candidates, 32 to a word. */
export type CandidateBits = Int32Array

export const wordsFor = (count: number): number => (count + 31) >> 5

export const has = (bits: CandidateBits, member: number): boolean =>
  (bits[member >> 5] & (1 << member)) !== 0

/** The lowest candidate among the `bits` of a set's `word`. */
export const lowestIn = (word: number, bits: number): number => 32 * word + lowestBit(bits)

/** A position's candidates and truths, numbered so that sets of them are a few words long. */
export class CandidateGraph {
  readonly candidates: readonly Candidate[]
  readonly words: number
  /** Truths are numbered kind by kind, and each kind has this many. */
  readonly truthsPerKind: number
  /** The most cells that a box and a line can share. */
  readonly boxSide: number
  /** The candidates of each truth. */
  readonly members: number[][] = []
  /** A row of `words` for each candidate: those that it excludes. */
  readonly rivals: CandidateBits
  /** The rivals that have the candidate's own digit. */
  readonly peers: CandidateBits
  private readonly truths: Int16Array

  constructor(position: Position) {
    const { size, cellCount, housesOf } = position.geometry
    this.candidates = position.candidatesIn([...housesOf.keys()])
    const count = this.candidates.length
    this.words = wordsFor(count)
    this.truthsPerKind = cellCount
    this.boxSide = longestOverlapOf(position.geometry)
    for (let truth = 0; truth < KINDS * cellCount; truth++) this.members.push([])
    this.truths = new Int16Array(KINDS * count)
    this.candidates.forEach(([cell, digit], candidate) => {
      for (let kind = CELL; kind < KINDS; kind++) {
        const truth = kind === CELL ? cell : cellCount + housesOf[cell][kind - 1] * size + digit - 1
        this.truths[KINDS * candidate + kind] = truth
        this.members[truth].push(candidate)
      }
    })
    this.peers = new Int32Array(count * this.words)
    this.join(this.peers, cellCount, KINDS * cellCount)
    this.rivals = this.peers.slice()
    this.join(this.rivals, 0, cellCount)
  }

  truthOf(candidate: number, kind: number): number {
    return this.truths[KINDS * candidate + kind]
  }

  arePeers(a: number, b: number): boolean {
    return has(this.peers, 32 * this.words * a + b)
  }

  /** Adds to each candidate's row the other members of these truths. */
  private join(rows: CandidateBits, from: number, to: number): void {
    const { words } = this
    for (let truth = from; truth < to; truth++) {
      const members = this.members[truth]
      for (let i = 1; i < members.length; i++) {
        const a = members[i]
        for (let j = 0; j < i; j++) {
          const b = members[j]
          rows[a * words + (b >> 5)] |= 1 << b
          rows[b * words + (a >> 5)] |= 1 << a
        }
      }
    }
  }
}
