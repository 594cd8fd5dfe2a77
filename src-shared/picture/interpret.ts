import { ascending, range } from '../model/geometry'
import type { GridReading } from '../model/picture'
import { findConflicts } from '../rules/conflicts'
import { cagesIn } from './cages'
import { cluesIn } from './clues'
import { digitChances } from './digits'
import { CERTAIN, type GridEvidence, SURE } from './evidence'
import { withHandwritingWeighed } from './handwriting'
import { marksIn } from './marks'
import { Searches } from './searches'

export interface Interpretation {
  readonly reading: Omit<GridReading, 'corners'>
  /** Whether it looks like a Sudoku at all, and not a table, a calendar or an empty grid. */
  readonly isSudoku: boolean
}

/** By the number of solutions. */
const WARNINGS = [
  'As read, this puzzle has no solution. A digit may be misread, or a player’s mistake taken for a given.',
  undefined,
  'As read, this puzzle has several solutions. A given may have been missed, or it has a rule that is not read from pictures.',
]

/** The puzzle that a grid's cells show, with what is in doubt. Only givens and sums are ever repaired. */
export function interpret(evidence: GridEvidence): Interpretation {
  const grid = withHandwritingWeighed(evidence)
  const { size, cells } = grid
  const all = range(cells.length)
  const searches = new Searches()
  const read = digitChances(grid)
  const { cages, doubtful: cageDoubts } = cagesIn(grid)
  const { puzzle, changes } = cluesIn(grid, read, cages, searches)
  const repairs = changes
    .filter(({ isMove }) => !isMove)
    .map(({ cell, part, seen, chosen }) => ({ cell, part, seen, chosen }))
  const values = read.digits.map((digit, cell) =>
    puzzle.givens[cell] || repairs.some((it) => it.part === 'given' && it.cell === cell)
      ? 0
      : digit,
  )
  const solutions = searches.solutionsOf(puzzle)
  const solution = solutions?.length === 1 ? solutions[0] : undefined
  const warning = solutions && WARNINGS[solutions.length]
  const empty = all.filter((cell) => !puzzle.givens[cell] && !values[cell])
  const { marks, areCandidates, doubtful: markDoubts } = marksIn(grid, empty, cages, solution)

  const sureness = read.digits.map((digit, cell) => read.chances[cell][digit])
  const clashing = findConflicts(puzzle).flatMap((conflict) => conflict.cells)
  // A player's digit that the solution lacks is a mistake, or it is misread.
  const unexpected = all.filter(
    (cell) =>
      values[cell] &&
      solution &&
      values[cell] !== solution[cell] &&
      (sureness[cell] < CERTAIN || cells[cell].handwritten > 0.5),
  )
  const smudged = all.filter(
    (cell) =>
      !grid.isFlat && evidence.cells[cell].handwritten > 0.5 && cells[cell].handwritten < 0.5,
  )
  const leastSure = all.toSorted((a, b) => sureness[a] - sureness[b]).slice(0, 3)
  const doubtful = new Set([
    ...all.filter((cell) => sureness[cell] < SURE),
    ...changes.map(({ cell }) => cell),
    ...unexpected,
    ...smudged,
    ...clashing,
    ...cageDoubts,
    ...markDoubts,
  ])
  const filled = all.filter((cell) => read.digits[cell])
  const legible = filled.filter((cell) => sureness[cell] > SURE && !clashing.includes(cell))
  const reading = {
    puzzle: {
      ...puzzle,
      ...(values.some(Boolean) && { values }),
      ...(areCandidates && { candidates: marks }),
    },
    doubtful: ascending(warning && doubtful.size === 0 ? leastSure : [...doubtful]),
    repairs,
    ...(marks && { marks }),
    ...(warning && { warning }),
  }
  const isSudoku = cages.length >= size || legible.length >= Math.max(size, filled.length / 2)
  return { reading, isSudoku }
}
