import type { Point } from '../../../../src-shared/model/rules/shape'
import type { Cell } from '../../../../src-shared/model/vocabulary'
import { selection } from '../../../board/selection.svelte'
import { isEraseKey } from '../../../services/keys'
import { workspace } from '../../../services/workspace.svelte'
import { removing, type Form, type Placed } from '../clues'
import { outcome } from '../outcome.svelte'
import { cellUnder } from '../spots'
import { cellsPassed } from '../stroke'
import type { Key, Tool } from './tool'

const cluesIn = (cells: readonly Cell[]): Placed[] =>
  outcome.clues.filter((clue) => clue.form.site === 'cell' && cells.includes(clue.cells[0]))

/** Marks single cells. */
export class CellTool implements Tool {
  readonly help = [
    'Click or drag over cells, and again to unmark them.',
    '[Space] marks the selected cells, or unmarks them.',
  ] as const
  readonly preview = {}
  /** A drag goes on as it began, and is one step to undo. */
  private isMarking = true

  constructor(private readonly form: Form) {}

  press(at: Point, isModified: boolean): boolean {
    const cell = cellUnder(workspace.puzzle.size, at)
    if (cell === undefined || isModified) return false
    selection.set([cell])
    this.toggle([cell])
    return true
  }

  drag(from: Point, to: Point): void {
    this.mark(cellsPassed(workspace.puzzle.size, from, to), true)
  }

  removeAt(at: Point): void {
    const cell = cellUnder(workspace.puzzle.size, at)
    if (cell !== undefined) outcome.apply(removing(cluesIn([cell])))
  }

  key(key: Key): boolean {
    if (key.name === 'Space' || key.name === 'Enter') this.toggle(selection.cells)
    else if (isEraseKey(key.name)) outcome.apply(removing(cluesIn(selection.cells)))
    else return false
    return true
  }

  private ownIn(cells: readonly Cell[]): Placed[] {
    return cluesIn(cells).filter(({ form }) => form === this.form)
  }

  private toggle(cells: readonly Cell[]): void {
    this.isMarking = this.ownIn(cells).length < cells.length
    this.mark(cells, false)
  }

  private mark(cells: readonly Cell[], amends: boolean): void {
    const bare = cells.filter((cell) => this.ownIn([cell]).length === 0)
    const add = bare.map((cell) => this.form.make([cell], []))
    const edit = this.isMarking ? { ...removing(cluesIn(bare)), add } : removing(this.ownIn(cells))
    outcome.apply(edit, amends)
  }
}
