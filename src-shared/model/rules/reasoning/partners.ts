// Two cells whose digits must suit each other, as across a dot or along a whisper.
import { digitsAmong } from '../../candidate-lists'
import { countBits, digitBit, digitsOf, isSingle, unionOf } from '../../mask'

import type { Candidate, Cell, Digit, Mask } from '../../vocabulary'
import type { Clue } from '../clue'
import type { Consequence, MarkedGrid } from '../deduction'
import { candidatesIn, digitsAt, marksOf } from './marks'
import { anyOf, named, noneOf, sentences } from './wording'

/** The digits that may stand next to a digit. Some may lie beyond the grid's digits. */
export type Partners = (digit: Digit) => Mask

/** A cell next to the one in question. */
export interface Neighbour {
  readonly cell: Cell
  readonly partners: Partners
}

const partnersOfAny = (grid: MarkedGrid, partners: Partners, digits: Mask): Mask =>
  unionOf(digitsOf(digits).map(partners)) & grid.geometry.allDigits

/** The digits that suit no digit at all. */
export const withoutPartners = (grid: MarkedGrid, partners: Partners): Mask =>
  grid.geometry.allDigits & ~partnersOfAny(grid, partners, grid.geometry.allDigits)

/** Whichever is shorter: what the digits would need, or what the other cell allows. */
function whyUnpartnered(
  grid: MarkedGrid,
  [cell, other]: readonly Cell[],
  partners: Partners,
  lost: Mask,
): string {
  const [here, there] = [named(grid, cell), named(grid, other)]
  const needed = partnersOfAny(grid, partners, lost)
  const allowed = partnersOfAny(grid, partners, grid.options(other))
  if (!allowed) return `nothing in ${there} has a partner`
  return countBits(lost) + countBits(needed) < countBits(grid.options(other)) + countBits(allowed)
    ? `${anyOf(lost)} in ${here} would need ${anyOf(needed)} in ${there}, which has ${noneOf(needed)}`
    : `${there} is ${anyOf(grid.options(other))}, which allows only ${anyOf(allowed)} in ${here}`
}

/**
 * Each cell of a clue's `line` keeps only digits that have a partner in the cells next to it.
 * `demand` is the clause that opens the words.
 */
export function* unpartnered(
  grid: MarkedGrid,
  clue: Clue,
  line: readonly Cell[],
  partners: Partners,
  demand: string,
): Generator<Consequence> {
  const pairs = line.slice(1).flatMap((cell, i) => [
    [line[i], cell],
    [cell, line[i]],
  ])
  const losses = pairs
    .map(([cell, other]) => ({
      cell,
      other,
      digits: marksOf(grid, cell) & ~partnersOfAny(grid, partners, grid.options(other)),
    }))
    .filter(({ digits }) => digits)
  const clashes = pairs.flatMap(([cell, other]) =>
    digitsOf(marksOf(grid, cell)).flatMap((digit) => {
      const needed = partners(digit) & marksOf(grid, other)
      return needed && !(needed & ~grid.barredIn(other, cell, digit))
        ? { cell, other, digit, needed }
        : []
    }),
  )
  if (losses.length === 0 && clashes.length === 0) return

  function reason(lost: readonly Candidate[]): string {
    const alone = withoutPartners(grid, partners) & digitsAmong(lost)
    const told = new Map<Cell, Mask>()
    const clauses = losses.map(({ cell, other, digits }) => {
      const before = told.get(cell) ?? alone
      const untold = digits & digitsAt(lost, cell) & ~before
      told.set(cell, before | untold)
      return untold ? whyUnpartnered(grid, [cell, other], partners, untold) : ''
    })
    return sentences(
      demand,
      alone ? `no digit can partner ${anyOf(alone)}` : '',
      ...clauses,
      ...clashes
        .filter(
          ({ cell, digit }) => digitsAt(lost, cell) & ~(told.get(cell) ?? 0) & digitBit(digit),
        )
        .map(
          ({ cell, other, digit, needed }) =>
            `${digit} in ${named(grid, cell)} would need ${anyOf(needed)} in ${named(grid, other)}, which another rule forbids next to it`,
        ),
    )
  }
  yield {
    because: [clue.code],
    eliminate: [
      ...losses.flatMap(({ cell, digits }) => candidatesIn(grid, [cell], digits)),
      ...clashes.map(({ cell, digit }): Candidate => [cell, digit]),
    ],
    shown: [...losses, ...clashes].flatMap(({ other }) => candidatesIn(grid, [other])),
    reason,
  }
}

/** The digits of a cell that would force one digit into two neighbours that see each other. */
export function sharingOnePartner(
  grid: MarkedGrid,
  middle: Cell,
  ends: readonly [Neighbour, Neighbour],
): Omit<Consequence, 'because'> | undefined {
  const cells = ends.map(({ cell }) => cell)
  if (!grid.sees(cells[0], cells[1])) return undefined
  const left = (end: number, digit: Digit): Mask =>
    ends[end].partners(digit) & marksOf(grid, cells[end])
  const eliminate = candidatesIn(grid, [middle]).filter(
    ([, digit]) => isSingle(left(0, digit)) && left(0, digit) === left(1, digit),
  )
  if (eliminate.length === 0) return undefined
  return {
    eliminate,
    shown: eliminate.flatMap(([, digit]) => candidatesIn(grid, cells, left(0, digit))),
    reason(lost) {
      const cases = lost.map(
        ([, digit], i) => `${digit} ${i ? '' : 'there '}would make both ${anyOf(left(0, digit))}`,
      )
      return sentences(
        `${named(grid, cells)} see each other, so ${named(grid, middle)} needs a different partner in each`,
        `but ${cases.join(', and ')}`,
      )
    },
  }
}
