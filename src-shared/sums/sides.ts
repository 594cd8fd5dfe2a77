// What a long or weighted sum leaves for its cells, read as an arrow is: one side against the other.
import type { MarkedGrid } from '../model/rules/deduction'
import type { LinearEquation } from '../model/rules/definition'
import { after } from '../model/rules/sums/clue-by-clue'
import { fittedTo, totalsOf, totalsWords } from '../model/rules/sums/combinations'
import {
  boundOf,
  boundWords,
  ENDS,
  heldTo,
  type Narrowing,
  otherEnd,
} from '../model/rules/sums/limits'
import { type Tally, tallyOf } from '../model/rules/sums/tally'
import { capitalised } from '../model/notation'
import { scaled } from './clue-sums'

/** The totals that more cells than this can make are too many to go through. */
const MOST_COMBINED = 4

interface Side {
  readonly name: string
  readonly tally: Tally
  /** By how much it exceeds the other side. */
  readonly lead: number
}

/** An equation over empty cells, as what is added and what is taken away, if anything is. */
export interface Sides {
  readonly count: number
  readonly plus: Side
  readonly minus?: Side
}

export function sidesOf(grid: MarkedGrid, equation: LinearEquation): Sides {
  const sideOf = (name: string, { terms, total }: LinearEquation): Side => ({
    name,
    lead: total,
    tally: tallyOf(
      grid,
      terms.filter(([, weight]) => weight > 0),
    ),
  })
  const count = equation.terms.length
  return equation.terms.every(([, weight]) => weight > 0)
    ? { count, plus: sideOf('that sum', equation) }
    : {
        count,
        plus: sideOf('the plus side', equation),
        minus: sideOf('the minus side', scaled(equation, -1)),
      }
}

/** Simplest first. */
export function* narrowingsOf(
  grid: MarkedGrid,
  { count, plus, minus }: Sides,
): Generator<Narrowing> {
  const pairs: [Side, Side?][] = minus
    ? [
        [plus, minus],
        [minus, plus],
      ]
    : [[plus]]
  for (const [own, other] of pairs) yield* byLimits(grid, own, other)
  if (count <= MOST_COMBINED) for (const [own, other] of pairs) yield* byTotals(grid, own, other)
}

function* byLimits(grid: MarkedGrid, own: Side, other?: Side): Generator<Narrowing> {
  for (const end of ENDS) {
    const far = other && boundOf(grid, other.tally, end)
    const limit = own.lead + (far?.value ?? 0)
    const found = heldTo(grid, boundOf(grid, own.tally, otherEnd(end)), limit, own.name)
    if (!found) continue
    const sum = own.lead ? `${far?.value} ${own.lead > 0 ? '+' : '-'} ${Math.abs(own.lead)} = ` : ''
    yield far
      ? after(
          () =>
            `${boundWords(grid, far, other.name)} That makes ${own.name} at ${end} ${sum}${limit}.`,
          found,
        )
      : found
  }
}

function* byTotals(grid: MarkedGrid, own: Side, other?: Side): Generator<Narrowing> {
  const [totals, far] = [own, other].map((side) => side && totalsOf(grid, side.tally))
  if (!totals || (other && !far)) return
  const targets = (far?.totals ?? [0]).map((total) => total + own.lead)
  for (const found of fittedTo(grid, totals, targets)) {
    yield far && other
      ? after(() => `${capitalised(totalsWords(grid, far, other.name))}.`, found)
      : found
  }
}
