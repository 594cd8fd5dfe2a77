import { ascending } from '../../../../src-shared/model/geometry'
import type { Point } from '../../../../src-shared/model/rules/shape'
import type { Cell } from '../../../../src-shared/model/vocabulary'
import { selection } from '../../../board/selection.svelte'
import { isEraseKey } from '../../../services/keys'
import { workspace } from '../../../services/workspace.svelte'
import { removing, toggling, type Form } from '../clues'
import { outcome } from '../outcome.svelte'
import { cellUnder } from '../spots'
import type { Key, Tool } from './tool'

/** Makes a clue of the selected cells, which need not touch. */
export class AreaTool implements Tool {
  readonly help = [
    'Select its cells by dragging, or with [Shift] and clicks, then add it.',
    '[Shift] with the arrows selects, and [Enter] adds it.',
  ] as const
  readonly preview = {}

  constructor(private readonly form: Form) {}

  press(): boolean {
    return false
  }

  add(): void {
    const { cells, cursor } = selection
    if (cells.length < 2) outcome.refuse('select two cells or more first')
    else if (outcome.apply(toggling(outcome.clues, this.form, ascending(cells))))
      selection.set([cursor])
  }

  removeAt(at: Point): void {
    this.remove(cellUnder(workspace.puzzle.size, at))
  }

  key(key: Key): boolean {
    if (key.name === 'Enter') this.add()
    else if (isEraseKey(key.name)) this.remove(selection.cursor)
    else return false
    return true
  }

  private remove(cell: Cell | undefined): void {
    const holding = outcome.clues.filter(
      ({ form, cells }) => form === this.form && cells.some((each) => each === cell),
    )
    outcome.apply(removing(holding.slice(-1)))
  }
}
