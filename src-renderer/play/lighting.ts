import { commonHouses } from '../../src-shared/model/geometry'
import { geometryOf } from '../../src-shared/model/layout'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'
import type { PlayGrid } from '../../src-shared/play/play-grid'

/** The cells of the houses that hold the whole selection. To find an implied house is left to the player. */
export function litCells(puzzle: Puzzle, selected: readonly Cell[]): Cell[] {
  if (selected.length === 0) return []
  const houses = commonHouses(geometryOf(puzzle), selected).filter(({ isImplied }) => !isImplied)
  return [...new Set(houses.flatMap(({ cells }) => cells))]
}

/** The digit that all the selected cells have, or 0. */
export function litDigit(grid: PlayGrid, selected: readonly Cell[]): Digit {
  const digits = new Set(selected.map((cell) => grid.digit(cell)))
  return digits.size === 1 ? [...digits][0] : 0
}
