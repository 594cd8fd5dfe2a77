import { ascending, type Geometry, perGeometry } from '../model/geometry'
import type { Layout } from '../model/layout'
import { isSingle, lowestDigit } from '../model/mask'
import type { SumEquation } from '../model/rules/definition'
import type { Cell } from '../model/vocabulary'
import { cornersOf, houseBlocks } from '../sums/blocks'
import { houseTotal } from '../model/rules/cage'

/** A derived sum over more cells than this seldom removes anything, unless they share a house. */
export const MOST_CELLS = 6

/** The innies and outies of the cells still open in `masks`. */
export function derivedEquations(layout: Layout, masks: Int32Array): SumEquation[] {
  const equations = new Map<string, SumEquation>()
  for (const block of blocksOf(layout.geometry)) {
    for (const equation of overhangsOf(layout, masks, block)) {
      const { plus, minus, total } = equation
      if (plus.length + minus.length === 0 && total === 0) continue
      equations.set(`${plus.join()}-${minus.join()}=${total}`, equation)
    }
  }
  return [...equations.values()]
}

/** The cells of a block of houses. */
interface BlockCells {
  readonly houseCount: number
  readonly cells: readonly Cell[]
  readonly has: Uint8Array
}

export const blocksOf: (geometry: Geometry) => readonly BlockCells[] = perGeometry((geometry) =>
  houseBlocks(geometry, geometry.size, cornersOf(geometry)).map((houses): BlockCells => {
    const cells = ascending(houses.flatMap((house) => house.cells))
    const has = new Uint8Array(geometry.cellCount)
    for (const cell of cells) has[cell] = 1
    return { houseCount: houses.length, cells, has }
  }),
)

/** The open cells of a cage on each side of a block's edge, and what they add up to. */
interface CrossingCage {
  readonly innies: readonly Cell[]
  readonly outies: readonly Cell[]
  readonly rest: number
}

/** A cage that crosses a block's edge counts by its cells inside, or by its sum less those outside. */
function overhangsOf(layout: Layout, masks: Int32Array, block: BlockCells): SumEquation[] {
  const { cages, cageOf, geometry } = layout
  const isOpen = (cell: Cell): boolean => !isSingle(masks[cell])
  const inside = new Int32Array(cages.length)
  const uncaged: Cell[] = []
  let innieTotal = block.houseCount * houseTotal(geometry.size)
  for (const cell of block.cells) {
    if (!isOpen(cell)) innieTotal -= lowestDigit(masks[cell])
    else if (cageOf[cell] < 0 || cages[cageOf[cell]].sum === undefined) uncaged.push(cell)
    else inside[cageOf[cell]]++
  }

  const crossing: CrossingCage[] = []
  const most = block.houseCount === 1 ? geometry.size : MOST_CELLS
  let fewest = uncaged.length
  for (let index = 0; index < cages.length && fewest <= most; index++) {
    if (inside[index] === 0) continue
    const { cells, sum = 0 } = cages[index]
    let rest = sum
    let open = 0
    for (const cell of cells) {
      if (isOpen(cell)) open++
      else rest -= lowestDigit(masks[cell])
    }
    fewest += Math.min(inside[index], open - inside[index])
    if (open === inside[index]) innieTotal -= rest
    else {
      const innies = cells.filter((cell) => isOpen(cell) && block.has[cell])
      crossing.push({ innies, outies: cells.filter((c) => isOpen(c) && !block.has[c]), rest })
    }
  }
  if (fewest > most || (uncaged.length === geometry.size && block.houseCount === 1)) return []

  const equationOf = (isOutside: (cage: CrossingCage) => boolean, limit: number): SumEquation[] => {
    // Most are too long, so they are counted before they are made.
    let count = uncaged.length
    for (const cage of crossing) count += (isOutside(cage) ? cage.outies : cage.innies).length
    if (count > limit) return []
    const outside = crossing.filter(isOutside)
    const plus = ascending(
      uncaged.concat(...crossing.map((cage) => (isOutside(cage) ? [] : cage.innies))),
    )
    const minus = ascending(outside.flatMap((cage) => cage.outies))
    const total = outside.reduce((left, cage) => left - cage.rest, innieTotal)
    return [
      plus.length > 0 ? { plus, minus, total } : { plus: minus, minus: plus, total: 0 - total },
    ]
  }
  return [
    ...equationOf(() => false, most),
    ...equationOf(() => true, MOST_CELLS),
    ...equationOf((cage) => cage.outies.length < cage.innies.length, MOST_CELLS),
  ]
}
