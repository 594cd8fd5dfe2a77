import { boxOf } from '../../../model/geometry'
import { countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth } from '../../../model/truth'
import type { Cell, HouseId } from '../../../model/vocabulary'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { coversOf, linkCount, widestLinks } from './covers'
import { bestFirst, MOST_TRUTHS, sectorsOf, victimsOf } from './rank-zero'

/** A filled cell, with the empty cells of its box that are in its row and in its column. */
interface Pivot {
  readonly row: HouseId
  readonly column: HouseId
  readonly box: HouseId
  readonly across: readonly Cell[]
  readonly down: readonly Cell[]
  /** A link serves two dominoes at most, so in a loop these add up to 0 or less. */
  readonly excess: number
}

function pivotAt({ geometry, digits, candidates }: Position, cell: Cell): Pivot | undefined {
  const box = boxOf(geometry, cell)
  if (!digits[cell] || box === undefined) return undefined
  const [row, column] = geometry.housesOf[cell]
  const [across, down] = [row, column].map((line) =>
    geometry.houses[line].cells.filter((each) => !digits[each] && boxOf(geometry, each) === box),
  )
  if (across.length === 0 || down.length === 0) return undefined
  const excessOf = (domino: readonly Cell[]): number =>
    countBits(domino.reduce((mask, each) => mask | candidates[each], 0)) - 2 * domino.length
  return { row, column, box, across, down, excess: excessOf(across) + excessOf(down) }
}

function* skLoops(position: Position): Generator<Finding> {
  const { size } = position
  const pivots = Array.from(position.digits, (_, cell) => pivotAt(position, cell))
  for (let top = 0; top < size; top++) {
    for (let bottom = top + 1; bottom < size; bottom++) {
      const sides: [Pivot, Pivot][] = []
      for (let column = 0; column < size; column++) {
        const [c, d] = [pivots[top * size + column], pivots[bottom * size + column]]
        if (!c || !d || c.box === d.box) continue
        for (const [a, b] of sides) {
          const loop =
            a.excess + b.excess + c.excess + d.excess <= 0 && loopOf(position, a, c, d, b)
          if (loop) yield loop
        }
        sides.push([c, d])
      }
    }
  }
}

/** The pivots run clockwise from the top left. */
function loopOf(position: Position, a: Pivot, b: Pivot, c: Pivot, d: Pivot): Finding | undefined {
  const ring = [a.box, a.row, b.box, b.column, c.box, c.row, d.box, d.column]
  const dominoes = [a.across, b.across, b.down, c.down, c.across, d.across, d.down, a.down]
  const cells = dominoes.flat()
  if (new Set(ring).size < ring.length || cells.length > MOST_TRUTHS) return undefined
  const covers = coversOf(position, cells, cells.length, (cell) =>
    position.geometry.housesOf[cell].filter((house) => ring.includes(house)),
  )
  if (!covers || linkCount(covers) < cells.length) return undefined
  const links = widestLinks(position, covers)
  const sectors = sectorsOf(links)
  // A house that passes nothing on breaks the loop.
  if (sectors.length < ring.length) return undefined
  sectors.sort((x, y) => ring.indexOf(x.house) - ring.indexOf(y.house))
  return {
    eliminate: victimsOf(position, [position.candidatesIn(cells)], links),
    because: cells.map((cell) => cellTruth(position.size, cell)),
    pattern: { kind: 'sk-loop', dominoes, links: sectors },
  }
}

export const skLoop: Technique = {
  id: 'sk-loop',
  name: 'SK Loop',
  family: 'exotic',
  rating: 9.0,
  requires: ['boxes'],
  idea: 'Eight pairs of cells in a ring through four boxes use up the digits that they share.',
  lesson:
    'Find four filled cells at the corners of a rectangle, in four boxes. In each box, the other cells of the corner’s row make a domino, and so do those of its column, which gives a ring of eight that passes through a box and a line in turn. Give each of those houses a few digits, usually two, so that every candidate of a domino belongs to its box or its line. If that makes as many digits as the ring has cells, the ring needs them all, and each leaves the rest of its house.',
  find: bestFirst(skLoops),
  names: patternsOf('sk-loop'),
}
