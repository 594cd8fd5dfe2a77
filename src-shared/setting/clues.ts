import { range } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import type { Cage } from '../model/rules/cage'
import type { Clue } from '../model/setting'
import type { Cell, Digit } from '../model/vocabulary'

export const firstCell = ({ cells }: Cage): Cell => Math.min(...cells)

/** The givens in reading order, and then the sums. */
export const listClues = ({ givens, cages = [] }: Puzzle): Clue[] => [
  ...givens.flatMap((digit, cell): Clue[] => (digit ? [{ kind: 'given', cell }] : [])),
  ...cages.flatMap((cage): Clue[] => (cage.sum ? [{ kind: 'sum', cell: firstCell(cage) }] : [])),
]

export const isSameClue = (a: Clue, b: Clue): boolean => a.kind === b.kind && a.cell === b.cell

export const cageAt = ({ cages }: Puzzle, cell: Cell): Cage | undefined =>
  cages?.find(({ cells }) => cells.includes(cell))

/** Sets the given of some cells, or with 0 empties them. */
export function withGiven(puzzle: Puzzle, cells: readonly Cell[], digit: Digit): Puzzle {
  const changing = <T>(list: readonly T[], to: T): T[] =>
    list.map((old, cell) => (cells.includes(cell) ? to : old))
  const { size, givens, values, candidates } = puzzle
  return {
    ...puzzle,
    givens: changing(givens, digit),
    values: values && changing(values, 0),
    candidates:
      candidates &&
      changing(
        candidates,
        range(size).map((i) => i + 1),
      ),
  }
}

/** A cage that loses its sum stays, and still bars repeats. */
export function withoutClue(puzzle: Puzzle, { kind, cell }: Clue): Puzzle {
  if (kind === 'given') return withGiven(puzzle, [cell], 0)
  const cages = puzzle.cages?.map((cage) =>
    cage.cells.includes(cell) ? { cells: cage.cells } : cage,
  )
  return { ...puzzle, cages }
}

/** A player's digits are no clues, and a puzzle must not come to rest on them. */
export function withoutEntries(puzzle: Puzzle): Puzzle {
  const { givens, values } = puzzle
  if (!values) return puzzle
  const entered = range(givens.length).filter((cell) => values[cell] && !givens[cell])
  return { ...withGiven(puzzle, entered, 0), values: undefined }
}

/** The grid's total is fixed, so then any one sum follows from the rest. */
export function isAllSummed({ givens, cages = [] }: Puzzle): boolean {
  const summed = new Set(cages.flatMap(({ sum, cells }) => (sum ? cells : [])))
  return givens.every((digit, cell) => digit || summed.has(cell))
}
