import { digitBit, digitsOf, unionOf } from '../model/mask'
import { cellName } from '../model/notation'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import { candidatesOf, isCoverTruth, type ParsedTruth } from '../model/truth'
import type { Cell, Fault } from '../model/vocabulary'
import type { Options } from './cover'
import { escapesFrom, evenPairings, pairsAmong, type Pairing } from './pairings'
import { forcingFault, metFault } from './pattern'

/**
 * Give each deadly cell two digits, so that every house has a digit in two of its pairs or in none.
 * If a solution kept to the pairs, each cell could take its other digit and every house would hold
 * what it held before: a second solution. So with one solution some cell leaves its pair, and that
 * is one more truth beside those cited.
 */
export function deadlyFault(position: Position, step: Step, truths: readonly ParsedTruth[]): Fault {
  const { deadly } = step
  if (!step.assumesUnique) return 'it names a deadly pattern without assuming one solution'
  if (!deadly?.length) return 'it assumes one solution but names no deadly pattern'
  const misnamed = cellsFault(position, deadly)
  if (misnamed) return misnamed
  if (!truths.every(isCoverTruth)) return 'a deadly pattern rests on no sums'
  const met = metFault(position, step, truths)
  if (met) return met

  const sets = truths.map((truth) => candidatesOf(position, truth))
  let fault: Fault
  for (const pairing of likelyPairings(position, deadly)) {
    if (!isExchangeable(position, deadly, pairing)) continue
    const found = escapeFault(position, step, escapesFrom(position, deadly, pairing), sets)
    if (!found) return undefined
    fault ??= found
  }
  return fault ?? 'the digits of the deadly cells cannot be exchanged in every house'
}

function cellsFault({ layout, givens, size }: Position, cells: readonly Cell[]): Fault {
  if (!layout.isClassic) return 'exchanging digits could break a cage'
  if (!cells.every((cell) => cell in givens)) return 'a deadly cell is outside the grid'
  if (new Set(cells).size < cells.length) return 'a deadly cell is named twice'
  const given = cells.find((cell) => givens[cell] !== 0)
  return given === undefined ? undefined : `${cellName(size, given)} is a given and cannot change`
}

/** One pair throughout, which may include digits since placed or removed; then pairs that differ. */
function* likelyPairings(position: Position, cells: readonly Cell[]): Generator<Pairing> {
  const { digits, candidates } = position
  const held = cells.map((cell) => (digits[cell] ? digitBit(digits[cell]) : candidates[cell]))
  for (const pair of pairsAmong(unionOf(held))) {
    if (held.every((mask) => mask & pair)) yield cells.map(() => pair)
  }
  yield* evenPairings(position, cells)
}

function isExchangeable(position: Position, cells: readonly Cell[], pairing: Pairing): boolean {
  const counts = new Uint8Array(position.geometry.houses.length * position.size)
  cells.forEach((cell, i) => {
    for (const house of position.geometry.housesOf[cell]) {
      for (const digit of digitsOf(pairing[i])) counts[house * position.size + digit - 1]++
    }
  })
  return counts.every((count) => count === 0 || count === 2)
}

/** Why denying a conclusion leaves a way out of the pattern, or what the step could do without. */
function escapeFault(
  position: Position,
  step: Step,
  escapes: Options,
  cited: readonly Options[],
): Fault {
  if (escapes.length === 0) return 'the deadly pattern cannot be avoided'
  const names = [...step.because, 'the deadly pattern']
  return forcingFault(
    position,
    step,
    [...cited, escapes],
    names,
    'the deadly pattern does not decide',
  )
}
