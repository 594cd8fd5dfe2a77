// The totals that some cells can make, and what a choice of totals leaves for each group of them.
import { digitsAmong, digitsByCell } from '../../candidate-lists'
import { digitBit, digitsOf, maskOf, unionOf } from '../../mask'
import { listOf } from '../../notation'
import type { Candidate, Cell, Mask } from '../../vocabulary'
import { sumBounds } from '../cage'
import type { MarkedGrid } from '../deduction'
import { named } from '../reasoning/wording'
import type { Narrowing } from './limits'
import { addedUp, type Group, optionsOf, type Tally } from './tally'
import { choiceOf, formulaOf, inTurn, setsOf } from './words'

/** Cells with more sets of digits than this are judged by their limits alone. A 9x9 has 126 at most. */
const MOST_SETS = 600

/** As many as a person will go through. */
export const MOST_LISTED = 12

export const sumOfSet = (set: Mask): number => addedUp(digitsOf(set))

/** The sets of different digits that can fill cells with these candidates, unless they are many. */
export function setsFilling(masks: readonly Mask[]): Mask[] | undefined {
  let sets = new Set([0])
  for (const mask of masks) {
    const grown = new Set<Mask>()
    for (const set of sets) {
      for (let rest = mask & ~set; rest; rest &= rest - 1) grown.add(set | (rest & -rest))
    }
    if (grown.size > MOST_SETS) return undefined
    sets = grown
  }
  return [...sets]
}

/** Each cell's candidates that have a part in some set that passes the test. */
export const keptFor = (masks: readonly Mask[], isWanted: (set: Mask) => boolean): Mask[] =>
  masks.map((mask, i) => {
    const others = setsFilling(masks.toSpliced(i, 1))
    const fits = (bit: Mask): boolean =>
      others?.some((set) => !(set & bit) && isWanted(set | bit)) ?? true
    return maskOf(digitsOf(mask).filter((digit) => fits(digitBit(digit))))
  })

const ascendingOnce = (numbers: readonly number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b)

interface Filled extends Group {
  readonly sets: readonly Mask[]
  /** With the weight. */
  readonly totals: readonly number[]
}

/** A tally with all that it can make, where cells of different groups are free to repeat a digit. */
export interface Totals {
  readonly placed: readonly number[]
  readonly groups: readonly Filled[]
  readonly totals: readonly number[]
}

const totalsTogether = (placed: readonly number[], groups: readonly Filled[]): number[] =>
  groups.reduce(
    (sums, { totals }) => ascendingOnce(sums.flatMap((sum) => totals.map((each) => sum + each))),
    [addedUp(placed)],
  )

export function totalsOf(grid: MarkedGrid, { placed, groupings }: Tally): Totals | undefined {
  const groups: Filled[] = []
  for (const group of groupings[0]) {
    const sets = setsFilling(optionsOf(grid, group.cells))
    if (!sets?.length) return undefined
    const totals = ascendingOnce(sets.map((set) => group.weight * sumOfSet(set)))
    groups.push({ ...group, sets, totals })
  }
  return { placed, groups, totals: totalsTogether(placed, groups) }
}

/** `r1c1 + r1c2 can be 3 or 5, and 4 is placed`. */
const partsWords = (grid: MarkedGrid, { placed, groups }: Omit<Totals, 'totals'>): string =>
  inTurn([
    ...groups.map(
      (group) =>
        `${formulaOf(grid, group)} ${group.totals.length > 1 ? 'can be' : 'is'} ${choiceOf(group.totals)}`,
    ),
    ...(placed.length > 0 ? [`${placed.join(' + ')} is already placed`] : []),
  ])

/** `the shaft can be 7 or 9, as r1c1 + r1c2 can be 3 or 5, and 4 is already placed`. */
export function totalsWords(grid: MarkedGrid, own: Totals, subject: string): string {
  const { placed, groups, totals } = own
  const why = groups.length > 0 && groups.length + placed.length > 1
  return `${subject} ${totals.length > 1 ? 'can be' : 'is'} ${choiceOf(totals)}${why ? ` (${partsWords(grid, own)})` : ''}`
}

/** What goes, a group at a time, if the cells must make one of `targets`. */
export function* fittedTo(
  grid: MarkedGrid,
  { placed, groups, totals }: Totals,
  targets: readonly number[],
): Generator<Narrowing> {
  const met = totals.filter((total) => targets.includes(total))
  if (met.length === 0 || met.length === totals.length) return
  for (const group of groups) {
    const { cells, weight, sets } = group
    const others = groups.filter((other) => other !== group)
    const rests = totalsTogether(placed, others)
    const left = new Set(targets.flatMap((total) => rests.map((rest) => total - rest)))
    if (group.totals.every((total) => left.has(total))) continue
    const isWanted = (set: Mask): boolean => left.has(weight * sumOfSet(set))
    const masks = optionsOf(grid, cells)
    const kept = keptFor(masks, isWanted)
    const all = cells.flatMap((cell, i) =>
      digitsOf(masks[i] & ~kept[i]).map((digit): Candidate => [cell, digit]),
    )
    const reason = (lost: readonly Candidate[]): string => {
      const [least, most] = sumBounds(grid.geometry.size, cells.length)
      const wanted = ascendingOnce([...left]).filter(
        (total) => total % weight === 0 && total >= weight * least && total <= weight * most,
      )
      const known = partsWords(grid, { placed, groups: others })
      return [
        ...(known ? [`${known}.`] : []),
        `${formulaOf(grid, group)} must then be ${choiceOf(wanted)}.`,
        ...(cells.length > 1
          ? [misfitWords(grid, cells, wanted, sets.filter(isWanted), lost)]
          : []),
      ].join(' ')
    }
    const unused = all.filter(([, digit]) => !(unionOf(kept) & digitBit(digit)))
    if (unused.length > 0) yield { eliminate: unused, reason }
    if (all.length > unused.length) yield { eliminate: all, reason }
  }
}

/** Why cells that see each other, and must hold one of `sets`, cannot have these candidates. */
function misfitWords(
  grid: MarkedGrid,
  cells: readonly Cell[],
  totals: readonly number[],
  sets: readonly Mask[],
  lost: readonly Candidate[],
): string {
  const isUnused = !(unionOf(sets) & digitsAmong(lost))
  if (isUnused && sets.length <= MOST_LISTED)
    return `They see each other, and their candidates allow only ${setsOf(sets)}.`
  const needs = [...digitsByCell(lost)].map(([cell, digits]) => {
    const others = formulaOf(grid, { cells: cells.filter((other) => other !== cell), weight: 1 })
    const rests = digits.flatMap((digit) => totals.map((total) => total - digit))
    const need = ascendingOnce(rests.filter((rest) => rest > 0))
    return `${listOf(digits, 'or')} in ${named(grid, cell)} would leave ${need.length > 0 ? choiceOf(need) : 'nothing'} for ${others}`
  })
  return `But ${inTurn(needs)}, which the candidates do not allow, as these cells must differ.`
}
