import type { Layout } from '../model/layout'
import { countBits } from '../model/mask'
import type { Puzzle } from '../model/puzzle'
import type { PatternFault } from '../model/setting'
import type { Cell } from '../model/vocabulary'
import { startingMasks } from '../search/search'
import { areInterchangeable, interchangeableDigits } from './interchange'

/** The fewest givens of any classic puzzle, for the sizes at which exhaustive search has settled it. */
const LEAST_GIVENS: Partial<Record<number, number>> = { 4: 4, 6: 8, 9: 17 }

/** Why no digits in `cells`, which are empty, could leave one solution, where that needs no search. */
export function patternFault(
  puzzle: Puzzle,
  layout: Layout,
  cells: readonly Cell[],
): PatternFault | undefined {
  const { size, rows, columns } = layout.geometry
  const total = cells.length + puzzle.givens.filter(Boolean).length
  const least = layout.isClassic && !puzzle.candidates ? LEAST_GIVENS[size] : undefined
  if (least && total < least) return { kind: 'too-few-cells', cells: total, least }

  // Of digits that nothing tells apart, all but one must be given, or two could trade places.
  const masks = startingMasks(puzzle)
  const alike = new Set(interchangeableDigits(layout, masks))
  const lacking = [...alike].reduce((sum, digits) => sum + countBits(digits) - 1, 0)
  if (cells.length < lacking) return { kind: 'too-few-digits', cells: cells.length, least: lacking }

  for (const [noun, lines] of [['row', rows] as const, ['column', columns] as const]) {
    const empty = lines.filter((line) =>
      line.cells.every((cell) => !puzzle.givens[cell] && !cells.includes(cell)),
    )
    for (const [i, first] of empty.entries()) {
      const second = empty
        .slice(i + 1)
        .find((line) => areInterchangeable(layout, masks, first, line))
      if (second) return { kind: 'empty-lines', noun, lines: [first.index, second.index] }
    }
  }
  return undefined
}
