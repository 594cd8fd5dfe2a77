import { countBits, digitBit, digitsOf, maskOf } from '../model/mask'
import type { UniquenessPattern } from '../model/patterns/uniqueness'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import type { Premises } from '../model/technique'
import { isCoverTruth, type ParsedTruth } from '../model/truth'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import { proveByTruths } from './cover'
import { type ProofBudget, refuse } from './fault'

/**
 * Give each deadly cell two digits, so that every house has a digit in two of its pairs or in none.
 * If a solution kept to the pairs, each cell could take its other digit and every house would hold
 * what it held before: a second solution. So with one solution some cell leaves its pair, and that
 * is one more truth beside those cited.
 */
export function proveByUniqueness(
  position: Position,
  step: Step,
  truths: readonly ParsedTruth[],
  premises: Premises,
  budget: ProofBudget,
): void {
  const { deadly, pattern } = step
  if (!step.assumesUnique) refuse({ code: 'uniqueness-unstated' })
  if (!deadly?.length || pattern.kind !== 'deadly') refuse({ code: 'no-deadly-cells' })
  if (!truths.every(isCoverTruth)) refuse({ code: 'deadly-with-sums' })
  const escapes = provedEscapes(position, deadly, pattern, premises)
  proveByTruths(position, step, truths, budget, escapes)
}

type Pairing = Pick<UniquenessPattern, 'pair' | 'escapes'>

/** The escapes, of which one must hold, from cells that are shown to be deadly. */
export function provedEscapes(
  position: Position,
  cells: readonly Cell[],
  pattern: Pairing,
  { unique }: Premises,
): Candidate[] {
  if (!unique) refuse({ code: 'uniqueness-unproved' })
  if (!position.layout.isClassic) refuse({ code: 'not-classic' })
  const pairs = pairsOf(position, cells, pattern)
  if (!isExchangeable(position, pairs)) refuse({ code: 'not-exchangeable' })
  // The second solution would be one of the givens, but of the position only if that still allows it.
  for (const [cell, pair] of unique === 'position' ? pairs : []) {
    if (pair & ~position.candidates[cell]) refuse({ code: 'deadly-incomplete', cell })
  }
  const escapes = escapesOf(position, cells, pattern)
  return escapes.length > 0 ? escapes : refuse({ code: 'no-escape' })
}

/** The candidates by which the deadly cells could leave their pairs. */
export const escapesOf = (
  position: Position,
  cells: readonly Cell[],
  pattern: Pairing,
): Candidate[] =>
  [...pairsOf(position, cells, pattern)].flatMap(([cell, pair]) =>
    position.candidatesIn([cell], ~pair),
  )

/** The pattern's one pair, or in a grave what each cell has beside the stated escapes. */
function pairsOf(
  { givens, candidates }: Position,
  cells: readonly Cell[],
  { pair, escapes }: Pairing,
): Map<Cell, Mask> {
  const pairs = new Map<Cell, Mask>()
  for (const cell of cells) {
    if (!(cell in givens)) refuse({ code: 'unknown-cell', cell })
    if (pairs.has(cell)) refuse({ code: 'repeated-cell', cell })
    if (givens[cell]) refuse({ code: 'deadly-given', cell })
    const extras = maskOf(escapes.flatMap(([at, digit]) => (at === cell ? digit : [])))
    pairs.set(cell, pair ? maskOf(pair) : candidates[cell] & ~extras)
  }
  return pairs
}

function isExchangeable(position: Position, pairs: ReadonlyMap<Cell, Mask>): boolean {
  const { geometry, size, digits, candidates } = position
  const counts = new Uint8Array(geometry.houses.length * size)
  for (const [cell, pair] of pairs) {
    const held = digits[cell] ? digitBit(digits[cell]) : candidates[cell]
    if (countBits(pair) !== 2 || pair & ~geometry.allDigits || !(held & pair)) return false
    for (const house of geometry.housesOf[cell]) {
      for (const digit of digitsOf(pair)) counts[house * size + digit - 1]++
    }
  }
  return counts.every((count) => count === 0 || count === 2)
}
