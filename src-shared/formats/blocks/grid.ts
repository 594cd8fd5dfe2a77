import { MAX_SIZE } from '../../model/geometry'
import { digitBit } from '../../model/mask'
import { cluesOf, type Puzzle } from '../../model/puzzle'
import type { SymbolSet } from '../../model/symbols'
import type { Candidate } from '../../model/vocabulary'
import { boxFor, parseCells, tooLarge } from '../cells'
import { bareRows } from '../decoration'
import { withCagesBelow } from '../killers'
import {
  captioned,
  isPuzzle,
  nextText,
  single,
  type BlockFormat,
  type Spanning,
  type TextAhead,
} from '../format'
import { withoutCandidates, withValues } from '../marks'
import { rowOf } from '../row'
import { continues } from '../solution'
import { gridAt, isSmallPuzzle } from './rows'

/** A grid of rows, with or without a frame, and what Simple Sudoku or a Killer may put after it. */
export const grid: BlockFormat = (source, { previous, followsLine, header }) => {
  const line = source.line(0) ?? ''
  if (followsLine && previous?.size === 4 && isSmallPuzzle(line.trim())) return undefined
  const plain = gridAt(source, 0, previous?.symbols)
  // Just below a line that could not be read, the rows may be the rest of a damaged grid.
  const isSettled = isPuzzle(plain?.parsed) || (followsLine && !previous)
  const first = isSettled ? plain : (decoratedGrid(source, previous?.symbols) ?? plain)
  if (!first) return undefined
  const { parsed, end } = isPuzzle(first.parsed)
    ? (withMoves(source, first.end, first.parsed) ??
      withPosition(source, first.end, first.parsed) ??
      withCagesBelow(source, first.end, first.parsed) ??
      first)
    : first
  return single(captioned(parsed, header), end, first.at)
}

/**
 * A grid that can be read once its decoration is set aside. It must end where rows do, or a short
 * one would borrow from the next.
 */
function decoratedGrid(source: TextAhead, usual?: SymbolSet): Spanning | undefined {
  const rows = bareRows(source)
  for (const [last, { at, isLast }] of rows.entries()) {
    const own: TextAhead = { line: (index) => (index <= last ? rows[index].text : undefined) }
    const found = isLast && last > 2 ? gridAt(own, 0, usual) : undefined
    if (isPuzzle(found?.parsed) && found.end > last && isPlausible(found.parsed))
      return { ...found, end: at + 1 }
  }
  return undefined
}

/** What is taken for rows by mistake, such as a column of times, repeats far more than any slip would. */
function isPlausible({ size, givens }: Puzzle): boolean {
  const columns = new Int32Array(size)
  let repeats = 0
  givens.forEach((digit, cell) => {
    const bit = digit && digitBit(digit)
    if (columns[cell % size] & bit) repeats++
    columns[cell % size] |= bit
  })
  return repeats <= size
}

type Continued = Pick<Spanning, 'parsed' | 'end'>

/** The first line from `from` on that is neither blank nor part of a frame. */
function pastFrame(source: TextAhead, from: number): { at: number; text: string } | undefined {
  let next = nextText(source, from)
  while (next && next.at < from + 10 && /^[^\w]*[-=─━═]{3}[^\w]*$/.test(next.text)) {
    next = nextText(source, next.at + 1)
  }
  return next
}

/** A clipboard's blocks: the givens, perhaps the digits so far, then the pencil marks. */
function withPosition(source: TextAhead, from: number, puzzle: Puzzle): Continued | undefined {
  if (puzzle.candidates) return undefined
  let state = puzzle
  for (let end = from, block = 0; block < 2; block++) {
    const next = pastFrame(source, end)
    const later = next && gridAt(source, next.at, puzzle.symbols)
    if (!later || !isPuzzle(later.parsed) || !continues(later.parsed, state)) return undefined
    const { candidates } = later.parsed
    if (candidates)
      return { parsed: { ...withValues(puzzle, state.givens), candidates }, end: later.end }
    state = cluesOf(later.parsed)
    end = later.end
  }
  return undefined
}

const MOVE = /^(?:I([0-7]\d|80)(\d)|E([0-7]\d|80)\d\d([1-9]+))$/
const MOST_MOVES = 10_000

/** A save's moves: `Iccd` puts d in cell cc, and `Eccnnd...` takes candidates from it. */
function withMoves(source: TextAhead, from: number, puzzle: Puzzle): Continued | undefined {
  const digits = [...puzzle.givens]
  const removed: Candidate[] = []
  let end = from
  let next = puzzle.size === 9 ? pastFrame(source, from) : undefined
  for (; next && next.at < MOST_MOVES; next = nextText(source, end)) {
    const [move, filled, digit, trimmed, marks] = MOVE.exec(next.text) ?? []
    if (!move) break
    if (filled) digits[Number(filled)] = Number(digit)
    else for (const mark of marks) removed.push([Number(trimmed), Number(mark)])
    end = next.at + 1
  }
  return end > from
    ? { parsed: withoutCandidates(withValues(puzzle, digits), removed), end }
    : undefined
}

/** Up to a 64x64. Lines of more cells than that are likelier to be damaged puzzles. */
const LARGEST_NAMED = 64

/** One error for a grid that is too large, where each of its rows would get one. */
export const oversizeGrid: BlockFormat = (source) => {
  if ((source.line(0) ?? '').length <= MAX_SIZE) return undefined
  const cellsAt = (at: number): readonly string[] => {
    const words =
      source
        .line(at)
        ?.match(/[^\s,;|"'[\]{}+]+/g)
        ?.filter((word) => !/^[-=]{3}/.test(word)) ?? []
    if (words.every(({ length }) => length <= 2)) return words
    return words.every(({ length }) => length === words[0].length)
      ? [...words.join('').slice(0, 100)]
      : words.slice(0, 1)
  }
  const size = cellsAt(0).length
  if (size <= MAX_SIZE || size > LARGEST_NAMED) return undefined
  const rows: (readonly string[])[] = []
  let at = 0
  for (; rows.length < size && at < size * 2; at++) {
    const cells = cellsAt(at)
    if (cells.length === size) rows.push(cells)
    else if (cells.length > 0) return undefined
  }
  const areRows = rows.filter((cells) => !isPuzzle(parseCells(cells))).length * 2 > size
  return rows.length === size && areRows ? single(`starts ${tooLarge(size)}`, at) : undefined
}

/** A grid whose line breaks are not its rows: a long line that an editor or a forum has folded. */
export const foldedGrid: BlockFormat = (source) => {
  const lines: (readonly string[])[] = []
  for (let count = 0; count < 625;) {
    const line = source.line(lines.length)?.trim() ?? ''
    const row = /^[\d.]+$/.test(line) ? { cells: [...line.slice(0, 1000)] } : rowOf(line)
    if (typeof row !== 'object' || (count === 0 && row.cells.length < 26)) break
    if ('filler' in row && row.filler !== undefined) break
    lines.push(row.cells)
    count += row.cells.length
    const parsed = boxFor(count) && parseCells(lines.flat())
    // Broken 9x9 lines can add up to a larger grid by chance, but not to one with larger digits.
    if (isPuzzle(parsed) && (parsed.size === 9 || parsed.givens.some((digit) => digit > 10))) {
      return single(parsed, lines.length)
    }
  }
  return undefined
}
