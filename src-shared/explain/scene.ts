import type { Pattern } from '../model/patterns'
import type { Position } from '../model/position'
import type { Conclusions, Step } from '../model/step'
import type { SymbolSet } from '../model/symbols'
import { conclusionCode } from './conclusion'
import { conclusionWords } from './conclusion-words'
import type { Explanation } from './explanation'
import { Phrases } from './phrases'
import { type Phrase, say, type Words } from './words'

/** An explainer for each kind of pattern. It leaves the conclusions' discs and notation out. */
export type Explainers<P extends Pattern> = {
  readonly [Kind in P['kind']]: (pattern: P & { kind: Kind }, scene: Scene) => Explanation
}

/** A step in its position. */
export class Scene extends Phrases {
  constructor(
    readonly step: Step,
    /** The position before the step. */
    position: Position,
    symbols: SymbolSet,
    /** Explains a step inside this one. */
    readonly explainInner: (step: Step, position: Position) => Explanation,
  ) {
    super(position, symbols)
  }

  /** The same step, seen from a position part-way through its argument. */
  at(position: Position): Scene {
    return new Scene(this.step, position, this.symbols, this.explainInner)
  }

  conclusion(conclusions: Conclusions = this.step): Words {
    return conclusionWords(conclusions, this)
  }

  /** `5 leaves r4c3, which sees both`: the eliminations, and what their cells see. */
  eliminationsSeeing(seen: Phrase, eliminate = this.step.eliminate): Words {
    const verb = eliminate.every(([cell]) => cell === eliminate[0][0]) ? 'sees' : 'see'
    return say`${this.conclusion({ place: [], eliminate })}, which ${verb} ${seen}`
  }

  conclusionCode(conclusions: Conclusions = this.step): string {
    return conclusionCode(conclusions, this.geometry.size, this.symbols)
  }
}
