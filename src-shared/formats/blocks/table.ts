import { parse } from 'csv-parse/browser/esm/sync'
import { captioned, isPuzzle, nextText, quoted } from '../format'
import type { BlockFormat, TableColumns, PuzzleOrFault, TextAhead } from '../format'
import { mayNameVariant, variantFault } from '../json/variants'
import { LIMITS } from '../limits'
import { parseLine } from '../line'
import { asLine } from './text'

/** Names for the puzzle's column, best first: qqwing has a count called Givens beside its Puzzle. */
const PUZZLE_NAMES = [
  /^(puzzles?|quiz(zes)?|questions?|problems?)( ?(string|grid))?$/,
  /^(sudoku|grid|board|givens|mission|input)s?$/,
]
const DELIMITERS = [',', '\t', ';', '|']
const MOST_LINES = 20

/** A spreadsheet takes text that starts so for a formula, unless an apostrophe comes first. */
export const FORMULA = /^'*\s*[=+\-@]/

/** The header of a CSV or TSV file. Rows without one are read as lines with notes. */
export const tableHeader: BlockFormat = (source) => {
  const line = source.line(0) ?? ''
  if (/[\d.]{12}/.test(line) || !/[a-z]{4}/i.test(line)) return undefined
  for (const delimiter of DELIMITERS.filter((sign) => line.includes(sign))) {
    const names = (fieldsOf(line, delimiter) ?? []).map((name) =>
      name.toLowerCase().replaceAll('_', ' '),
    )
    const place = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name))
    const puzzle = PUZZLE_NAMES.map(place).find((index) => index >= 0)
    const hasRows = (): boolean => /[\d.]{12}|[,;\t|]/.test(nextText(source, 1)?.text ?? '')
    // A row whose title is "Sudoku" is no header.
    if (puzzle === undefined || parseLine(line).some(isPuzzle) || !hasRows()) continue
    const title = place(/^(title|name|label)$/)
    const author = place(/^(author|poster|setter|creator)$/)
    const variants = names
      .map((name, index) => [name, index] as const)
      .filter(([name]) => mayNameVariant(name))
    const columns = { delimiter, puzzle, title, author, variants }
    return { lines: 1, context: { columns, heading: undefined } }
  }
  return undefined
}

export const tableRow: BlockFormat = (source, { columns, previous }) => {
  if (!columns || !source.line(0)?.includes(columns.delimiter)) return undefined
  const { text, lines } = recordAt(source)
  const fields = fieldsOf(text, columns.delimiter)
  if (!fields) return undefined
  if (fields.every((field) => !field)) return { lines }
  const puzzles = parseLine(fields[columns.puzzle] ?? '', previous?.symbols)
  if (puzzles.length === 0) return rowWithoutPuzzle(text, fields, columns, lines)
  const textAt = (index: number): string | undefined => {
    const field = index < 0 ? undefined : fields.at(index)
    return field?.startsWith("'") && FORMULA.test(field) ? field.slice(1) : field
  }
  const caption = { title: textAt(columns.title), author: textAt(columns.author) }
  const found = puzzles.map((parsed) => ({
    at: 0,
    parsed: columnFault(fields, columns, parsed) ?? captioned(parsed, caption),
    standsAlone: true,
  }))
  return { lines, found }
}

/** Spares the rows of a large table the tests for saves and for a new header. */
export const usualTableRow: BlockFormat = (source, context) =>
  context.columns && /^(?=[\d."]).*?[\d.]{12}/.test(source.line(0) ?? '')
    ? tableRow(source, context)
    : undefined

/** A figure under a heading such as Ratio or Minimum is a statistic. */
const FIGURE = /^-?[\d.,]{1,15}%?$/

/** The refusal for a row whose other columns state a rule that its puzzle lacks. */
function columnFault(
  fields: readonly string[],
  { variants }: TableColumns,
  parsed: PuzzleOrFault,
): string | undefined {
  if (variants.length === 0) return undefined
  const stated = variants.flatMap(([name, index]): [string, unknown][] => {
    const field = fields[index] ?? ''
    if (/^(1|true|yes)$/i.test(field)) return [[name, true]]
    return FIGURE.test(field) || /^(\[\]|-|n\/?a?)$/i.test(field) ? [] : [[name, field]]
  })
  return variantFault(Object.fromEntries(stated), parsed)
}

/** A row may be shifted or be a footer, but its solution must not pass for its puzzle. */
function rowWithoutPuzzle(
  text: string,
  fields: readonly string[],
  columns: TableColumns,
  lines: number,
): ReturnType<BlockFormat> {
  const elsewhere = parseLine(text)
  if (elsewhere.some((parsed) => isPuzzle(parsed) && parsed.givens.includes(0))) return undefined
  const field = fields[columns.puzzle] ?? ''
  const fault = field
    ? `has ${quoted(field)} where its puzzle should be`
    : 'has nothing in its puzzle column'
  return asLine([fault], lines)
}

/** A line, with the next ones if a quoted field runs on into them. */
function recordAt(source: TextAhead): { text: string; lines: number } {
  const first = source.line(0) ?? ''
  if (!first.includes('"') || !/(^|[,;\t|]) *"/.test(first)) return { text: first, lines: 1 }
  let text = first
  for (let lines = 1; lines < MOST_LINES && text.length <= LIMITS.plainLine; lines++) {
    if (split(text, '"').length % 2 === 1) return { text, lines }
    const next = source.line(lines)
    // A quote that is never closed must not swallow the puzzles below it.
    if (next === undefined || (/[\d.]{36}/.test(first) && /[\d.]{36}/.test(next))) break
    text += `\n${next}`
  }
  return { text: first, lines: 1 }
}

/** As `String.split`, which takes twice as long over a row. */
function split(text: string, sign: string): string[] {
  const parts: string[] = []
  let start = 0
  for (let end; (end = text.indexOf(sign, start)) >= 0; start = end + 1)
    parts.push(text.slice(start, end))
  parts.push(text.slice(start))
  return parts
}

/** Undefined for a field with quotes anywhere but round it. */
function unquoted(field: string): string | undefined {
  const quote = field.indexOf('"', 1)
  if (field[0] !== '"') return quote < 0 ? field : undefined
  return quote === field.length - 1 ? field.slice(1, -1).trim() : undefined
}

function fieldsOf(text: string, delimiter: string): string[] | undefined {
  // The parser takes far longer to set up than most rows take to split.
  const fields = split(text, delimiter).map((field) => field.trim())
  if (!text.includes('"')) return fields
  const bare = fields.map(unquoted)
  if (bare.every((field) => field !== undefined)) return bare
  try {
    return parse(text, { delimiter, relax_quotes: true, trim: delimiter !== '\t' }).at(0)
  } catch {
    return undefined
  }
}
