import { type BoxShape, defaultBox, range } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import type { Cage } from '../model/rules/cage'
import type { Cell } from '../model/vocabulary'
import { findConflicts } from '../rules/conflicts'
import type { DigitChances } from './digits'
import type { GridEvidence } from './evidence'
import { givensByStyle } from './givens'
import { type Change, changed, repairOf } from './repair'
import type { Searches } from './searches'

interface SeenClues {
  /** Without a player's digits. */
  readonly puzzle: Puzzle
  readonly changes: readonly Change[]
}

/** The puzzle as it was set: which digits are its givens, and the shape of its boxes. */
export function cluesIn(
  grid: GridEvidence,
  read: DigitChances,
  cages: readonly Cage[],
  searches: Searches,
): SeenClues {
  const { size, cells, isFlat } = grid
  const { digits, symbols } = read
  const filled = range(cells.length).filter((cell) => digits[cell])
  const typed = filled.filter((cell) => cells[cell].handwritten <= 0.5)
  const withBox = (box: BoxShape, givens: readonly Cell[]): Puzzle => ({
    size,
    box,
    givens: digits.map((digit, cell) => (givens.includes(cell) ? digit : 0)),
    ...(symbols !== 'numbers' && { symbols }),
    ...(cages.length > 0 && { cages }),
  })
  const box = boxShapeOf(size, (shape) => withBox(shape, typed), searches)
  const byStyle = (some: readonly Cell[]): Cell[][] => givensByStyle(grid, digits, some)

  // Too few givens mean colours for ornament, or a puzzle that was copied out by hand.
  const areEnough = (givens: readonly Cell[]): boolean =>
    cages.length > 0 || givens.length >= (size * size) / 6
  const [likeliest = filled, ...others] = [
    ...(isFlat || typed.length > 0.9 * filled.length ? byStyle(typed) : [typed]),
    // An app's lettering can look like a hand's.
    ...(isFlat ? byStyle(filled) : []),
  ].filter(areEnough)
  const proper = [likeliest, ...others]
    .map((givens) => withBox(box, givens))
    .find((it) => searches.hasOneSolution(it))
  if (proper) return { puzzle: proper, changes: [] }
  const seen = withBox(box, likeliest)
  const changes = repairOf(seen, grid, read, searches) ?? []
  return { puzzle: changed(seen, changes), changes }
}

/** Boxes of 2 by 3 or of 3 by 2: those that suit the digits. */
function boxShapeOf(
  size: number,
  puzzleOf: (box: BoxShape) => Puzzle,
  searches: Searches,
): BoxShape {
  const usual = defaultBox(size) ?? [1, size]
  if (usual[0] === usual[1]) return usual
  const upright = [usual[1], usual[0]] as const
  const [ofUsual, ofUpright] = [usual, upright].map((box) => findConflicts(puzzleOf(box)).length)
  if (ofUsual !== ofUpright) return ofUsual < ofUpright ? usual : upright
  return !searches.hasOneSolution(puzzleOf(usual)) && searches.hasOneSolution(puzzleOf(upright))
    ? upright
    : usual
}
