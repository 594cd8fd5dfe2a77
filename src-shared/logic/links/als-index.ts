import { keyOf } from '../../model/candidate'
import { type Geometry, type House, range } from '../../model/geometry'
import { countBits, digitsOf, lowestDigit } from '../../model/mask'
import type { AlmostLockedSet } from '../../model/patterns/als'
import type { Position } from '../../model/position'
import { cellTruth } from '../../model/truth'
import type { Cell, Mask, Truth } from '../../model/vocabulary'
import { perHouse, perPosition } from '../memo'
import { areRivals, cellsAt, idLimitIn, type LinkNode, nodesOf } from './nodes'

/** The subsets of one house that may be tried. That is all of them up to eleven empty cells. */
const MAX_SUBSETS = 3000
/** The index keeps this many sets, smallest first. Only large grids have more. */
const MAX_SETS = 2000

/** An almost locked set with no locked set inside it. */
export interface Als extends AlmostLockedSet {
  /** Its place in the index, where smaller sets come first. */
  readonly id: number
  readonly mask: Mask
  /** By digit: that digit's places in the set. */
  readonly nodes: readonly LinkNode[]
  /** By digit: the other digits that no smaller set inside this one holds along with it. */
  readonly partners: readonly Mask[]
}

interface Subset {
  readonly slots: Mask
  readonly mask: Mask
}

/** What a set owes to its house's candidates alone. */
interface HouseSet extends Subset, Pick<Als, 'cells' | 'digits' | 'partners'> {
  readonly house: House
  /** Each is renewed when its digit's places change. */
  readonly nodes: (LinkNode | undefined)[]
}

const setsOfHouse = perHouse(({ geometry, candidates, size }, id): HouseSet[] => {
  const house = geometry.houses[id]
  const subsets = almostLockedSubsets(house.cells.map((cell) => candidates[cell]))
  const sets: HouseSet[] = []
  for (const subset of subsets) {
    const { slots, mask } = subset
    const cells = cellsAt(house, slots)
    if (!isFirstHouse(geometry, house, cells)) continue
    const partners = partnersIn(size, subset, subsets)
    const nodes = new Array<undefined>(size + 1)
    sets.push({ house, slots, mask, cells, digits: digitsOf(mask), partners, nodes })
  }
  return sets
})

/** A node, and the sets that have it, in order. */
interface Holders {
  readonly node: LinkNode
  readonly sets: Als[]
}

class AlsIndex {
  readonly sets: Als[] = []
  /** By cell: the set that is just that cell, where it has two candidates. */
  readonly ofCell: Als[]
  /** By candidate: each node of a set that begins there. */
  private readonly startingAt: (Holders[] | undefined)[]
  /** By a node's id. */
  private readonly holders: (Holders | undefined)[]
  private readonly rivals: (Holders[] | undefined)[]

  constructor(position: Position) {
    const { houses, cellCount, size } = position.geometry
    this.ofCell = new Array<Als>(cellCount)
    this.startingAt = new Array<undefined>(keyOf(cellCount, 0))
    const bySize = range(size).map((): HouseSet[] => [])
    for (const { id } of houses) {
      for (const set of setsOfHouse(position, id)) bySize[set.cells.length - 1].push(set)
    }
    for (const sets of bySize) {
      for (const set of sets) if (this.sets.length < MAX_SETS) this.add(position, set)
    }
    this.holders = new Array<undefined>(idLimitIn(position))
    this.rivals = new Array<undefined>(this.holders.length)
    for (const set of this.sets) for (const digit of set.digits) this.file(set.nodes[digit], set)
  }

  /** The nodes of sets that are false when a node is true. */
  rivalsOf(node: LinkNode): readonly Holders[] {
    let rivals = this.rivals[node.id]
    if (rivals) return rivals
    rivals = this.rivals[node.id] = []
    for (const cell of node.seen) {
      const here = this.startingAt[keyOf(cell, node.digit)]
      if (here) for (const rival of here) if (areRivals(node, rival.node)) rivals.push(rival)
    }
    return rivals
  }

  /** The sets that lose a node's digit altogether when the node is true. */
  weakenedBy(node: LinkNode): Als[] {
    const found: Als[] = []
    for (const { sets } of this.rivalsOf(node)) for (const set of sets) found.push(set)
    return found
  }

  private add(
    position: Position,
    { house, slots, mask, cells, digits, partners, nodes }: HouseSet,
  ): void {
    for (const digit of digits) {
      if (nodes[digit]?.version === position.digitVersion(digit)) continue
      const places = position.places(house.id, digit) & slots
      nodes[digit] = nodesOf(position)[digit].inHouse(house, places)
    }
    const set = { id: this.sets.length, cells, digits, mask, nodes: nodes as LinkNode[], partners }
    this.sets.push(set)
    if (cells.length === 1) this.ofCell[cells[0]] = set
  }

  private file(node: LinkNode, set: Als): void {
    const known = this.holders[node.id]
    if (known) {
      known.sets.push(set)
      return
    }
    const holders = (this.holders[node.id] = { node, sets: [set] })
    ;(this.startingAt[keyOf(node.cells[0], node.digit)] ??= []).push(holders)
  }
}

export const alsIndexOf: (position: Position) => AlsIndex = perPosition(
  (position) => new AlsIndex(position),
)

/** A set as a step carries it. */
export const plainSet = ({ cells, digits }: AlmostLockedSet): AlmostLockedSet => ({ cells, digits })

/** What an argument about sets rests on: each of their cells holds a digit. */
export const truthsOfSets = (size: number, sets: readonly Pick<Als, 'cells'>[]): Truth[] =>
  [...new Set(sets.flatMap(({ cells }) => cells))].map((cell) => cellTruth(size, cell))

/** A set that lies in two houses belongs to the first. */
function isFirstHouse({ housesOf }: Geometry, house: House, cells: readonly Cell[]): boolean {
  for (const id of housesOf[cells[0]]) {
    if (id === house.id) break
    if (cells.every((cell) => housesOf[cell].includes(id))) return false
  }
  return true
}

function almostLockedSubsets(masks: readonly Mask[]): Subset[] {
  const most = largestAffordable(masks.filter(Boolean).length, MAX_SUBSETS)
  const found: Subset[] = []
  const locked: Mask[] = []
  const extend = (from: number, slots: Mask, union: Mask, count: number): void => {
    for (let slot = from; slot < masks.length; slot++) {
      if (masks[slot] === 0) continue
      const mask = union | masks[slot]
      const digits = countBits(mask)
      if (digits > most + 1) continue
      const grown = slots | (1 << slot)
      if (digits === count + 1) found.push({ slots: grown, mask })
      if (digits <= count) locked.push(grown)
      else if (count < most) extend(slot + 1, grown, mask, count + 1)
    }
  }
  extend(0, 0, 0, 1)
  return found.filter(({ slots }) => locked.every((inner) => inner & ~slots))
}

function partnersIn(size: number, { slots, mask }: Subset, siblings: readonly Subset[]): Mask[] {
  const partners = new Array<Mask>(size + 1).fill(0)
  for (let rest = mask; rest; rest &= rest - 1) partners[lowestDigit(rest)] = mask & ~(rest & -rest)
  for (const inner of siblings) {
    if (inner.slots === slots || inner.slots & ~slots) continue
    for (let rest = inner.mask; rest; rest &= rest - 1) partners[lowestDigit(rest)] &= ~inner.mask
  }
  return partners
}

/** The largest size up to which `items` things have no more than `budget` subsets. */
export function largestAffordable(items: number, budget: number): number {
  let subsets = 0
  for (let size = 1, ways = items; size <= items; ways = (ways * (items - size)) / ++size) {
    if ((subsets += ways) > budget) return size - 1
  }
  return items
}
