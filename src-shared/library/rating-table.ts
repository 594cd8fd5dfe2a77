import type { Demands } from '../model/demands'
import type { TechniqueId } from '../model/technique'
import { VERDICTS, type RatingVerdict } from './query'

/** What a row says of an entry once it has been rated. */
export interface Grade {
  readonly verdict: RatingVerdict
  readonly rating: number | null
  readonly hardest: TechniqueId | null
}

/** Its demands are those with the techniques in use. */
export interface RatingResult extends Grade, Demands {}

/** How many entries have each rating (in tenths), use each technique, and need it and nothing harder. */
export interface RatingCounts {
  readonly ratings: readonly number[]
  readonly techniques: Readonly<Record<TechniqueId, number>>
  readonly needs: Readonly<Record<TechniqueId, number>>
}

/** Ratings are kept in tenths, a byte each. */
export const TENTHS = 256

const PAGE = 4096

// A record's bytes. All but the rating and the bits count from 1, so that 0 is "none".
const VERDICT = 0
const RATING = 1
const HARDEST = 2
const NEEDS = 3
const KEY_STEPS = 4
const TECHNIQUE_BITS = 5

/** A path with more key steps counts as having this many. */
const MOST_KEY_STEPS = 254

/** The rating results of a collection's entries, packed into some twenty bytes each. */
export class RatingTable {
  readonly recordSize: number
  /** The number of entries that have a record. */
  count = 0
  private readonly pages: (Uint8Array | undefined)[] = []
  private readonly ratingCounts = new Uint32Array(TENTHS)
  /** The techniques that have a bit in each record. */
  private readonly counted: readonly TechniqueId[]
  private readonly techniqueCounts: Uint32Array
  private readonly needCounts: Uint32Array

  /** Without `keepsUses`, a record is only the grade with which a whole one starts. */
  constructor(
    private readonly techniques: readonly TechniqueId[],
    { keepsUses = true } = {},
  ) {
    this.counted = keepsUses ? techniques : []
    this.recordSize = keepsUses ? TECHNIQUE_BITS + Math.ceil(techniques.length / 8) : NEEDS
    this.techniqueCounts = new Uint32Array(this.counted.length)
    this.needCounts = new Uint32Array(this.counted.length)
  }

  pack({ verdict, rating, hardest, techniques, needs, keySteps }: RatingResult): Uint8Array {
    const record = new Uint8Array(this.recordSize)
    record[VERDICT] = VERDICTS.indexOf(verdict) + 1
    record[RATING] = Math.min(Math.round((rating ?? 0) * 10), TENTHS - 1)
    record[HARDEST] = hardest ? this.techniques.indexOf(hardest) + 1 : 0
    if (this.recordSize === NEEDS) return record
    record[NEEDS] = needs ? this.counted.indexOf(needs) + 1 : 0
    record[KEY_STEPS] = keySteps === undefined ? 0 : Math.min(keySteps, MOST_KEY_STEPS) + 1
    this.counted.forEach((id, bit) => {
      if (techniques.includes(id)) record[TECHNIQUE_BITS + (bit >> 3)] |= 1 << (bit & 7)
    })
    return record
  }

  /** An entry keeps its first record. */
  add(index: number, record: Uint8Array): void {
    if (this.has(index) || !VERDICTS[record[VERDICT] - 1]) return
    const page = (this.pages[Math.floor(index / PAGE)] ??= new Uint8Array(PAGE * this.recordSize))
    page.set(record, (index % PAGE) * this.recordSize)
    this.count++
    if (this.verdictOf(index) === 'solved') this.ratingCounts[record[RATING]]++
    if (record[NEEDS]) this.needCounts[record[NEEDS] - 1]++
    for (let byte = TECHNIQUE_BITS; byte < record.length; byte++) {
      for (let bits = record[byte], bit = (byte - TECHNIQUE_BITS) * 8; bits; bits >>= 1, bit++) {
        this.techniqueCounts[bit] += bits & 1
      }
    }
  }

  has(index: number): boolean {
    return this.byte(index, VERDICT) > 0
  }

  verdictOf(index: number): RatingVerdict | undefined {
    return this.has(index) ? VERDICTS[this.byte(index, VERDICT) - 1] : undefined
  }

  /** The rating in tenths. Only a solved puzzle has one. */
  tenthsOf(index: number): number | undefined {
    return this.verdictOf(index) === 'solved' ? this.byte(index, RATING) : undefined
  }

  gradeOf(index: number): Grade | undefined {
    const verdict = this.verdictOf(index)
    const tenths = this.tenthsOf(index)
    const hardest = this.techniques[this.byte(index, HARDEST) - 1] ?? null
    return verdict && { verdict, rating: tenths === undefined ? null : tenths / 10, hardest }
  }

  /** A test of whether an entry's path uses the technique. */
  usersOf(technique: TechniqueId): (index: number) => boolean {
    const bit = this.counted.indexOf(technique)
    return (index) =>
      bit >= 0 && (this.byte(index, TECHNIQUE_BITS + (bit >> 3)) & (1 << (bit & 7))) !== 0
  }

  /** The technique that an entry needs, with nothing harder. */
  needOf(index: number): TechniqueId | undefined {
    return this.counted[this.byte(index, NEEDS) - 1]
  }

  /** Only a path that solves its puzzle has a count. */
  keyStepsOf(index: number): number | undefined {
    const stored = this.counted.length > 0 ? this.byte(index, KEY_STEPS) : 0
    return stored > 0 ? stored - 1 : undefined
  }

  get tally(): RatingCounts {
    const byTechnique = (counts: Uint32Array): Record<TechniqueId, number> =>
      Object.fromEntries(this.counted.map((id, place) => [id, counts[place]]))
    return {
      ratings: [...this.ratingCounts],
      techniques: byTechnique(this.techniqueCounts),
      needs: byTechnique(this.needCounts),
    }
  }

  private byte(index: number, offset: number): number {
    return this.pages[Math.floor(index / PAGE)]?.[(index % PAGE) * this.recordSize + offset] ?? 0
  }
}
