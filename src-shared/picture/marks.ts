import { range } from '../model/geometry'
import type { Cage } from '../model/rules/cage'
import type { Cell, Digit } from '../model/vocabulary'
import { CERTAIN, type GridEvidence, SURE } from './evidence'

export interface SeenMarks {
  readonly marks?: readonly (readonly Digit[])[]
  /** Whether they rule anything out. As in a saved game, they do if every empty cell has some. */
  readonly areCandidates: boolean
  readonly doubtful: readonly Cell[]
}

/** The pencil marks of the empty cells. Those of a photograph are taken only where they are plain. */
export function marksIn(
  { size, cells, isFlat }: GridEvidence,
  empty: readonly Cell[],
  cages: readonly Cage[],
  solution?: readonly Digit[],
): SeenMarks {
  // With no wall around it, a sum looks like marks.
  const isBareSum = (cell: Cell): boolean =>
    cells[cell].walls[0] < 0.5 && cages.some((cage) => cage.cells[0] === cell)
  const readable = size <= 9 ? empty.filter((cell) => !isBareSum(cell)) : []
  const digits = range(size).map((i) => i + 1)
  const marks = cells.map((evidence, cell) =>
    readable.includes(cell)
      ? digits.filter((digit) => evidence.marks[digit - 1] > (isFlat ? 0.5 : SURE))
      : [],
  )
  if (marks.every((some) => some.length === 0)) return { areCandidates: false, doubtful: [] }
  if (!isFlat) return { marks, areCandidates: false, doubtful: [] }
  const doubtful = readable.filter((cell) => {
    const chances = cells[cell].marks
    const answer = solution && marks[cell].length > 0 ? chances[solution[cell] - 1] : 1
    return (
      chances.some((chance) => Math.max(chance, 1 - chance) < SURE) ||
      (answer < 0.5 && 1 - answer < CERTAIN)
    )
  })
  return { marks, areCandidates: empty.every((cell) => marks[cell].length > 0), doubtful }
}
