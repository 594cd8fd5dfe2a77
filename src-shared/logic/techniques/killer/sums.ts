import { digitsBetween, unionOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Conclusions } from '../../../model/step'
import type { Mask } from '../../../model/vocabulary'
import { arrangementsOf, combinationsOf, FEW } from '../../../sums/arrangements'
import { limitsOf } from '../../../sums/equation'
import type { Finding } from '../../technique'
import { fitted, type FittedGroup, lostBetween, type SumGroup, truthsOf } from './groups'

/** One way of reading a sum: what it leaves of the candidates, a step's worth at a time. */
type Narrowing = (group: FittedGroup) => (readonly Mask[])[]

const narrows = ({ masks }: FittedGroup, kept: readonly Mask[]): boolean =>
  masks.some((mask, i) => mask & ~kept[i])

/** One step for each cell, as each needs an argument of its own. */
const cellByCell = ({ masks }: FittedGroup, kept: readonly Mask[]): Mask[][] =>
  masks.flatMap((mask, i) => (mask & ~kept[i] ? [masks.with(i, kept[i])] : []))

/** Digits that are in no combination. With two cells, a digit that lacks its partner is as plain. */
export const byCombinations: Narrowing = (group) => {
  const { equation, masks } = group
  if (masks.length === 2) return [group.kept]
  const sets = combinationsOf(equation, masks)
  const kept = sets && masks.map((mask) => mask & unionOf(sets))
  return kept && narrows(group, kept) ? [kept] : []
}

/** Digits too high or too low for what the other cells can make. */
export const byLimits: Narrowing = (group) => {
  const { equation, masks } = group
  const kept = masks.map((mask, i) => mask & digitsBetween(...limitsOf(equation, masks, i).own))
  return cellByCell(group, kept)
}

/** Digits with which the other cells cannot be filled. */
export const byArrangements: Narrowing = (group) => {
  const { equation, masks, sets, kept } = group
  if (arrangementsOf(equation, masks, FEW)) return [kept]
  const byDigits = sets && masks.map((mask) => mask & unionOf(sets))
  return byDigits && narrows(group, byDigits) ? [byDigits] : cellByCell(group, kept)
}

/** Whichever reading is the plainest that tells anything. */
export const byAnyMeans: Narrowing = (group) => {
  if (arrangementsOf(group.equation, group.masks, FEW)) return [group.kept]
  for (const reading of [byCombinations, byLimits]) {
    const steps = reading(group)
    if (steps.length > 0) return steps
  }
  return byArrangements(group)
}

export const sumFinding = (
  position: Position,
  { sum }: Pick<SumGroup, 'sum'>,
  found: Partial<Conclusions>,
): Finding => ({
  ...found,
  pattern: { kind: 'sum', sums: [sum] },
  because: truthsOf(position, [sum]),
})

/** The digit of each group that has one cell. */
export function* lastCells(position: Position, groups: readonly SumGroup[]): Generator<Finding> {
  for (const group of groups) {
    const { cells, total = 0 } = group.equation
    if (cells.length > 1 || !(position.candidates[cells[0]] & digitsBetween(total, total))) continue
    yield sumFinding(position, group, { place: [[cells[0], total]] })
  }
}

/** What each group's total takes from its own cells. */
export function* narrowings(
  position: Position,
  groups: readonly SumGroup[],
  reading: Narrowing,
): Generator<Finding> {
  for (const each of groups) {
    if (each.equation.cells.length < 2) continue
    const group = fitted(position, each)
    if (!narrows(group, group.kept) || group.kept.includes(0)) continue
    for (const kept of reading(group)) {
      yield sumFinding(position, group, {
        eliminate: lostBetween(group.equation, group.masks, kept),
      })
    }
  }
}
