import { plain } from '../cells'
import {
  type BlockResult,
  type Caption,
  isPuzzle,
  nextText,
  quoted,
  type ReaderContext,
  single,
  type TextAhead,
} from '../format'
import { lineCellsFault, parseLine } from '../line'
import { rowAt } from '../row'
import { gridAt } from './rows'
import { asLine, skipped } from './text'

/** Counts and verdicts that generators print after a puzzle, and the furniture of a forum post. */
const REMARK =
  /^([\w /]{2,40}: .*|solution\W*|puzzle|quizzes|\[\/?\w+\]|<\/?\w+>|`+\w*|code:?|sep=.?|.*\b(solutions?|unique)\b.*\.|\d+ puzzles? \w+ in .*|.* wrote:)$/i
/** The number of a puzzle, or a count or a size above some. */
const NUMBER = /^[\d ]{1,5}$/
const RECORD = /^\{.*"givens"/
const HEADING = /^(grid|puzzle|sudoku|level|easy|medium|hard|expert)\b|:$/i

/** A line that no format claims: a damaged puzzle, a remark or a heading. */
export function strayText(source: TextAhead, context: ReaderContext): BlockResult {
  const line = source.line(0) ?? ''
  const row = rowAt(source, 0)
  const isRule = row === 'rule' || (typeof row === 'object' && row.filler !== undefined)
  const damaged = isRule ? [] : parseLine(line)
  if (damaged.length > 0) return asLine(damaged)
  if (isRule || !/[\p{L}\p{N}]|\.{9}/u.test(line)) return skipped(context.followsLine)
  const fault = lineCellsFault(line)
  if (fault) return asLine([fault])
  const lines = brokenGridLength(source)
  if (lines) {
    const hint = 'write each row in full, with . or 0 for an empty cell'
    return single(`starts ${lines} lines that look like a grid but make none: ${hint}`, lines)
  }

  const text = line.trim().replace(/(?<![,;|\s])[,;|\s]+$/, '')
  const caption = labelled(text)
  if (caption) return { lines: 1, context: { heading: { ...context.heading, ...caption } } }
  if (REMARK.test(plain(text)) && !/^(grid|puzzle|sudoku)\b./i.test(text)) return { lines: 1 }
  // In the midst of a plain list of puzzles, text is more likely a ruined one than a heading.
  const isInList =
    (context.followsLine && !context.hasHeadings) || RECORD.test(nextText(source, 1)?.text ?? '')
  if (isInList && !HEADING.test(text)) return asLine([`is not a puzzle: ${quoted(text)}`])
  if (NUMBER.test(text)) return { lines: 1, context: { hasHeadings: true } }
  const heading = { ...context.heading, title: text.replace(/:$/, '') }
  return { lines: 1, context: { heading, hasHeadings: true } }
}

const FEWEST_ROWS = 4
/** Enough for a 25x25 with a cell on each line. */
const MOST_LINES = 700
/** Lines with no digit may stand between those with one, but not for ever. */
const MOST_BETWEEN = 30

/** Markup, and the words that programs write for an empty cell. */
const NO_WORDS = /<[^<>]{1,60}>|&nbsp;|\b(nan|null|none|nil)\b|[ox]/gi

/** How many lines ahead are digits without words, where they are too many to be a heading. */
function brokenGridLength(source: TextAhead): number | undefined {
  let rows = 0
  let end = 0
  for (let at = 0; at < Math.min(MOST_LINES, MOST_BETWEEN * (rows + 1)) && at <= end + 1; at++) {
    const line = source.line(at)
    if (line === undefined || line.length > 500) break
    if (/\p{L}.*\p{L}/u.test(line.replace(NO_WORDS, ''))) break
    if (parseLine(line).length > 0 || isPuzzle(gridAt(source, at)?.parsed)) break
    // Decimals are ratings.
    if (/\d/.test(line) && !/\d\.\d/.test(line)) rows++
    if (line.trim()) end = at + 1
  }
  return rows >= FEWEST_ROWS ? end : undefined
}

function labelled(text: string): Caption | undefined {
  const [, label, value] = /^(title:|name:|author:|by) +(.+)$/i.exec(text) ?? []
  if (!label) return undefined
  return /^[tn]/i.test(label) ? { title: value } : { author: value }
}
