import { cellsByLabel } from '../../model/geometry'
import { cellName } from '../../model/notation'
import { emptyPuzzle } from '../../model/puzzle'
import type { Cell } from '../../model/vocabulary'
import { cageOf } from '../cages'
import { countFault } from '../cells'
import { type CodeFormat, refusal } from '../format'

const SIZE = 9
const SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij'
const POINTERS: Partial<Record<string, readonly [down: number, right: number]>> = {
  '<': [0, -1],
  '>': [0, 1],
  '^': [-1, 0],
  v: [1, 0],
  '`': [-1, -1],
  "'": [-1, 1],
  ',': [1, -1],
  '.': [1, 1],
}

/** A Killer in which each cell holds its cage's sum, or points at another cell of its cage. */
export const arrows: CodeFormat = {
  pattern: /(?<![^\s"])(?=(?:[\w',.]*[<>^`]){8})[\w<>^`',.]{60,100}(?![^\s"])/,
  decode([text]) {
    if (text.length !== SIZE * SIZE) return countFault(text.length)
    const heads = Array.from(text, (_, cell) => headOf(text, cell))
    const lost = heads.indexOf(undefined)
    if (lost >= 0) return refusal(`the arrows from ${cellName(SIZE, lost)} lead to no sum`)
    const sums = heads.map((head = 0) => SUMS.indexOf(text[head]))
    const cages = [...cellsByLabel(heads).values()].map((cells) => cageOf(cells, sums[cells[0]]))
    return {
      ...emptyPuzzle([3, 3]),
      cages: cages.filter(({ sum, cells }) => sum || cells.length > 1),
    }
  },
}

/** The cell with the sum, unless the arrows leave the grid or go round in a circle. */
function headOf(text: string, start: Cell): Cell | undefined {
  let [row, column] = [Math.floor(start / SIZE), start % SIZE]
  for (let moves = 0; moves < text.length; moves++) {
    if (Math.min(row, column) < 0 || Math.max(row, column) >= SIZE) break
    const cell = row * SIZE + column
    const pointer = POINTERS[text[cell]]
    if (!pointer) return SUMS.includes(text[cell]) ? cell : undefined
    row += pointer[0]
    column += pointer[1]
  }
  return undefined
}
