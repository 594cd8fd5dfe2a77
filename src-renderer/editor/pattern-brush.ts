import { untrack } from 'svelte'
import type { Cell } from '../../src-shared/model/vocabulary'
import { editor } from './editor.svelte'

/** With the Pattern tool, a click or a drag marks cells, or clears them if it starts on a marked one. */
export class PatternBrush {
  private stroke: { readonly isMarking: boolean; hasChanged: boolean } | undefined

  /** Always false, so that the board goes on to select the cells. */
  press({ cell, event }: { cell: Cell; event: PointerEvent }): boolean {
    const isPlain = event.button === 0 && !event.shiftKey && !event.ctrlKey && !event.metaKey
    if (editor.tool === 'pattern' && isPlain)
      this.stroke = { isMarking: !editor.pattern.includes(cell), hasChanged: false }
    return false
  }

  /** Takes the cells that the stroke has selected so far. The whole stroke is one step to undo. */
  paint(cells: readonly Cell[]): void {
    const { stroke } = this
    if (stroke && untrack(() => editor.markPattern(cells, stroke.isMarking, stroke.hasChanged)))
      stroke.hasChanged = true
  }

  lift(): void {
    this.stroke = undefined
  }
}
