import type { Tie } from '../model/layout'
import { digitsOf, loneDigit, maskOf, unionOf } from '../model/mask'
import type { Constraint } from '../model/rules/definition'
import type { Cell, Digit, Mask } from '../model/vocabulary'

/** Candidates that a propagator may read and narrow. A filled cell keeps its digit's bit. */
export interface Candidates {
  readonly masks: Int32Array
  /** Whether each removal will be traced to the propagator's own cells, so may rest on no other. */
  readonly isTraced: boolean
  /** Leaves a cell only the digits in `keep`. False if that is a contradiction. */
  narrow(cell: Cell, keep: Mask): boolean
}

/** A rule over some cells, which is applied again whenever one of them loses a candidate. */
export interface Propagator {
  readonly cells: Int32Array
  /** Removes candidates that cannot meet the rule. False if it cannot be met at all. */
  apply(candidates: Candidates): boolean
}

/** Two tied cells: a digit stays while the other cell has one that it allows (arc consistency). */
export function tiePropagator(cell: Cell, { cell: other, barred }: Tie): Propagator {
  return {
    cells: Int32Array.of(cell, other),
    apply(candidates) {
      const { masks } = candidates
      const supported = digitsOf(masks[cell]).filter((digit) => masks[other] & ~barred[digit])
      const allowed = unionOf(supported.map((digit) => ~barred[digit]))
      return candidates.narrow(cell, maskOf(supported)) && candidates.narrow(other, allowed)
    },
  }
}

/** Any constraint, from its definition: each digit is tried beside those known (forward checking). */
export function testPropagator(constraint: Constraint): Propagator {
  const { cells } = constraint
  return {
    cells: Int32Array.from(cells),
    apply(candidates) {
      const { masks } = candidates
      const known = (): Digit[] => cells.map((cell) => loneDigit(masks[cell]))
      return (
        cells.every((cell, i) => {
          const digits = known()
          const fitting = digitsOf(masks[cell]).filter((d) => constraint.allows(digits.with(i, d)))
          return candidates.narrow(cell, maskOf(fitting))
        }) && constraint.allows(known())
      )
    },
  }
}
