import { digitsAmong } from '../../candidate-lists'
import { digitsBetween } from '../../mask'
import type { Cell, Mask } from '../../vocabulary'
import { type Clue, distinctCells } from '../clue'
import type { Consequence, Deduction, MarkedGrid } from '../deduction'
import { forAllClues } from '../reasoning/facts'
import { candidatesIn, digitsAt } from '../reasoning/marks'
import {
  type Partners,
  sharingOnePartner,
  unpartnered,
  withoutPartners,
} from '../reasoning/partners'
import { crowdedIn, groupsAmong } from '../reasoning/shortage'
import { anyOf, eachOf, named, sentences } from '../reasoning/wording'
import { differenceOf, type Whisper } from './definition'

type Whispers = readonly Clue<Whisper>[]

const gapOf = ({ rule }: Clue<Whisper>, grid: MarkedGrid): number =>
  differenceOf(rule, grid.geometry.size)

const partnersAt =
  (gap: number): Partners =>
  (digit) =>
    ~digitsBetween(digit - gap + 1, digit + gap - 1)

const demandOf = (clue: Clue<Whisper>, grid: MarkedGrid): string =>
  `neighbours on ${clue.name} differ by at least ${gapOf(clue, grid)}`

function middleDigits(clues: Whispers, grid: MarkedGrid): Iterable<Consequence> {
  const never = (clue: Clue<Whisper>): Mask => withoutPartners(grid, partnersAt(gapOf(clue, grid)))
  return forAllClues(clues, grid, {
    takes: (clue) => candidatesIn(grid, clue.cells, never(clue)),
    words: (clue) =>
      sentences(
        `neighbours on a whisper differ by at least ${gapOf(clue, grid)}, and no digit is that far from ${anyOf(never(clue))}`,
      ),
  })
}

const SIDES = ['low', 'high'] as const

/** Cells of a line that cannot all be on one side. Every second cell is then on the other. */
interface Polarity {
  readonly cells: readonly Cell[]
  /** Whether they are at even or odd places, and which side they cannot be on. */
  readonly parity: number
  readonly barred: number
  /** What they have on that side. */
  readonly digits: Mask
}

/** One cell is plainer than several that see each other. */
function polarityOf(
  grid: MarkedGrid,
  turns: readonly Cell[][],
  sides: readonly Mask[],
): Polarity | undefined {
  for (const groupsOf of [
    (cells: Cell[]) => cells.map((cell) => [cell]),
    (cells: Cell[]) => groupsAmong(grid, cells),
  ]) {
    for (const [parity, cells] of turns.entries()) {
      const groups = groupsOf(cells)
      for (const [barred, side] of sides.entries()) {
        const crowded = crowdedIn(grid, groups, side)
        if (crowded) return { ...crowded, parity, barred }
      }
    }
  }
  return undefined
}

const span = (from: number, to: number): string => (from === to ? `${from}` : `${from} to ${to}`)

function* alternations(clues: Whispers, grid: MarkedGrid): Generator<Consequence> {
  const { size } = grid.geometry
  for (const clue of clues) {
    const gap = gapOf(clue, grid)
    // With a smaller gap, some digit has partners both above and below it.
    if (2 * gap < size) continue
    const sides = [digitsBetween(1, size - gap), digitsBetween(gap + 1, size)]
    const turns = [0, 1].map((parity) =>
      distinctCells(clue.rule.cells.filter((_, i) => i % 2 === parity)),
    )
    const known = polarityOf(grid, turns, sides)
    if (!known) continue
    const cellsOn = known.parity === known.barred ? turns.toReversed() : turns
    const eliminate = cellsOn.flatMap((cells, side) => candidatesIn(grid, cells, ~sides[side]))
    if (eliminate.length === 0) continue
    yield {
      because: [clue.code],
      eliminate,
      shown: candidatesIn(grid, known.cells, known.digits || sides[1 - known.barred]),
      reason(lost) {
        const fates = cellsOn.flatMap((cells, side) => {
          const some = cells.filter((cell) => digitsAt(lost, cell) & ~sides[side])
          return some.length > 0
            ? `${named(grid, some)} ${some.length > 1 ? 'are' : 'is'} ${SIDES[side]}`
            : []
        })
        const middle = digitsAmong(lost) & ~sides[0] & ~sides[1]
        const [cells, barred] = [named(grid, known.cells), SIDES[known.barred]]
        const cause = known.digits
          ? `${cells} see each other, and if ${barred} would have only ${eachOf(known.digits)} to share`
          : `${cells} cannot be ${barred}`
        return sentences(
          `along ${clue.name}, low digits (${span(1, size - gap)}) and high ones (${span(gap + 1, size)}) take turns${middle ? `, with no place for ${anyOf(middle)}` : ''}`,
          `${cause}, so ${fates.join(', and ')}`,
        )
      },
    }
  }
}

function* neighbours(clues: Whispers, grid: MarkedGrid): Generator<Consequence> {
  for (const clue of clues) {
    const partners = partnersAt(gapOf(clue, grid))
    const { cells } = clue.rule
    yield* unpartnered(grid, clue, cells, partners, demandOf(clue, grid))
    for (const middle of clue.cells) {
      // A line that closes or crosses itself gives a cell other neighbours than those listed beside it.
      const ends = distinctCells(
        cells.filter((_, i) => cells[i - 1] === middle || cells[i + 1] === middle),
      ).map((cell) => ({ cell, partners }))
      for (const [i, first] of ends.entries()) {
        for (const second of ends.slice(i + 1)) {
          const found = sharingOnePartner(grid, middle, [first, second])
          if (!found) continue
          yield {
            ...found,
            because: [clue.code],
            reason: (lost) => `${sentences(demandOf(clue, grid))} ${found.reason(lost)}`,
          }
        }
      }
    }
  }
}

export const deductions: readonly Deduction<Whisper>[] = [
  {
    id: 'whisper-middle',
    name: 'No Middle Digit on a Whisper',
    rating: 2.0,
    idea: 'A digit that is not far enough from any other cannot lie on a whisper.',
    lesson:
      'Neighbours on a German whisper differ by at least 5, and no digit is that far from 5 itself. Take 5 from every cell of every such line before anything else.',
    find: middleDigits,
  },
  {
    id: 'whisper-polarity',
    name: 'Whisper Polarity',
    rating: 2.2,
    idea: 'Low and high digits take turns along a whisper, so one cell settles the whole line.',
    lesson:
      'On a German whisper a low digit, 1 to 4, is always next to a high one, 6 to 9. As soon as any cell is known to be low or high, every second cell is the same, and the rest are the opposite.',
    find: alternations,
  },
  {
    id: 'whisper-neighbours',
    name: 'Whisper Neighbours',
    rating: 2.5,
    idea: 'A digit on a whisper needs a digit far enough from it in each cell next to it.',
    lesson:
      'The digits nearest the middle are the hardest to place: 4 goes only next to 9, and 6 only next to 1. Take them out wherever a neighbour has lost that partner. Neither can stand between two cells that see each other, as both would need the same digit.',
    find: neighbours,
  },
]
