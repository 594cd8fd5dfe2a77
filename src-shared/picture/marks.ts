import { range } from '../model/geometry'
import type { Cage } from '../model/rules/cage'
import type { Cell, Digit } from '../model/vocabulary'
import { type GridEvidence, SURE } from './evidence'

interface SeenMarks {
  readonly marks?: readonly (readonly Digit[])[]
  /** Whether they rule anything out. As in a saved game, they do if every empty cell has some. */
  readonly areCandidates: boolean
  readonly doubtful: readonly Cell[]
}

const PLAIN_ON_PAPER = 0.7

/** The pencil marks of the empty cells. A photograph's are taken only from cells where all are plain. */
export function marksIn(
  { size, cells, isFlat }: GridEvidence,
  empty: readonly Cell[],
  cages: readonly Cage[],
  solution?: readonly Digit[],
): SeenMarks {
  // With no wall around it, a sum looks like marks.
  const isBareSum = (cell: Cell): boolean =>
    cells[cell].walls[0] < 0.5 && cages.some((cage) => cage.cells[0] === cell)
  const isPlain = (cell: Cell): boolean =>
    cells[cell].marks.every(
      (chance) => Math.max(chance, 1 - chance) >= (isFlat ? SURE : PLAIN_ON_PAPER),
    )
  const readable = empty.filter(
    (cell) => size <= 9 && !isBareSum(cell) && (isFlat || isPlain(cell)),
  )
  const digits = range(size).map((i) => i + 1)
  const marks = cells.map((seen, cell) =>
    readable.includes(cell) ? digits.filter((digit) => seen.marks[digit - 1] > 0.5) : [],
  )
  if (marks.every((some) => some.length === 0)) return { areCandidates: false, doubtful: [] }
  const areCandidates = isFlat && empty.every((cell) => marks[cell].length > 0)
  // Candidates without the answer are a player's mistake, or a mark was missed.
  const lacksAnswer = (cell: Cell): boolean =>
    areCandidates && solution !== undefined && !marks[cell].includes(solution[cell])
  return {
    marks,
    areCandidates,
    doubtful: readable.filter((cell) => isFlat && (!isPlain(cell) || lacksAnswer(cell))),
  }
}
