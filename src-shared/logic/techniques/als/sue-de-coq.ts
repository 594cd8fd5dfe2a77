import { distinct } from '../../../model/candidate'
import { type House, perGeometry } from '../../../model/geometry'
import { bitsOf, countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Mask } from '../../../model/vocabulary'
import { largestAffordable, truthsOfSets } from '../../links/als-index'
import { cellsAt, overlap } from '../../links/nodes'
import { perPart } from '../../memo'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { alsTechnique } from './technique'

export const sueDeCoq: Technique = alsTechnique(findings, {
  id: 'sue-de-coq',
  name: 'Sue de Coq',
  rating: 7.0,
  names: patternsOf('sue-de-coq'),
  idea: 'Cells where a line crosses a box, with some from each house, have just enough digits to fill them, so all those digits are used.',
  lesson:
    'Look where a line crosses a box for two or three cells with at least two more digits than cells. Add cells from the rest of the line and from the rest of the box, with no digit common to the two sides, until cells and digits are equal in number. No digit can repeat, so every one is used. Each leaves the rest of the line or box to which its places are confined.',
})

/** The most cells in the crossing, and in each wing. */
const MAX_CELLS = 4
/** The wings tried for a crossing in each house. Only large grids have more. */
const MAX_WINGS = 300

/** Cells of the line or of the box, beside those of the crossing. */
interface Wing {
  readonly cells: readonly Cell[]
  readonly digits: Mask
  /** How many of the crossing's digits it must take: its cells, less its other digits. */
  readonly takes: number
}

function findings(position: Position): Finding[] {
  const found = crossingsOf(position.geometry).flatMap((_, index) => findingsFrom(position, index))
  return found.sort((a, b) => a.because.length - b.because.length)
}

/** The cells that each line shares with a box, or with any other house. */
const crossingsOf = perGeometry(({ rows, columns, houses, overlaps }) =>
  [...rows, ...columns].flatMap((line) =>
    overlaps[line.id].map(({ house, slots }) => ({
      line,
      box: houses[house],
      cells: cellsAt(line, slots),
    })),
  ),
)

const findingsFrom = perPart(
  (position, index) => {
    const { line, box } = crossingsOf(position.geometry)[index]
    return Math.max(position.houseVersion(line.id), position.houseVersion(box.id))
  },
  (position, index) => {
    const { geometry, candidates } = position
    const { line, box, cells } = crossingsOf(geometry)[index]
    const found: Finding[] = []
    const extend = (slot: number, crossing: readonly Cell[], digits: Mask): void => {
      if (crossing.length >= 2) found.push(...findingsAt(position, line, box, crossing, digits))
      for (; slot < cells.length && crossing.length < MAX_CELLS; slot++) {
        const cell = cells[slot]
        if (candidates[cell]) extend(slot + 1, [...crossing, cell], digits | candidates[cell])
      }
    }
    extend(0, [], 0)
    return found
  },
)

function findingsAt(
  position: Position,
  line: House,
  box: House,
  crossing: readonly Cell[],
  digits: Mask,
): Finding[] {
  const surplus = countBits(digits) - crossing.length
  if (surplus < 2 || surplus > 2 * MAX_CELLS) return []
  const lineWings = wingsIn(position, line, crossing, digits)
  const boxWings = lineWings.length > 0 ? wingsIn(position, box, crossing, digits) : []
  const found: Finding[] = []
  for (const inLine of lineWings) {
    for (const inBox of boxWings) {
      if (inLine.takes + inBox.takes !== surplus || inLine.digits & inBox.digits & digits) continue
      if (overlap(inLine.cells, inBox.cells)) continue
      const cells = [...crossing, ...inLine.cells, ...inBox.cells]
      const rest = (house: House): Cell[] => house.cells.filter((cell) => !cells.includes(cell))
      const eliminate = distinct([
        ...position.candidatesIn(rest(line), inLine.digits | (digits & ~inBox.digits)),
        ...position.candidatesIn(rest(box), inBox.digits | (digits & ~inLine.digits)),
      ])
      if (eliminate.length === 0) continue
      found.push({
        eliminate,
        pattern: {
          kind: 'sue-de-coq',
          crossing,
          line: { house: line.id, cells: inLine.cells },
          box: { house: box.id, cells: inBox.cells },
        },
        because: truthsOfSets(position.size, [{ cells }]),
      })
    }
  }
  return found
}

/** The wings that take some of the crossing's digits, and leave two or more for the other wing. */
function wingsIn(
  { candidates }: Position,
  house: House,
  crossing: readonly Cell[],
  shared: Mask,
): Wing[] {
  const open = house.cells.filter(
    (cell) =>
      candidates[cell] && countBits(shared & ~candidates[cell]) >= 2 && !crossing.includes(cell),
  )
  if (open.length === 0) return []
  const most = Math.min(MAX_CELLS, largestAffordable(open.length, MAX_WINGS))
  const wings: Wing[] = []
  const extend = (from: number, members: Mask, union: Mask, count: number): void => {
    for (let i = from; i < open.length; i++) {
      const digits = union | candidates[open[i]]
      const others = countBits(digits & ~shared)
      if (countBits(shared & ~digits) < 2 || others >= most) continue
      // Cells that are locked by themselves are a naked subset.
      if (countBits(digits) <= count) continue
      const grown = members | (1 << i)
      if (count > others) {
        wings.push({ cells: bitsOf(grown).map((j) => open[j]), digits, takes: count - others })
      }
      if (count < most) extend(i + 1, grown, digits, count + 1)
    }
  }
  extend(0, 0, 0, 1)
  return wings
}
