import { digitBit } from '../model/mask'
import type { Cell, Digit } from '../model/vocabulary'
import { colourBit, type MarkLayer, type Move } from './game'
import type { PlayGrid } from './play-grid'

// What a key means for the selected cells. Each gives no move where it would change nothing.

export function digitMove(
  grid: PlayGrid,
  selected: readonly Cell[],
  digit: Digit,
): Move | undefined {
  const cells = selected.filter((cell) => !grid.puzzle.givens[cell] && grid.digit(cell) !== digit)
  return cells.length > 0 ? { kind: 'digit', cells, digit } : undefined
}

/** Writes the mark in every empty cell, or takes it out where they all have it. */
export function markMove(
  grid: PlayGrid,
  selected: readonly Cell[],
  layer: MarkLayer,
  digit: Digit,
): Move | undefined {
  const bit = digitBit(digit)
  const cells = selected.filter((cell) =>
    layer === 'struck' ? grid.automatic(cell) & bit : !grid.digit(cell),
  )
  const on = cells.some((cell) => !(grid.marks[layer][cell] & bit))
  if (cells.length === 0) return undefined
  const move: Move = { kind: 'mark', layer, cells, digit, on }
  return on || layer === 'struck' ? move : { ...move, isNoteOnly: true }
}

/** Adds a colour to the cells, or takes it out where they all have it. */
export function paintMove(
  grid: PlayGrid,
  cells: readonly Cell[],
  colour: number,
): Move | undefined {
  const on = cells.some((cell) => !(grid.marks.colours[cell] & colourBit(colour)))
  return cells.length > 0 ? { kind: 'paint', cells, colour, on } : undefined
}

/** Colours one candidate in the cells, or wipes it where they all have that colour. */
export function colourMove(
  grid: PlayGrid,
  cells: readonly Cell[],
  colour: number,
  digit: Digit,
): Move | undefined {
  const isPainted = cells.every((cell) => grid.markColour(cell, digit) === colour)
  return cells.length > 0
    ? { kind: 'colour', cells, digit, colour: isPainted ? 0 : colour }
    : undefined
}

/**
 * Erases one kind of thing at a time: digits first, then marks, then colours. Automatic candidates
 * hide the player's notes, and what is hidden is not erased.
 */
export function eraseMove(
  grid: PlayGrid,
  cells: readonly Cell[],
  { coloursOnly, autoCandidates }: { coloursOnly: boolean; autoCandidates: boolean },
): Move | undefined {
  const { marks } = grid
  const hasColour = (cell: Cell): boolean =>
    marks.colours[cell] > 0 ||
    Object.entries(marks.markColours).some(([key, colour]) => colour && key.startsWith(`${cell},`))
  const wipe: Move | undefined = cells.some(hasColour)
    ? { kind: 'clear', cells, layers: ['colours'] }
    : undefined
  const layers: MarkLayer[] = autoCandidates ? ['struck'] : ['corner', 'centre', 'struck']
  const marked = cells.filter(
    (cell) => !grid.digit(cell) && layers.some((layer) => marks[layer][cell]),
  )
  const unmark: Move | undefined =
    marked.length > 0 ? { kind: 'clear', cells: marked, layers } : undefined
  return coloursOnly ? wipe : (digitMove(grid, cells, 0) ?? unmark ?? wipe)
}
