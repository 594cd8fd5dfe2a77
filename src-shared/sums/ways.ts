// The ways to fill one constraint's cells from their candidates. Logic finds steps in them, and the
// words list them. The checker has a search of its own.
import { ascending } from '../model/geometry'
import type { Layout } from '../model/layout'
import {
  countBits,
  digitBit,
  digitsOf,
  highestDigit,
  loneDigit,
  lowestDigit,
  maskOf,
  unionOf,
} from '../model/mask'
import type { Position } from '../model/position'
import type { Constraint } from '../model/rules/definition'
import type { Cell, Digit, Mask } from '../model/vocabulary'

/** A digit for each of a constraint's cells, filled ones too. */
export type Way = readonly Digit[]

export interface Ways {
  /** All of them, in order, unless they are more than `MOST_WAYS`. */
  readonly all?: readonly Way[]
  /** For each cell, the digits that some way has there. One that is too hard to settle stays. */
  readonly kept: readonly Mask[]
  /** The digits that every way puts in an empty cell. */
  readonly needed: Mask
}

const MOST_WAYS = 200

/** For one question about one constraint. */
const MOST_NODES = 2000

/** Each cell's candidates, or its digit. */
export const optionsIn = ({ digits, candidates }: Position, cells: readonly Cell[]): Mask[] =>
  cells.map((cell) => (digits[cell] ? digitBit(digits[cell]) : candidates[cell]))

/** What is left to each cell once the one at `slot` takes a digit. */
export const afterChoosing = (
  layout: Layout,
  cells: readonly Cell[],
  masks: ArrayLike<Mask>,
  slot: number,
  digit: Digit,
): Int32Array =>
  Int32Array.from(cells, (cell, i) =>
    i === slot ? digitBit(digit) : masks[i] & ~layout.barredIn(cell, cells[slot], digit),
  )

/** Up to `most` ways, by backtracking on the cell with the fewest digits. Undefined if that takes too long. */
function someWays(
  layout: Layout,
  constraint: Constraint,
  start: readonly Mask[],
  most: number,
): Way[] | undefined {
  const { cells } = constraint
  const ways: Way[] = []
  let nodes = MOST_NODES
  const extend = (masks: Int32Array, open: readonly number[]): void => {
    if (--nodes < 0 || masks.includes(0) || constraint.narrow?.(masks) === false) return
    const digits = Array.from(masks, loneDigit)
    if (!constraint.allows(digits) || !isWithinBounds(constraint, masks)) return
    if (open.length === 0) return void ways.push(digits)
    const slot = open.reduce((a, b) => (countBits(masks[b]) < countBits(masks[a]) ? b : a))
    const rest = open.filter((other) => other !== slot)
    for (const digit of digitsOf(masks[slot])) {
      if (ways.length < most) extend(afterChoosing(layout, cells, masks, slot, digit), rest)
    }
  }
  extend(Int32Array.from(start), [...cells.keys()])
  return nodes < 0 ? undefined : ways
}

function isWithinBounds({ cells, equations = [] }: Constraint, masks: Int32Array): boolean {
  return equations.every(({ terms, total }) => {
    let [least, most] = [0, 0]
    for (const [cell, weight] of terms) {
      const mask = masks[cells.indexOf(cell)]
      const [low, high] = [weight * lowestDigit(mask), weight * highestDigit(mask)]
      least += Math.min(low, high)
      most += Math.max(low, high)
    }
    return least <= total && total <= most
  })
}

const inOrder = (a: Way, b: Way): number => a.reduce((by, digit, i) => by || digit - b[i], 0)

/** For each cell, the digits that these ways have there. */
export const keptBy = (ways: readonly Way[], { cells }: Constraint): Mask[] =>
  cells.map((_, i) => ways.reduce((mask, way) => mask | digitBit(way[i]), 0))

function findWays(position: Position, constraint: Constraint, masks: readonly Mask[]): Ways {
  const { layout, digits } = position
  const isEmpty = constraint.cells.map((cell) => !digits[cell])
  const newIn = (way: Way): Mask =>
    unionOf(way.map((digit, i) => (isEmpty[i] ? digitBit(digit) : 0)))
  const commonTo = (ways: readonly Way[]): Mask =>
    ways.reduce((mask, way) => mask & newIn(way), unionOf(masks))
  const first = someWays(layout, constraint, masks, MOST_WAYS + 1)
  if (first && first.length <= MOST_WAYS)
    return {
      all: first.sort(inOrder),
      kept: keptBy(first, constraint),
      needed: first.length > 0 ? commonTo(first) : 0,
    }

  // Too many to list, so each doubtful candidate and digit gets a search for one way of its own.
  const found = first ?? []
  const kept = keptBy(found, constraint)
  const hasWay = (within: readonly Mask[]): boolean => {
    const ways = someWays(layout, constraint, within, 1)
    for (const way of ways ?? []) {
      found.push(way)
      way.forEach((digit, i) => (kept[i] |= digitBit(digit)))
    }
    return ways?.length !== 0
  }
  masks.forEach((mask, i) => {
    for (const bit of digitsOf(mask).map(digitBit)) {
      if (!(kept[i] & bit) && hasWay(masks.with(i, bit))) kept[i] |= bit
    }
  })
  const isNeeded = (bit: Mask): boolean =>
    (commonTo(found) & bit) !== 0 &&
    !hasWay(masks.map((mask, i) => (isEmpty[i] ? mask & ~bit : mask)))
  return { kept, needed: unionOf(digitsOf(commonTo(found)).map(digitBit).filter(isNeeded)) }
}

const last = new WeakMap<Constraint, { key: string; ways: Ways }>()

/** They are worked out again only when the constraint's own cells have changed. */
export function waysOf(position: Position, constraint: Constraint): Ways {
  const { cells } = constraint
  const key = String(cells.map((cell) => position.candidates[cell] || -position.digits[cell]))
  let known = last.get(constraint)
  if (known?.key !== key) {
    known = { key, ways: findWays(position, constraint, optionsIn(position, cells)) }
    last.set(constraint, known)
  }
  return known.ways
}

/** The digits that a way rules out of a cell, which may be one of its own. */
export function barredByWay(layout: Layout, { cells }: Constraint, way: Way, cell: Cell): Mask {
  return cells.reduce(
    (barred, own, i) =>
      barred | (own === cell ? ~digitBit(way[i]) : layout.barredIn(cell, own, way[i])),
    0,
  )
}

/** Whether a way of one constraint can stand beside some way of another. */
export function fitsBeside(
  layout: Layout,
  own: Constraint,
  way: Way,
  other: Constraint,
  others: readonly Way[],
): boolean {
  const barred = other.cells.map((cell) => barredByWay(layout, own, way, cell))
  return others.some((each) => each.every((digit, i) => !(barred[i] & digitBit(digit))))
}

const MOST_SETS = 300

/** The sets of digits, each ascending, that can fill a constraint's empty cells, unless they are too many to find. */
export function combinationsOf(position: Position, constraint: Constraint): Digit[][] | undefined {
  const { layout, digits } = position
  const empty = constraint.cells.filter((cell) => !digits[cell])
  const { all } = waysOf(position, constraint)
  if (all) {
    const sets = all.map((way) => ascending(way.filter((_, i) => !digits[constraint.cells[i]])))
    return [...new Map(sets.map((set) => [String(set), set])).values()].sort(inOrder)
  }
  if (!empty.every((a, i) => empty.slice(0, i).every((b) => layout.sees(a, b)))) return undefined
  const masks = optionsIn(position, constraint.cells)
  const sets = subsetsOf(
    digitsOf(unionOf(empty.map((cell) => position.candidates[cell]))),
    empty.length,
  )
  return sets?.filter((set) => {
    const within = masks.map((mask, i) => (digits[constraint.cells[i]] ? mask : mask & maskOf(set)))
    return someWays(layout, constraint, within, 1)?.length !== 0
  })
}

function subsetsOf(digits: readonly Digit[], count: number): Digit[][] | undefined {
  let sets: Digit[][] = [[]]
  for (let left = count; left > 0 && sets.length <= MOST_SETS; left--) {
    const choices = digits.slice(0, digits.length - left + 1)
    sets = sets.flatMap((set) =>
      choices.filter((digit) => digit > (set.at(-1) ?? 0)).map((digit) => [...set, digit]),
    )
  }
  return sets.length <= MOST_SETS ? sets : undefined
}

/** Whether a constraint would need a digit even if its cells could hold anything. */
export function alwaysNeeds(layout: Layout, constraint: Constraint, digit: Digit): boolean {
  const masks = constraint.cells.map(() => layout.geometry.allDigits & ~digitBit(digit))
  return someWays(layout, constraint, masks, 1)?.length === 0
}
