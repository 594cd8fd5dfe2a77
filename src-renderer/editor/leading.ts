// Where the selection goes after a clue is typed.
import type { Symmetry } from '../../src-shared/model/generation'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Cell } from '../../src-shared/model/vocabulary'
import { cageAt } from '../../src-shared/setting/clues'
import { cageOver, imagesOf } from '../../src-shared/setting/partners'
import { uncoveredCells } from './edits'

/** The first empty partner of a given. */
export function nextGiven(
  { size, givens }: Puzzle,
  symmetry: Symmetry,
  cell: Cell,
): Cell | undefined {
  const partners = givens[cell] ? imagesOf(size, symmetry, [cell]).flat() : []
  return partners.find((partner) => !givens[partner])
}

/** The first image of a cage that could be a cage and is not yet, or else the first cell in no cage. */
export function nextCage(
  puzzle: Puzzle,
  symmetry: Symmetry,
  cells: readonly Cell[],
): Cell[] | undefined {
  const isOpen = (image: readonly Cell[]): boolean =>
    !cageOver(puzzle, image) &&
    image.every((cell) => !cells.includes(cell)) &&
    // A sum typed on one cell of a cage would be taken for that whole cage's.
    (image.length > 1 || !cageAt(puzzle, image[0]))
  const [uncovered] = uncoveredCells(puzzle)
  const image = imagesOf(puzzle.size, symmetry, cells).find(isOpen)
  return image ?? (uncovered === undefined ? undefined : [uncovered])
}
