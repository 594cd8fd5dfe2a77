import type { Point } from '../../../../src-shared/model/rules/shape'
import { selection } from '../../../board/selection.svelte'
import { isEraseKey } from '../../../services/keys'
import { workspace } from '../../../services/workspace.svelte'
import { cluesAt, removing, toggling, type Form } from '../clues'
import { outcome } from '../outcome.svelte'
import { cellBeside, cellUnder, spotsOf, spotUnder, type Spot } from '../spots'
import { ChosenOption } from './option.svelte'
import type { Key, Preview, Tool } from './tool'

/** Puts a dot, a letter or a sign between two cells. */
export class EdgeTool implements Tool {
  readonly option: ChosenOption
  private readonly size = workspace.puzzle.size
  private readonly spots = spotsOf(this.size, 'edge')
  private target: Spot | undefined = $state.raw()

  constructor(private readonly form: Form) {
    this.option = new ChosenOption(form)
  }

  get help(): Tool['help'] {
    const { order } = this.form
    return [
      `Click an edge, and again to ${order ? 'turn it' : 'remove it'}.`,
      `[Shift] with an arrow marks that side of the cell. ${order ?? ''}`,
    ]
  }

  get preview(): Preview {
    return { target: this.target }
  }

  hover(at: Point | undefined): void {
    this.target = at && this.edgeUnder(at)
  }

  press(at: Point): boolean {
    const edge = this.edgeUnder(at)
    if (!edge) return false
    const { clues } = outcome
    // Asked for as it stands, a sign turns, however often it is clicked.
    const standing = cluesAt(clues, this.form, edge.cells).find(({ form }) => form === this.form)
    outcome.apply(this.option.on(toggling(clues, this.form, (standing ?? edge).cells)))
    selection.set([cellUnder(this.size, at) ?? edge.cells[0]])
    return true
  }

  removeAt(at: Point): void {
    const edge = this.edgeUnder(at)
    if (edge) outcome.apply(removing(cluesAt(outcome.clues, this.form, edge.cells)))
  }

  key(key: Key): boolean {
    const { clues } = outcome
    const { cursor, cells: selected } = selection
    if (key.move && key.isShifted) {
      const beside = cellBeside(this.size, cursor, key.move)
      if (beside === undefined) outcome.refuse('that side of the cell is the edge of the grid')
      else outcome.apply(this.option.on(toggling(clues, this.form, [cursor, beside])))
    } else if (isEraseKey(key.name)) {
      const touching = clues.filter(
        ({ form, cells }) => form.site === 'edge' && cells.some((cell) => selected.includes(cell)),
      )
      outcome.apply(removing(touching))
    } else return false
    return true
  }

  /** The middle of a cell is no edge's, so that a click there can select it. */
  private edgeUnder(at: Point): Spot | undefined {
    return spotUnder(this.size, this.spots, at, 0.36)
  }
}
