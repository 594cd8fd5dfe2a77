import { type Layout, perLayout } from '../model/layout'
import { countBits, lowestBit } from '../model/mask'
import type { Position } from '../model/position'
import type { Cell, Digit, Mask } from '../model/vocabulary'

/** What is known of one digit, for as long as its places stay the same. */
interface DigitTemplates {
  /** Its places in each row. */
  readonly rows: readonly Mask[]
  /** The only places that an argument about it alone could remove. Most often there are none. */
  readonly victims: readonly Cell[]
  /** Names of searches that have found nothing. */
  readonly exhausted: Set<string>
}

const templatesIn = perLayout((): (DigitTemplates | undefined)[] => [])

export function templatesOf(position: Position, digit: Digit): DigitTemplates {
  const { layout, geometry } = position
  const known = templatesIn(layout)
  const last = known[digit]
  if (last?.rows.every((places, row) => places === position.places(row, digit))) return last
  const rows = geometry.rows.map(({ id }) => position.places(id, digit))
  return (known[digit] = { rows, victims: victimsAmong(layout, rows), exhausted: new Set() })
}

const MAX_TRIES_A_PLACE = 1000

/**
 * A template is a way of laying the digit out over the whole grid. A place that belongs to one is safe
 * from every argument about that digit alone. This only says where to look: a pattern is still the proof.
 */
function victimsAmong(layout: Layout, rows: readonly Mask[]): Cell[] {
  const { size } = layout.geometry
  const safe = rows.map(() => 0)
  let tries = 0

  const fits = (open: readonly Mask[], row: number, column: number): boolean => {
    const rest = tries-- > 0 ? afterPlacing(layout, open, row, column) : undefined
    if (!rest) return false
    const next = tightestRow(rest)
    if (next >= 0) {
      // Places not yet known to be safe go first, so that one layout clears as many as it can.
      const unsafe = rest[next] & ~safe[next]
      if (!anyFits(rest, next, unsafe) && !anyFits(rest, next, rest[next] & ~unsafe)) return false
    }
    safe[row] |= 1 << column
    return true
  }

  const anyFits = (open: readonly Mask[], row: number, columns: Mask): boolean => {
    for (let rest = columns; rest; rest &= rest - 1)
      if (fits(open, row, lowestBit(rest))) return true
    return false
  }

  const victims: Cell[] = []
  rows.forEach((places, row) => {
    for (let rest = places; rest; rest &= rest - 1) {
      const column = lowestBit(rest)
      if (safe[row] & (1 << column)) continue
      tries = MAX_TRIES_A_PLACE
      if (!fits(rows, row, column)) victims.push(row * size + column)
    }
  })
  return victims
}

/** Undefined if the other open rows can no longer all be served. */
function afterPlacing(
  { geometry, peers }: Layout,
  open: readonly Mask[],
  row: number,
  column: number,
): Mask[] | undefined {
  const { size } = geometry
  const rest = open.slice()
  for (const peer of peers[row * size + column]) {
    rest[geometry.housesOf[peer][0]] &= ~(1 << geometry.slotsOf[peer][0])
  }
  rest[row] = 0
  let columns = 0
  let count = 0
  for (let other = 0; other < size; other++) {
    if (other === row || !open[other]) continue
    if (!rest[other]) return undefined
    columns |= rest[other]
    count++
  }
  return countBits(columns) < count ? undefined : rest
}

/** The open row with the fewest places, or -1. */
function tightestRow(open: readonly Mask[]): number {
  let best = -1
  for (let row = 0; row < open.length; row++) {
    if (open[row] && (best < 0 || countBits(open[row]) < countBits(open[best]))) best = row
  }
  return best
}
