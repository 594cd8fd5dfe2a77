import * as v from 'valibot'
import { cellName } from '../../notation'
import { wholeNumber } from '../../schemas'
import type { Cell, Fault } from '../../vocabulary'
import { byClue, bySums, CellsSchema, eitherWay } from '../clue'
import type { ListedRuleDefinition } from '../definition'
import { linearEquation, times } from '../equation'
import { outsideClue, outsideSiteOver } from '../outside'
import { labels } from '../shape'

/** A whole diagonal, from the end at which its clue stands. Digits may repeat on it. */
export interface LittleKiller {
  readonly kind: 'little-killer'
  readonly cells: readonly Cell[]
  readonly sum: number
}

function fault(size: number, { cells, sum }: LittleKiller): Fault {
  if (!outsideSiteOver(size, 'diagonal', cells))
    return 'must be a whole diagonal, from one edge of the grid to another'
  const [least, most] = [cells.length, cells.length * size]
  return sum < least || sum > most
    ? `has an impossible sum: ${sum} is not between ${least} and ${most}`
    : undefined
}

export const definition: ListedRuleDefinition<LittleKiller> = {
  schema: v.object({ kind: v.literal('little-killer'), cells: CellsSchema, sum: wholeNumber() }),
  usesValues: true,
  canonical: eitherWay,
  ...byClue<LittleKiller>({
    letters: 'lk',
    noun: () => 'little killer',
    place: ({ cells, sum }, size) => `the ${sum} diagonal from ${cellName(size, cells[0])}`,
    demand: ({ sum }) => `its digits must add up to ${sum}`,
    fault: (rule, { size }) => fault(size, rule),
    meaning: ({ cells, sum }, { size }) =>
      bySums(size, [linearEquation(times(cells, 1), sum)], cells),
    shapes: ({ cells, sum }, { size }) => [
      ...outsideClue(size, 'diagonal', cells, sum),
      ...labels(
        cells,
        () =>
          `little killer ${sum} from ${cellName(size, cells[0])} to ${cellName(size, cells[cells.length - 1])}`,
      ),
    ],
  }),
  name: () => 'Little Killer',
  sentence: () =>
    'A number with an arrow outside the grid is the sum of the diagonal that it points along, on which digits may repeat.',
  forms: [
    {
      id: 'little-killer',
      label: 'Little killer',
      site: 'diagonal',
      takes: 'sum',
      make: (cells, [sum]) => ({ kind: 'little-killer', cells, sum }),
    },
  ],
}
