import type { Cell } from '../../vocabulary'
import type { Exchange, FpuzzlesClue, IssArguments, IssConstraint } from '../exchange'
import { type OutsideSite, outsideSiteOver, outsideSites, pointBefore } from '../outside'
import type { LittleKiller } from './definition'

const kind = 'little-killer'

/** f-puzzles' name for the way that a clue points: `UL` is up and to the left. */
function directionOf(size: number, { at: [row, column], cells: [first] }: OutsideSite): string {
  return (row > Math.floor(first / size) ? 'U' : 'D') + (column > first % size ? 'L' : 'R')
}

function readClue(size: number, clue: FpuzzlesClue): LittleKiller[] {
  const sum = clue.number()
  if (!sum) return []
  const at = String(clue.outside())
  const { cells } =
    outsideSites(size, 'diagonal').find(
      (site) => String(site.at) === at && directionOf(size, site) === clue.direction,
    ) ?? clue.refuse('does not point along a diagonal of the grid')
  return [{ kind, cells, sum }]
}

/** ISS names a diagonal by one end, and that end's side of the grid gives the direction. */
function issDiagonal(size: number, first: Cell): readonly Cell[] | undefined {
  const [row, column, last] = [Math.floor(first / size), first % size, size - 1]
  const direction = column === 0 ? 'DR' : row === 0 ? 'DL' : column === last ? 'UL' : 'UR'
  return outsideSites(size, 'diagonal').find(
    (site) => site.cells[0] === first && directionOf(size, site) === direction,
  )?.cells
}

/** ISS has no little killer of one cell, so that one goes as a plain sum. */
function constraintOf(size: number, { cells, sum }: LittleKiller): IssConstraint {
  if (cells.length === 1) return { type: 'Sum', before: [sum], cells }
  const isNamedBy = (line: readonly Cell[]): boolean =>
    line[0] < size * size - 1 && String(issDiagonal(size, line[0])) === String(line)
  const [first] = isNamedBy(cells) ? cells : cells.toReversed()
  return { type: 'LittleKiller', before: [sum], cells: [first] }
}

function readCorner(args: IssArguments): LittleKiller[] | undefined {
  if (args.words.length !== 2 || !/^\d+$/.test(args.words[0])) return undefined
  const cells = args.cells(1)
  const isCorner = outsideSiteOver(args.grid.size, 'diagonal', cells)
  return isCorner ? [{ kind, cells, sum: args.number(0) }] : undefined
}

export const exchange: Exchange<LittleKiller> = {
  names: [
    {
      pattern: /^littlekiller/,
      name: 'little killer sums',
      example: [{ kind, cells: [1, 9], sum: 7 }],
    },
  ],
  fpuzzles: {
    read: (source) => source.take('littlekillersum', (clue) => readClue(source.size, clue)),
    write: (rules, { size }) =>
      rules.map(({ cells, sum }) => {
        const at = pointBefore(size, 'diagonal', cells)
        const direction = directionOf(size, { at, cells })
        return ['littlekillersum', { cell: at, cells, direction, value: sum }]
      }),
  },
  iss: {
    read: {
      LittleKiller(args) {
        const cells =
          issDiagonal(args.grid.size, args.cell(1)) ?? args.refuse('does not start at an edge')
        return [{ kind, cells, sum: args.number(0) }]
      },
      Sum: readCorner,
    },
    write: (rules, { size }) => rules.map((rule) => constraintOf(size, rule)),
  },
}
