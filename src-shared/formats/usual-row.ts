// The rows of nearly every large file of grids, which are read in one pass. `anyRow` is the
// definition, and a test holds the two to the same answers.
import type { CellRow } from './format'

const CELL = '[\\d.*_-]'
const GAP = '(?: *\\|+ *| +)'

/** Nine cells in a run or in threes, or cells that stand apart, perhaps between bars. */
const DRAWN = new RegExp(
  `^${GAP}?(?:${CELL}{9}|${CELL}{3}(?:${GAP}${CELL}{3}){2}|${CELL}(?:${GAP}${CELL}){3,})${GAP}?$`,
)
/** The same with one delimiter throughout. A last one is spare if a sign marks the empty cells. */
const DELIMITED = new RegExp(`^${CELL}([,;\\t] ?)(?:${CELL}\\1){2,}${CELL}(?:(?<=[0.*_-].*)\\1)?$`)
/** Fields that may be empty, as a spreadsheet or Markdown has them. */
const FIELDS = /^[1-9]?([,;\t])(?:[1-9]?\1){2,}[1-9]?$|^\|(?:(?: *[1-9] *| +)\|){4,}$/

const LONGEST = 120

/** Undefined for any other line, which may still be a row. */
export function usualRow(line: string): CellRow | undefined {
  if (line.length > LONGEST) return undefined
  if (DRAWN.test(line)) return filledRow(line)
  if (FIELDS.test(line)) return fieldRow(line)
  return DELIMITED.test(line) ? filledRow(line) : undefined
}

/** A row with no digit is left alone, as it may be part of a frame. */
function filledRow(line: string): CellRow | undefined {
  const cells: string[] = []
  let parts = 0
  let isInPart = false
  let hasDigit = false
  for (let at = 0; at < line.length; at++) {
    const sign = line[at]
    if (sign === '|') isInPart = false
    if (sign === '|' || sign === ' ' || sign === ',' || sign === ';' || sign === '\t') continue
    if (!isInPart) parts++
    isInPart = true
    hasDigit ||= isDigitAt(line, at)
    cells.push(sign)
  }
  return hasDigit ? { cells, parts, filler: undefined, hasEmpty: false } : undefined
}

function fieldRow(line: string): CellRow | undefined {
  const margin = line[0] === '|' ? 1 : 0
  const cells = ['']
  let digits = 0
  for (let at = margin; at < line.length - margin; at++) {
    if (isDigitAt(line, at)) {
      cells[cells.length - 1] = line[at]
      digits++
    } else if (line[at] !== ' ') cells.push('')
  }
  if (digits === cells.length) return filledRow(line)
  return digits > 0 ? { cells, parts: 1, filler: undefined, hasEmpty: true } : undefined
}

const isDigitAt = (line: string, at: number): boolean => (line.charCodeAt(at) - 48) >>> 0 < 10
