import { classicLayout, type Layout } from '../model/layout'
import type { SumEquation } from '../model/rules/definition'
import { CombinationTable } from '../sums/combinations'
import { BandSearch, instanceOf } from './bands'
import { type CompiledSearch, instantiate } from './compiled.js'
import { derivedEquations } from './equations'
import { hasClues } from './stated'
import { groupsOf } from './sum'
import type { Tally } from './tally'

/** What a guess costs, in the units of a budget. */
const GUESS_WORK = 100

/** A 9x9 with no rule but cages, which all have sums. */
export const isPlainKiller = (layout: Layout): boolean =>
  layout.geometry === classicLayout([3, 3]).geometry &&
  layout.cages.length > 0 &&
  layout.exclusions.length === layout.cages.length &&
  layout.cages.every(({ sum }) => sum !== undefined) &&
  !hasClues(layout)

/** The tuned search with a plain Killer's sums, from candidates that `reduced` has left. */
export function killerBands(layout: Layout, masks: Int32Array, tally: Tally): BandSearch {
  const compiled = instantiate()
  layout.peers.forEach((peers, cell) => peers.forEach((peer) => compiled.addPeer(cell, peer)))
  for (const { cells, sum = 0 } of layout.cages)
    addSum(compiled, layout, { plus: cells, minus: [], total: sum }, true)
  const room = compiled.MOST_SUMS.value - layout.cages.length
  for (const sum of derivedEquations(layout, masks).slice(0, room))
    addSum(compiled, layout, sum, false)
  return new BandSearch(masks, tally, instanceOf(compiled), GUESS_WORK)
}

function addSum(
  compiled: CompiledSearch,
  layout: Layout,
  { plus, minus, total }: SumEquation,
  isCage: boolean,
): void {
  compiled.addSum(total, isCage)
  for (const cell of plus) compiled.addCell(cell, false)
  for (const cell of minus) compiled.addCell(cell, true)
  if (minus.length > 0 || groupsOf(layout, plus).length > 1) return
  for (const set of CombinationTable.of(9).making(plus.length, total) ?? []) compiled.addSet(set)
}
