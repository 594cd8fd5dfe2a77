import { ascending, type BoxShape, defaultBox, range } from '../model/geometry'
import type { GridReading } from '../model/picture'
import type { Puzzle } from '../model/puzzle'
import type { Cell, Digit } from '../model/vocabulary'
import { findConflicts } from '../rules/conflicts'
import { cagesIn, sumChances } from './cages'
import { digitChances } from './digits'
import { type GridEvidence, likeliest } from './evidence'
import { typedGivens } from './givens'
import { marksIn } from './marks'
import { type Alternative, changed, repairsOf, Searches } from './repair'

export interface Interpretation extends Omit<GridReading, 'corners'> {
  /** Whether it looks like a Sudoku at all, and not a table, a calendar or an empty grid. */
  readonly isSudoku: boolean
}

/** A reading that is less likely than this is doubtful. */
const SURE = 0.9
/** One that is less likely than this is doubtful too, once the puzzle speaks against it. */
const CERTAIN = 0.995

const NO_SOLUTION =
  'As read, this puzzle has no solution. A digit may be misread, or a player’s mistake taken for a given.'
const SEVERAL_SOLUTIONS =
  'As read, this puzzle has several solutions. A given may have been missed, or it has a rule that is not read from pictures.'
const UNDECIDED =
  'Whether this puzzle has one solution could not be told quickly, so compare it with the picture.'

/** The puzzle that a grid's cells show, with what is in doubt. Only givens and sums are ever repaired. */
export function interpret(grid: GridEvidence): Interpretation {
  const { size, cells } = grid
  const all = range(cells.length)
  const searches = new Searches()
  const { symbols, chances } = digitChances(grid)
  const digits = chances.map(likeliest)
  const filled = all.filter((cell) => digits[cell])
  const { cages, doubtful: cageDoubts } = cagesIn(grid)
  const typed = filled.filter((cell) => !isHandwritten(grid, filled, cell))
  const puzzleOf = (box: BoxShape, givens: readonly Cell[]): Puzzle => ({
    size,
    box,
    givens: digits.map((digit, cell) => (givens.includes(cell) ? digit : 0)),
    ...(symbols !== 'numbers' && { symbols }),
    ...(cages.length > 0 && { cages }),
  })
  const box = boxShapeOf(size, (shape) => puzzleOf(shape, typed), searches)
  const divisions = [...typedGivens(grid, typed), typed, filled].map((givens) =>
    puzzleOf(box, givens),
  )

  const seen = divisions.find((division) => searches.hasOneSolution(division))
  const { puzzle: clues, changes } = seen
    ? { puzzle: seen, changes: [] }
    : repaired(grid, chances, divisions, searches)
  // A digit that only moved between the givens and the player's is still read as it was seen.
  const repairs = changes
    .map(({ cell, part, chosen, seen }) => ({
      cell,
      part,
      seen: part === 'given' ? digits[cell] : seen,
      chosen,
    }))
    .filter(
      ({ cell, part, chosen }) =>
        part === 'sum' || !isMove(chances[cell], cells[cell].handwritten, chosen),
    )
  const isRepaired = (cell: Cell): boolean =>
    repairs.some((it) => it.part === 'given' && it.cell === cell)
  const values = digits.map((digit, cell) => (clues.givens[cell] || isRepaired(cell) ? 0 : digit))

  const solutions = new Searches().solutionsOf(clues)
  const solution = solutions?.length === 1 ? solutions[0] : undefined
  const sureness = (cell: Cell): number => chances[cell][digits[cell]]
  const isSuspect = (cell: Cell): boolean =>
    sureness(cell) < CERTAIN || cells[cell].handwritten > 0.5
  const clashing = findConflicts(clues).flatMap((conflict) => conflict.cells)
  const empty = all.filter((cell) => !clues.givens[cell] && !values[cell])
  const { marks, areCandidates, doubtful: markDoubts } = marksIn(grid, empty, cages, solution)
  const doubtful = [
    ...all.filter((cell) => sureness(cell) < SURE),
    ...all.filter(
      (cell) => values[cell] && solution && values[cell] !== solution[cell] && isSuspect(cell),
    ),
    ...(solution
      ? []
      : all.toSorted((a, b) => sureness(a) - sureness(b)).slice(0, clashing.length > 0 ? 0 : 3)),
    ...changes.map(({ cell }) => cell),
    ...clashing,
    ...cageDoubts,
    ...markDoubts,
  ]
  const warning = solution
    ? undefined
    : !solutions
      ? UNDECIDED
      : solutions.length > 0
        ? SEVERAL_SOLUTIONS
        : NO_SOLUTION
  const legible = filled.filter((cell) => sureness(cell) > SURE && !clashing.includes(cell))
  return {
    puzzle: {
      ...clues,
      ...(values.some(Boolean) && { values }),
      ...(areCandidates && { candidates: marks }),
    },
    doubtful: ascending([...new Set(doubtful)]),
    repairs,
    ...(marks && { marks }),
    ...(warning && { warning }),
    isSudoku:
      Boolean(solution) ||
      cages.length > size ||
      legible.length >= Math.max(size, filled.length / 2),
  }
}

/** An app's lettering can look like a hand's, but no hand writes on a screenshot's exact ground by itself. */
function isHandwritten(
  { cells, isFlat }: GridEvidence,
  filled: readonly Cell[],
  cell: Cell,
): boolean {
  const written = filled.filter((other) => cells[other].handwritten > 0.5)
  return written.includes(cell) && !(isFlat && written.length > 0.8 * filled.length)
}

/** Whether to take `chosen` for the given only changes whose digit it is. */
function isMove(chances: readonly number[], handwritten: number, chosen: Digit): boolean {
  const digit = likeliest(chances)
  return chosen === digit || (chosen === 0 && handwritten > chances[0])
}

/** Boxes of 2 by 3 or of 3 by 2: those that suit the digits. */
function boxShapeOf(
  size: number,
  puzzleOf: (box: BoxShape) => Puzzle,
  searches: Searches,
): BoxShape {
  const usual = defaultBox(size) ?? [1, size]
  if (usual[0] === usual[1]) return usual
  const faults = (box: BoxShape): number =>
    findConflicts(puzzleOf(box)).length + Number(!searches.hasOneSolution(puzzleOf(box)))
  const turned = [usual[1], usual[0]] as const
  return faults(turned) < faults(usual) ? turned : usual
}

/** The first division that a repair leaves with one solution, or else the first that may be right. */
function repaired(
  grid: GridEvidence,
  chances: readonly (readonly number[])[],
  divisions: readonly Puzzle[],
  searches: Searches,
): { puzzle: Puzzle; changes: readonly Alternative[] } {
  // The last takes handwriting for givens, which must not be repaired.
  const typed = divisions.slice(0, -1)
  for (const puzzle of typed) {
    const changes = repairsOf(puzzle, alternativesTo(puzzle, grid, chances), searches)
    if (changes) return { puzzle: changed(puzzle, changes), changes }
    // Only a later division could take the player's typed digits for givens.
    if (puzzle.givens.filter(Boolean).length >= 2 * grid.size - 1) return { puzzle, changes: [] }
  }
  const hasGivens = (puzzle: Puzzle): boolean =>
    Boolean(puzzle.cages) || puzzle.givens.filter(Boolean).length >= grid.size
  return { puzzle: divisions.find(hasGivens) ?? divisions[divisions.length - 1], changes: [] }
}

/** The other readings of doubtful givens and sums. Something handwritten counts as no given. */
function alternativesTo(
  puzzle: Puzzle,
  grid: GridEvidence,
  chances: readonly (readonly number[])[],
): Alternative[] {
  const others = (
    cell: Cell,
    part: Alternative['part'],
    seen: number,
    odds: readonly number[],
  ): Alternative[] =>
    odds[seen] > CERTAIN
      ? []
      : odds.flatMap((chance, chosen) =>
          chosen === seen || !(chosen || part === 'given')
            ? []
            : { cell, part, seen, chosen, cost: Math.log((odds[seen] + 1e-3) / chance) },
        )
  const ofGivens = puzzle.givens.flatMap((given, cell) => {
    const [digit, { handwritten }] = [likeliest(chances[cell]), grid.cells[cell]]
    const printed = chances[cell].map((chance, other) =>
      other ? chance * (1 - handwritten) : chance + (1 - chance) * handwritten,
    )
    if (given || !digit) return others(cell, 'given', given, printed)
    // A player's digit may turn out to be a given, but never another digit.
    return handwritten > 0.5
      ? others(cell, 'given', 0, printed).filter(({ chosen }) => chosen === digit)
      : []
  })
  const ofSums = (puzzle.cages ?? []).flatMap(({ sum = 0, cells }) =>
    others(cells[0], 'sum', sum, sumChances(grid, cells)),
  )
  return [...ofGivens, ...ofSums]
}
