// Sums that follow from the stated ones and the houses' totals, as the rule of 45 does for cages.
import type { Layout } from '../model/layout'
import { isSingle, lowestDigit } from '../model/mask'
import type { LinearEquation } from '../model/rules/definition'
import { linearEquation, times } from '../model/rules/equation'
import type { Cell } from '../model/vocabulary'
import { houseTotal } from '../model/rules/cage'
import { blocksOf, MOST_CELLS } from './equations'
import { mergedEquations } from './merged'

/**
 * Equations over the cells still open in `masks`: sums that are tighter together, each block of houses
 * less the sums that cover most of it, and each long sum less the houses and sums that it mostly covers.
 */
export function combinedEquations(layout: Layout, masks: Int32Array): LinearEquation[] {
  const { geometry, constraints, cages } = layout
  if (!constraints.some((each) => each.equations && !cages.includes(each))) return []
  const opened = ({ terms, total }: LinearEquation): LinearEquation => ({
    terms: terms.filter(([cell]) => !isSingle(masks[cell])),
    total: terms.reduce(
      (rest, [cell, weight]) =>
        rest - (isSingle(masks[cell]) ? weight * lowestDigit(masks[cell]) : 0),
      total,
    ),
  })
  const totalOf = (cells: readonly Cell[]): LinearEquation =>
    opened({
      terms: times(cells, 1),
      total: (cells.length / geometry.size) * houseTotal(geometry.size),
    })
  const stated = constraints.flatMap(({ equations = [] }) => equations.map(opened))
  const houses = geometry.houses.map(({ cells }) => totalOf(cells))

  const found = [
    ...mergedEquations(layout, stated),
    ...blocksOf(geometry)
      .map(({ cells }) => shortened(totalOf(cells), stated, masks.length))
      .filter(({ terms }) => terms.length <= MOST_CELLS),
    ...stated
      .filter(({ terms }) => terms.length > MOST_CELLS)
      .flatMap((long) => [
        shortened(long, houses, masks.length),
        shortened(long, [...stated.filter((other) => other !== long), ...houses], masks.length),
      ]),
  ]
  const known = new Set([...stated, ...houses, linearEquation([], 0)].map(keyOf))
  return found.filter((each) => !known.has(keyOf(each)) && known.add(keyOf(each)))
}

/** The same for an equation and its negation. */
function keyOf({ terms, total }: LinearEquation): string {
  const sorted = terms.toSorted(([a], [b]) => a - b)
  const sign = Math.sign(sorted.at(0)?.[1] ?? 1)
  return `${sorted.map(([cell, weight]) => `${sign * weight}*${cell}`).join()}=${sign * total}`
}

/** Greedy elimination: adds or subtracts whichever of `others` cancels most terms, while one does. */
function shortened(
  equation: LinearEquation,
  others: readonly LinearEquation[],
  cellCount: number,
): LinearEquation {
  const weights = new Int32Array(cellCount)
  let total = 0
  for (let next = equation, sign = 1, gain = 1; gain > 0;) {
    for (const [cell, weight] of next.terms) weights[cell] += sign * weight
    total += sign * next.total
    gain = 0
    for (const other of others) {
      let byAdding = 0
      let bySubtracting = 0
      let added = 0
      for (const term of other.terms) {
        const weight = weights[term[0]]
        if (weight === 0) added++
        else if (weight === term[1]) bySubtracting++
        else if (weight === -term[1]) byAdding++
      }
      if (Math.max(byAdding, bySubtracting) - added <= gain) continue
      gain = Math.max(byAdding, bySubtracting) - added
      next = other
      sign = byAdding > bySubtracting ? 1 : -1
    }
  }
  return { terms: [...weights.entries()].filter(([, weight]) => weight !== 0), total }
}
