// Killers as people type them. Their givens, if any, are a grid above or below their cages.
import { isKiller, type Puzzle } from '../../model/puzzle'
import { sumBounds } from '../../model/rules/cage'
import { gridAt } from '../blocks/rows'
import {
  type BlockFormat,
  captioned,
  isPuzzle,
  spanAt,
  type SpanReader,
  single,
  type Spanning,
  type TextAhead,
} from '../format'
import { LIMITS } from '../limits'
import { isFull } from '../solution'
import { arrowTableAt } from './arrows'
import { cellListAt } from './cell-lists'
import { labelTableAt } from './labels'
import { numberListAt } from './number-lists'
import { nextPart, PART_HEADING } from './sums'

/** Rows and lines of cells, and records, which are most of a large file and never start cages. */
const CELLS = /^[\d.]{9}(?! [a-z])|[\d.]{20}|"givens"/i
/** Nor does a line of a frame. */
const FRAME = /^ *[+*|]?-[|+*-]*$/

function killerAt(source: TextAhead, from: number): Spanning | undefined {
  const line = source.line(from) ?? ''
  if (CELLS.test(line) || line.length > LIMITS.plainLine || FRAME.test(line)) return undefined
  return spanAt(source, readKiller, from)
}

const readKiller: SpanReader = (source, from) =>
  cellListAt(source, from) ??
  numberListAt(source, from) ??
  arrowTableAt(source, from) ??
  labelTableAt(source, from)

/** The digits of another puzzle would all but surely break one of the cages. */
function withGivens(killer: Puzzle, grid: Puzzle): Puzzle | undefined {
  const { size, givens } = grid
  if (
    size !== killer.size ||
    isFull(grid) ||
    grid.candidates ||
    isKiller(grid) ||
    killer.givens.some(Boolean)
  )
    return undefined
  const fits = killer.cages?.every(({ sum, cells }) => {
    const held = cells.map((cell) => givens[cell]).filter(Boolean)
    const [least, most] = sumBounds(size, cells.length - held.length)
    const rest = (sum ?? 0) - held.reduce((total, digit) => total + digit, 0)
    return new Set(held).size === held.length && (!sum || (rest >= least && rest <= most))
  })
  return fits ? { ...killer, ...grid } : undefined
}

export const typedKiller: BlockFormat = (source, { header, within }) => {
  if (within === 'json-list') return undefined
  const line = source.line(0) ?? ''
  const from = line.length < 30 && PART_HEADING.test(line) ? (nextPart(source, 0) ?? 0) : 0
  const killer = killerAt(source, from)
  if (!killer) return undefined
  const { at, parsed, end } = killer
  const next = isPuzzle(parsed) ? nextPart(source, end) : undefined
  const below = next === undefined || killerAt(source, next) ? undefined : gridAt(source, next)
  const whole = isPuzzle(parsed) && isPuzzle(below?.parsed) && withGivens(parsed, below.parsed)
  return single(captioned(whole || parsed, header), whole ? below.end : end, at)
}

/** A grid of givens, with the cages that are typed below it. */
export function withCagesBelow(
  source: TextAhead,
  from: number,
  grid: Puzzle,
): Pick<Spanning, 'parsed' | 'end'> | undefined {
  const next = nextPart(source, from)
  const killer = next === undefined ? undefined : killerAt(source, next)
  const parsed = isPuzzle(killer?.parsed) && withGivens(killer.parsed, grid)
  return parsed ? { parsed, end: killer.end } : undefined
}
