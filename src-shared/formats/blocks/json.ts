import JSON5 from 'json5'
import { gather, type Ending } from './gather'
import {
  attempt,
  isPuzzle,
  isRefusal,
  nextText,
  single,
  type BlockFormat,
  type BlockResult,
  type TextAhead,
} from '../format'
import { puzzlesInJson } from '../json'
import { LIMITS } from '../limits'

/** A value may follow a label, as in `Input: board = [[`. */
const START =
  /^(\s*(?:[A-Za-z][\w :[\]]{0,60}[:=]\s*)?(?:[a-z.]{1,20}\()?)(\{\s*(?:["'}]|$|(“|[A-Za-z]\w*\s*:))|\[\s*(?:[[{"'\d]|$))/
/** A list of records, of grids or of lines, which is not itself one grid. */
const LIST = /^\[\s*(\{|\[\s*\[|\[(\s*\d+\s*,){26}|"[^"]{36})/
/** A first item that is too long for a row, and has numbers too large for a small puzzle. */
const LONG_ROW = /^\[\s*\[(?=[^\]]*\d\d)(\s*\d+\s*,){25,63}\s*\d+\s*\]/

const isList = (opening: string): boolean => LIST.test(opening) && !LONG_ROW.test(opening)

/** JSON Lines, a JSON document, or an array as Python or JavaScript would print it. */
export const json: BlockFormat = (source, { within }) => {
  const line = source.line(0) ?? ''
  if (within === 'json-list') return listItem(source, line)
  if (!line.includes('[') && !line.includes('{')) return undefined
  const [, label, opening, looseKey] = START.exec(line.slice(0, 200)) ?? []
  // A row of an array in C or Java, whose outer braces were left behind.
  if (!opening || /^\{\s*(['"]).{0,2}\1\s*,/.test(line.slice(label.length, 200))) return undefined
  const rest: TextAhead = { line: (at) => source.line(at)?.slice(at === 0 ? label.length : 0) }
  if (opening[0] === '[' && isList(openingOf(rest))) {
    return { lines: 0, column: label.length + 1, context: { within: 'json-list' } }
  }
  const reading = value(rest, false)
  // Braces may hold no more than the notes on a puzzle's line.
  if (looseKey && !reading?.found?.some(({ parsed }) => isPuzzle(parsed) || isRefusal(parsed)))
    return undefined
  if (!reading || reading.lines > 0) return reading
  const column = label.length + (reading.column ?? 0)
  if (line.slice(column).trim()) return { ...reading, column }
  return { ...reading, lines: 1, column: 0, context: { followsLine: opening[0] === '{' } }
}

/** The first characters, across line breaks. */
function openingOf(source: TextAhead): string {
  let text = ''
  for (let next = nextText(source, 0); next; next = nextText(source, next.at + 1)) {
    text += next.text.slice(0, 400)
    if (text.length > 150 || text.includes(']')) break
  }
  return text
}

function listItem(source: TextAhead, line: string): BlockResult | undefined {
  const start = line.search(/[^\s,]/)
  if (start < 0) return { lines: 1 }
  if (start > 0) return { lines: 0, column: start }
  if (line[0] === ']') return { lines: 0, column: 1, context: { within: undefined } }
  return /^[[{"']/.test(line) ? value(source, true) : single('has an item that is no puzzle')
}

/** Undefined for an array that may yet be read as rows, such as `[5 3 0 ...]`. */
function value(source: TextAhead, isItem: boolean): BlockResult | undefined {
  const brackets = new BracketCounter()
  const { text, fault, ...extent } = gather(source, LIMITS.json, (line, at) =>
    brackets.ending(line, at),
  )
  if (brackets.isTooDeep) {
    const message = `has JSON nested deeper than the limit of ${LIMITS.depth} levels`
    return { ...single(message, extent.lines + 1), context: { within: undefined } }
  }
  const mayBeRows = !isItem && /^(\[|\{\s*\{)/.test(text || (source.line(0) ?? ''))
  if (fault)
    return mayBeRows && extent.lines <= 50
      ? undefined
      : single(`starts JSON that ${fault}`, extent.lines)
  const data = parseLoosely(text)
  const isRow =
    Array.isArray(data) &&
    extent.lines === 0 &&
    data.length <= 25 &&
    data.every((cell) => !Array.isArray(cell))
  if (mayBeRows && (data === undefined || isRow)) return undefined
  const puzzles = data === undefined ? ['starts JSON that is malformed'] : puzzlesInJson(data)
  const standsAlone = isItem || !Array.isArray(data)
  return { ...extent, found: puzzles.map((parsed) => ({ at: 0, parsed, standsAlone })) }
}

const PYTHON_WORDS = new Map(Object.entries({ None: 'null', True: 'true', False: 'false' }))
const STRING_OR_WORD = /"(?:[^"\\]|\\.)*"|'[^']*'|“[^“”]*”|None|True|False/g

/** Between single or curly quotes a backslash is text, as in a path that someone has typed. */
const asJson5 = (token: string): string =>
  /^['“]/.test(token) ? JSON.stringify(token.slice(1, -1)) : (PYTHON_WORDS.get(token) ?? token)

/** JSON, which is by far the quicker to parse, or else JSON5 with Python's words. */
const parseLoosely = (text: string): unknown =>
  attempt((): unknown => JSON.parse(text)) ??
  attempt((): unknown => JSON5.parse(text.replace(STRING_OR_WORD, asJson5)))

/** Finds where a value ends by its brackets and quotes, without building it. */
class BracketCounter {
  isTooDeep = false
  private depth = 0
  private isOneLiner = false

  ending(line: string, at: number): Ending {
    // A record that is cut short must not swallow the records or puzzles below it.
    if (at === 0) this.isOneLiner = !/[[{]$/.test(line.slice(-100).trimEnd())
    else if (this.isOneLiner && /^(\{|[\d.]{16})/.test(line)) return 'broken'
    let quote = ''
    for (let index = 0; index < line.length; index++) {
      const sign = line[index]
      if (quote) {
        if (sign === '\\') index++
        else if (sign === quote) quote = ''
      } else if (sign === '"' || sign === "'") quote = sign
      else if (sign === '[' || sign === '{') this.isTooDeep = ++this.depth > LIMITS.depth
      else if (sign === ']' || sign === '}') this.depth--
      if (this.isTooDeep || (this.depth === 0 && !quote)) return index + 1
    }
    return 'later'
  }
}
