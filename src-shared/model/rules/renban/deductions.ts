import { digitsAmong } from '../../candidate-lists'
import { range } from '../../geometry'
import { digitBit, digitsBetween, digitsOf, highestDigit, lowestDigit, unionOf } from '../../mask'
import { listOf, numberWord } from '../../notation'
import type { Cell, Mask } from '../../vocabulary'
import type { Clue } from '../clue'
import type { Consequence, Deduction, MarkedGrid } from '../deduction'
import { candidatesIn, digitsAt, marksOf, optionsIn } from '../reasoning/marks'
import { crowdedIn } from '../reasoning/shortage'
import { anyOf, eachOf, named, sentences } from '../reasoning/wording'
import type { Renban } from './definition'

const runsOf = (length: number, size: number): Mask[] =>
  range(size - length + 1).map((below) => digitsBetween(below + 1, below + length))

/** `3456`, or where that would be long or ambiguous, `7–12`. */
function runName(run: Mask): string {
  const digits = digitsOf(run)
  return highestDigit(run) > 9 || digits.length > 6
    ? `${lowestDigit(run)}–${highestDigit(run)}`
    : digits.join('')
}

const runNames = (runs: readonly Mask[], conjunction = 'or'): string =>
  listOf(runs.map(runName), conjunction)

const canHold = (grid: MarkedGrid, cells: readonly Cell[], digits: Mask): boolean =>
  !crowdedIn(grid, [cells], digits)

interface Cause {
  /** The runs that it rules out. */
  readonly out: readonly Mask[]
  readonly words: string
}

/**
 * Why some cells can hold none of these runs, less the digit that is `placed` in another cell. Each
 * cause is the plain one that rules out most of those that are left.
 */
function causesAgainst(
  grid: MarkedGrid,
  cells: readonly Cell[],
  runs: readonly Mask[],
  placed: Mask = 0,
): Cause[] {
  if (runs.length === 0) return []
  const absent = digitsOf(unionOf(runs) & ~optionsIn(grid, cells) & ~placed)
  const causes = [
    ...cells.map((cell) => {
      const left = grid.options(cell) & ~placed
      const verb = left === grid.options(cell) ? 'is' : 'would be'
      return {
        out: runs.filter((run) => !(left & run)),
        words: `${named(grid, cell)} ${left ? `${verb} ${anyOf(left)}` : 'would have no digit left'}`,
      }
    }),
    ...absent.map((digit) => ({
      out: runs.filter((run) => run & digitBit(digit)),
      words: `no ${placed ? 'other ' : ''}cell of the line can be ${digit}`,
    })),
  ]
  const plain = causes.reduce((a, b) => (b.out.length > a.out.length ? b : a))
  const crowded = plain.out.length > 0 ? undefined : crowdedIn(grid, [cells], runs[0] & ~placed)
  const cause = crowded
    ? {
        out: [runs[0]],
        words: `${named(grid, crowded.cells)} would have only ${eachOf(crowded.digits)} to share`,
      }
    : plain
  const rest = runs.filter((run) => !cause.out.includes(run))
  return [cause, ...causesAgainst(grid, cells, rest, placed)]
}

const rulingOut = ({ words, out }: Cause): string =>
  `${words}, which rules out ${runNames(out, 'and')}`

/** To follow a list of just the runs that they rule out. */
const but = (causes: readonly Cause[]): string =>
  `but ${causes.length > 1 ? causes.map(rulingOut).join('; and ') : causes[0].words}`

function* runsLeft(clues: readonly Clue<Renban>[], grid: MarkedGrid): Generator<Consequence> {
  for (const { code, name, cells } of clues) {
    const runs = runsOf(cells.length, grid.geometry.size)
    const left = runs.filter((run) => canHold(grid, cells, run))
    const eliminate = candidatesIn(grid, cells, ~unionOf(left))
    if (eliminate.length === 0) continue
    yield {
      because: [code],
      eliminate,
      shown: candidatesIn(grid, cells, unionOf(left)),
      reason(lost) {
        const digits = digitsAmong(lost)
        const gone = runs.filter((run) => run & digits)
        const causes = causesAgainst(grid, cells, gone)
        const isAllTold = left.length > 0 && gone.length + left.length === runs.length
        return sentences(
          `${name} is a run of ${numberWord(cells.length)} digits${isAllTold ? '' : `, so with ${anyOf(digits)} it would be ${runNames(gone)}`}`,
          ...(isAllTold
            ? [...causes.map(rulingOut), `that leaves ${runNames(left)}`]
            : [but(causes)]),
        )
      },
    }
  }
}

function* misfits(clues: readonly Clue<Renban>[], grid: MarkedGrid): Generator<Consequence> {
  for (const { code, name, cells } of clues) {
    const runs = runsOf(cells.length, grid.geometry.size)
    const left = runs.filter((run) => canHold(grid, cells, run))
    for (const cell of cells) {
      const others = cells.filter((each) => each !== cell)
      const eliminate = digitsOf(marksOf(grid, cell) & unionOf(left))
        .map(digitBit)
        .filter((bit) => !left.some((run) => run & bit && canHold(grid, others, run & ~bit)))
        .flatMap((bit) => candidatesIn(grid, [cell], bit))
      if (eliminate.length === 0) continue
      yield {
        because: [code],
        eliminate,
        shown: candidatesIn(grid, others),
        reason: (lost) =>
          sentences(
            ...digitsOf(digitsAt(lost, cell)).flatMap((digit, i) => {
              const own = runs.filter((run) => run & digitBit(digit))
              return [
                `with ${digit} in ${named(grid, cell)}, ${i ? 'it' : name} would be ${runNames(own)}`,
                but(causesAgainst(grid, others, own, digitBit(digit))),
              ]
            }),
          ),
      }
    }
  }
}

export const deductions: readonly Deduction<Renban>[] = [
  {
    id: 'renban-runs',
    name: 'Renban Runs',
    rating: 2.4,
    idea: 'Only some runs still fit a renban, and a digit that is in none of them leaves the line.',
    lesson:
      'List the runs of the line’s length. Drop those that need a digit which the line has lost, and those that one of its cells cannot reach: a cell that is 1 or 2 keeps a line of three below 5. What is in no run that is left can go.',
    find: runsLeft,
  },
  {
    id: 'renban-fit',
    name: 'Renban Fit',
    rating: 3.1,
    idea: 'A digit leaves one cell of a renban if the other cells could not make up a run round it.',
    lesson:
      'A run may fit a line in only some orders. Try a candidate in its cell, and ask whether the other cells can supply the rest of any run that has it. Look first at a cell that is the line’s only place for some digit: it cannot hold anything else from a run with that digit.',
    find: misfits,
  },
]
