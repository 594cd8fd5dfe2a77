import { range } from '../../src-shared/model/geometry'
import type { Digit } from '../../src-shared/model/vocabulary'

/** As many as fit on a line of the side pane. */
const MOST_SPELT_OUT = 9

/** Ascending digits: `2 5 8`. In a long list, three or more in a row are a range: `1–12 14 15`. */
export function digitList(digits: readonly Digit[]): string {
  if (digits.length <= MOST_SPELT_OUT) return digits.join(' ')
  const runs = digits
    .filter((digit) => !digits.includes(digit - 1))
    .map((first) => digits.filter((digit, i) => digit - i === first - digits.indexOf(first)))
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(' '))).join(' ')
}

export const digitsUpTo = (size: number): Digit[] => range(size).map((i) => i + 1)
