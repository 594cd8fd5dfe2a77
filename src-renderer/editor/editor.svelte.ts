import { cageName, sumBounds } from '../../src-shared/model/rules/cage'
import { puzzleKey } from '../../src-shared/model/identity'
import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
import type { Cell } from '../../src-shared/model/vocabulary'
import { selection } from '../board/selection.svelte'
import { numeralOf, DigitReader, type Typed } from '../board/typing'
import { notices } from '../services/notices.svelte'
import { asShown, settings, symbolsFor } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { verdict } from '../verdict/verdict.svelte'
import { deferUntil } from './defer'
import { sumFault, sumsLostTo, uncoveredCells, withCage, withGiven, withoutCages } from './edits'
import { applyEdit, currentUndoEntry, restore, type UndoEntry } from './grids'

/** Typing givens and cages into the open puzzle. */
class Editor {
  tool: 'givens' | 'cages' = $state('givens')
  /** A sum that is being typed, and the cells that it is for. */
  pending: { cells: readonly Cell[]; sum: number } | undefined = $state.raw()
  refusal = $state('')
  past: readonly UndoEntry[] = $state.raw([])
  future: readonly UndoEntry[] = $state.raw([])
  private readonly digitReader = new DigitReader()
  /** Whether the last key changed the grid, and so has an entry in `past` for the next to amend. */
  private hasKeyChanged = false

  constructor() {
    workspace.onLeave(() => this.finishSum())
    workspace.onOpen(() => {
      this.past = this.future = []
      this.pending = undefined
      this.refusal = ''
      const { puzzle } = workspace
      // A half-typed Killer goes on with its cages, or a sum would be taken for givens.
      this.tool = isKiller(puzzle) && uncoveredCells(puzzle).length > 0 ? 'cages' : 'givens'
    })
  }

  /** Whether the key was used. */
  press(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || selection.cells.length === 0) return false
    return this.tool === 'givens' ? this.typeGiven(event) : this.typeSum(event)
  }

  undo(): void {
    this.pending = undefined
    const entry = this.past.at(-1)
    if (!entry) return
    this.future = [...this.future, currentUndoEntry()]
    this.past = this.past.slice(0, -1)
    restore(entry)
  }

  redo(): void {
    const entry = this.future.at(-1)
    if (!entry) return
    this.past = [...this.past, currentUndoEntry()]
    this.future = this.future.slice(0, -1)
    restore(entry)
  }

  /** Makes the cage whose sum was being typed, or else a cage with no sum. False if refused. */
  makeCage(): boolean {
    const { cells, sum } = this.pending ?? { cells: selection.cells, sum: undefined }
    this.pending = undefined
    this.refusal = sumFault(workspace.puzzle.size, cells.length, sum) ?? ''
    if (this.refusal) return false
    const before = workspace.puzzle
    this.change(withCage(before, { sum, cells }))
    for (const cage of sumsLostTo(before, workspace.puzzle, cells)) {
      notices.tell(`That cut into ${cageName(before.size, cage)}, which has lost its sum.`)
    }
    return true
  }

  finishSum(): void {
    if (this.pending) this.makeCage()
  }

  deleteCages(): void {
    this.change(withoutCages(workspace.puzzle, selection.cells))
  }

  change(puzzle: Puzzle, amends = false): void {
    if (!amends) this.past = [...this.past, currentUndoEntry()]
    this.future = []
    applyEdit(puzzle)
  }

  private typeGiven(event: KeyboardEvent): boolean {
    const { puzzle } = workspace
    if (event.key === ' ' && (event.target as Element).id === 'board') {
      this.advance()
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      this.setGiven({ digit: 0, amends: false, isOpen: true })
    } else {
      const typed = this.digitReader.read(event, puzzle.size, symbolsFor(puzzle), selection.cells)
      if (!typed) return false
      this.setGiven(typed)
    }
    return true
  }

  private setGiven({ digit, amends, isOpen }: Typed): void {
    const before = workspace.puzzle
    const after = withGiven(before, selection.cells, digit)
    deferUntil(verdict.askAhead(asShown(after)), () => {
      if (workspace.puzzle !== before) return
      const isChange = puzzleKey(after) !== puzzleKey(before)
      if (isChange) this.change(after, amends && this.hasKeyChanged)
      this.hasKeyChanged = isChange
      if (settings.advanceWhenTyping && !isOpen) this.advance()
    })
  }

  private advance(): void {
    selection.set([(selection.cursor + 1) % workspace.puzzle.size ** 2])
  }

  private typeSum(event: KeyboardEvent): boolean {
    const numeral = numeralOf(event)
    if (numeral !== undefined) {
      const cells = this.pending?.cells ?? this.cellsToSum()
      const sum = (this.pending?.sum ?? 0) * 10 + numeral
      this.pending = { cells, sum }
      this.refusal = ''
      // One numeral always waits, or 35 on too few cells would make a 3 cage and a 5 cage.
      const [, most] = sumBounds(workspace.puzzle.size, cells.length)
      if (sum >= 10 && sum * 10 > most) this.finishCage()
    } else if (event.key === 'Enter' && this.pending) {
      this.finishCage()
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      if (this.pending) this.pending = undefined
      else this.deleteCages()
    } else {
      return false
    }
    return true
  }

  /** One cell of a cage stands for the cage, so that its sum can be changed. */
  private cellsToSum(): readonly Cell[] {
    const { cells } = selection
    const cage = workspace.puzzle.cages?.find((each) => each.cells.includes(cells[0]))
    return cage && cells.length === 1 ? cage.cells : cells
  }

  private finishCage(): void {
    if (!this.makeCage()) return
    const [next] = uncoveredCells(workspace.puzzle)
    if (next !== undefined) selection.set([next])
  }
}

export const editor: Editor = new Editor()
