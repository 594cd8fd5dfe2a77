import { range } from '../../model/geometry'
import { filledDigits, isKiller, type Puzzle } from '../../model/puzzle'
import { hasRectangularBoxes } from '../../model/rules/boxes'
import type { GridShape } from '../../model/rules/definition'
import { symbolOf, type SymbolSet } from '../../model/symbols'
import type { Digit } from '../../model/vocabulary'
import { parseCells } from '../cells'
import { makeKillerString } from '../codes/sumocue'
import { isPuzzle } from '../format'
import { candidatesLeft } from '../marks'
import { markless, oneLine, type Writer } from './writer'

/**
 * Symbols of one character each: the puzzle's own, where they cannot be misread. A grid without
 * its 0 or its G could pass for another spelling, which one in letters never does.
 */
function symbolsFor(puzzle: Puzzle): SymbolSet {
  const { size, symbols, givens } = puzzle
  if (symbols === 'letters' && givens.some(Boolean)) return symbols
  if (size <= 9) return 'alphanumeric'
  const readsBack = (tried: SymbolSet): boolean =>
    [givens, filledDigits(puzzle)].every((digits) => {
      // The puzzle before it in the file may have been in 0-F.
      const back = parseCells(spelledIn(tried, digits), 'hex')
      return isPuzzle(back) && String(back.givens) === String(digits)
    })
  if (symbols === 'hex' && givens.includes(1) && readsBack(symbols)) return symbols
  return readsBack('alphanumeric') ? 'alphanumeric' : 'letters'
}

const spelledIn = (symbols: SymbolSet, digits: readonly Digit[]): string[] =>
  digits.map((digit) => (digit ? symbolOf(symbols, digit) : '.'))

const spelledGivens = (puzzle: Puzzle): string[] => spelledIn(symbolsFor(puzzle), puzzle.givens)

const rowsOf = <T>(size: number, cells: readonly T[]): T[][] =>
  range(cells.length / size).map((row) => cells.slice(row * size, (row + 1) * size))

const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('')

/** The givens, or a sukaku's candidates where there are no givens. */
export function makeLine(puzzle: Puzzle): string {
  const { size, candidates } = puzzle
  if (!candidates || filledDigits(puzzle).some(Boolean)) return spelledGivens(puzzle).join('')
  const slot = (marks: readonly Digit[], digit: Digit): string =>
    marks.includes(digit) ? symbolOf('alphanumeric', digit) : '.'
  return candidates.flatMap((marks) => range(size).map((index) => slot(marks, index + 1))).join('')
}

export function makeKillerLine(puzzle: Puzzle): string {
  const givens = puzzle.givens.some(Boolean) ? ` givens=${spelledGivens(puzzle).join('')}` : ''
  return makeKillerString(puzzle) + givens
}

/** Words in columns, with a frame round each box, or round the whole grid if it has no such boxes. */
export function makeFrame(shape: GridShape, words: readonly string[]): string {
  const { size } = shape
  const box = hasRectangularBoxes(shape) ? shape.box : [size, size]
  const widths = range(size).fill(0)
  words.forEach(({ length }, cell) => (widths[cell % size] = Math.max(widths[cell % size], length)))
  let rule = '+-'
  for (let column = 1; column <= size; column++)
    rule +=
      '-'.repeat(widths[column - 1]) + (column === size ? '-+\n' : column % box[1] ? '-' : '-+-')
  let frame = rule
  for (let row = 1; row <= size; row++) {
    for (let column = 0; column < size; column++) {
      const word = words[(row - 1) * size + column].padEnd(widths[column])
      frame += column % box[1] ? ` ${word}` : column > 0 ? ` | ${word}` : `| ${word}`
    }
    frame += row % box[0] ? ' |\n' : ` |\n${rule}`
  }
  return frame
}

function withTitle(text: string, { title }: Puzzle): string {
  return oneLine(title) ? `${text} # ${oneLine(title)}\n` : `${text}\n`
}

function header({ title, author }: Puzzle): string {
  const fields = Object.entries({ A: oneLine(author), D: oneLine(title) })
  return textOf(fields.filter(([, text]) => text).map(([tag, text]) => `#${tag} ${text}`))
}

export const line: Writer = {
  name: 'One puzzle a line',
  extension: 'txt',
  write: (puzzle) => withTitle(makeLine(puzzle), puzzle),
}

export const killer: Writer = {
  name: 'Killer strings',
  extension: 'txt',
  write: (puzzle) => withTitle(makeKillerLine(puzzle), puzzle),
  fault: (puzzle) => (isKiller(puzzle) ? undefined : 'it has no cages, so it has no Killer string'),
}

export const grid: Writer = {
  name: 'Grid text',
  extension: 'txt',
  write: (puzzle) => `${header(puzzle)}${makeFrame(puzzle, spelledGivens(puzzle))}\n`,
}

/** A pencil-mark grid. Where its single digits are not just the givens, grids of digits lead. */
export const marks: Writer = {
  name: 'Pencil-mark grid',
  extension: 'txt',
  write(puzzle) {
    const { givens } = puzzle
    const digits = filledDigits(puzzle)
    const lists = candidatesLeft(puzzle)
    const symbols = symbolsFor(puzzle)
    // With one digit left in every cell, the last block reads as a solution, and ends no position.
    const isOpen = lists.some((list) => list.length > 1)
    const hasValues = isOpen && digits.some((digit, cell) => digit !== givens[cell])
    const isPlain = lists.every((list, cell) => givens[cell] || list.length > 1)
    const blocks = [
      ...(isPlain ? [] : [spelledIn(symbols, givens)]),
      ...(hasValues ? [spelledIn(symbols, digits)] : []),
      lists.map((list) => spelledIn(symbols, list).join('')),
    ]
    return header(puzzle) + textOf(blocks.map((words) => makeFrame(puzzle, words)))
  },
  fault: (puzzle) => markless(puzzle, 'a pencil-mark grid'),
}

/** The last block of `marks` alone, as forums and other solvers pass a position round. */
export const forum: Writer = {
  name: 'Pencil-mark grid for a forum',
  extension: 'txt',
  write(puzzle) {
    const symbols = symbolsFor(puzzle)
    const words = candidatesLeft(puzzle).map((list) => spelledIn(symbols, list).join(''))
    return `${makeFrame(puzzle, words)}\n`
  },
  fault: marks.fault,
}

export const sdk: Writer = {
  name: 'SadMan .sdk',
  extension: 'sdk',
  write(puzzle) {
    const { size, givens, values, candidates } = puzzle
    const rows = (words: readonly string[], gap = ''): string =>
      textOf(rowsOf(size, words).map((row) => row.join(gap)))
    const symbols = symbolsFor(puzzle)
    const clues = rows(spelledIn(symbols, givens))
    if (!values && !candidates) return `${header(puzzle)}${clues}\n`
    const digits = filledDigits(puzzle)
    const lists = candidates?.map((list, cell) =>
      digits[cell] ? '' : list.map((digit) => symbolOf('alphanumeric', digit)).join(''),
    )
    const pencilMarks = lists ? `[PencilMarks]\n${rows(lists, ',')}` : ''
    return `${header(puzzle)}[Puzzle]\n${clues}[State]\n${rows(spelledIn(symbols, digits))}${pencilMarks}\n`
  },
}
