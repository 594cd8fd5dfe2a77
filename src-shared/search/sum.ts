import { type Geometry, MAX_SIZE } from '../model/geometry'
import type { Layout } from '../model/layout'
import { highestDigit } from '../model/mask'
import type { SumEquation } from '../model/rules/definition'
import type { Cell, HouseId, Mask } from '../model/vocabulary'
import { CombinationTable } from '../sums/combinations'
import { fitBounds, fitSets, fitThree, fitTwo, mirror, openGroups, openMasks } from './fit'
import type { Candidates, Propagator } from './propagator'

const openCells = new Int32Array(MAX_SIZE)

/**
 * A cage's total, or one that follows from the cages and houses. A subtracted digit d is read as
 * size + 1 - d, so that every sum only adds.
 */
export class SumPropagator implements Propagator {
  readonly cells: Int32Array
  /** Each cell's group. The cells of a group see each other, and the subtracted groups come last. */
  private readonly groups: number[] = []
  private readonly firstSubtracted: number
  private readonly total: number
  private readonly size: number
  private readonly sections: readonly Section[]
  private readonly combinations: CombinationTable

  constructor(layout: Layout, { plus, minus, total }: SumEquation) {
    const added = groupsOf(layout, plus)
    this.cells = new Int32Array(plus.length + minus.length)
    ;[...added, ...groupsOf(layout, minus)].forEach((cells, group) => {
      for (const cell of cells) this.cells[this.groups.push(group) - 1] = cell
    })
    this.size = layout.geometry.size
    this.firstSubtracted = added.length
    this.total = total + minus.length * (this.size + 1)
    this.sections = sectionsOf(layout.geometry, plus)
    this.combinations = CombinationTable.of(this.size)
  }

  apply(candidates: Candidates): boolean {
    const { cells, groups, firstSubtracted, size } = this
    const { masks } = candidates
    let total = this.total
    let open = 0
    for (let i = 0; i < cells.length; i++) {
      let mask = masks[cells[i]]
      if (groups[i] >= firstSubtracted) mask = mirror(mask, size + 1)
      if (mask & (mask - 1)) {
        openCells[open] = cells[i]
        openGroups[open] = groups[i]
        openMasks[open++] = mask
      } else total -= highestDigit(mask)
    }
    if (open === 0 || total < open) return total === 0 && open === 0

    const isOneGroup = openGroups[0] === openGroups[open - 1] && openGroups[0] < firstSubtracted
    const sets = isOneGroup && open > 1 ? this.combinations.making(open, total) : null
    let needed = 0
    if (sets) needed = fitSets(open, sets, candidates.isTraced ? 0 : this.required(masks))
    else if (open === 1) openMasks[0] &= total > size ? 0 : 1 << (total - 1)
    else if (open === 2) fitTwo(total)
    else if (open === 3) fitThree(total)
    else if (!fitBounds(open, total, size)) return false

    let undecided = 0
    for (let i = 0; i < open; i++) {
      const mask = openMasks[i]
      const keep = openGroups[i] < firstSubtracted ? mask : mirror(mask, size + 1)
      if (keep !== masks[openCells[i]] && !candidates.narrow(openCells[i], keep)) return false
      undecided |= mask & (mask - 1)
      total -= highestDigit(mask)
    }
    if (!undecided) return total === 0
    return needed === 0 || this.confine(candidates, needed)
  }

  /** The digits that a house round all the open cells has nowhere else to put. */
  private required(masks: Int32Array): Mask {
    let required = 0
    for (let s = 0; s < this.sections.length; s++) {
      const { beyond, others } = this.sections[s]
      let i = 0
      while (i < beyond.length && !(masks[beyond[i]] & (masks[beyond[i]] - 1))) i++
      if (i < beyond.length) continue
      let elsewhere = 0
      for (i = 0; i < others.length; i++) elsewhere |= masks[others[i]]
      required |= ~elsewhere
    }
    return required
  }

  /** A needed digit whose places all lie in one house leaves the rest of that house. */
  private confine(candidates: Candidates, needed: Mask): boolean {
    const { masks } = candidates
    for (let s = 0; s < this.sections.length; s++) {
      const { beyond, others } = this.sections[s]
      let locked = needed
      for (let i = 0; i < beyond.length; i++) locked &= ~masks[beyond[i]]
      for (let i = 0; locked && i < others.length; i++) {
        if (masks[others[i]] & locked && !candidates.narrow(others[i], ~locked)) return false
      }
    }
    return true
  }
}

/** A house that holds several cells of a sum. */
interface Section {
  /** The sum's cells that are not in the house. */
  readonly beyond: readonly Cell[]
  /** The house's cells that are not in the sum. */
  readonly others: readonly Cell[]
}

function sectionsOf({ housesOf, houses }: Geometry, cells: readonly Cell[]): Section[] {
  const sections: Section[] = []
  const most = cells.reduce((count, cell) => Math.max(count, housesOf[cell].length), 0)
  // The rows first, then the columns, and so on.
  const ids: HouseId[] = []
  for (let i = 0; i < most; i++) {
    for (const cell of cells) if (i < housesOf[cell].length) ids.push(housesOf[cell][i])
  }
  ids.forEach((id, i) => {
    if (ids.indexOf(id) !== i || ids.lastIndexOf(id) === i) return
    const beyond = cells.filter((cell) => !housesOf[cell].includes(id))
    sections.push({ beyond, others: houses[id].cells.filter((cell) => !cells.includes(cell)) })
  })
  return sections
}

/** Splits cells into few groups, in each of which all cells see each other. */
function groupsOf(layout: Layout, cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = []
  for (const cell of cells) {
    const group = groups.find((others) => others.every((other) => layout.sees(cell, other)))
    if (group) group.push(cell)
    else groups.push([cell])
  }
  return groups
}
