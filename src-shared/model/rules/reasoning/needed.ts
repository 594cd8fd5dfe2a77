// A step may cite nothing that it could do without. What two cells forbid each other holds whether
// or not their clue is cited, so citing one clue can do another's work.
import { digitBit } from '../../mask'
import type { Candidate, Cell, Digit } from '../../vocabulary'
import type { Constraint } from '../definition'
import type { MarkedGrid } from '../deduction'
import { candidatesIn, emptyOf } from './marks'

/** What citing a truth asks: that cells be filled, as a clue allows, or that one of some places hold. */
interface Demand extends Partial<Pick<Constraint, 'cells' | 'allows'>> {
  readonly places?: readonly Candidate[]
}

/** How many choices may be taken back before the search gives up. */
const PATIENCE = 30

/** Whether demands can be met while a candidate holds, by forward checking. Undefined if that is hard to tell. */
function canMeet(
  grid: MarkedGrid,
  demands: readonly Demand[],
  assumed: Candidate,
): boolean | undefined {
  const cells = emptyOf(grid, [...new Set(demands.flatMap((each) => each.cells ?? []))])
  const digits: Digit[] = Array.from(grid.digits)
  const isAllowed = (cell: Cell): boolean =>
    demands.every(
      (each) =>
        !each.cells?.includes(cell) || (each.allows?.(each.cells.map((at) => digits[at])) ?? true),
    )
  let failures = 0

  function choose([cell, digit]: Candidate, sets: readonly (readonly Candidate[])[]): boolean {
    const before = digits[cell]
    digits[cell] = digit
    const left = sets.map((set) =>
      set.filter(([other, its]) =>
        other === cell ? its === digit : !(grid.barredIn(other, cell, digit) & digitBit(its)),
      ),
    )
    if (isAllowed(cell)) {
      if (left.length === 0) return true
      const fewest = left.reduce((a, b) => (b.length < a.length ? b : a))
      const rest = left.filter((set) => set !== fewest)
      if (fewest.some((next) => failures < PATIENCE && choose(next, rest))) return true
    }
    digits[cell] = before
    failures++
    return false
  }

  const sets = [
    ...cells.map((cell) => candidatesIn(grid, [cell])),
    ...demands.flatMap(({ places }) => (places ? [places] : [])),
  ]
  return choose(assumed, sets) || (failures < PATIENCE ? false : undefined)
}

/** Whether, without one of the demands, one of these candidates could plainly hold. */
export function isNeeded(
  grid: MarkedGrid,
  demand: Demand,
  demands: readonly Demand[],
  eliminate: readonly Candidate[],
): boolean {
  const others = demands.filter((each) => each !== demand)
  for (const candidate of eliminate) {
    const isMet = canMeet(grid, others, candidate)
    if (isMet !== false) return isMet ?? false
  }
  return false
}

export const areAllNeeded = (
  grid: MarkedGrid,
  demands: readonly Demand[],
  eliminate: readonly Candidate[],
): boolean => demands.every((demand) => isNeeded(grid, demand, demands, eliminate))

export const cellDemands = (cells: readonly Cell[]): Demand[] =>
  cells.map((cell) => ({ cells: [cell] }))
