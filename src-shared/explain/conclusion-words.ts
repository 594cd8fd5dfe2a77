import type { Conclusions } from '../model/step'
import { conclusionCode, inBatches } from './conclusion'
import type { Phrases } from './phrases'
import { clauses, say, type Words } from './words'

/** `r1c1 is 3`, or `5 leaves r4c3 and r9c8`. */
export function conclusionWords({ place, eliminate }: Conclusions, phrases: Phrases): Words {
  const parts = [
    ...place.map(
      ([cell, digit]) => say`${phrases.cell(cell, 'placed')} is ${phrases.digit(digit)}`,
    ),
    ...inBatches(eliminate).map(({ digits, cells }) => {
      const verb = digits.length > 1 ? 'leave' : 'leaves'
      return say`${phrases.digits(digits)} ${verb} ${phrases.cells(cells, 'eliminated')}`
    }),
  ]
  return clauses(parts, parts.length > 2 ? '; ' : ', ')
}

/** A notation with its `=>`, where it has both an argument and a conclusion. */
export const withConclusions = (code: string, conclusions: Conclusions, phrases: Phrases): string =>
  [code, conclusionCode(conclusions, phrases.geometry.size, phrases.symbols)]
    .filter(Boolean)
    .join(' => ')
