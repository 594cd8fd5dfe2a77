// Killers as a list of cages, each a sum and its cells: `13 = (0,0) + (0,1)`, `r1c1 r1c2: 13`.
import { ascending, SIZES } from '../../model/geometry'
import type { Cage } from '../../model/rules/cage'
import { emptyGrid, plain } from '../cells'
import {
  isPuzzle,
  type PuzzleOrFault,
  quoted,
  refusal,
  type Spanning,
  type TextAhead,
} from '../format'
import { LIMITS } from '../limits'

/** A row and a column. `isCounted` where the notation leaves open whether they start at 0 or 1. */
interface Place {
  readonly row: number
  readonly column: number
  readonly isCounted: boolean
}

/** A sum, or a cell. */
type Token = number | Place

const TOKEN =
  /\br(\d+)c(\d+)\b|[([{]\s*(\d\d?)\s*,\s*(\d\d?)\s*[)\]}]|(?<![\d,])(\d\d?),(\d\d?)(?![\d]|,\d)|\b([a-y])(\d\d?)\b|\d+/gi
/** The words that such a list may have: a cage's number or name, keys, and a variable. */
const WORDS =
  /\bcage ?(\d+|[a-z]{1,2}) ?:|^\s*(\d+[.)]\s|[a-z]{1,2}: (?=.*\d))|^[\w ]{0,30}[a-z]{4}\w{0,30} *=\s*(?=[[{(])|\b(cages?|cells|sum|total|value|target|and)\b/gi
const PUNCTUATION = /^[\s,;:=+|()[\]{}"'>→-]*$/

/** Undefined for a line that has anything else. */
function tokensIn(line: string): Token[] | undefined {
  const text = plain(line).replace(WORDS, ' ')
  if (!PUNCTUATION.test(text.replace(TOKEN, ''))) return undefined
  return [...text.matchAll(TOKEN)].flatMap((match): Token[] => {
    const [all, rows, columns, , , , , letter, number] = match
    const [row, column] = [match[3] ?? match[5], match[4] ?? match[6]]
    if (row) return [{ row: Number(row), column: Number(column), isCounted: true }]
    if (letter) return [{ row: parseInt(letter, 36) - 9, column: Number(number), isCounted: false }]
    if (!rows) return [Number(all)]
    return [{ row: Number(rows), column: Number(columns), isCounted: false }]
  })
}

const isPlace = (token: Token): token is Place => typeof token === 'object'

interface Listed {
  readonly sum: number
  readonly places: readonly Place[]
}

/** Each sum goes with the cells after it, or if a cell comes first, with those before it. */
function listedIn(tokens: readonly Token[]): Listed[] | undefined {
  const isSumLast = isPlace(tokens[0])
  const cages: { sum: number; places: Place[] }[] = []
  for (const token of isSumLast ? tokens.toReversed() : tokens) {
    if (!isPlace(token)) cages.push({ sum: token, places: [] })
    else if (!cages.at(-1)?.places.push(token)) return undefined
  }
  if (cages.some(({ places }) => places.length === 0)) return undefined
  return isSumLast ? cages.reverse() : cages
}

/** Up to 9x9, `r1c23` is r1c2 and r1c3. A list with an r1c10, or so many cells, is of a larger grid. */
function unpacked(cages: readonly Listed[]): readonly Listed[] {
  const all = cages.flatMap(({ places }) => places)
  const isLarge =
    all.length > 81 ||
    all.some(({ row, column, isCounted }) => isCounted || row === 10 || column === 10)
  const figures = (number: number): number[] => [...String(number)].map(Number)
  const cellsOf = (place: Place): Place[] =>
    figures(place.row).flatMap((row) =>
      figures(place.column).map((column) => ({ ...place, row, column })),
    )
  return isLarge
    ? cages
    : cages.map(({ sum, places }) => ({ sum, places: places.flatMap(cellsOf) }))
}

export function killerWith(size: number, cages: readonly Cage[]): PuzzleOrFault {
  const empty = emptyGrid(size * size)
  const sorted = cages.map(({ sum, cells }) => ({ sum, cells: ascending(cells) }))
  return isPuzzle(empty) ? { ...empty, cages: sorted } : empty
}

/** A list that leaves cells out is of a 9x9, unless it goes beyond one. */
function parseListed(cages: readonly Listed[]): PuzzleOrFault {
  const all = cages.flatMap(({ places }) => places)
  const numbers = all.flatMap(({ row, column }) => [row, column])
  const first = all[0].isCounted && numbers.includes(0) ? 0 : 1
  const reach = Math.max(...numbers) - first + 1
  const whole = SIZES.find((side) => Math.abs(side * side - all.length) < side / 2)
  const size = whole ?? SIZES.find((side) => side >= Math.max(9, reach)) ?? 25
  const off = all.find(
    ({ row, column }) => Math.min(row, column) < first || Math.max(row, column) - first >= size,
  )
  if (off)
    return refusal(`its cell in row ${off.row}, column ${off.column} is off a ${size}x${size} grid`)
  if (all[0].isCounted && first === 1 && reach < size)
    return refusal(
      'its rows and columns may count from 0 or from 1, so write its cells as r1c1 is written',
    )
  const cellOf = ({ row, column }: Place): number => (row - first) * size + column - first
  return killerWith(
    size,
    cages.map(({ sum, places }) => ({ sum, cells: places.map(cellOf) })),
  )
}

const MOST_LINES = 2000
const HAS_CELL = /\br\d+c\d|\d\s*,\s*\d+\s*[)\]}]|\b[a-y]\d\b|[\s:=]\d\d?,\d/i
/** A gap, a bracket, or a cell in any of the notations. Rows of digits are spared the rest. */
const MAY_START = /^\s*$|[[{]|\(.*,|[a-y]\d|(?<![\d,])\d\d?,\d\d?(?!,?\d)/i

export function cellListAt(source: TextAhead, from: number): Spanning | undefined {
  if (!MAY_START.test(plain(source.line(from) ?? ''))) return undefined
  const tokens: Token[] = []
  let [end, open] = [from, 0]
  for (let at = from; at < from + MOST_LINES && at <= end + 1; at++) {
    const line = source.line(at)
    const own = line !== undefined && line.length <= LIMITS.plainLine ? tokensIn(line) : undefined
    const count = tokens.filter(isPlace).length
    if (line === undefined || (!own && !HAS_CELL.test(line))) break
    if (!own) return tokens.length > 5 ? damagedAt(source, at) : undefined
    if (!line.trim()) {
      // A gap after a whole grid's cells ends it.
      if (count > 36 && SIZES.includes(Math.sqrt(count))) break
      continue
    }
    const depth = line.split(/[[{]/).length - line.split(/[\]}]/).length
    // Only a list in brackets has lines without a cell.
    if (!own.some(isPlace) && (own.length > 1 || (open <= 0 && depth <= 0))) break
    if (own.some(isPlace) && open <= 0 && depth <= 0 && own.every(isPlace) && tokens.length > 5)
      return damagedAt(source, at)
    tokens.push(...own)
    open += depth
    end = at + 1
  }
  const listed = tokens.length > 0 ? listedIn(tokens) : undefined
  const cages = listed && unpacked(listed)
  if (!cages || cages.filter(({ places }) => places.length > 1).length < 2) return undefined
  return { at: from, end, parsed: parseListed(cages) }
}

/** The rest of the list goes with it, as its cages are no Killer by themselves. */
function damagedAt(source: TextAhead, at: number): Spanning {
  let end = at + 1
  while (end < at + MOST_LINES && HAS_CELL.test(source.line(end) ?? '')) end++
  const text = quoted(source.line(at)?.trim() ?? '')
  return {
    at,
    end,
    parsed: `is no cage of a sum and its cells, as the lines above it are: ${text}`,
  }
}
