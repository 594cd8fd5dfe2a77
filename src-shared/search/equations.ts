import { ascending, perGeometry } from '../model/geometry'
import { sumBounds } from '../model/rules/cage'
import type { Layout } from '../model/layout'
import { isSingle, lowestDigit } from '../model/mask'
import type { Cell } from '../model/vocabulary'
import { houseBlocks } from '../sums/blocks'
import type { SumEquation } from '../model/rules/definition'

/** A derived sum over more cells than this seldom removes anything, unless they share a house. */
const MOST_CELLS = 6

/** Patches of more boxes are too many to work through before each search. */
const MOST_BOXES = 3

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

const blocksOf = perGeometry((geometry) =>
  houseBlocks(geometry, { lines: geometry.size, boxes: MOST_BOXES }).map((houses): BlockCells => {
    const cells = ascending(houses.flatMap((house) => house.cells))
    const has = new Uint8Array(geometry.cellCount)
    for (const cell of cells) has[cell] = 1
    return { houseCount: houses.length, cells, has }
  }),
)

/** A cage that crosses a block's edge counts by its cells inside, or by its sum less those outside. */
function overhangsOf(layout: Layout, masks: Int32Array, block: BlockCells): SumEquation[] {
  const { cages, cageOf, geometry } = layout
  const isOpen = (cell: Cell): boolean => !isSingle(masks[cell])
  const inside = new Int32Array(cages.length)
  const uncaged: Cell[] = []
  let innieTotal = block.houseCount * sumBounds(geometry.size, geometry.size)[0]
  for (const cell of block.cells) {
    if (!isOpen(cell)) innieTotal -= lowestDigit(masks[cell])
    else if (cageOf[cell] < 0 || cages[cageOf[cell]].sum === undefined) uncaged.push(cell)
    else inside[cageOf[cell]]++
  }

  const crossing: { innies: Cell[]; outies: Cell[]; rest: number }[] = []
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

  const equationOf = (isOutside: (cage: (typeof crossing)[number]) => boolean): SumEquation => {
    const outside = crossing.filter(isOutside)
    const plus = [...uncaged, ...crossing.flatMap((cage) => (isOutside(cage) ? [] : cage.innies))]
    const minus = outside.flatMap((cage) => cage.outies).sort((a, b) => a - b)
    const total = outside.reduce((left, cage) => left - cage.rest, innieTotal)
    plus.sort((a, b) => a - b)
    return plus.length > 0 ? { plus, minus, total } : { plus: minus, minus: plus, total: 0 - total }
  }
  const innies = equationOf(() => false)
  const outies = equationOf(() => true)
  const mixed = equationOf((cage) => cage.outies.length < cage.innies.length)
  return [innies, outies, mixed].filter(
    (equation) =>
      equation.plus.length + equation.minus.length <= (equation === innies ? most : MOST_CELLS),
  )
}
