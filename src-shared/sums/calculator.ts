// The ways to make any sum. At 25x25 there can be 10¹¹, so they are counted by dynamic programming, as
// for a knapsack, and those of a page are found from the counts (unranking).
import { range } from '../model/geometry'
import type { Digit } from '../model/vocabulary'
import { type CombinationPage, type PageRequest, pageStart, summaryOf } from './page'

export interface SumQuestion {
  /** The highest digit. */
  readonly size: number
  readonly cells: number
  readonly sum: number
  readonly required: readonly Digit[]
  readonly barred: readonly Digit[]
  readonly mayRepeat: boolean
}

/** The ways to choose `cells` digits from a pool, in ascending order, that add up to `sum`. */
class Choices {
  readonly count: number
  /** By the first place in the pool that may be used, the number of digits and their sum. */
  private readonly table: Float64Array

  constructor(
    private readonly pool: readonly Digit[],
    private readonly cells: number,
    private readonly sum: number,
    private readonly mayRepeat: boolean,
  ) {
    this.table = new Float64Array(
      cells < 0 || sum < 0 ? 0 : (pool.length + 1) * (cells + 1) * (sum + 1),
    )
    if (this.table.length > 0) this.table[this.indexOf(pool.length, 0, 0)] = 1
    for (let place = pool.length - 1; place >= 0; place--) {
      for (let count = 0; count <= cells; count++) {
        for (let total = 0; total <= sum; total++) {
          this.table[this.indexOf(place, count, total)] =
            this.startingWith(place, count, total) + this.ways(place + 1, count, total)
        }
      }
    }
    this.count = this.ways(0, cells, sum)
  }

  /** The one at this place in the list. */
  at(rank: number): Digit[] {
    const digits: Digit[] = []
    for (let place = 0, total = this.sum; digits.length < this.cells;) {
      const taking = this.startingWith(place, this.cells - digits.length, total)
      if (rank < taking) {
        digits.push(this.pool[place])
        total -= this.pool[place]
        place = this.placeAfter(place)
      } else {
        rank -= taking
        place++
      }
    }
    return digits
  }

  private startingWith(place: number, count: number, total: number): number {
    return this.ways(this.placeAfter(place), count - 1, total - this.pool[place])
  }

  private placeAfter(place: number): number {
    return this.mayRepeat ? place : place + 1
  }

  private ways(place: number, count: number, total: number): number {
    return count < 0 || total < 0 ? 0 : this.table[this.indexOf(place, count, total)]
  }

  private indexOf(place: number, count: number, total: number): number {
    return (place * (this.cells + 1) + count) * (this.sum + 1) + total
  }
}

/** The choices for the cells that are left once each required digit has taken one. */
function choicesFor(question: SumQuestion, required: ReadonlySet<Digit>): Choices {
  const { size, cells, sum, barred, mayRepeat } = question
  const pool = range(size)
    .map((i) => i + 1)
    .filter((digit) => !barred.includes(digit) && (mayRepeat || !required.has(digit)))
  const rest = [...required].reduce((left, digit) => left - digit, sum)
  const isPossible = !barred.some((digit) => required.has(digit))
  return new Choices(pool, isPossible ? cells - required.size : -1, rest, mayRepeat)
}

/** What is crossed out must be from the answer to the same question. */
export function sumCombinations(question: SumQuestion, page: PageRequest): CombinationPage {
  const { limit, crossedOut = [] } = page
  const required = new Set(question.required)
  const choices = choicesFor(question, required)
  const { count } = choices
  const from = pageStart(count, page)
  const combinations = range(Math.min(limit, count - from)).map((i) =>
    [...required, ...choices.at(from + i)].sort((a, b) => a - b),
  )
  const holding = range(question.size).map(
    (i) =>
      choicesFor(question, new Set([...required, i + 1])).count -
      crossedOut.filter((digits) => digits.includes(i + 1)).length,
  )
  return { count, from, combinations, ...summaryOf(count - crossedOut.length, holding) }
}
