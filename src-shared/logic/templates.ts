import { type Layout, perLayout } from '../model/layout'
import { lowestBit } from '../model/mask'
import type { Position } from '../model/position'
import type { Candidate, Cell, Digit, Mask } from '../model/vocabulary'
import { templateSearchOf } from './template-search'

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
  const { layout } = position
  const known = templatesIn(layout)
  const last = known[digit]
  if (last?.rows.every((places, row) => places === position.places(row, digit))) return last
  const rows = rowsOf(position, digit)
  return (known[digit] = { rows, victims: victimsAmong(layout, rows), exhausted: new Set() })
}

/**
 * A template is a way of laying the digit out over the whole grid. A place that belongs to one is safe
 * from every argument about that digit alone. This only says where to look: a pattern is still the proof.
 */
function victimsAmong(layout: Layout, rows: readonly Mask[]): Cell[] {
  const { size } = layout.geometry
  const search = templateSearchOf(layout).begin(rows)
  const victims: Cell[] = []
  rows.forEach((places, row) => {
    for (let rest = places; (rest &= ~search.used[row]); rest &= rest - 1) {
      const cell = row * size + lowestBit(rest)
      if (!search.findsThrough(cell)) victims.push(cell)
    }
  })
  return victims
}

/** If so, no argument about the digit alone shows that `cell` puts it in one of the others. */
export const hasTemplateAvoiding = (
  position: Position,
  [cell, digit]: Candidate,
  others: readonly Cell[],
): boolean =>
  templateSearchOf(position.layout).begin(rowsOf(position, digit), others).findsThrough(cell)

const rowsOf = (position: Position, digit: Digit): Mask[] =>
  position.geometry.rows.map(({ id }) => position.places(id, digit))
