// The least and the most that some cells can make, and what a limit on their total leaves for each.
import { cellsByLabel } from '../../geometry'
import { digitsBetween, digitsOf, highestDigit, lowestDigit, unionOf } from '../../mask'
import { capitalised } from '../../notation'
import type { Candidate, Cell, Digit, Mask } from '../../vocabulary'
import type { Consequence, MarkedGrid } from '../deduction'
import { linearEquation, times } from '../equation'
import { named } from '../reasoning/wording'
import { addedUp, type Group, optionsOf, type Tally } from './tally'
import { addition, formulaOf, groupName, inTurn, subtraction } from './words'

type End = 'least' | 'most'

export const ENDS: readonly End[] = ['least', 'most']

export const otherEnd = (end: End): End => (end === 'least' ? 'most' : 'least')

/** Multiplied by this, a tighter bound is a greater number. */
const inwards = (end: End): number => (end === 'least' ? 1 : -1)

/** A group with the different digits that bring it to its least or its most. */
interface Share extends Group {
  readonly pool: Mask
  readonly digits: readonly Digit[]
}

interface Bound {
  readonly end: End
  readonly value: number
  readonly placed: readonly number[]
  readonly shares: readonly Share[]
}

/**
 * Each cell in turn takes the first digit of `pool` that is past the last one taken and within its own
 * range. Where the pool runs out, the cells cannot be filled, and the digit is NaN.
 */
export function extremeDigits(masks: readonly Mask[], end: End, pool = unionOf(masks)): Digit[] {
  const [first, way] = [end === 'least' ? lowestDigit : highestDigit, inwards(end)]
  let rest = pool
  return masks
    .map(first)
    .sort((a, b) => way * (a - b))
    .map((own) => {
      rest &= end === 'least' ? digitsBetween(own, Infinity) : digitsBetween(1, own)
      const digit = first(rest)
      rest &= ~digitsBetween(digit, digit)
      return digit || NaN
    })
}

function shareOf(grid: MarkedGrid, { cells, weight }: Group, end: End, from?: Mask): Share {
  const masks = optionsOf(grid, cells)
  const pool = from ?? unionOf(masks)
  return { cells, weight, pool, digits: extremeDigits(masks, end, pool) }
}

function boundBy(end: End, placed: readonly number[], shares: readonly Share[]): Bound {
  const value = addedUp(placed) + addedUp(shares.map((each) => each.weight * addedUp(each.digits)))
  return { end, value, placed, shares }
}

export const tightest = (bounds: readonly Bound[]): Bound =>
  bounds.reduce((a, b) => (inwards(a.end) * (b.value - a.value) > 0 ? b : a))

export const boundOf = (grid: MarkedGrid, { placed, groupings }: Tally, end: End): Bound =>
  tightest(
    groupings.map((groups) =>
      boundBy(
        end,
        placed,
        groups.map((group) => shareOf(grid, group, end)),
      ),
    ),
  )

/** `The shaft makes at least 6: 1 + 2 from r1c2 and r1c3 in box 1, and 3 from r2c4.` */
export function boundWords(grid: MarkedGrid, bound: Bound, subject: string): string {
  const { end, value, placed, shares } = bound
  const start = capitalised(subject)
  if (shares.length === 0)
    return `${start} ${placed.length > 1 ? 'makes' : 'is'} ${addition(placed)}.`
  const [{ cells, digits, weight }] = shares
  if (shares.length > 1 || placed.length > 0 || weight > 1)
    return `${start} makes at ${end} ${value}: ${sharesWords(grid, bound)}.`
  return cells.length > 1
    ? `${named(grid, cells)} see each other, so ${subject} makes at ${end} ${addition(digits)}.`
    : `${start} is at ${end} ${value}.`
}

const sharesWords = (grid: MarkedGrid, { placed, shares }: Bound): string =>
  inTurn([
    ...shares.map(({ cells, weight, digits }, i) => {
      const isAgain = shares.slice(0, i).some((share) => share.cells.includes(cells[0]))
      return `${weight > 1 ? `${weight} × ` : ''}${digits.join(' + ')} from ${groupName(grid, cells)}${isAgain ? ' again' : ''}`
    }),
    ...(placed.length > 0 ? [`${placed.join(' + ')} already placed`] : []),
  ])

export type Narrowing = Pick<Consequence, 'eliminate' | 'reason'>

/** The same bound on all the cells but one. */
const boundWithout = (grid: MarkedGrid, { end, placed, shares }: Bound, cell: Cell): Bound =>
  boundBy(
    end,
    placed,
    shares
      .map((share) => {
        if (!share.cells.includes(cell)) return share
        const cells = share.cells.filter((other) => other !== cell)
        return shareOf(grid, { cells, weight: share.weight }, end, share.pool)
      })
      .filter(({ cells }) => cells.length > 0),
  )

/** How far one cell may go, with the others at their bound. */
interface Reach {
  readonly cell: Cell
  readonly weight: number
  readonly others: Bound
  readonly furthest: Digit
}

/**
 * What goes if cells that make at least `own` may make at most `limit`, or the other way about.
 * `subject` names their total.
 */
export function heldTo(
  grid: MarkedGrid,
  own: Bound,
  limit: number,
  subject: string,
): Narrowing | undefined {
  const way = inwards(own.end)
  const slack = way * (limit - own.value)
  if (!(slack >= 0)) return undefined
  const weights = linearEquation(
    own.shares.flatMap(({ cells, weight }) => times(cells, weight)),
    0,
  )
  const reaches = weights.terms
    .filter(([, weight]) => slack < weight * (grid.geometry.size - 1))
    .map(([cell, weight]): Reach => {
      const others = boundWithout(grid, own, cell)
      const furthest = way * Math.floor((way * (limit - others.value)) / weight)
      return { cell, weight, others, furthest }
    })
  const eliminate = reaches.flatMap(({ cell, furthest }) =>
    digitsOf(grid.options(cell))
      .filter((digit) => way * (digit - furthest) > 0)
      .map((digit): Candidate => [cell, digit]),
  )
  if (eliminate.length === 0) return undefined
  return {
    eliminate,
    reason(lost) {
      const held = reaches.filter(({ cell }) => lost.some(([each]) => each === cell))
      return held.length === 1
        ? leftForOne(grid, limit, held[0])
        : `${boundWords(grid, own, subject)} ${slackWords(grid, own, limit, held)}`
    },
  }
}

/** `2 × r1c1 is at most 9 - 2 = 7, which makes r1c1 at most 3`. */
function reachWords(
  grid: MarkedGrid,
  { cell, weight, others, furthest }: Reach,
  sum: string,
): string {
  const far = `at ${otherEnd(others.end)}`
  const digit = weight > 1 ? `, which makes ${named(grid, cell)} ${far} ${furthest}` : ''
  return `${formulaOf(grid, { cells: [cell], weight })} is ${far} ${sum}${digit}`
}

function leftForOne(grid: MarkedGrid, limit: number, reach: Reach): string {
  const { end, value, placed, shares } = reach.others
  return shares.length === 0
    ? `Then ${reachWords(grid, reach, subtraction(limit, placed))}.`
    : `With at ${end} ${sharesWords(grid, reach.others)}, ${reachWords(grid, reach, subtraction(limit, [value]))}.`
}

/** Each cell may move from its part in the bound by the slack. */
function slackWords(
  grid: MarkedGrid,
  { end, value }: Bound,
  limit: number,
  held: readonly Reach[],
): string {
  const slack = Math.abs(limit - value)
  const sumFor = ({ others }: Reach): string => {
    const moved = `${value - others.value} ${end === 'least' ? '+' : '-'} ${slack} = `
    return `${slack > 0 ? moved : ''}${limit - others.value}`
  }
  const alike = cellsByLabel(held.map((reach) => (reach.weight > 1 ? reach : sumFor(reach))))
  const limits = [...alike.values()].map((slots) => {
    const first = held[slots[0]]
    const cells = slots.map((i) => held[i].cell)
    return cells.length > 1
      ? `${named(grid, cells)} are each at ${otherEnd(end)} ${sumFor(first)}`
      : reachWords(grid, first, sumFor(first))
  })
  const spare =
    slack > 0 ? subtraction(Math.max(limit, value), [Math.min(limit, value)]) : 'nothing'
  return `With ${spare} to spare, ${inTurn(limits)}.`
}
