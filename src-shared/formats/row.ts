import { SIZES } from '../model/geometry'
import { ALPHABETS } from '../model/symbols'
import { MARKUP, plain } from './cells'
import type { CellRow, LineAsRow, TextAhead } from './format'
import { remembered } from './remembered'
import { isShortTitle } from './short-title'
import { usualRow } from './usual-row'

const LONGEST = 5000
const SEPARATORS = /[\s|!,;:+/"'()[\]{}>]+/
const FRAME = /^[\s|!,:'`~\\/.*_+=-]+$/
/** A run longer than any row, a date, a rounded number, or a game ID such as `2x3:`. */
const NO_ROW =
  /[\d.]{26}|^\s*((19|20)\d\d-[01]\d-[0-3]\d|\d\d?\/\d\d?\/\d{2,4})\s*$|\dE\+\d\d\b|\dx\d\w{0,9}:\w/
const COLUMN_NAMES = /^\W*((c|col)\d\d?\b\W*){4,}$/i

/** A declaration or a label before the cells, or a comment after them. */
const ASIDE = /^[\w [\]]{1,60}= *(?=\{)|^\s*r(ow)? ?\d\d?:|(#|\/\/).*/gi

/** The quickest tests come first. */
export const rowOf = (line: string): LineAsRow =>
  usualRow(line) ?? (isShortTitle(line) ? undefined : otherRow(line))

/** A row in a frame of box-drawing signs is a usual one once they are plain. */
const otherRow = remembered(
  (line) => (line.length <= LONGEST ? usualRow(plain(line)) : undefined) ?? anyRow(line),
)

export const rowAt = (source: TextAhead, at: number): LineAsRow =>
  source.row ? source.row(at) : rowOf(source.line(at) ?? '')

/** What `rowOf` gives, without its short cuts. */
export function anyRow(line: string): LineAsRow {
  if (line.length > LONGEST || NO_ROW.test(line) || COLUMN_NAMES.test(line)) return undefined
  const unmarked = plain(line).replace(MARKUP, '')
  const flagged = flaggedMarks(unmarked)
  const text = flagged ? unmarked : unmarked.replace(ASIDE, '')
  const isFrame = FRAME.test(text)
  if (isFrame && (/[+=~]/.test(text) || new Set(text.replace(/[\s|!,]/g, '')).size > 1))
    return 'rule'
  const fields = flagged ? undefined : fieldsOf(text)
  const cells = flagged ?? fields ?? cellsOf(text)
  if (!cells || cells.length < 4) return isFrame && /[^\s.]/.test(text) ? 'rule' : undefined
  // A bar beside every cell marks out no boxes.
  const parts = fields ? 1 : text.split(/[|!]/).filter((part) => part.trim()).length
  const isFiller = /^[*_-]*$/.test(cells.join(''))
  const filler = isFiller ? cells[0].charAt(0) : undefined
  return { cells, parts, filler, hasEmpty: fields !== undefined }
}

/** Forum posts and HoDoKu flag the cells of a pattern: `*12`, `a45`, `2-389`, `(12)+3`. */
function flaggedMarks(text: string): string[] | undefined {
  if (/[0.\t]|(?<![^\s|,[({])-1\b|\p{L}{4}|u\d/u.test(text) || !/[^\d\s|!,]/.test(text))
    return undefined
  const words = text.split(/[\s|!]+/).filter(Boolean)
  const cells = words.map((word) => word.replace(/\D/g, '')).filter(Boolean)
  const hasLists = cells.some((cell) => cell.length > 1)
  const isGrouped = words.every((word) => word.length === words[0].length && word.length > 2)
  const isRow =
    cells.length <= 9 &&
    SIZES.includes(cells.length) &&
    cells.every((cell) => new Set(cell).size === cell.length) &&
    // Signs that stand alone are empty cells, unless they are few and the rest are candidates.
    (hasLists && cells.length === 9
      ? words.length < 16
      : cells.length === words.length && (hasLists || text.includes('|')))
  return isRow && !(isGrouped && words.length < 9) ? cells : undefined
}

/** A spreadsheet's or a drawn table's row, where an empty cell may be an empty field. */
function fieldsOf(text: string): string[] | undefined {
  const delimiter = /[,;\t|]/.exec(text)?.[0]
  if (!delimiter) return undefined
  const inner =
    delimiter === '|'
      ? text
          .trim()
          .replace(/\|+/g, '|')
          .replace(/^\||\|$/g, '')
      : text
  // A table with empty fields is often saved as floating-point numbers.
  const fields = inner
    .split(delimiter)
    .map((field) => field.replace(/["'[\]]|(?<=\d)\.0\s*$/g, '').trim())
  const isTable =
    fields.includes('') && fields.every((field) => /^([1-9]\d?|[A-Y]|-1)?$/i.test(field))
  return isTable && fields.length >= 4 ? fields : undefined
}

function cellsOf(text: string): string[] | undefined {
  const words = text.split(SEPARATORS).filter(Boolean)
  if (words.every((word) => word.length === 1)) return areSymbols(words) ? words : undefined
  if (areMarkLists(words)) return words
  // A table of floating-point numbers writes 5 as 5.0.
  if (words.length > 5 && words.every((word) => /^(\d\d?|-1)\.0?$/.test(word))) {
    return words.map((word) => word.split('.')[0])
  }
  // Sixteen cells with a note beside them are a whole 4x4.
  if (words.length > 1 && words.length < 16 && words.some(({ length }) => length === 16))
    return undefined
  const isGrouped = words.every((word) => word.length === words[0].length)
  const areRuns = words.length < 4 || (isGrouped && words[0].length > 2)
  if (!areRuns && words.every((word) => /^(u?\d+|[.*_-]{1,2}|-1)$/i.test(word))) return words
  const symbols = [...words.join('')]
  const isProse =
    /[A-Z][a-z]{2}/.test(text) || (!isGrouped && /[a-z]{3}/i.test(text) && !text.includes('|'))
  return !isProse && areSymbols(symbols) ? symbols : undefined
}

/** Whether each word lists, in order, digits of a grid that is as wide as there are words. */
function areMarkLists(words: readonly string[]): boolean {
  if (!SIZES.includes(words.length)) return false
  const { alphanumeric, letters, hex } = ALPHABETS
  const alphabets = words.length > 9 ? [alphanumeric, letters, hex] : [alphanumeric, letters]
  return alphabets.some((alphabet) => {
    const inOrder = new RegExp(`^${alphabet.slice(0, words.length).replace(/./g, '$&?')}$`, 'i')
    return words.every((word) => inOrder.test(word))
  })
}

/** Whether these could be a grid's symbols, allowing for one slip. */
function areSymbols(symbols: readonly string[]): boolean {
  const text = symbols.join('').toUpperCase()
  const mayHaveLetters = symbols.length > 9 || !/[1-9]/.test(text)
  const letters = mayHaveLetters ? ALPHABETS.letters.slice(0, symbols.length + 1) : ''
  const strays = [...text.replace(/[\d.*_?X-]/g, '')].filter((symbol) => !letters.includes(symbol))
  return strays.length <= 1
}

/** Whether a field was left empty between two that were not, so that empty fields are cells. */
export function hasHole({ cells, hasEmpty }: CellRow): boolean {
  const gap = hasEmpty ? cells.indexOf('', cells.findIndex(Boolean)) : -1
  return gap >= 0 && gap < cells.findLastIndex(Boolean)
}
