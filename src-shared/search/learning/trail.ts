import type { Literal } from './encoding'

/** Why a literal holds: one of the kinds below in the low bits, and above them which one. */
export type Antecedent = number

export const GUESS = 0
/** A literal that excludes it. */
export const RIVAL = 1
/** A clause whose other literals are all false. */
export const CLAUSE = 2
/** A cardinality constraint that has as many true literals as it may. */
export const FULL = 3
/** A cardinality constraint that has no more literals left than it needs. */
export const SHORT = 4
/** A sum, given the candidates that its cells had lost. */
export const SUM = 5

export const reasonOf = (kind: number, which: number): Antecedent => (which << 3) | kind

/** The literals that hold, in the order found, each with its reason and its depth in guesses. */
export class LiteralTrail {
  /** For each literal: 1 if it holds, -1 if its opposite does, and otherwise 0. */
  readonly values: Int8Array
  readonly literals: Int32Array
  length = 0
  /** Where each guess stands. */
  readonly guesses: number[] = []
  // These three are by variable.
  readonly depths: Int32Array
  readonly reasons: Int32Array
  readonly places: Int32Array

  constructor(variableCount: number) {
    this.values = new Int8Array(2 * variableCount)
    this.literals = new Int32Array(variableCount)
    this.depths = new Int32Array(variableCount)
    this.reasons = new Int32Array(variableCount)
    this.places = new Int32Array(variableCount)
  }

  push(literal: Literal, reason: Antecedent): void {
    const variable = literal >> 1
    this.values[literal] = 1
    this.values[literal ^ 1] = -1
    this.depths[variable] = this.guesses.length
    this.reasons[variable] = reason
    this.places[variable] = this.length
    this.literals[this.length++] = literal
  }
}
