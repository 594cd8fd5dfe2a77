import { range, SIZES } from '../model/geometry'
import { Position } from '../model/position'
import { filledDigits, type Puzzle } from '../model/puzzle'
import { ALPHABETS, type SymbolSet } from '../model/symbols'
import type { Candidate, Digit } from '../model/vocabulary'
import { boxFor, countFault, strayFault } from './cells'
import { isPuzzle, quoted, type PuzzleOrFault } from './format'

export type MarkLists = readonly (readonly Digit[])[]

/** A grid in which a single mark is a given. */
function fromMarks(candidates: MarkLists): PuzzleOrFault {
  const box = boxFor(candidates.length)
  if (!box) return countFault(candidates.length)
  const givens = candidates.map((marks) => (marks.length === 1 ? marks[0] : 0))
  return { size: box[0] * box[1], box, givens, candidates }
}

/** Whether the words of a grid list candidates, and are not just numbers such as 12 or 07. */
export function areMarks(words: readonly string[]): boolean {
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word))
  if (words.every((word) => word.length < 2)) return false
  if (words.length <= 81) return has(/^[1-9A-Z]\w/i)
  return has(/^(?!0+$)\w\w/) && has(/[A-Z]/i)
}

/** A pencil-mark grid, a word a cell. SudoCue's `u5` is a 5 that the player placed. */
export function parseMarks(words: readonly string[]): PuzzleOrFault {
  const size = Math.sqrt(words.length)
  const isPlaced = (word: string): boolean => /^u\d$/i.test(word)
  const lists = words.map((word) => (isPlaced(word) ? word[1] : word.toUpperCase()))
  const symbols = symbolsIn(lists.join(''), size)
  const alphabet = ALPHABETS[symbols === 'numbers' ? 'alphanumeric' : symbols].slice(0, size)
  const marks = lists.map((list) => [...list].map((symbol) => alphabet.indexOf(symbol) + 1))
  const stray = marks.findIndex(
    (list) => list.includes(0) || new Set(list).size < (list.length || 1),
  )
  if (stray >= 0) {
    // Beside an empty cell, it is the long number that is out of place.
    const cell =
      /\w/.test(lists[stray]) && lists[stray] !== '0'
        ? stray
        : lists.findIndex((list) => list.length > 1)
    return strayFault(size, cell < 0 ? stray : cell, words[cell < 0 ? stray : cell])
  }
  const parsed = fromMarks(marks.map((list) => list.toSorted((a, b) => a - b)))
  if (!isPuzzle(parsed)) return parsed
  const givens = parsed.givens.map((digit, cell) => (isPlaced(words[cell]) ? 0 : digit))
  return withValues({ ...parsed, givens, ...(symbols !== 'numbers' && { symbols }) }, parsed.givens)
}

function symbolsIn(text: string, size: number): SymbolSet {
  if (!/\d/.test(text)) return 'letters'
  if (size <= 9) return 'numbers'
  return text.includes('0') ? 'hex' : 'alphanumeric'
}

/** The puzzle with a player's digits, given as a grid that may repeat the givens. */
export function withValues(puzzle: Puzzle, digits: readonly Digit[]): Puzzle {
  const values = digits.map((digit, cell) => (digit === puzzle.givens[cell] ? 0 : digit))
  return values.some(Boolean) ? { ...puzzle, values } : puzzle
}

/**
 * The puzzle with the marks of a saved game. They are candidates only if every empty cell has
 * some: a few notes here and there say what the player noticed, not what is ruled out.
 */
export function withNotes(puzzle: Puzzle, notes: MarkLists): Puzzle {
  const digits = filledDigits(puzzle)
  const candidates = digits.map((digit, cell) => (digit ? [digit] : (notes.at(cell) ?? [])))
  const isComplete = digits.includes(0) && candidates.every((marks) => marks.length > 0)
  return isComplete ? { ...puzzle, candidates } : puzzle
}

/** What the filled cells leave in each cell, less the candidates `removed`. */
export function candidatesLeft(puzzle: Puzzle, removed: readonly Candidate[] = []): MarkLists {
  const position = Position.of(puzzle)
  position.apply({ place: [], eliminate: removed })
  return Array.from(position.digits, (digit, cell) =>
    digit ? [digit] : position.candidatesIn([cell]).map(([, mark]) => mark),
  )
}

export const withoutCandidates = (puzzle: Puzzle, removed: readonly Candidate[]): Puzzle =>
  removed.length > 0 ? { ...puzzle, candidates: candidatesLeft(puzzle, removed) } : puzzle

/** A place for every candidate of every cell: the digit itself, or a blank where it is gone. */
export function parseSukaku(run: string): PuzzleOrFault | undefined {
  const size = SIZES.find((side) => side ** 3 === run.length)
  if (!size) return undefined
  const symbols = [...run.toUpperCase()]
  const isMark = (index: number): boolean => symbols[index] === ALPHABETS.alphanumeric[index % size]
  const stray = symbols.findIndex((symbol, index) => !isMark(index) && !/[0.*_-]/.test(symbol))
  // A 4x4 sukaku is as long as an 8x8 puzzle, but has a mark in every cell.
  const marks = range(size * size).map((cell) =>
    range(size).flatMap((slot) => (isMark(cell * size + slot) ? slot + 1 : [])),
  )
  if (size === 4 && (stray >= 0 || marks.some((list) => list.length === 0))) return undefined
  if (stray < 0) return fromMarks(marks)
  return `is as long as a sukaku, but ${quoted(symbols[stray])} is out of place at character ${stray + 1}`
}
