import { SvelteSet } from 'svelte/reactivity'
import type { Explanation, Inference } from '../../src-shared/explain/explanation'
import type { Shape } from '../../src-shared/explain/shapes'
import { shapesAt, visibleLines, type ArgumentLine } from './argument-lines'

/** A reader's place in one explanation: the whole picture, or a line of its argument. */
export class Walkthrough {
  /** -1 stands for the whole picture. */
  index = $state(-1)
  private readonly toggled = new SvelteSet<Inference>()
  readonly lines: readonly ArgumentLine[]
  readonly shapes: readonly Shape[]

  constructor(readonly explanation: Explanation) {
    const argument = $derived(explanation.argument?.() ?? [])
    this.lines = $derived(visibleLines(argument, this.toggled))
    this.shapes = $derived(this.index < 0 ? explanation.shapes : shapesAt(this.lines[this.index]))
  }

  /** Past either end, the whole picture comes back. */
  move(by: number): void {
    const index = this.index + by
    this.index = index < this.lines.length ? Math.max(-1, index) : -1
  }

  /** Folds or unfolds a line's inner argument, or shuts the argument that the line is in. */
  fold(index = this.index): void {
    const line = this.lines[index]
    const folded = line?.inference.inner ? line : line?.parent
    if (!folded) return
    this.index = this.lines.indexOf(folded)
    if (!this.toggled.delete(folded.inference)) this.toggled.add(folded.inference)
  }
}
