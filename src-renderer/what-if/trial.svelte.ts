import { explain } from '../../src-shared/explain/explain'
import { explainSupposition } from '../../src-shared/explain/supposition'
import type { Supposition } from '../../src-shared/model/consequences'
import type { Position } from '../../src-shared/model/position'
import { assumedCandidate, type Step } from '../../src-shared/model/step'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
import { innerSteps } from '../../src-shared/model/path'
import { Walkthrough } from '../steps/walkthrough.svelte'
import { type SupposedDigit, supposedDigits } from './supposed'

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

  constructor(supposition: Supposition, position: Position, symbols: SymbolSet) {
    const { followed, refutation } = supposition
    this.candidate = assumedCandidate(followed.assume)
    this.refutation = refutation
    this.singles = followed.steps.length
    this.needed = refutation ? innerSteps(refutation).length : 0
    this.supposed = supposedDigits(supposition)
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
