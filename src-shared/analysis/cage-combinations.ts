import { someCombination } from '../sums/combinations'
import { canFill } from '../sums/matching'
import { type CombinationPage, type PageRequest, pageStart, summaryOf } from '../sums/page'
import { bitsOf, countBits, digitsOf, maskOf, unionOf } from '../model/mask'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Mask } from '../model/vocabulary'

/** More sets than any sum has at 25x25. Only a large cage without a sum can be cut short. */
const MAX_TRIES = 150_000

/** The digit sets that a cage can still hold, its filled digits included. */
function setsOf(puzzle: Puzzle, cage: number): Mask[] {
  const { layout, digits, candidates } = Position.of(puzzle)
  if (!layout.cages[cage]) throw new Error(`The puzzle has no cage ${cage + 1}.`)
  const { cells, sum } = layout.cages[cage]
  const filled = cells.map((cell) => digits[cell]).filter(Boolean)
  const held = maskOf(filled)
  const open = cells.filter((cell) => !digits[cell]).map((cell) => candidates[cell])
  const left = sum === undefined ? sum : filled.reduce((rest, digit) => rest - digit, sum)

  const sets: Mask[] = []
  if (countBits(held) < filled.length || open.includes(0)) return sets
  let tries = 0
  someCombination(unionOf(open), open.length, left, (set) => {
    if (canFill(open, set)) sets.push(set | held)
    return ++tries === MAX_TRIES
  })
  return sets
}

export function cageCombinations(puzzle: Puzzle, cage: number, page: PageRequest): CombinationPage {
  const sets = setsOf(puzzle, cage)
  const crossedOut = new Set(page.crossedOut?.map(maskOf))
  const left = sets.filter((set) => !crossedOut.has(set))
  const holding = Array<number>(puzzle.size).fill(0)
  for (const set of left) for (const bit of bitsOf(set)) holding[bit]++
  const from = pageStart(sets.length, page)
  const combinations = sets.slice(from, from + page.limit).map(digitsOf)
  return { count: sets.length, from, combinations, ...summaryOf(left.length, holding) }
}
