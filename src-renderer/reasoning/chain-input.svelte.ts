import { MAX_CHAIN_NODES } from '../../src-shared/model/argument'
import { ascending } from '../../src-shared/model/geometry'
import { cellsCode, listOf } from '../../src-shared/model/notation'
import { symbolOf } from '../../src-shared/model/symbols'
import type { Candidate, Cell, Digit } from '../../src-shared/model/vocabulary'
import { isBlank } from '../../src-shared/play/drawings'
import type { Press } from '../board/press'
import { selection } from '../board/selection.svelte'
import { isAdditive, isEraseKey } from '../services/keys'
import { symbolsFor } from '../services/settings.svelte'
import { entryDigits, isStrongNext, toggled, union, type Nodes } from './chain-edits'
import { withLargerNode, withNode, withSet } from './chain-edits'
import type { Drawing } from './drawing.svelte'
import { cellsAtKeyboard, type DrawingInput } from './input'

/** What is being chosen: the next node, one more candidate for the last, or an almost locked set. */
export type Choice =
  | { readonly kind: 'node' | 'group' }
  | { readonly kind: 'set'; readonly cells: readonly Cell[]; readonly entry?: Digit }

const NEXT_NODE: Choice = { kind: 'node' }

/** Turns presses and keys into a chain. */
export class ChainInput implements DrawingInput {
  choice: Choice = $state.raw(NEXT_NODE)

  constructor(private readonly drawing: Drawing) {}

  /** Undefined for a text that cannot be drawn further. */
  get nodes(): Nodes | undefined {
    const { argument, review } = this.drawing
    if (argument.kind === 'chain') return argument.nodes
    return argument.kind === 'pattern' || isBlank(argument) ? [] : review?.nodes
  }

  /** The digits by which the chain enters the set that is being chosen, once they are known. */
  get entry(): readonly Digit[] | undefined {
    const { choice, nodes = [] } = this
    if (choice.kind !== 'set') return undefined
    return choice.entry ? [choice.entry] : entryDigits(nodes, this.drawing.digitsIn(choice.cells))
  }

  /** The digits that a key could choose just now. */
  get offered(): readonly Digit[] {
    const { choice, entry } = this
    const cells = choice.kind === 'set' ? choice.cells : selection.cells
    return this.drawing.digitsIn(cells).filter((digit) => !entry?.includes(digit))
  }

  press({ cell, event }: Press, candidate: Candidate | undefined): boolean {
    if (event.button === 2) this.takeBack()
    if (event.button !== 0) return false
    if (this.choice.kind === 'set') {
      selection.set([cell])
      this.toggleInSet([cell])
      return true
    }
    if (!candidate) return false
    selection.set([cell])
    this.type(candidate[1], isAdditive(event))
    return true
  }

  type(digit: Digit, isShifted = false): void {
    const { choice, entry, drawing } = this
    const chosen = choice.kind === 'set' ? choice.cells : cellsAtKeyboard()
    const cells = ascending(chosen.filter((cell) => drawing.marks[cell]))
    if (!drawing.digitsIn(cells).includes(digit)) {
      const { puzzle } = drawing.player
      const where = cellsCode(puzzle.size, chosen) || 'the set yet'
      drawing.remark = `There is no candidate ${symbolOf(symbolsFor(puzzle), digit)} in ${where}.`
    } else if (choice.kind !== 'set') {
      const edit = isShifted || choice.kind === 'group' ? withLargerNode : withNode
      this.edit((nodes) => edit(nodes, { digits: [digit], cells }))
    } else if (!entry) this.choice = { ...choice, entry: digit }
    else if (entry.includes(digit)) drawing.remark = 'The chain must leave by another digit.'
    else this.edit((nodes) => withSet(nodes, cells, entry, digit))
  }

  key(key: string): boolean {
    const { kind } = this.choice
    if (key === 'Escape' && kind !== 'node') this.reset()
    else if (isEraseKey(key)) this.takeBack()
    else if (key === ' ' && kind === 'set') this.toggleInSet(cellsAtKeyboard())
    else if (key === 'G') this.toggleGroup()
    else if (key === 'S') this.toggleSet()
    else return false
    return true
  }

  describe(cell: Cell): string {
    const { choice, nodes = [] } = this
    const places = nodes.flatMap(({ cells }, i) => (cells.includes(cell) ? [i + 1] : []))
    return [
      places.length > 0 && `${places.length > 1 ? 'nodes' : 'node'} ${listOf(places)}`,
      choice.kind === 'set' && choice.cells.includes(cell) && 'in the set',
    ]
      .filter(Boolean)
      .join(', ')
  }

  toggleGroup(): void {
    const isOn = this.choice.kind !== 'group' && this.nodes?.length
    this.choice = isOn ? { kind: 'group' } : NEXT_NODE
  }

  toggleSet(): void {
    if (this.choice.kind === 'set' || !this.nodes) return this.reset()
    this.choice = { kind: 'set', cells: [] }
    this.toggleInSet(selection.cells.length > 1 ? selection.cells : [])
  }

  takeBack(): void {
    if (this.choice.kind !== 'node') this.reset()
    else if (this.nodes?.length) this.edit((nodes) => nodes.slice(0, -1))
  }

  reset(): void {
    this.choice = NEXT_NODE
  }

  /** Where the set's strong link starts at the last node, that node's cells stay in it. */
  private toggleInSet(chosen: readonly Cell[]): void {
    const { choice, nodes = [], drawing } = this
    if (choice.kind !== 'set') return
    const open = chosen.filter((cell) => drawing.marks[cell])
    const fixed = isStrongNext(nodes) ? nodes[nodes.length - 1].cells : []
    drawing.remark = ''
    this.choice = { kind: 'set', cells: union(toggled(choice.cells, open), fixed) }
  }

  private edit(change: (nodes: Nodes) => Nodes): void {
    const { drawing } = this
    // The nodes of a text come with its review.
    if (drawing.argument.kind === 'text' && drawing.answer.state === 'working') return
    const nodes = this.nodes && change(this.nodes)
    this.reset()
    if (!nodes) drawing.remark = 'This text cannot be drawn further. Clear it to draw a chain.'
    else if (nodes.length <= MAX_CHAIN_NODES) drawing.change({ kind: 'chain', nodes })
    else drawing.remark = `A chain can have ${MAX_CHAIN_NODES} nodes at most.`
  }
}
