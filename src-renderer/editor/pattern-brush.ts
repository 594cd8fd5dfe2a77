import type { Cell } from '../../src-shared/model/vocabulary'
import { isAdditive } from '../services/keys'
import { workspace } from '../services/workspace.svelte'
import { editor } from './editor.svelte'
import { lineOfCells } from './line'

/** With the Pattern tool, a click or a drag marks cells, or clears them if it starts on a marked one. */
export class PatternBrush {
  private stroke: { readonly isMarking: boolean; hasChanged: boolean; last?: Cell } | undefined

  /** Always false, so that the board goes on to select the cells. */
  press({ cell, event }: { cell: Cell; event: PointerEvent }): boolean {
    const isPlain = event.button === 0 && !isAdditive(event)
    if (editor.tool === 'pattern' && isPlain)
      this.stroke = { isMarking: !editor.pattern.includes(cell), hasChanged: false }
    return false
  }

  /** A fast pointer skips cells, so each is joined to the last. The whole stroke is one step to undo. */
  reach(cell: Cell): void {
    const { stroke } = this
    if (!stroke) return
    const cells = lineOfCells(workspace.puzzle.size, stroke.last ?? cell, cell)
    stroke.last = cell
    if (editor.markPattern(cells, stroke.isMarking, stroke.hasChanged)) stroke.hasChanged = true
  }

  /** A stroke that leaves the board is not joined to where it comes back. */
  move({ target }: PointerEvent): void {
    if (this.stroke && !(target instanceof Element && target.closest('#board')))
      this.stroke.last = undefined
  }

  lift(): void {
    this.stroke = undefined
  }
}
