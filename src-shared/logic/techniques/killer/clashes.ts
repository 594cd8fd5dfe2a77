import type { House } from '../../../model/geometry'
import { countBits, digitsOf, unionOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth } from '../../../model/truth'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'
import { keptBy, MAX_LISTED } from '../../../sums/arrangements'
import { someCombination } from '../../../sums/combinations'
import { perFilling } from '../../memo'
import type { Finding } from '../../technique'
import {
  cageGroups,
  groupOf,
  type ListedGroup,
  lostBetween,
  neededBy,
  type SumGroup,
  truthsOf,
} from './groups'

const isShort = ({ sets }: ListedGroup): boolean => sets.length <= MAX_LISTED

const allSee = ({ layout }: Position, some: readonly Cell[], others: readonly Cell[]): boolean =>
  some.every((cell) => others.every((other) => layout.sees(cell, other)))

/** What a group loses when only the combinations that pass `test` are left. */
function lostWithout(group: ListedGroup, test: (set: Mask) => boolean): Candidate[] {
  const sets = group.sets.filter(test)
  if (sets.length === 0 || sets.length === group.sets.length) return []
  return lostBetween(group.equation, group.kept, keptBy(sets, group.masks))
}

/** Combinations that hold every candidate of a cell that sees the whole group. */
export function* blockedByCells(
  position: Position,
  groups: readonly ListedGroup[],
): Generator<Finding> {
  for (const group of groups.filter(isShort)) {
    const { cells } = group.equation
    for (const cell of position.layout.peers[cells[0]]) {
      const mask = position.candidates[cell]
      if (!mask || countBits(mask) > cells.length || !allSee(position, [cell], cells)) continue
      const eliminate = lostWithout(group, (set) => (mask & ~set) !== 0)
      if (eliminate.length === 0) continue
      yield {
        eliminate,
        pattern: { kind: 'blocked-by-cell', sums: [group.sum], cell },
        because: [...truthsOf(position, [group.sum]), cellTruth(position.size, cell)],
      }
    }
  }
}

/** Combinations that share a digit with every combination of a group that sees this one. */
export function* blockedByGroups(
  position: Position,
  groups: readonly ListedGroup[],
): Generator<Finding> {
  const short = groups.filter(isShort)
  for (const group of short) {
    if (group.sets.length < 2) continue
    for (const other of short) {
      if (!allSee(position, group.equation.cells, other.equation.cells)) continue
      const eliminate = lostWithout(group, (set) => other.sets.some((rival) => !(set & rival)))
      if (eliminate.length === 0) continue
      yield {
        eliminate,
        pattern: { kind: 'blocked-by-sum', sums: [group.sum, other.sum] },
        because: truthsOf(position, [group.sum, other.sum]),
      }
    }
  }
}

/** Groups and cells of one house that must take `count` digits of a set of `count`. */
export function* killerSubsets(
  position: Position,
  groups: readonly ListedGroup[],
  count: number,
): Generator<Finding> {
  const { houses, housesOf } = position.geometry
  const short = groups.filter((group) => isShort(group) && group.sets.length > 1)
  for (const house of houses) {
    const own = short.filter(({ equation }) =>
      equation.cells.every((cell) => housesOf[cell].includes(house.id)),
    )
    if (own.length === 0) continue
    // A digit that a group needs anyway would only dress up a smaller pattern.
    const pool = unionOf([
      ...own.map((group) => unionOf(group.sets) & ~neededBy(group)),
      ...house.cells.map((cell) => position.candidates[cell]).filter((m) => countBits(m) <= count),
    ])
    const found: Finding[] = []
    someCombination(pool, count, undefined, (digits) => {
      const finding = killerSubset(position, house, own, digits)
      if (finding) found.push(finding)
      return false
    })
    yield* found
  }
}

/** How many of `digits` a group must take. */
function quotaOf({ sets }: ListedGroup, digits: Mask): number {
  let quota = Infinity
  for (let i = 0; quota > 0 && i < sets.length; i++) {
    quota = Math.min(quota, countBits(sets[i] & digits))
  }
  return quota
}

function killerSubset(
  position: Position,
  house: House,
  groups: readonly ListedGroup[],
  digits: Mask,
): Finding | undefined {
  const members: ListedGroup[] = []
  const used: Cell[] = []
  let missing = countBits(digits)
  for (const group of groups) {
    const quota = quotaOf(group, digits)
    if (quota === 0 || group.equation.cells.some((cell) => used.includes(cell))) continue
    members.push(group)
    used.push(...group.equation.cells)
    missing -= quota
  }
  if (members.length === 0) return undefined
  const free = house.cells.filter((cell) => position.candidates[cell] && !used.includes(cell))
  const cells = free.filter((cell) => !(position.candidates[cell] & ~digits))
  if (cells.length !== missing) return undefined
  const others = free.filter((cell) => !cells.includes(cell))
  const eliminate = position.candidatesIn(others, digits)
  if (eliminate.length === 0) return undefined
  const sums = members.map(({ sum }) => sum)
  return {
    eliminate,
    pattern: { kind: 'killer-subset', sums, cells, digits: digitsOf(digits), house: house.id },
    because: [...truthsOf(position, sums), ...cells.map((cell) => cellTruth(position.size, cell))],
  }
}

/** Two cages whose empty cells all see each other, taken as one. */
export const combinedGroups: (position: Position) => readonly SumGroup[] = perFilling(
  (position) => {
    const cages = cageGroups(position).filter(({ equation }) => equation.total !== undefined)
    return cages.flatMap((a, index) =>
      cages
        .slice(0, index)
        .filter((b) => allSee(position, a.equation.cells, b.equation.cells))
        .map((b) => groupOf(position, { houses: [], cages: [...b.sum.cages, ...a.sum.cages] })),
    )
  },
)
