import { layoutOf } from '../../src-shared/model/layout'
import { digitsOf } from '../../src-shared/model/mask'
import { cellName, listOf } from '../../src-shared/model/notation'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
import type { Cell, Digit, Mask } from '../../src-shared/model/vocabulary'

interface Contents {
  readonly digit: Digit
  readonly marks: Mask
  readonly isInConflict: boolean
  readonly more?: string
  /** As `placesOf` gives them. */
  readonly places: readonly string[]
}

/** For each cell, the names of all that it lies in but its row, column and rectangular box. */
export function placesOf(puzzle: Puzzle): string[][] {
  const { geometry, exclusions } = layoutOf(puzzle)
  const places = puzzle.givens.map((): string[] => [])
  const regions = puzzle.regions ? geometry.boxes : []
  for (const { name, cells } of [...regions, ...geometry.extras, ...exclusions]) {
    for (const cell of cells) places[cell].push(name)
  }
  return places
}

/** What a screen reader says of a cell: `r1c2, empty, candidates 3 5 8`. */
export function cellLabel(
  puzzle: Puzzle,
  symbols: SymbolSet,
  cell: Cell,
  contents: Contents,
): string {
  const { digit, marks, isInConflict, more, places } = contents
  const candidates = digitsOf(marks).map((each) => symbolOf(symbols, each))
  return [
    cellName(puzzle.size, cell),
    digit ? `${puzzle.givens[cell] ? 'given ' : ''}${symbolOf(symbols, digit)}` : 'empty',
    candidates.length > 0 && `candidates ${candidates.join(' ')}`,
    more,
    places.length > 0 && `in ${listOf(places)}`,
    isInConflict && 'in conflict',
  ]
    .filter(Boolean)
    .join(', ')
}
