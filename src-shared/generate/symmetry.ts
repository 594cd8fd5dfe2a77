import type { Symmetry } from '../model/generation'
import type { Cell } from '../model/vocabulary'

type CellMap = (row: number, column: number, last: number) => [row: number, column: number]

const CELL_MAPS: Record<Symmetry, CellMap> = {
  none: (row, column) => [row, column],
  'half-turn': (row, column, last) => [last - row, last - column],
  'quarter-turn': (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
}

/** Sorts figures (cells, or pairs of cells) into the sets that a symmetry carries into each other. */
export function orbitsOf(size: number, symmetry: Symmetry, figures: readonly Cell[][]): Cell[][][] {
  const imageOf = (cell: Cell): Cell => {
    const [row, column] = CELL_MAPS[symmetry](Math.floor(cell / size), cell % size, size - 1)
    return row * size + column
  }
  const seen = new Set<string>()
  return figures.flatMap((first) => {
    const orbit: Cell[][] = []
    for (let figure = first; !seen.has(figure.join());) {
      seen.add(figure.join())
      orbit.push(figure)
      figure = figure.map(imageOf).sort((a, b) => a - b)
    }
    return orbit.length > 0 ? [orbit] : []
  })
}
