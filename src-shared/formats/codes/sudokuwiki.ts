import { digitsOf } from '../../model/mask'
import { emptyPuzzle } from '../../model/puzzle'
import { patches, summedPatches } from '../cages'
import { parseCells } from '../cells'
import { refusal, type CodeFormat, type PuzzleOrFault } from '../format'
import { withNotes, withValues } from '../marks'

const EMPTY = emptyPuzzle([3, 3])

/** Solvers for other rules take the same kind of link, and only their page's name tells. */
const OTHER_RULES: readonly (readonly [page: RegExp, rule: string])[] = [
  [/sudokux/i, 'diagonals'],
  [/jigsaw/i, 'jigsaw regions'],
  [/windoku/i, 'Windoku windows'],
  [/colou?r/i, 'colour groups'],
  [/kenken|kendoku/i, 'KenKen operators'],
  [/str8ts/i, 'Str8ts compartments'],
]

/** A SudokuWiki link, or the packed board of one alone. */
export const sudokuWikiLink: CodeFormat = {
  pattern:
    /(?<!\S)(\S*?)[?&]bd=((?:[\w.,]|%2C)*)\S*|\b(S9B[a-z\d]{100,})|^\s*(\d{81},\d{162})\s*$/i,
  decode([, page = '', inLink, packed, killer]) {
    const rule = OTHER_RULES.find(([pattern]) => pattern.test(page))?.[1]
    if (rule)
      return refusal(`it uses ${rule}, and only SudokuWiki's plain and Killer links are read`)
    const board = (inLink ?? packed ?? killer).replace(/%2C/gi, ',').replace(/,$/, '')
    if (board.includes(',') || /killer/i.test(page)) return parseKiller(board)
    if (/^[A-Z]9B/i.test(board)) {
      return /^S/i.test(board)
        ? parsePacked(board.slice(3))
        : refusal('it packs a variant other than plain Sudoku')
    }
    return board.length === 162 ? parseMasks(board) : parseCells(board)
  },
}

const pairsOf = (text: string, radix: number): number[] =>
  (text.match(/../g) ?? []).map((pair) => parseInt(pair, radix))

/** Base-36 pairs: 1-9 a given, 10-18 an entered digit, and above that a mask of candidates. */
function parsePacked(text: string): PuzzleOrFault {
  if (!/^[a-z\d]{162}$/i.test(text))
    return refusal('its packed board is not 81 pairs of characters')
  const codes = pairsOf(text, 36)
  const givens = codes.map((code) => (code <= 9 ? code : 0))
  const digits = codes.map((code) => (code > 18 ? 0 : code > 9 ? code - 9 : code))
  const notes = codes.map((code) => (code > 18 ? digitsOf(code - 18) : []))
  return withNotes(withValues({ ...EMPTY, givens }, digits), notes)
}

/** Base-32 pairs: a mask of candidates, above a bit that marks a given. */
function parseMasks(text: string): PuzzleOrFault {
  if (!/^[a-v\d]+$/i.test(text)) return refusal('its packed board is not in base 32')
  const codes = pairsOf(text, 32)
  const notes = codes.map((code) => digitsOf(code >> 1))
  if (codes.some((code, cell) => code & 1 && notes[cell].length !== 1)) {
    return refusal('its packed board has a given that is not one digit')
  }
  return withNotes(
    { ...EMPTY, givens: codes.map((code, cell) => (code & 1 ? notes[cell][0] : 0)) },
    notes,
  )
}

/** A colour for each cell, a comma, and two digits for each cell, of which most are 00. */
function parseKiller(board: string): PuzzleOrFault {
  if (!/^\d{81},\d{162}$/.test(board)) return refusal('its board is not 81 colours and 81 sums')
  const all = patches(EMPTY.size, (a, b) => board[a] === board[b])
  const cages = summedPatches(all, pairsOf(board.slice(82), 10))
  return cages ? { ...EMPTY, cages } : refusal('one patch of colour has two sums')
}
