import * as v from 'valibot'
import { range } from '../../geometry'
import { wholeNumber } from '../../schemas'
import type { Cell, Digit, Fault } from '../../vocabulary'
import { byClue, CellsSchema, eitherWay } from '../clue'
import type { LinearEquation, ListedRuleDefinition } from '../definition'
import { linearEquation, times } from '../equation'
import { outsideClue, outsideSiteOver } from '../outside'
import { labels } from '../shape'
import { addedUp } from '../sums/tally'
import { sandwichNarrower } from './narrow'

/**
 * A whole row or column, from the end at which its clue stands. Its lowest and highest digits are the
 * crusts, and those between them, the filling, add up to `sum`.
 */
export interface Sandwich {
  readonly kind: 'sandwich'
  readonly cells: readonly Cell[]
  readonly sum: number
}

/** The sum of every digit but the crusts. */
export const fullFilling = (size: number): number => (size * (size - 1)) / 2 - 1

function fault(size: number, { cells, sum }: Sandwich): Fault {
  if (!outsideSiteOver(size, 'row-or-column', cells)) return 'must be a whole row or column'
  return sum > fullFilling(size)
    ? `has an impossible sum: ${sum}, where the most is ${fullFilling(size)}`
    : undefined
}

/** Whether some places for the crusts leave `sum` within reach of the digits not yet used. */
function mayAddUp(sum: number, digits: readonly Digit[]): boolean {
  const size = digits.length
  const placesOf = (crust: Digit): number[] =>
    digits.includes(crust) ? [digits.indexOf(crust)] : range(size).filter((slot) => !digits[slot])
  const unused = range(size)
    .slice(2)
    .filter((digit) => !digits.includes(digit))
  return placesOf(1).some((low) =>
    placesOf(size).some((high) => {
      const filling = digits.slice(Math.min(low, high) + 1, Math.max(low, high))
      const open = filling.filter((digit) => !digit).length
      const rest = sum - addedUp(filling)
      return (
        low !== high &&
        rest >= addedUp(unused.slice(0, open)) &&
        rest <= addedUp(unused.slice(unused.length - open))
      )
    }),
  )
}

function fillingEquation(
  { cells, sum }: Sandwich,
  digits: readonly Digit[],
): LinearEquation | undefined {
  const [first, last] = [digits.indexOf(1), digits.indexOf(cells.length)].sort((a, b) => a - b)
  return first < 0 ? undefined : linearEquation(times(cells.slice(first + 1, last), 1), sum)
}

const lineName = (size: number, [first, second]: readonly Cell[]): string =>
  Math.abs(first - second) === 1
    ? `row ${Math.floor(first / size) + 1}`
    : `column ${(first % size) + 1}`

export const definition: ListedRuleDefinition<Sandwich> = {
  schema: v.object({ kind: v.literal('sandwich'), cells: CellsSchema, sum: wholeNumber() }),
  usesValues: true,
  canonical: eitherWay,
  ...byClue<Sandwich>({
    letters: 's',
    noun: () => 'sandwich',
    place: ({ cells, sum }, size) => `the ${sum} sandwich of ${lineName(size, cells)}`,
    demand: ({ sum }, size) => `the digits between its 1 and its ${size} must add up to ${sum}`,
    fault: (rule, { size }) => fault(size, rule),
    meaning: (rule, { size }) => ({
      cells: rule.cells,
      allows: (digits) => mayAddUp(rule.sum, digits),
      equationGiven: (digits) => fillingEquation(rule, digits),
      narrow: sandwichNarrower(size, rule.sum),
    }),
    shapes: ({ cells, sum }, { size }) => [
      ...outsideClue(size, 'row-or-column', cells, sum),
      ...labels(cells, () => `sandwich ${sum} in ${lineName(size, cells)}`),
    ],
  }),
  name: () => 'Sandwich',
  sentence: (_, { size }) =>
    `A number outside a row or column is the sum of the digits between the 1 and the ${size} there.`,
  forms: [
    {
      id: 'sandwich',
      label: 'Sandwich',
      site: 'row-or-column',
      takes: 'sum',
      make: (cells, [sum]) => ({ kind: 'sandwich', cells, sum }),
    },
  ],
}
