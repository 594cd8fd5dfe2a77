// Killers in which each cell holds its cage's sum, or points at another cell of its cage.
import { cellsByLabel } from '../../model/geometry'
import { cellName } from '../../model/notation'
import type { Cell } from '../../model/vocabulary'
import { cageOf } from '../cages'
import { countFault, emptyGrid } from '../cells'
import {
  type CodeFormat,
  isPuzzle,
  type PuzzleOrFault,
  refusal,
  type Spanning,
  type TextAhead,
} from '../format'
import { cellsAmong, tableAt } from './table'

/** A sum in one character. */
const SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij'
/** By compass, in reading order round the cell. */
const POINTERS = ['`↖', '^↑', "'↗", '<←', '', '>→', ',↙', 'v↓', '.↘']

function moveOf(word: string): readonly [down: number, right: number] | undefined {
  const place = word.length === 1 ? POINTERS.findIndex((signs) => signs.includes(word)) : -1
  return place < 0 ? undefined : [Math.floor(place / 3) - 1, (place % 3) - 1]
}

const sumOf = (word: string): number => (/^\d+$/.test(word) ? Number(word) : SUMS.indexOf(word))

/** The cell with the sum, unless the arrows leave the grid or go round in a circle. */
function headOf(words: readonly string[], size: number, start: Cell): Cell | undefined {
  let [row, column] = [Math.floor(start / size), start % size]
  for (let moves = 0; moves < words.length; moves++) {
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) break
    const cell = row * size + column
    const move = moveOf(words[cell])
    if (!move) return sumOf(words[cell]) >= 0 ? cell : undefined
    row += move[0]
    column += move[1]
  }
  return undefined
}

function parseArrows(words: readonly string[]): PuzzleOrFault {
  const empty = emptyGrid(words.length)
  if (!isPuzzle(empty)) return empty
  const heads = words.map((_, cell) => headOf(words, empty.size, cell))
  const lost = heads.indexOf(undefined)
  if (lost >= 0) return refusal(`the arrows from ${cellName(empty.size, lost)} lead to no sum`)
  const cages = [...cellsByLabel(heads)].map(([head = 0, cells]) =>
    cageOf(cells, sumOf(words[head])),
  )
  return { ...empty, cages: cages.filter(({ sum, cells }) => sum || cells.length > 1) }
}

/** A 9x9 in 81 characters. */
export const arrows: CodeFormat = {
  pattern: /(?<![^\s"])(?=(?:[\w',.]*[<>^`]){8})[\w<>^`',.]{60,100}(?![^\s"])/,
  decode: ([text]) => (text.length === 81 ? parseArrows([...text]) : countFault(text.length)),
}

const ARROW = /[<>^←-↓]/

function wordsOf(line: string): string[] | undefined {
  // A spreadsheet's empty margins have become dots.
  const text = line.replace(/^\.,(?=")|(?<="),\.$/g, '')
  const wordsBetween = (gap: RegExp): string[] => text.split(gap).filter(Boolean)
  // A comma is an arrow too, where the cells stand together.
  const fields = wordsBetween(/[\s|!;,"]+/)
  const separated =
    fields.length > 3 &&
    fields.every(({ length }) => length < 4) &&
    text.split(',').length >= fields.length
      ? fields
      : wordsBetween(/[\s|!;"]+/)
  // Among numbers, a capital V is an arrow too.
  const cells =
    separated.length < 4 ? cellsAmong(separated) : separated.map((word) => word.replace('V', 'v'))
  return cells.length > 0 && cells.every((word) => moveOf(word) ?? sumOf(word) >= 0)
    ? cells
    : undefined
}

const pointsBack = (line: string): boolean =>
  /[<←^↑]/.test(line) && /\w[\s|,;"]{0,4}[<←]|[\^↑]/.test(line)

/** The same, a row a line. */
export function arrowTableAt(source: TextAhead, from: number): Spanning | undefined {
  // The first cell cannot point left or up, and a quoted mail's rows all start with `>`.
  if (![0, 1, 2].some((at) => pointsBack(source.line(from + at) ?? ''))) return undefined
  const table = tableAt(source, from, wordsOf)
  const words = table?.rows.flat() ?? []
  if (!table || words.filter((word) => ARROW.test(word)).length * 8 < words.length) return undefined
  const { ragged, end } = table
  return ragged
    ? { at: ragged.at, end, parsed: ragged.fault }
    : { at: from, end, parsed: parseArrows(words) }
}
