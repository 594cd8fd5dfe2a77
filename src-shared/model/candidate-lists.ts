import { maskOf } from './mask'
import type { Candidate, Cell, Digit, Mask } from './vocabulary'

/** The cells of some candidates, each once. */
export const cellsAmong = (candidates: readonly Candidate[]): Cell[] => [
  ...new Set(candidates.map(([cell]) => cell)),
]

export const digitsAmong = (candidates: readonly Candidate[]): Mask =>
  maskOf(candidates.map(([, digit]) => digit))

export function digitsByCell(candidates: readonly Candidate[]): Map<Cell, Digit[]> {
  const digits = new Map<Cell, Digit[]>()
  for (const [cell, digit] of candidates) digits.set(cell, [...(digits.get(cell) ?? []), digit])
  return digits
}
