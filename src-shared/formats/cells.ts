import { defaultBox, MAX_SIZE, shapeFault, SIZES, type BoxShape } from '../model/geometry'
import { cellName } from '../model/notation'
import type { Puzzle } from '../model/puzzle'
import { ALPHABETS, type SymbolSet } from '../model/symbols'
import type { Digit } from '../model/vocabulary'
import { quoted, refusal, type PuzzleOrFault } from './format'
import { remembered } from './remembered'

/** One character a cell, or one word a cell. */
export type CellTexts = string | readonly string[]

const BLANK = /^([.*_-]*|-1)$/

const UNUSUAL = /[^\t -~]/
const BARS = /[│┃║╎╏┆┇┊┋¦]/g

/** Text as a plain keyboard would have typed it, after a forum or a word processor. */
export const plain = (text: string): string => (UNUSUAL.test(text) ? retyped(text) : text)

const retyped = remembered((text) => {
  // Bars are all that is unusual in most rows of a drawn grid.
  const barred = text.replace(BARS, '|')
  if (!UNUSUAL.test(barred)) return barred
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|\ufe0f|\u20e3/gu, '')
    .replace(BARS, '|')
    .replace(/[\u2500-\u257f]/g, '=')
    .replace(/[·•∙⋅□]/g, '.')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[‘’“”]/g, '"')
})

/** What forums, web pages and Markdown put round a puzzle. */
export const MARKUP = /[[<]\/?(code|pre|quote|tt|br?)(=[^\]]{1,60})? ?\/?[\]>]|`/gi

const BOX_OF_COUNT = new Map(SIZES.map((size) => [size * size, defaultBox(size)]))

/** The usual boxes of a grid with so many cells, if there is such a grid. */
export const boxFor = (cellCount: number): BoxShape | undefined => BOX_OF_COUNT.get(cellCount)

const COMMON_SIZES = [4, 6, 9, 12, 16, 25]

export const tooLarge = (size: number): string =>
  `a ${size}x${size} grid, and the largest that Ergo Sudoku takes is ${MAX_SIZE}x${MAX_SIZE}`

export function countFault(count: number): string {
  if (count === 9) return 'has 9 cells, which make a row and not a whole grid'
  const root = Math.sqrt(count)
  if (Number.isInteger(root) && root > MAX_SIZE) return `holds ${tooLarge(root)}`
  const fault = Number.isInteger(root) && root > 4 ? shapeFault(root) : undefined
  const distance = (size: number): number => Math.abs(size * size - count)
  const [near] = COMMON_SIZES.toSorted((a, b) => distance(a) - distance(b))
  return `has ${count} cells, but ${fault ?? `a ${near}x${near} grid has ${near * near}`}`
}

/**
 * The grid that the cells spell, with its symbols worked out from what occurs in it.
 * `usual` settles a grid that shows neither the 0 of 0-F nor the G of 1-G.
 */
export function parseCells(
  cells: CellTexts,
  usual?: SymbolSet,
  box: BoxShape | undefined = boxFor(cells.length),
): PuzzleOrFault {
  if (!box) return countFault(cells.length)
  const size = box[0] * box[1]
  const givens = size <= 9 ? simpleDigits(cells, size) : undefined
  if (givens) return { size, box, givens }
  const words = Array.from(cells, (cell) => cell.toUpperCase())
  return spelled(withOddBlanks(words, size), box, usual)
}

/** A grid of so many cells, with no givens. */
export const emptyGrid = (cellCount: number): PuzzleOrFault => parseCells('.'.repeat(cellCount))

const DIGIT_OF_CODE = new Uint8Array(128).fill(255)
for (const sign of '.0123456789') DIGIT_OF_CODE[sign.charCodeAt(0)] = Number(sign) || 0

const ZEROS: readonly Digit[] = Array.from({ length: 81 }, () => 0)

/**
 * The common case, which a collection meets a million times. It reads the cells where they lie
 * in their line, as a slice of a string is slower to read.
 */
export function plainDigits(text: string, size: number, from = 0): Digit[] | undefined {
  const digits = ZEROS.slice(0, size * size)
  for (let cell = 0; cell < digits.length; cell++) {
    const digit = DIGIT_OF_CODE[Math.min(text.charCodeAt(from + cell), 127)]
    if (digit > size) return undefined
    digits[cell] = digit
  }
  return digits
}

/** The same for cells that stand apart, and for the other signs of an empty cell. */
function simpleDigits(cells: CellTexts, size: number): Digit[] | undefined {
  if (typeof cells === 'string') return plainDigits(cells, size)
  const digits = ZEROS.slice(0, cells.length)
  for (let cell = 0; cell < cells.length; cell++) {
    const word = cells[cell]
    if (word.length > 1) return undefined
    const digit = word.length === 0 ? 0 : DIGIT_OF_CODE[Math.min(word.charCodeAt(0), 127)]
    if (digit > size && !'*_-'.includes(word)) return undefined
    digits[cell] = digit > size ? 0 : digit
  }
  return digits
}

/** X and ? are empty cells only where nothing else is. Among dots, one is a slip. */
function withOddBlanks(words: string[], size: number): string[] {
  const isOdd = (word: string): boolean => word === '?' || (word === 'X' && size < 24)
  const isUsed = words.filter(isOdd).length > 1 && !words.some((word) => /^[0.*_-]*$/.test(word))
  return isUsed ? words.map((word) => (isOdd(word) ? '.' : word)) : words
}

function spelled(words: readonly string[], box: BoxShape, usual?: SymbolSet): PuzzleOrFault {
  const size = box[0] * box[1]
  const symbols = symbolsIn(words, size, usual)
  if (words.includes('-1') && words.includes('0') && symbols !== 'hex')
    return refusal(
      `it has -1, 0 and ${size}, so 0 is neither a digit nor the sign of an empty cell`,
    )
  const digitOf = (word: string): number => {
    if (BLANK.test(word) || (symbols !== 'hex' && /^0+$/.test(word))) return 0
    if (/^\d+$/.test(word) && symbols !== 'letters')
      return Number(word) + (symbols === 'hex' ? 1 : 0)
    return (
      (symbols !== 'numbers' && word.length === 1 && ALPHABETS[symbols].indexOf(word) + 1) || NaN
    )
  }
  const givens = words.map(digitOf)
  const stray = givens.findIndex((digit) => !(digit <= size))
  if (stray >= 0) return strayFault(size, stray, words[stray])
  const puzzle: Puzzle = { size, box, givens }
  return symbols === 'numbers' ? puzzle : { ...puzzle, symbols }
}

export const strayFault = (size: number, cell: number, word: string): string =>
  refusal(
    `${cellName(size, cell)} holds ${quoted(word)}, which is no digit of this ${size}x${size} grid`,
  )

function symbolsIn(words: readonly string[], size: number, usual?: SymbolSet): SymbolSet {
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length
  const letters = count(/^[A-Z]$/)
  if (letters > 0 && count(/^(?!-1).*[1-9]/) === 0) return 'letters'
  // Where -1 is empty, digits may start at 0.
  if (words.includes('-1') && words.includes('0'))
    return words.includes(String(size)) ? 'numbers' : 'hex'
  if (size <= 9) return 'numbers'
  // 0 is a digit where it is as rare as one, and the top digit of the other spelling is missing.
  const zeros = count(/^0+$/)
  const hasTop = words.includes(ALPHABETS.alphanumeric[size - 1]) || words.includes(String(size))
  const hasBlanks = count(BLANK) > 0
  if (
    zeros > 0 &&
    (hasBlanks ? zeros <= size * 2 && (letters > 0 || !hasTop) : zeros <= size && !hasTop)
  ) {
    return 'hex'
  }
  if (letters === 0) return 'numbers'
  return zeros === 0 && !hasTop && usual === 'hex' ? 'hex' : 'alphanumeric'
}
