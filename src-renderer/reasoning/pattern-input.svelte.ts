import type { PatternParts } from '../../src-shared/model/argument'
import type { Geometry, House } from '../../src-shared/model/geometry'
import { geometryOf } from '../../src-shared/model/layout'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'
import type { Press } from '../board/press'
import { selection } from '../board/selection.svelte'
import { toggled } from './chain-edits'
import type { Drawing } from './drawing.svelte'
import { cellsAtKeyboard, type DrawingInput } from './input'

const NO_PARTS: PatternParts = { cells: [], houses: [], digits: [] }

/** Turns presses and keys into the cells, houses and digits of a pattern. */
export class PatternInput implements DrawingInput {
  /** What a press chooses: `cell`, or the noun of a kind of house. */
  noun = $state('cell')
  readonly geometry: Geometry
  /** Each noun, with its key if it has one. */
  readonly nouns: readonly { noun: string; key?: string }[]
  private isDragging = false

  constructor(private readonly drawing: Drawing) {
    this.geometry = geometryOf(drawing.player.puzzle)
    const keys = { row: 'R', column: 'C', box: 'B', extra: undefined }
    const byNoun = Map.groupBy(this.geometry.houses, ({ noun }) => noun)
    this.nouns = [
      { noun: 'cell' },
      ...[...byNoun].map(([noun, [{ kind }]]) => ({ noun, key: keys[kind] })),
    ]
  }

  get parts(): PatternParts {
    const { argument } = this.drawing
    return argument.kind === 'pattern' ? argument : NO_PARTS
  }

  get houses(): House[] {
    return this.parts.houses.map((id) => this.geometry.houses[id])
  }

  /** The houses that a press on some cells would choose. */
  housesAt(cells: readonly Cell[], noun = this.noun): House[] {
    return this.geometry.houses.filter(
      (house) => house.noun === noun && cells.some((cell) => house.cells.includes(cell)),
    )
  }

  /** The board selects as it always does, so that a drag works, and `release` takes the result. */
  press({ event }: Press): boolean {
    this.isDragging = event.button === 0
    if (this.isDragging) selection.set([])
    return false
  }

  release(): void {
    if (!this.isDragging) return
    this.isDragging = false
    this.takeSelection(this.noun)
  }

  takeSelection(noun: string): void {
    this.toggle(selection.cells, noun)
    selection.set([])
  }

  type(digit: Digit): void {
    this.change({ digits: toggled(this.parts.digits, [digit]) })
  }

  key(key: string): boolean {
    const noun = key === ' ' ? this.noun : this.nouns.find((each) => each.key === key)?.noun
    if (noun) this.toggle(cellsAtKeyboard(), noun)
    return noun !== undefined
  }

  describe(cell: Cell): string {
    return [
      ...(this.parts.cells.includes(cell) ? ['in the pattern'] : []),
      ...this.houses.flatMap(({ cells, name }) => (cells.includes(cell) ? `${name} chosen` : [])),
    ].join(', ')
  }

  private toggle(chosen: readonly Cell[], noun: string): void {
    const { parts, drawing } = this
    const houses = this.housesAt(chosen, noun).map(({ id }) => id)
    const cells = chosen.filter((cell) => drawing.marks[cell] || parts.cells.includes(cell))
    if (houses.length > 0) this.change({ houses: toggled(parts.houses, houses) })
    else if (noun !== 'cell') drawing.remark = `That cell lies in no ${noun}.`
    else if (cells.length > 0) this.change({ cells: toggled(parts.cells, cells) })
    else drawing.remark = 'That cell has no candidates.'
  }

  private change(change: Partial<PatternParts>): void {
    this.drawing.change({ ...this.parts, ...change, kind: 'pattern' })
  }
}
