import { digitBit } from '../model/mask'
import type { Cell, Mask } from '../model/vocabulary'
import type { PlayGrid } from './play-grid'

/** What cells can have in common, in the order in which it is looked for. */
const TRAITS = ['digit', 'colour', 'centre', 'corner'] as const

type Trait = (typeof TRAITS)[number]

/**
 * The cells that have this one's digit, or all its colours, or all its marks of one kind. It goes by
 * the `preferred` trait if the cell has it, and otherwise by the first that it has.
 */
export function matchingCells(
  grid: PlayGrid,
  cell: Cell,
  preferred: Trait,
  autoCandidates: boolean,
): Cell[] {
  const maskIn = (each: Cell, trait: Trait): Mask => {
    if (trait === 'digit') return grid.digit(each) && digitBit(grid.digit(each))
    if (trait === 'colour') return grid.marks.colours[each]
    return autoCandidates ? grid.candidates(each) : grid.notes(trait, each)
  }
  const trait = [preferred, ...TRAITS].find((each) => maskIn(cell, each))
  if (!trait) return [cell]
  const wanted = maskIn(cell, trait)
  return [...grid.puzzle.givens.keys()].filter((each) => (maskIn(each, trait) & wanted) === wanted)
}
