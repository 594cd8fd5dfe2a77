import { cellName } from '../../../../src-shared/model/notation'
import type { Point } from '../../../../src-shared/model/rules/shape'
import type { Cell } from '../../../../src-shared/model/vocabulary'
import { counted } from '../../../../src-shared/text'
import { selection } from '../../../board/selection.svelte'
import { isEraseKey } from '../../../services/keys'
import { workspace } from '../../../services/workspace.svelte'
import { removing, type Form, type Placed } from '../clues'
import { outcome } from '../outcome.svelte'
import { cellBeside, cellUnder } from '../spots'
import { cellsPassed, reaching, startStroke, strokeEdit, type Stroke } from '../stroke'
import { ChosenOption } from './option.svelte'
import type { Key, Preview, Tool } from './tool'

/** Draws a line through cells. */
export class LineTool implements Tool {
  readonly option: ChosenOption
  private stroke: Stroke | undefined = $state.raw()
  /** The press is on the cell that was selected already, and has not left it. */
  private isSecondClick = false

  constructor(private readonly form: Form) {
    this.option = new ChosenOption(form)
  }

  get help(): Tool['help'] {
    const { order } = this.form
    const branches = ' A drag from another one branches, unless you hold [Shift].'
    return [
      `Drag through its cells. ${order ? order + branches : 'End where you began for a loop.'}`,
      '[Space] on each cell, or [Shift] with the arrows, then [Enter].',
    ]
  }

  get preview(): Preview {
    const { stroke } = this
    if (!stroke) return {}
    const isWrong =
      stroke.cells.length > 1 && outcome.faultOf(this.option.on(strokeEdit(stroke))) !== undefined
    return { line: { cells: stroke.cells, isWrong } }
  }

  press(at: Point, isModified: boolean): boolean {
    const cell = cellUnder(workspace.puzzle.size, at)
    if (cell === undefined) return false
    this.end()
    this.isSecondClick = !isModified && String(selection.cells) === String(cell)
    this.start(cell, isModified)
    return true
  }

  drag(from: Point, to: Point): void {
    for (const cell of cellsPassed(workspace.puzzle.size, from, to)) {
      if (cell === this.stroke?.cells.at(-1)) continue
      this.isSecondClick = false
      this.reach(cell)
    }
  }

  release(): void {
    const [line] = this.stroke && this.isSecondClick ? this.linesThrough(selection.cursor) : []
    if (line?.form.kind === this.form.kind) outcome.apply(removing([line]))
    this.end()
  }

  removeAt(at: Point): void {
    this.remove(cellUnder(workspace.puzzle.size, at))
  }

  key(key: Key): boolean {
    const { stroke } = this
    const { cursor } = selection
    if (key.move && key.isShifted) {
      if (!stroke) this.start(cursor, false)
      this.reach(cellBeside(workspace.puzzle.size, cursor, key.move) ?? cursor)
    } else if (key.name === 'Space' || (key.name === 'Enter' && !stroke)) {
      if (stroke) this.reach(cursor)
      else this.start(cursor, key.isShifted)
    } else if (key.name === 'Enter') {
      this.reach(cursor)
      // One that is refused stays, to be mended.
      if (this.draw() || !outcome.refusal) this.stroke = undefined
    } else if (key.name === 'Backspace' && stroke && stroke.cells.length > 1) {
      this.reach(stroke.cells[stroke.cells.length - 2])
    } else if (isEraseKey(key.name)) {
      if (!this.cancel()) this.remove(cursor)
    } else return false
    return true
  }

  cancel(): boolean {
    if (!this.stroke) return false
    this.stroke = undefined
    outcome.say('Dropped the line.')
    return true
  }

  end(): void {
    this.draw()
    this.stroke = undefined
  }

  private draw(): boolean {
    const { stroke } = this
    return (
      stroke !== undefined &&
      stroke.cells.length > 1 &&
      outcome.apply(this.option.on(strokeEdit(stroke)))
    )
  }

  private start(cell: Cell, isApart: boolean): void {
    const { puzzle } = workspace
    this.stroke = startStroke(puzzle, isApart ? [] : outcome.clues, this.form, cell)
    selection.set([cell])
    outcome.say(`${this.stroke.trunk ? 'Branch' : 'Line'} from ${cellName(puzzle.size, cell)}.`)
  }

  private reach(cell: Cell): void {
    if (!this.stroke) return
    const { size } = workspace.puzzle
    this.stroke = reaching(size, this.stroke, cell)
    selection.set([cell])
    outcome.say(`To ${cellName(size, cell)}, ${counted(this.stroke.cells.length, 'cell')}.`)
  }

  /** Those of this tool's rule first, and then the latest. */
  private linesThrough(cell: Cell): Placed[] {
    const isOwn = ({ form }: Placed): number => Number(form.kind === this.form.kind)
    return outcome.clues
      .filter(({ form, cells }) => form.site === 'path' && cells.includes(cell))
      .sort((a, b) => isOwn(a) - isOwn(b))
      .reverse()
  }

  private remove(cell: Cell | undefined): void {
    if (cell !== undefined) outcome.apply(removing(this.linesThrough(cell).slice(0, 1)))
  }
}
