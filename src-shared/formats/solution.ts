import { layoutOf } from '../model/layout'
import { countBits, maskOf } from '../model/mask'
import { isKiller, type Puzzle } from '../model/puzzle'
import { isClassic } from '../model/rules'

export const isFull = (puzzle: Puzzle): boolean => !puzzle.givens.includes(0)

/** Whether every given of `puzzle` is a given of `later` too. */
export const continues = (later: Puzzle, puzzle: Puzzle): boolean =>
  later.size === puzzle.size &&
  puzzle.givens.every((given, cell) => given === 0 || given === later.givens[cell])

/** Whether `grid` is a solution printed for `puzzle`, and so not a puzzle of its own. */
export function solves(grid: Puzzle, puzzle: Puzzle): boolean {
  if (!isFull(grid) || isFull(puzzle) || !isClassic(grid) || !continues(grid, puzzle)) return false
  const { givens, cages = [], candidates } = puzzle
  const { geometry, exclusions } = layoutOf({ ...puzzle, cages: undefined })
  const digitsIn = (cells: readonly number[]): number[] => cells.map((cell) => grid.givens[cell])
  const total = (cells: readonly number[]): number => digitsIn(cells).reduce((a, b) => a + b, 0)
  const hasNoRepeat = ({ cells }: { cells: readonly number[] }): boolean =>
    countBits(maskOf(digitsIn(cells))) === cells.length
  const hasClues = givens.some(Boolean) || isKiller(puzzle) || candidates !== undefined
  return (
    hasClues &&
    geometry.houses.every(hasNoRepeat) &&
    exclusions.every(hasNoRepeat) &&
    cages.every(({ sum, cells }) => sum === undefined || sum === total(cells)) &&
    grid.givens.every((digit, cell) => givens[cell] || (candidates?.[cell].includes(digit) ?? true))
  )
}
