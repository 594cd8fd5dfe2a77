import type { Regions } from '../../src-shared/model/rules/boxes'
import { cageName, sumBounds } from '../../src-shared/model/rules/cage'
import type { Symmetry } from '../../src-shared/model/generation'
import { puzzleKey } from '../../src-shared/model/identity'
import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'
import { cageAt, withGiven } from '../../src-shared/setting/clues'
import { asymmetryOf, partnerCages, withPartners } from '../../src-shared/setting/partners'
import { selection } from '../board/selection.svelte'
import { numeralOf, DigitReader, type Typed } from '../board/typing'
import { UndoHistory } from '../services/history.svelte'
import { isEraseKey, isShortcut } from '../services/keys'
import { notices } from '../services/notices.svelte'
import { asShown, settings, symbolsFor } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { verdict } from '../verdict/verdict.svelte'
import { deferUntil } from './defer'
import { Drafts, type Draft } from './drafts'
import { sumFault, sumsLostTo, uncoveredCells, withCage, withoutCages } from './edits'
import { nextCage, nextGiven } from './leading'
import { clearedGrid } from './new-grid'
import { applyEdit, currentUndoEntry, restore, type UndoEntry } from './grids'

interface Snapshot extends UndoEntry {
  readonly pattern: readonly Cell[]
  readonly filled: readonly Cell[]
  readonly unfinishedRegions?: Regions
}

/** Entering givens, cages and a pattern in the open puzzle, and the undo of every edit. */
class Editor {
  tool: 'givens' | 'cages' | 'rules' | 'pattern' = $state('givens')
  chosenSymmetry: Symmetry = $state('none')
  /** The cells whose digits a fill may choose. A given that is typed there takes its cell out. */
  pattern: readonly Cell[] = $state.raw([])
  /** The cells of the pattern whose digits a fill chose. */
  filled: readonly Cell[] = $state.raw([])
  /** Jigsaw regions that the puzzle cannot take yet. */
  unfinishedRegions: Regions | undefined = $state.raw()
  /** The last pattern that was left on a grid of this size. */
  lastDraft: Draft | undefined = $state.raw()
  /** A sum that is being typed, and the cells that it is for. */
  pending: { cells: readonly Cell[]; sum: number } | undefined = $state.raw()
  refusal = $state('')
  readonly history: UndoHistory<Snapshot> = new UndoHistory(
    () => this.snapshot(),
    (snapshot) => this.goTo(snapshot),
  )
  private readonly drafts = new Drafts()
  private readonly digitReader = new DigitReader()
  /** Whether the last key changed the grid, and so has an entry in `history` for the next to amend. */
  private hasKeyChanged = false

  constructor() {
    workspace.onLeave(() => {
      this.finishSum()
      const { pattern, filled, chosenSymmetry: symmetry, unfinishedRegions } = this
      this.drafts.keep(workspace, { pattern, filled, symmetry, unfinishedRegions })
    })
    workspace.onOpen(() => {
      this.history.clear()
      this.pending = undefined
      this.refusal = ''
      const { puzzle } = workspace
      const draft = this.drafts.of(workspace)
      this.pattern = draft?.pattern ?? []
      this.filled = draft?.filled ?? []
      this.unfinishedRegions = draft?.unfinishedRegions
      this.lastDraft = this.drafts.latest(puzzle.size)
      const { gaps, cages } = asymmetryOf(puzzle, this.chosenSymmetry)
      if (draft) this.chosenSymmetry = draft.symmetry
      else if (gaps.length + cages.length > 0) this.chosenSymmetry = 'none'
      // A half-typed Killer goes on with its cages, or a sum would be taken for givens.
      this.tool = isKiller(puzzle) && uncoveredCells(puzzle).length > 0 ? 'cages' : 'givens'
    })
  }

  /** A symmetry is kept only while its control is in sight. */
  get symmetry(): Symmetry {
    return settings.showSetterTools ? this.chosenSymmetry : 'none'
  }

  /** Whether the key was used. */
  press(event: KeyboardEvent): boolean {
    if (isShortcut(event) || selection.cells.length === 0) return false
    if (this.tool === 'rules') return false
    if (this.tool === 'cages') return this.typeSum(event)
    return (this.tool === 'pattern' && this.typePattern(event)) || this.typeGiven(event)
  }

  /** Makes a digit the given of the selected cells. */
  place(digit: Digit): void {
    this.setGiven({ digit, amends: false, isOpen: false })
  }

  erase(): void {
    this.setGiven({ digit: 0, amends: false, isOpen: true })
  }

  /** The next figure of the selected cells' sum. */
  addNumeral(numeral: number): void {
    const cells = this.pending?.cells ?? this.cellsToSum()
    const sum = (this.pending?.sum ?? 0) * 10 + numeral
    this.pending = { cells, sum }
    this.refusal = ''
    // One numeral always waits, or 35 on too few cells would make a 3 cage and a 5 cage.
    const [, most] = sumBounds(workspace.puzzle.size, cells.length)
    if (sum >= 10 && sum * 10 > most) this.finishCage()
  }

  undo(): void {
    this.pending = undefined
    this.history.undo()
  }

  redo(): void {
    this.history.redo()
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
    const { puzzle } = workspace
    const cages = selection.cells.flatMap((cell) => cageAt(puzzle, cell) ?? [])
    const partners = cages.flatMap((cage) => partnerCages(puzzle, this.symmetry, cage))
    this.change(
      withoutCages(
        puzzle,
        [...cages, ...partners].flatMap(({ cells }) => cells),
      ),
    )
  }

  change(puzzle: Puzzle, amends = false): void {
    this.history.remember(amends)
    applyEdit(puzzle)
  }

  leaveRegionsUnfinished(regions: Regions): void {
    this.history.remember()
    this.unfinishedRegions = regions
  }

  finishRegions(puzzle: Puzzle): void {
    this.history.remember()
    this.unfinishedRegions = undefined
    if (puzzleKey(puzzle) !== puzzleKey(workspace.puzzle)) applyEdit(puzzle)
  }

  /** Leaves an empty grid of this size, with no rule but its boxes. */
  clear(): void {
    const blank = clearedGrid(workspace.puzzle)
    const isBlank = puzzleKey(blank) === puzzleKey(workspace.puzzle) && !workspace.puzzle.rulesText
    if (isBlank && this.pattern.length === 0 && !this.unfinishedRegions) return
    this.history.remember()
    this.pending = this.unfinishedRegions = undefined
    this.pattern = this.filled = []
    if (!isBlank) applyEdit(blank)
  }

  /** Puts cells and their partners in the pattern, or takes them out. False if that changes nothing. */
  markPattern(cells: readonly Cell[], isIn: boolean, amends = false): boolean {
    const { size, givens } = workspace.puzzle
    const marked = withPartners(size, this.symmetry, cells)
    const pattern = isIn
      ? [...new Set([...this.pattern, ...marked.filter((cell) => !givens[cell])])]
      : this.pattern.filter((cell) => !marked.includes(cell))
    if (pattern.length === this.pattern.length) return false
    this.setPattern(pattern, amends)
    return true
  }

  /** A digit that a fill chose goes when its cell leaves the pattern. */
  setPattern(pattern: readonly Cell[], amends = false): void {
    this.history.remember(amends)
    const emptied = this.filled.filter((cell) => !pattern.includes(cell))
    const { puzzle } = workspace
    this.release(emptied)
    this.pattern = pattern
    if (emptied.some((cell) => puzzle.givens[cell])) applyEdit(withGiven(puzzle, emptied, 0))
  }

  /** Takes up another grid's pattern and symmetry, round the givens that are here. */
  useDraft({ pattern, symmetry }: Draft): void {
    this.chosenSymmetry = symmetry
    this.setPattern(pattern.filter((cell) => !workspace.puzzle.givens[cell]))
  }

  useFilling(puzzle: Puzzle): void {
    this.change(puzzle)
    this.filled = this.pattern
  }

  /** Makes the digits that a fill chose the setter's own. */
  keepFilling(): void {
    this.history.remember()
    this.release(this.filled)
  }

  /** Makes the cage, and selects where the next one goes. */
  finishCage(): void {
    const cells = this.pending?.cells ?? selection.cells
    if (!this.makeCage()) return
    const next = nextCage(workspace.puzzle, this.symmetry, cells)
    if (next) selection.set(next)
  }

  /** Takes cells out of the pattern, and leaves their digits. */
  private release(cells: readonly Cell[]): void {
    if (!cells.some((cell) => this.pattern.includes(cell))) return
    this.pattern = this.pattern.filter((cell) => !cells.includes(cell))
    this.filled = this.filled.filter((cell) => !cells.includes(cell))
  }

  private snapshot(): Snapshot {
    const { pattern, filled, unfinishedRegions } = this
    return { ...currentUndoEntry(), pattern, filled, unfinishedRegions }
  }

  private goTo({ pattern, filled, unfinishedRegions, ...entry }: Snapshot): void {
    this.unfinishedRegions = unfinishedRegions
    this.filled = filled
    this.pattern = pattern
    if (entry.puzzle !== workspace.puzzle || entry.grid !== workspace.grid) restore(entry)
  }

  private typePattern({ key, target }: KeyboardEvent): boolean {
    const { cells } = selection
    const isToggle = (key === ' ' || key === 'Enter') && (target as Element).id === 'board'
    const { givens } = workspace.puzzle
    if (!isToggle)
      return (
        isEraseKey(key) && !cells.some((cell) => givens[cell]) && this.markPattern(cells, false)
      )
    if (!this.markPattern(cells, true)) this.markPattern(cells, false)
    return true
  }

  private typeGiven(event: KeyboardEvent): boolean {
    const { puzzle } = workspace
    if (event.key === ' ' && (event.target as Element).id === 'board') {
      if (!this.goToPartner()) this.advance()
    } else if (isEraseKey(event.key)) {
      this.erase()
    } else {
      const typed = this.digitReader.read(event, puzzle.size, symbolsFor(puzzle), selection.cells)
      if (!typed) return false
      this.setGiven(typed)
    }
    return true
  }

  private setGiven({ digit, amends, isOpen }: Typed): void {
    const before = workspace.puzzle
    const cells = digit
      ? selection.cells
      : withPartners(before.size, this.symmetry, selection.cells)
    const after = withGiven(before, cells, digit)
    deferUntil(verdict.askAhead(asShown(after)), () => {
      if (workspace.puzzle !== before) return
      const isChange = puzzleKey(after) !== puzzleKey(before)
      if (isChange) this.change(after, amends && this.hasKeyChanged)
      this.hasKeyChanged = isChange
      if (digit || isChange) this.release(cells)
      if (isOpen) return
      if (this.symmetry !== 'none') this.goToPartner()
      else if (settings.advanceWhenTyping) this.advance()
    })
  }

  /** False if the selected given has no empty partner. */
  private goToPartner(): boolean {
    const partner = nextGiven(workspace.puzzle, this.symmetry, selection.cursor)
    if (partner !== undefined) selection.set([partner])
    return partner !== undefined
  }

  private advance(): void {
    selection.set([(selection.cursor + 1) % workspace.puzzle.size ** 2])
  }

  private typeSum(event: KeyboardEvent): boolean {
    const numeral = numeralOf(event)
    if (numeral !== undefined) {
      this.addNumeral(numeral)
    } else if (event.key === 'Enter' && this.pending) {
      this.finishCage()
    } else if (isEraseKey(event.key)) {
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
    const cage = cageAt(workspace.puzzle, cells[0])
    return cage && cells.length === 1 ? cage.cells : cells
  }
}

export const editor: Editor = new Editor()
