import { cellName, cellsCode } from '../model/notation'
import type { Conclusions } from '../model/step'
import { symbolOf, type SymbolSet } from '../model/symbols'
import type { Candidate, Cell, Digit } from '../model/vocabulary'

/** `158`, with commas where a digit can take two characters. */
export function digitsCode(digits: readonly Digit[], size: number, symbols: SymbolSet): string {
  return digits
    .map((digit) => symbolOf(symbols, digit))
    .join(symbols === 'numbers' && size > 9 ? ',' : '')
}

/** `r1c1=3`, or `r4c3,r9c8<>5`. */
export function conclusionCode(
  { place, eliminate, proves = [] }: Conclusions,
  size: number,
  symbols: SymbolSet,
): string {
  const names = proves.map(({ name }) => name)
  return [
    ...place.map(([cell, digit]) => `${cellName(size, cell)}=${symbolOf(symbols, digit)}`),
    ...inBatches(eliminate).map(
      ({ digits, cells }) => `${cellsCode(size, cells)}<>${digitsCode(digits, size, symbols)}`,
    ),
    ...(names.length > 2 ? [`${names[0]}-${names[names.length - 1]}`] : names),
  ].join(', ')
}

/** Some digits that all leave the same cells. */
export interface DigitsAndCells {
  readonly digits: readonly Digit[]
  readonly cells: readonly Cell[]
}

/** Candidates digit by digit, or cell by cell where that takes fewer batches. */
export function inBatches(candidates: readonly Candidate[]): DigitsAndCells[] {
  const byDigit = sharing(candidates.map(([cell, digit]) => [digit, cell]))
  const byCell = sharing(candidates)
  return byCell.length < byDigit.length
    ? byCell.map(([cells, digits]) => ({ digits, cells }))
    : byDigit.map(([digits, cells]) => ({ digits, cells }))
}

/** The keys that are paired with the same values, each time with those values. */
export function sharing(
  pairs: readonly (readonly [key: number, value: number])[],
): [keys: number[], values: number[]][] {
  const valuesOf = new Map<number, number[]>()
  for (const [key, value] of pairs.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    valuesOf.set(key, [...(valuesOf.get(key) ?? []), value])
  }
  const groups = new Map<string, [number[], number[]]>()
  for (const [key, values] of valuesOf) {
    groups.set(values.join(), [[...(groups.get(values.join())?.[0] ?? []), key], values])
  }
  return [...groups.values()]
}
