import { cellsByLabel } from '../../geometry'
import { digitBit, digitsOf, unionOf } from '../../mask'
import { capitalised, listOf, numberWord } from '../../notation'
import type { Candidate, Cell, Mask } from '../../vocabulary'
import type { Clue } from '../clue'
import type { MarkedGrid } from '../deduction'
import { named } from '../reasoning/wording'
import { MOST_LISTED, setsFilling, sumOfSet } from '../sums/combinations'
import { ENDS, extremeDigits } from '../sums/limits'
import { addedUp, optionsOf } from '../sums/tally'
import { addition, setsOf, subtraction } from '../sums/words'
import { fullFilling, type Sandwich } from './definition'
import {
  highestFilling,
  lengthsOf,
  lowestFilling,
  type Placing,
  plainDigits,
  plainOptions,
} from './placings'

const cellCount = (count: number): string => `${numberWord(count)} cell${count > 1 ? 's' : ''}`

/** `The 30 sandwich of row 3 has five or six cells between its 1 and its 9`. */
export function lengthWords({ rule, name }: Clue<Sandwich>): string {
  const [size, lengths] = [rule.cells.length, lengthsOf(rule)]
  const [fewest, most] = [lengths[0], lengths[lengths.length - 1]]
  if (most === 0) return `${capitalised(name)} has its 1 and its ${size} side by side`
  const from = fewest < most ? `${numberWord(fewest)} ${most > fewest + 1 ? 'to' : 'or'} ` : ''
  return `${capitalised(name)} has ${from}${cellCount(most)} between its 1 and its ${size}`
}

/** `, as four make at most 8 + 7 + 6 + 5 = 26`, and the same for one cell too many. */
export function whyLength(sandwich: Sandwich): string {
  const [size, lengths] = [sandwich.cells.length, lengthsOf(sandwich)]
  const [under, over] = [lengths[0] - 1, lengths[lengths.length - 1] + 1]
  const reasons = [
    under > 0 && `${cellCount(under)} would make at most ${addition(highestFilling(size, under))}`,
    over > 1 &&
      over < size - 1 &&
      `${cellCount(over)} would make at least ${addition(lowestFilling(over))}`,
  ].filter((reason) => reason !== false)
  return reasons.length > 0 ? `, as ${reasons.join(', and ')}` : ''
}

/** What follows from each placing, said once for all of which it is true. */
export function caseByCase(
  grid: MarkedGrid,
  placings: readonly Placing[],
  outcome: (placing: Placing, index: number) => string,
): string {
  return [...cellsByLabel(placings.map(outcome))]
    .map(([text, alike]) => {
      const pairs = alike.map((i) => named(grid, placings[i].crusts))
      return `With the crusts in ${pairs.join(', or ')}, ${text}.`
    })
    .join(' ')
}

/** Why some cells cannot make a total from the digits that are no crusts, if they cannot. */
function shortfall(grid: MarkedGrid, cells: readonly Cell[], total: number): string | undefined {
  const masks = plainOptions(grid, cells)
  const sets = setsFilling(masks) ?? []
  if (sets.length === 0) return 'would be short of digits'
  for (const end of ENDS) {
    const digits = extremeDigits(masks, end)
    const excess = addedUp(digits) - total
    if (end === 'least' ? excess > 0 : excess < 0)
      return `would make ${sets.length > 1 ? `at ${end} ` : ''}${addition(digits)}`
  }
  return sets.some((set) => sumOfSet(set) === total)
    ? undefined
    : `could not make ${total} from the candidates`
}

/** Why no filling fits a placing. */
export function whyUnfilled(sum: number, placing: Placing, grid: MarkedGrid): string {
  const { filling, outside } = placing
  const whole = fullFilling(grid.geometry.size)
  const stray = [...filling, ...outside].find((cell) => !(grid.options(cell) & plainDigits(grid)))
  if (stray !== undefined) return `nothing would be left for ${named(grid, stray)}`
  const inner = shortfall(grid, filling, sum)
  if (inner) return `the filling ${inner}`
  const outer = shortfall(grid, outside, whole - sum)
  if (outer)
    return `the outside needs ${subtraction(whole, [sum])}, but ${named(grid, outside)} ${outer}`
  const sets = setsFilling(plainOptions(grid, filling))?.filter((set) => sumOfSet(set) === sum)
  return `the filling would be ${choiceOfSets(sets ?? [])}, and the digits left over would not fit outside`
}

const choiceOfSets = (sets: readonly Mask[]): string =>
  sets.length > MOST_LISTED ? `one of ${sets.length} combinations` : setsOf(sets)

/** Why some cells cannot hold just these digits, to follow `would leave`. */
function misfitIn(grid: MarkedGrid, cells: readonly Cell[], digits: Mask): string {
  const emptied = cells.find((cell) => !(grid.options(cell) & digits))
  if (emptied !== undefined) return `nothing for ${named(grid, emptied)}`
  const [homeless] = digitsOf(digits & ~unionOf(optionsOf(grid, cells)))
  return homeless ? `no place for the ${homeless}` : `too few digits for ${named(grid, cells)}`
}

/** More failures than this are stated, and not gone through. */
const MOST_TRIED = 4

/** The combinations that fit one side of the crusts, and any of those that the other side cannot spare. */
function allowedIn(
  grid: MarkedGrid,
  [own, other]: readonly (readonly Cell[])[],
  kept: readonly Mask[],
): { sets: string; spoilt: string } {
  const fitting = (setsFilling(plainOptions(grid, own)) ?? []).filter(
    (set) => sumOfSet(set) === sumOfSet(kept[0]),
  )
  const dropped = fitting.filter((set) => !kept.includes(set))
  if (dropped.length === 0) return { sets: choiceOfSets(kept), spoilt: '' }
  if (dropped.length > MOST_TRIED)
    return { sets: choiceOfSets(kept), spoilt: ', if the rest of the line is to be filled too' }
  const faults = dropped.map(
    (set) => `${setsOf([set])} would leave ${misfitIn(grid, other, plainDigits(grid) & ~set)}`,
  )
  return { sets: choiceOfSets(kept), spoilt: `, as ${listOf(faults)}` }
}

/** Why candidates go although some of their side's combinations have their digit. */
function whyMisfit(
  grid: MarkedGrid,
  sides: readonly (readonly [cells: readonly Cell[], sets: readonly Mask[]])[],
  lost: readonly Candidate[],
): string {
  const tries = sides.flatMap(([cells, sets]) =>
    lost.flatMap(([cell, digit]) => {
      const faults = sets
        .filter((set) => cells.includes(cell) && set & digitBit(digit))
        .map((set) => {
          const rest = cells.filter((each) => each !== cell)
          return `${setsOf([set])} would leave ${misfitIn(grid, rest, set & ~digitBit(digit))}`
        })
      return faults.length > 0 ? [{ tried: `${digit} in ${named(grid, cell)}`, faults }] : []
    }),
  )
  if (tries.flatMap(({ faults }) => faults).length <= MOST_TRIED)
    return tries.map(({ tried, faults }) => `. With ${tried}, ${listOf(faults)}`).join('')
  const all = tries.map(({ tried }) => tried)
  return `. None of those can be laid out with ${listOf(all, 'or')}`
}

/** Why a placing that can be filled has none of these candidates, which are no crusts. */
export function whyLost(
  sum: number,
  { filling, outside }: Placing,
  fillings: readonly Mask[],
  lost: readonly Candidate[],
  grid: MarkedGrid,
): string {
  const outsides = fillings.map((set) => plainDigits(grid) & ~set)
  const [isInner, isOuter] = [filling, outside].map((cells) =>
    lost.some(([cell]) => cells.includes(cell)),
  )
  if (!isInner && !isOuter) return 'those cells hold nothing else'
  const rest = `outside, to make ${subtraction(fullFilling(grid.geometry.size), [sum])}`
  const { sets, spoilt } = isInner
    ? allowedIn(grid, [filling, outside], fillings)
    : allowedIn(grid, [outside, filling], outsides)
  const both = isInner && isOuter ? `. That leaves ${choiceOfSets(outsides)} ${rest}` : ''
  const misfit = whyMisfit(
    grid,
    [
      [filling, fillings],
      [outside, outsides],
    ],
    lost,
  )
  return `the candidates allow only ${sets} ${isInner ? 'between them' : rest}${spoilt}${both}${misfit}`
}
