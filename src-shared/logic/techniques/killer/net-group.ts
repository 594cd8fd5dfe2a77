import { countBits, digitsOf, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cageTruth } from '../../../model/rules/cage'
import type { Cell, Mask } from '../../../model/vocabulary'
import { canBeMet, combinationsOf, isExact } from '../../../sums/arrangements'
import { masksOf } from '../../../sums/equation'
import { stepOf } from '../../technique'
import type { Absence, Failure, NetDeduction, NetGrid } from '../nets/rule'
import { BROKEN, type FitTable, fitTableOf, UNCHANGED } from './fit-table'
import { groupOf, stillOpen, type SumGroup, truthsOf } from './groups'
import { sumFinding } from './sums'
import { pointingFor, techniqueFor } from './techniques'

const ALL: Mask = -1

/** A group under a net's assumptions: what it then rules out, and what that depends on. */
export class NetGroup {
  private readonly table: FitTable
  /** The cells' candidates before any assumption. */
  private readonly start: readonly Mask[]
  private readonly isExact: boolean
  /** Whether its combinations are few enough for a step to speak of them. */
  private readonly isListed: boolean
  /** The empty cells that see all of some of its cells, by which those are. */
  private readonly onlookers = new Map<Mask, readonly Cell[]>()

  constructor(
    private readonly position: Position,
    private readonly group: SumGroup,
  ) {
    this.table = fitTableOf(position, group.equation)
    this.start = masksOf(position, group.equation)
    this.isExact = isExact(group.equation, this.start)
    this.isListed = combinationsOf(group.equation, this.start) !== undefined
  }

  /** One cell or one digit at a time, so that a net depends only on what it uses. */
  deduce(grid: NetGrid): NetDeduction | Failure | undefined {
    const { table } = this
    table.lookUp(grid)
    const { narrowest, digits } = table
    if (narrowest === BROKEN) return this.broken(grid)
    if (narrowest !== UNCHANGED) return this.narrowing(narrowest, digits)
    for (let rest = this.isListed ? digits : 0; rest; rest &= rest - 1) {
      const found = this.pointing(grid, rest & -rest)
      if (found) return found
    }
    return undefined
  }

  private broken(grid: NetGrid): NetDeduction | Failure | undefined {
    const { sum, equation } = this.group
    const masks = this.table.masks.slice()
    if (sum.houses.length === 0 && !sum.clues) {
      return { fails: cageTruth(sum.cages[0]), needs: () => this.needs(masks, () => ALL) }
    }
    // A case fails on one truth, so a broken rule of 45 shows as a cell that it leaves empty.
    const counts = equation.cells.map((cell) => countBits(grid.candidates(cell)) || Infinity)
    const index = counts.indexOf(Math.min(...counts))
    return counts[index] === Infinity ? undefined : this.narrowing(index, masks[index])
  }

  private narrowing(index: number, lost: Mask): NetDeduction {
    const { sum, equation } = this.group
    const masks = this.table.masks.slice()
    return {
      eliminate: digitsOf(lost).map((digit) => [equation.cells[index], digit]),
      needs: () => this.needs(masks, (i) => (i === index ? lost : ALL)),
      step(position, eliminate) {
        const group = groupOf(position, stillOpen(position, sum))
        return stepOf(techniqueFor(group), sumFinding(position, group, { eliminate }))
      },
    }
  }

  private pointing(grid: NetGrid, bit: Mask): NetDeduction | undefined {
    const { masks } = this.table
    let places = 0
    for (let i = 0; i < masks.length; i++) if (masks[i] & bit) places |= 1 << i
    const onlookers = this.onlookersOf(places)
    for (let i = 0; i < onlookers.length; i++) {
      if (grid.candidates(onlookers[i]) & bit) return this.pointer(grid, bit, places)
    }
    return undefined
  }

  private pointer(grid: NetGrid, bit: Mask, places: Mask): NetDeduction {
    const { sum, equation } = this.group
    const masks = this.table.masks.slice()
    const digit = lowestDigit(bit)
    const seen = this.onlookersOf(places).filter((cell) => grid.candidates(cell) & bit)
    return {
      eliminate: seen.map((cell) => [cell, digit]),
      needs: () => [
        ...this.needs(masks, () => ~bit),
        ...equation.cells.map((cell): Absence => [cell, bit]),
      ],
      step(position, eliminate) {
        const open = stillOpen(position, sum)
        return stepOf(pointingFor(open), {
          eliminate,
          pattern: { kind: 'needed-digits', sums: [open], digits: [digit] },
          because: truthsOf(position, [open]),
        })
      },
    }
  }

  private onlookersOf(places: Mask): readonly Cell[] {
    let found = this.onlookers.get(places)
    if (!found) {
      const { layout, candidates } = this.position
      const cells = this.group.equation.cells.filter((_, i) => places & (1 << i))
      found = layout.peers[cells[0]].filter(
        (peer) => candidates[peer] && cells.every((cell) => layout.sees(cell, peer)),
      )
      this.onlookers.set(places, found)
    }
    return found
  }

  /**
   * With each of `masks` cut down to `within`, the equation cannot be met. These are the lost
   * candidates that this depends on: a cell is given back all that it lost, or else all it can be.
   */
  private needs(masks: readonly Mask[], within: (index: number) => Mask): Absence[] {
    const { equation } = this.group
    if (!this.isExact) return equation.cells.map((cell) => [cell, ALL])
    const trial = masks.map((mask, i) => mask & within(i))
    const missing = (i: number): Mask => this.start[i] & within(i) & ~trial[i]
    const giveBack = (i: number, digits: Mask): void => {
      const held = trial[i]
      trial[i] = digits
      trial[i] = canBeMet(equation, trial) ? held : held | digits
    }
    for (let i = 0; i < trial.length; i++) if (missing(i)) giveBack(i, missing(i))
    for (let i = 0; i < trial.length; i++) {
      for (let rest = missing(i); rest; rest &= rest - 1) giveBack(i, rest & -rest)
    }
    return equation.cells.map((cell, i) => [cell, missing(i)])
  }
}
