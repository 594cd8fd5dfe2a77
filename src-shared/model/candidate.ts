import type { Layout } from './layout'
import { digitBit } from './mask'
import type { Candidate, Cell, Digit } from './vocabulary'

/** A candidate as one positive number, for sets and maps. */
export const keyOf = (cell: Cell, digit: Digit): number => cell * 32 + digit

export const candidateAt = (key: number): Candidate => [key >> 5, key & 31]

export const isSame = (a: Candidate, b: Candidate): boolean => a[0] === b[0] && a[1] === b[1]

export const isAmong = (candidate: Candidate, candidates: readonly Candidate[]): boolean =>
  candidates.some((each) => isSame(each, candidate))

/** Whether two candidates cannot both hold: they share a cell, or a rule keeps them apart. */
export function excludes(layout: Layout, a: Candidate, b: Candidate): boolean {
  if (a[0] === b[0]) return a[1] !== b[1]
  if (layout.hasTies) return (layout.barredIn(b[0], a[0], a[1]) & digitBit(b[1])) !== 0
  return a[1] === b[1] && layout.sees(a[0], b[0])
}

/** Each of the candidates once. */
export const distinct = (candidates: readonly Candidate[]): Candidate[] => [
  ...new Map(candidates.map((candidate) => [keyOf(...candidate), candidate])).values(),
]
