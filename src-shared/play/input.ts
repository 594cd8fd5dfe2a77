import { digitBit } from '../model/mask'
import type { Cell, Digit } from '../model/vocabulary'
import type { MarkLayer, Move } from './game'
import type { PlayGrid } from './play-grid'

// What a key means for the selected cells. Each gives no move where it would change nothing.

export function digitMove(
  paper: PlayGrid,
  selected: readonly Cell[],
  digit: Digit,
): Move | undefined {
  const cells = selected.filter((cell) => !paper.puzzle.givens[cell] && paper.digit(cell) !== digit)
  return cells.length > 0 ? { kind: 'digit', cells, digit } : undefined
}

/** Writes the mark in every empty cell, or takes it out where they all have it. */
export function markMove(
  paper: PlayGrid,
  selected: readonly Cell[],
  layer: MarkLayer,
  digit: Digit,
): Move | undefined {
  const bit = digitBit(digit)
  const cells = selected.filter((cell) =>
    layer === 'struck' ? paper.open(cell) & bit : !paper.digit(cell),
  )
  const on = cells.some((cell) => !(paper.writing[layer][cell] & bit))
  return cells.length > 0 ? { kind: 'mark', layer, cells, digit, on } : undefined
}

/** Paints the cells or one candidate in them, or wipes them where they all have that colour. */
export function colourMove(
  paper: PlayGrid,
  cells: readonly Cell[],
  colour: number,
  digit?: Digit,
): Move | undefined {
  const { colours } = paper.writing
  const isPainted = cells.every(
    (cell) => (digit ? paper.markColour(cell, digit) : colours[cell]) === colour,
  )
  return cells.length > 0
    ? { kind: 'colour', cells, digit, colour: isPainted ? 0 : colour }
    : undefined
}

/**
 * Erases one kind of thing at a time: digits first, then marks, then colours. Automatic candidates
 * hide the player's notes, and what is hidden is not erased.
 */
export function eraseMove(
  paper: PlayGrid,
  cells: readonly Cell[],
  { coloursOnly, autoCandidates }: { coloursOnly: boolean; autoCandidates: boolean },
): Move | undefined {
  const { writing } = paper
  const hasColour = (cell: Cell): boolean =>
    writing.colours[cell] > 0 ||
    Object.entries(writing.markColours).some(
      ([key, colour]) => colour && key.startsWith(`${cell},`),
    )
  const wipe: Move | undefined = cells.some(hasColour)
    ? { kind: 'clear', cells, layers: ['colours'] }
    : undefined
  const layers: MarkLayer[] = autoCandidates ? ['struck'] : ['corner', 'centre', 'struck']
  const marked = cells.filter(
    (cell) => !paper.digit(cell) && layers.some((layer) => writing[layer][cell]),
  )
  const unmark: Move | undefined =
    marked.length > 0 ? { kind: 'clear', cells: marked, layers } : undefined
  return coloursOnly ? wipe : (digitMove(paper, cells, 0) ?? unmark ?? wipe)
}
