import { explain } from '../../src-shared/explain/explain'
import { explainSupposition } from '../../src-shared/explain/supposition'
import type { Supposition } from '../../src-shared/model/consequences'
import type { Position } from '../../src-shared/model/position'
import { assumedCandidate, type Step } from '../../src-shared/model/step'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Candidate, Cell, Digit } from '../../src-shared/model/vocabulary'
import { innerSteps } from '../../src-shared/model/path'
import { Walkthrough } from '../steps/walkthrough.svelte'

export interface SupposedDigit {
  readonly digit: Digit
  /** Its place in the order of the singles. The supposition's is 0. */
  readonly number: number
  /** There is a contradiction, which does not need it. */
  readonly isSpare: boolean
}

/** One supposition as it is being looked at: with all its singles, or as the proof that some of them make. */
export class Trial {
  showsProof = $state(false)
  readonly candidate: Candidate
  readonly refutation: Step | undefined
  readonly singles: number
  /** How many of them the contradiction needs. */
  readonly needed: number
  /** The singles fill the grid. */
  readonly solves: boolean
  readonly supposed: ReadonlyMap<Cell, SupposedDigit>
  private readonly all: Walkthrough
  private readonly proof: Walkthrough | undefined

  constructor({ followed, refutation }: Supposition, position: Position, symbols: SymbolSet) {
    const needed = refutation && innerSteps(refutation).map(({ place }) => place[0][0])
    this.candidate = assumedCandidate(followed.assume)
    this.refutation = refutation
    this.singles = followed.steps.length
    this.needed = needed?.length ?? 0
    this.supposed = new Map(
      [this.candidate, ...followed.steps.map(({ place }) => place[0])].map(
        ([cell, digit], number) => [
          cell,
          { digit, number, isSpare: number > 0 && needed?.includes(cell) === false },
        ],
      ),
    )
    this.solves = position.digits.every((digit, cell) => digit > 0 || this.supposed.has(cell))
    this.all = new Walkthrough(explainSupposition(followed, position, symbols))
    this.proof = refutation && new Walkthrough(explain(refutation, position, symbols))
  }

  get walkthrough(): Walkthrough {
    return (this.showsProof && this.proof) || this.all
  }

  /** Whether the supposed digits stand in their cells. An argument draws them on the candidates. */
  get fillsCells(): boolean {
    return this.walkthrough === this.all && this.all.index < 0
  }
}
