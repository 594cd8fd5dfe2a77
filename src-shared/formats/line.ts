import type { Puzzle } from '../model/puzzle'
import type { SymbolSet } from '../model/symbols'
import type { Digit } from '../model/vocabulary'
import { boxFor, countFault, MARKUP, parseCells, plain, plainDigits } from './cells'
import { codesIn } from './codes/in-line'
import { mayBeStruck, STRUCK } from './codes/hodoku'
import { captioned, isPuzzle, type PuzzleOrFault, quoted, tidy } from './format'
import { withRegionLabels } from './jigsaw-line'
import { areMarks, parseMarks, parseSukaku } from './marks'
import { remembered } from './remembered'
import { hasHole, rowOf } from './row'
import { isShortTitle } from './short-title'
import { continues, isFull } from './solution'

const RUN = /[^\s,;:|#=&"'`!()[\]{}<>/]{12,}/g
// The cells are written out, as a count of 81 takes more than twice as long to match.
const [CELLS, DIGITS] = ['[\\d.]', '[1-9]'].map((cell) => cell.repeat(81))
const CLASSIC = new RegExp(`(?<![^\\s,;|"])${CELLS}(?![^\\s,;:|"])`)
const SOLUTION = new RegExp(`(?<=[\\s,;|"])${DIGITS}(?![^\\s,;:|"])`)
/** A solution, perhaps after a count of them, and nothing else. */
const ONLY_SOLUTION = new RegExp(`^(?:[,;|\\t ]|:\\d{1,9}:)${DIGITS}$`)
/** A 9x9 in bold, or before a full stop or a question mark that cannot be one of its cells. */
const IN_PROSE = /(?<!\S)(?:\*\*([\d.]{81})\*\*|([\d.]{81})\?|(?<=[a-z]:? )(\d{81})\.)(?!\S)/g
const ROUNDED = /(?<![\w.])\d(?:[.,]\d+)?E\+?[1-9]\d{1,2}(?![\w.])/i

/** A missing rating, or one that a spreadsheet has written with an exponent: `N/A`, `1.00E+01`. */
const ODD_RATING = String.raw`#?\bn/a\b|\b\d(?:\.\d+)?e[+-]?0?\d\b`
const ODD_RATINGS = new RegExp(ODD_RATING, 'gi')
/** A last field that is no cell, with its separator. */
const LAST_RATING = new RegExp(`[\\s,;|] ?(?:\\d\\d?\\.\\d\\d?|${ODD_RATING})\\s*$`, 'i')

/** The puzzles on one line or in one field, titled with the text round them. Usually one. */
export function parseLine(line: string, usual?: SymbolSet): readonly PuzzleOrFault[] {
  return parseClassicLine(line) ?? (usual ? parseAnyLine(line, usual) : parseOtherLine(line))
}

const parseOtherLine = remembered(parseAnyLine)

function parseAnyLine(line: string, usual?: SymbolSet): readonly PuzzleOrFault[] {
  if (isShortTitle(line)) return []
  // What follows a # is a title, even if it looks like a puzzle.
  const hash = line.search(/\s#/)
  const before = hash < 0 ? [] : puzzlesIn(line.slice(0, hash), line.slice(hash + 2), usual)
  return before.length > 0 ? before : puzzlesIn(line, '', usual)
}

/** The same, quickly, for the line of nearly every large file: a 9x9, perhaps with short notes. */
export function parseClassicLine(line: string, skipsTitle = false): PuzzleOrFault[] | undefined {
  if (line.length < 81) return undefined
  const bare = line.length === 81 && plainDigits(line, 9)
  if (bare) return [classic(bare, '')]
  const hash = line.indexOf(' #')
  const text = hash < 0 ? line : line.slice(0, hash)
  const titled = (around: string): string =>
    skipsTitle ? '' : titleOf(around, hash < 0 ? '' : line.slice(hash + 2))
  const start = text.length === 81 ? 0 : text.search(CLASSIC)
  const givens = start >= 0 && plainDigits(line, 9, start)
  if (!givens) return undefined
  if (text.length === 81) return [classic(givens, titled(''))]
  if (!givens.includes(0)) return undefined

  const before = text.slice(0, start)
  const after = text.slice(start + 81)
  if (STRUCK.test(after)) return undefined
  const mapped = after.length > 81 && withRegionLabels(classic(givens, ''), after)
  if (mapped) return [captioned(mapped.jigsaw, { title: titled(`${before} ${mapped.rest}`) })]
  if (start === 0 && after.length > 81 && ONLY_SOLUTION.test(after))
    return [classic(givens, titled(''))]
  const notes = after.length > 81 ? after.replace(SOLUTION, ' ') : after
  if (hasLongWord(before) || hasLongWord(notes)) return undefined
  const puzzle = classic(givens, titled(`${before} ${notes}`))
  return [mayBeStruck(puzzle, after) ? { ...puzzle, ignored: [after.trim()] } : puzzle]
}

/** Such a word could be another puzzle, or a link. */
const hasLongWord = (text: string): boolean => text.length >= 50 && /\S{50}/.test(text)

const classic = (givens: readonly Digit[], title: string): Puzzle =>
  title ? { size: 9, box: [3, 3], givens, title: tidy(title) } : { size: 9, box: [3, 3], givens }

function puzzlesIn(line: string, comment: string, usual?: SymbolSet): PuzzleOrFault[] {
  const titled = (parsed: PuzzleOrFault, rest: string): PuzzleOrFault =>
    captioned(parsed, { title: titleOf(rest, comment) })
  const codes = codesIn(line)
  if (codes.length > 0) return codes.map(({ parsed, words }) => titled(parsed, words))
  const text = plain(line).replace(IN_PROSE, '$1$2$3')
  const [, label = '', cells] = /^([^:=]{1,60}[:=]\s)?(.*)$/s.exec(text) ?? []
  const spaced = spacedCells(cells, usual) ?? cellsBeforeRating(cells, usual)
  if (spaced) return [titled(spaced, label)]
  const runs = (text.match(RUN) ?? []).filter(looksLikeCells)
  // The title keeps its own characters, unless the cells needed tidying too.
  const own = line.replace(IN_PROSE, '$1$2$3')
  const source = runs.every((run) => own.includes(run)) ? own : text
  const rest = runs.reduce((left, run) => left.replace(run, ' '), source)
  return puzzlesAmong(runs, text, usual).map((parsed) => titled(parsed, rest))
}

/** A whole line of cells with separators between them, or between its rows. */
function spacedCells(text: string, usual?: SymbolSet): PuzzleOrFault | undefined {
  if (/^[1-9 ]{81}$/.test(text) && text.includes('  ')) return parseCells(text.replaceAll(' ', '.'))
  const row = rowOf(text)
  if (typeof row !== 'object' || row.filler !== undefined) return undefined
  const runs = text.match(RUN) ?? []
  if (runs.length > 0 && runs.length ** 2 !== row.cells.length) return undefined
  const cells = hasHole(row) ? row.cells : row.cells.filter(Boolean)
  if (!boxFor(cells.length)) return undefined
  const parsed = areMarks(cells) ? parseMarks(cells) : parseCells(cells, usual)
  return isPuzzle(parsed) || cells.length > 16 ? parsed : undefined
}

/** The same with a rating after them. Sixteen cells are left alone, as they may be a row. */
function cellsBeforeRating(text: string, usual?: SymbolSet): Puzzle | undefined {
  const end = text.search(LAST_RATING)
  const parsed = end > 0 ? spacedCells(text.slice(0, end), usual) : undefined
  return parsed && isPuzzle(parsed) && parsed.size > 4 ? parsed : undefined
}

/** Tells cells, even damaged ones, from labels, hashes and rules of dashes. */
function looksLikeCells(run: string): boolean {
  if (/^[\d.]+$/.test(run)) return true
  if (/^[*_+~-]+$/.test(run)) return false
  const share = (pattern: RegExp): number => 1 - run.replace(pattern, '').length / run.length
  if (run.length < 30) return share(/[0-4.*_x?-]/gi) > 0.9 || /^[A-D.*_0-]+$/i.test(run)
  if (run.length > 75 && !/[A-Z][a-z]|[a-z][A-Z]/.test(run)) return true
  return share(/[\d.*_x?-]/gi) > 0.9 || share(/[0.*_]/g) > 0.25 || /^([A-Y.]+|[a-h.]+)$/.test(run)
}

/** The largest grids among a line's runs, less their solutions. A damaged puzzle outranks both. */
function puzzlesAmong(runs: readonly string[], text: string, usual?: SymbolSet): PuzzleOrFault[] {
  const longest = Math.max(...runs.map((run) => run.length))
  const large = runs.filter((run) => run.length > longest * 0.7)
  const all = large.map((run) => parseSukaku(run) ?? parseCells(run, usual))
  const grids = all.filter(isPuzzle)
  const open = grids.filter((grid) => !isFull(grid))
  if (open.length > 0) {
    // A later grid that adds to the first is a position or a solution; a damaged one is a loss.
    return all.filter((parsed, index) =>
      isPuzzle(parsed)
        ? parsed === open[0] || !(isFull(parsed) || continues(parsed, open[0]))
        : /\.\.|00/.test(large[index]),
    )
  }
  const rounded = ROUNDED.exec(text)?.[0]
  if (rounded) return [roundingFault(rounded)]
  if (grids.length === all.length) return grids.slice(0, 1)
  // Twelve digits in a heading are an id, not a puzzle.
  const isDamaged = longest >= 30 || large[0].includes('..') || text.trim().startsWith(large[0])
  return isDamaged ? all.filter((parsed) => !isPuzzle(parsed)).slice(0, 1) : []
}

export const roundingFault = (field: string): string =>
  `has ${quoted(field)}: a spreadsheet has rounded the puzzle to a number, so import the column as text`

/** Ratings and counts alone make no title. */
function titleOf(around: string, comment: string): string {
  const words = /\p{L}/u.test(around) ? wordsIn(around) : ''
  const title = words && comment ? `${words} ${comment}` : words || comment
  return (/\s\s|\t/.test(title) ? title.replace(/\s{2,}|\t/g, ' ') : title).trim()
}

function wordsIn(around: string): string {
  const rest = /[[<`]/.test(around) ? around.replace(MARKUP, ' ') : around
  if (!/\p{L}/u.test(rest.replace(ODD_RATINGS, ''))) return ''
  const words = /[^\s,;:|#="'/-](?:.*[^\s,;:|#="'-])?/s.exec(rest)?.[0] ?? ''
  return words.length <= 8 && /^(puzzle|solution)$/i.test(words) ? '' : words
}

/** What is wrong with a line that is no puzzle but is too full of cells to be a title. */
export function lineCellsFault(line: string): string | undefined {
  if (isShortTitle(line)) return undefined
  const row = rowOf(line)
  if (typeof row === 'object' && row.cells.length >= 9 && !/[a-z]{3}/i.test(line)) {
    return countFault(row.cells.length)
  }
  const cells = plain(line).match(/(?<![\w.])(\d\d?|\.|[\d.]*\.\.[\d.]*|\d{9,})(?![\w.])/g) ?? []
  const isCrowded =
    cells.length >= 9 || (cells.join('').length >= 9 && /\.\.\d|\d\.\d?\.\d/.test(line))
  return isCrowded ? 'has cells mixed with other text, and they make no grid' : undefined
}
