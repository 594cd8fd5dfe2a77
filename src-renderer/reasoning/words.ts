import type { Review } from '../../src-shared/explain/review'
import type { Argument, PatternParts } from '../../src-shared/model/argument'
import { geometryOf } from '../../src-shared/model/layout'
import { cellsCode, listOf } from '../../src-shared/model/notation'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { symbolOf } from '../../src-shared/model/symbols'
import { techniqueName } from '../services/catalogue'
import { symbolsFor } from '../services/settings.svelte'

const NAME_LENGTH = 80

/** `r1c23, row 2 and row 7, for 5`. */
export function describeParts(puzzle: Puzzle, { cells, houses, digits }: PatternParts): string {
  const all = geometryOf(puzzle).houses
  const places = [cellsCode(puzzle.size, cells), ...houses.map((id) => all[id].name)]
  const symbols = digits.map((digit) => symbolOf(symbolsFor(puzzle), digit))
  return [listOf(places.filter(Boolean)), symbols.length > 0 && `for ${listOf(symbols)}`]
    .filter(Boolean)
    .join(', ')
}

/** What a drawing is called among those that are kept. */
export function drawingName(puzzle: Puzzle, argument: Argument, review?: Review): string {
  const written = argument.kind === 'text' ? argument.text : ''
  const parts =
    argument.kind === 'pattern' ? describeParts(puzzle, argument) : review?.notation || written
  const name = [review?.technique && techniqueName(review.technique), parts.trim() || 'A chain']
    .filter(Boolean)
    .join(': ')
  return name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH)}…` : name
}
