import { someCombination } from './combinations'
import { canFill, noteFilling } from './matching'
import { limitsOf, type Equation } from './equation'
import { MAX_SIZE } from '../model/geometry'
import { digitsBetween, highestDigit, lowestBit, lowestDigit, unionOf } from '../model/mask'
import type { Digit, Mask } from '../model/vocabulary'

/** As many arrangements as a sentence can list. */
export const FEW = 6

/** As many combinations as a person will go through: the most that a 9x9 cage has. */
export const MAX_LISTED = 12

/** A cage with more combinations than this is judged by its limits alone. */
const MAX_SETS = 400

/** A cage with more empty cells than this is judged by its digits, not by where they go. */
const MAX_FITTED = 10

/** Cells that may repeat a digit are tried one by one, so only this many are. */
const MAX_ARRANGED = 6

/** The digit sets that make a cage's total from its candidates, wherever they lie, unless many. */
export function combinationsOf(equation: Equation, masks: readonly Mask[]): Mask[] | undefined {
  if (!equation.isCage) return undefined
  const sets: Mask[] = []
  const isFull = (set: Mask): boolean => sets.push(set) > MAX_SETS
  return someCombination(unionOf(masks), masks.length, equation.total, isFull) ? undefined : sets
}

/** The ways in which an equation can still be met. */
export interface Fit {
  /** The combinations that fit the cells. Only a cage with few enough has them listed. */
  readonly sets: readonly Mask[] | undefined
  /** Each cell's candidates, without those that cannot take part. */
  readonly kept: readonly Mask[]
}

export function fitOf(equation: Equation, masks: readonly Mask[]): Fit {
  const all = combinationsOf(equation, masks)
  if (all) {
    const sets = masks.length > MAX_FITTED ? all : all.filter((set) => canFill(masks, set))
    return { sets, kept: keptBy(sets, masks) }
  }
  if (equation.total === undefined) return { sets: undefined, kept: masks }
  if (masks.length <= MAX_ARRANGED) return { sets: undefined, kept: arranged(equation, masks) }
  const kept = masks.map((mask, i) => mask & digitsBetween(...limitsOf(equation, masks, i).own))
  return { sets: undefined, kept }
}

/** The candidates that have a part in one of the sets. */
export function keptBy(sets: readonly Mask[], masks: readonly Mask[]): Mask[] {
  if (masks.length > MAX_FITTED) return masks.map((mask) => mask & unionOf(sets))
  const trial = [...masks]
  const kept = masks.map(() => 0)
  for (const set of sets) {
    for (let i = 0; i < masks.length; i++) {
      for (let rest = masks[i] & set; (rest &= ~kept[i]); rest &= rest - 1) {
        trial[i] = rest & -rest
        if (canFill(trial, set)) noteFilling(kept)
      }
      trial[i] = masks[i]
    }
  }
  return kept
}

/** Seeks one arrangement for each candidate that no earlier one has used. */
function arranged(equation: Equation, masks: readonly Mask[]): Mask[] {
  const kept = masks.map(() => 0)
  const trial = [...masks]
  const keep = (): boolean => {
    for (let i = 0; i < kept.length; i++) kept[i] |= picks[i]
    return true
  }
  for (let i = 0; i < masks.length; i++) {
    for (let rest = masks[i]; (rest &= ~kept[i]); rest &= rest - 1) {
      trial[i] = rest & -rest
      someArrangement(equation, trial, keep)
    }
    trial[i] = kept[i]
    if (!kept[i]) break
  }
  return kept
}

/** Whether the cells are few enough, and their combinations, for `fitOf` to miss nothing. */
export const isExact = (equation: Equation, masks: readonly Mask[]): boolean =>
  (equation.total !== undefined && masks.length <= MAX_ARRANGED) ||
  (masks.length <= MAX_FITTED && combinationsOf(equation, masks) !== undefined)

const stop = (): boolean => true

export function canBeMet(equation: Equation, masks: readonly Mask[]): boolean {
  const { isCage, total } = equation
  if (total !== undefined && (!isCage || masks.length <= 4)) {
    return someArrangement(equation, masks, stop)
  }
  return someCombination(unionOf(masks), masks.length, total, (set) => canFill(masks, set))
}

/** Every way to fill the cells, as a digit for each, unless there are more than `limit`. */
export function arrangementsOf(
  equation: Equation,
  masks: readonly Mask[],
  limit: number,
): Digit[][] | undefined {
  if (equation.total === undefined || masks.length > MAX_ARRANGED) return undefined
  const found: Digit[][] = []
  const isFull = (): boolean => found.push(masks.map((_, i) => lowestDigit(picks[i]))) > limit
  return someArrangement(equation, masks, isFull) ? undefined : found
}

const picks = new Int32Array(MAX_SIZE)
/** The least and the most that the cells from each index on can bring to the total. */
const least = new Int32Array(MAX_SIZE + 1)
const most = new Int32Array(MAX_SIZE + 1)

/** Leaves each arrangement in `picks` for `visit`, until that returns true. */
function someArrangement(
  equation: Equation,
  masks: readonly Mask[],
  visit: () => boolean,
): boolean {
  least[masks.length] = most[masks.length] = 0
  for (let i = masks.length - 1; i >= 0; i--) {
    if (!masks[i]) return false
    const isAdded = i < equation.added
    least[i] = least[i + 1] + (isAdded ? lowestDigit(masks[i]) : -highestDigit(masks[i]))
    most[i] = most[i + 1] + (isAdded ? highestDigit(masks[i]) : -lowestDigit(masks[i]))
  }
  return extend(equation, masks, 0, equation.total ?? 0, visit)
}

function extend(
  equation: Equation,
  masks: readonly Mask[],
  i: number,
  left: number,
  visit: () => boolean,
): boolean {
  if (i === masks.length) return left === 0 && visit()
  const isAdded = i < equation.added
  const low = left - most[i + 1]
  const high = left - least[i + 1]
  let rest = masks[i] & (isAdded ? digitsBetween(low, high) : digitsBetween(-high, -low))
  for (let seen = equation.rivals[i] & ((1 << i) - 1); seen; seen &= seen - 1) {
    rest &= ~picks[lowestBit(seen)]
  }
  for (; rest; rest &= rest - 1) {
    picks[i] = rest & -rest
    const digit = lowestDigit(rest)
    if (extend(equation, masks, i + 1, isAdded ? left - digit : left + digit, visit)) return true
  }
  return false
}
