import { ascending, type BoxShape, type Geometry, makeGeometry, range } from './geometry'
import { digitBit, maskOf } from './mask'
import { isClassic, type Rule, type RuleSet, rulesOf } from './rules'
import { boxHouses, hasRectangularBoxes } from './rules/boxes'
import { type Cage, isCage } from './rules/cage'
import type { Constraint, Exclusion, RuleParts, StartingCandidates } from './rules/definition'
import type { Cell, Digit, Mask } from './vocabulary'

/** What the digit in one cell rules out in another, beyond the same digit in a peer. */
export interface Tie {
  readonly cell: Cell
  /** By the first cell's digit. */
  readonly barred: readonly Mask[]
}

const NO_TIES: readonly Tie[] = []

/** A puzzle's rules, compiled: houses, exclusions, starting candidates and constraints. */
export class Layout {
  readonly exclusions: readonly Exclusion[]
  readonly candidates: readonly StartingCandidates[]
  readonly constraints: readonly Constraint[]
  /** The constraints that are cages, for the techniques that reason about those. */
  readonly cages: readonly Cage[]
  /** Each cell's place in `cages`, or -1. */
  readonly cageOf: Int16Array
  /** The cells that can never hold the same digit as each cell. */
  readonly peers: readonly (readonly Cell[])[]
  /** Those of them that share no house with it. */
  readonly peersByRule: readonly (readonly Cell[])[]
  readonly ties: readonly (readonly Tie[])[]
  readonly hasTies: boolean
  /** Whether anything joins cells besides lines, boxes and cages. */
  readonly hasOtherSight: boolean
  /** What the rules let each cell of the empty grid hold. */
  readonly allowed: Int32Array
  private readonly sight: Uint8Array

  /** `geometry` has the houses of `parts` already. `isClassic` is as for a rule set. */
  constructor(
    readonly geometry: Geometry,
    parts: readonly RuleParts[],
    readonly isClassic = false,
    /** The listed rules that `parts` come from. */
    readonly rules: readonly Rule[] = [],
  ) {
    const { cellCount, allDigits } = geometry
    this.exclusions = parts.flatMap((part) => part.exclusions ?? [])
    this.candidates = parts.flatMap((part) => part.candidates ?? [])
    this.constraints = parts.flatMap((part) => part.constraints ?? [])
    this.cages = this.constraints.filter(isCage)
    this.cageOf = new Int16Array(cellCount).fill(-1)
    this.cages.forEach((cage, index) => cage.cells.forEach((cell) => (this.cageOf[cell] = index)))
    this.allowed = new Int32Array(cellCount).fill(allDigits)
    for (const { cell, digits } of this.candidates) this.allowed[cell] &= digits

    this.sight = new Uint8Array(cellCount * cellCount)
    geometry.peers.forEach((peers, cell) => {
      for (const peer of peers) this.sight[cell * cellCount + peer] = 1
    })
    const peersByRule = geometry.peers.map((): Cell[] => [])
    const ties = geometry.peers.map(() => NO_TIES)
    const exclude = (cell: Cell, other: Cell, clash: Exclusion['clash']): void => {
      const barred = clash && barredBy(geometry.size, clash)
      const isPeer = barred?.every((mask, digit) => !digit || mask & digitBit(digit)) ?? true
      if (isPeer && !this.sees(cell, other)) {
        this.sight[cell * cellCount + other] = 1
        peersByRule[cell].push(other)
      }
      if (barred) ties[cell] = [...ties[cell], { cell: other, barred }]
    }
    for (const { cells, clash } of this.exclusions) {
      for (let later = 1; later < cells.length; later++) {
        for (let earlier = 0; earlier < later; earlier++) {
          exclude(cells[earlier], cells[later], clash)
          exclude(cells[later], cells[earlier], clash && ((a, b) => clash(b, a)))
        }
      }
    }
    this.peersByRule = peersByRule
    this.peers = geometry.peers.map((peers, cell) =>
      peersByRule[cell].length > 0 ? ascending([...peers, ...peersByRule[cell]]) : peers,
    )
    this.ties = ties
    this.hasTies = ties.some(({ length }) => length > 0)
    this.hasOtherSight = geometry.extras.length > 0 || this.exclusions.length > this.cages.length
  }

  /** Whether two cells cannot hold the same digit. A cell does not see itself. */
  sees(a: Cell, b: Cell): boolean {
    return this.sight[a * this.geometry.cellCount + b] === 1
  }

  /** The exclusion that lists all of these cells, if one does. */
  exclusionOver(cells: readonly Cell[]): Exclusion | undefined {
    return this.exclusions.find((each) => cells.every((cell) => each.cells.includes(cell)))
  }

  /** The digits that another cell cannot hold while `cell` holds `digit`. */
  barredIn(other: Cell, cell: Cell, digit: Digit): Mask {
    let mask = this.sees(cell, other) ? digitBit(digit) : 0
    if (!this.hasTies) return mask
    for (const tie of this.ties[cell]) if (tie.cell === other) mask |= tie.barred[digit]
    return mask
  }
}

function barredBy(size: number, clash: (own: Digit, other: Digit) => boolean): Mask[] {
  const digits = range(size).map((bit) => bit + 1)
  return [0, ...digits.map((own) => maskOf(digits.filter((other) => clash(own, other))))]
}

/** For work that depends on the rules alone. */
export function perLayout<T>(work: (layout: Layout) => T): (layout: Layout) => T {
  const results = new WeakMap<Layout, T>()
  return (layout) => {
    let result = results.get(layout)
    if (result === undefined) results.set(layout, (result = work(layout)))
    return result
  }
}

const classicLayouts = new Map<number, Layout>()

/** The layout of a classic grid. There is one for each shape of box, so work on it is shared. */
export function classicLayout(box: BoxShape): Layout {
  const key = box[0] * 32 + box[1]
  let layout = classicLayouts.get(key)
  if (!layout) {
    layout = new Layout(makeGeometry(box[0] * box[1], boxHouses(box)), [], true)
    classicLayouts.set(key, layout)
  }
  return layout
}

export function layoutOf(grid: RuleSet): Layout {
  if (isClassic(grid)) return classicLayout(grid.box)
  const parts = rulesOf(grid).map((rule) => rule.compile())
  return new Layout(geometryWith(grid, parts), parts, false, grid.rules)
}

/** A puzzle's houses alone. */
export const geometryOf = (grid: RuleSet): Geometry =>
  layoutOf({ ...grid, cages: undefined }).geometry

/** One puzzle is compiled many times over, and a collection's puzzles often have the same houses. */
let last: { key: string; geometry: Geometry } | undefined

function geometryWith(grid: RuleSet, parts: readonly RuleParts[]): Geometry {
  const added = parts.flatMap((part) => part.houses ?? [])
  const isBoxed = hasRectangularBoxes(grid)
  if (isBoxed && added.length === 0) return classicLayout(grid.box).geometry
  const key = JSON.stringify([grid.box, added])
  if (last?.key !== key) {
    last = {
      key,
      geometry: makeGeometry(grid.size, isBoxed ? [...boxHouses(grid.box), ...added] : added),
    }
  }
  return last.geometry
}
