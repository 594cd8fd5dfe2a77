import { ascending } from '../../../model/geometry'
import { digitBit } from '../../../model/mask'
import type { RankZeroPattern } from '../../../model/patterns/rank-zero'
import type { Position } from '../../../model/position'
import { cellTruth } from '../../../model/truth'
import type { Cell } from '../../../model/vocabulary'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { type Covers, coversOf, linkCount, widestLinks } from './covers'
import { promisingCrossings } from './crossings'
import { bestFirst, MOST_TRUTHS, partsOf, sectorsOf } from './rank-zero'

/** So many links to spare may be made up for by cells outside the crossings. */
const MOST_EXTRA_CELLS = 1

/** With fewer houses it is a naked subset or a Sue de Coq. */
const isMultiSector = ({ links }: Extract<RankZeroPattern, { kind: 'msls' }>): boolean =>
  links.length > 2

function* lockedSets(position: Position): Generator<Finding> {
  for (const crossings of promisingCrossings(position)) yield* lockedSetsIn(position, crossings)
}

/** The locked sets among cells that may have some to spare. Greedily, those that cost most links go. */
export function lockedSetsAmong(position: Position, cells: readonly Cell[]): Finding[] {
  const rankOf = (some: readonly Cell[]): number =>
    linkCount(coversOf(position, some, Infinity) ?? []) - some.length
  let kept = cells.length > MOST_TRUTHS ? [] : cells
  while (kept.length > 0 && rankOf(kept) > 0) {
    const fewer = kept.map((_, i) => kept.toSpliced(i, 1))
    const ranks = fewer.map(rankOf)
    kept = fewer[ranks.indexOf(Math.min(...ranks))]
  }
  return [...lockedSetsIn(position, kept)].reverse()
}

function* lockedSetsIn(position: Position, crossings: readonly Cell[]): Generator<Finding> {
  const locked = lockedFrom(position, crossings)
  if (!locked) return
  const truths = locked.cells.map((cell) => position.candidatesIn([cell]))
  for (const part of partsOf(position, truths, widestLinks(position, locked.covers))) {
    const cells = ascending(part.truths.map((index) => locked.cells[index]))
    const pattern = { kind: 'msls', cells, links: sectorsOf(part.links) } as const
    const because = cells.map((cell) => cellTruth(position.size, cell))
    if (isMultiSector(pattern)) yield { eliminate: part.eliminate, because, pattern }
  }
}

/** The cells, with any others that they need to be as many as their links. */
function lockedFrom(
  position: Position,
  crossings: readonly Cell[],
): { cells: Cell[]; covers: readonly Covers[] } | undefined {
  const { candidates, geometry } = position
  const cells = [...crossings]
  let covers = coversOf(position, cells, Math.min(cells.length + MOST_EXTRA_CELLS, MOST_TRUTHS))
  if (!covers) return undefined
  const count = linkCount(covers)
  const offered = new Int32Array(geometry.houses.length)
  for (const { digit, ways } of covers) {
    for (const way of ways) for (const house of way) offered[house] |= digitBit(digit)
  }
  for (let cell = 0; cell < geometry.cellCount && cells.length < count; cell++) {
    const houses = geometry.housesOf[cell]
    let uncovered = candidates[cell]
    for (const house of houses) uncovered &= ~offered[house]
    if (uncovered || !candidates[cell] || cells.includes(cell)) continue
    const narrowed: Covers[] = covers.map(({ digit, ways }) => ({
      digit,
      ways: ways.filter(
        (way) => !position.has(cell, digit) || way.some((house) => houses.includes(house)),
      ),
    }))
    if (narrowed.some(({ ways }) => ways.length === 0)) continue
    covers = narrowed
    cells.push(cell)
  }
  return cells.length === count ? { cells, covers } : undefined
}

export const msls: Technique = {
  id: 'msls',
  name: 'Multi-Sector Locked Set',
  family: 'exotic',
  rating: 9.2,
  idea: 'Cells across several houses have just as many digits to draw on as there are cells.',
  lesson:
    'Take the empty cells where about four rows cross about four columns, best where the rows’ givens come from one set of digits and the columns’ from the rest. Count each digit once for every row in which those cells can take it, or for every column or box if that comes to less. A house holds a digit only once, so the total is the most that the cells can be given. If it equals the number of cells, this is an MSLS: every counted digit is needed there, and leaves the rest of its house.',
  find: bestFirst(lockedSets),
  names: patternsOf('msls', isMultiSector),
}
