import { cageName } from '../../src-shared/model/rules/cage'
import { digitsOf } from '../../src-shared/model/mask'
import { cellName } from '../../src-shared/model/notation'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
import type { Cell, Digit, Mask } from '../../src-shared/model/vocabulary'

interface Contents {
  readonly digit: Digit
  readonly marks: Mask
  readonly isInConflict: boolean
  readonly more?: string
}

/** What a screen reader says of a cell: `r1c2, empty, candidates 3 5 8`. */
export function cellLabel(
  puzzle: Puzzle,
  symbols: SymbolSet,
  cell: Cell,
  contents: Contents,
): string {
  const { digit, marks, isInConflict, more } = contents
  const candidates = digitsOf(marks).map((each) => symbolOf(symbols, each))
  const cage = puzzle.cages?.find(({ cells }) => cells.includes(cell))
  return [
    cellName(puzzle.size, cell),
    digit ? `${puzzle.givens[cell] ? 'given ' : ''}${symbolOf(symbols, digit)}` : 'empty',
    candidates.length > 0 && `candidates ${candidates.join(' ')}`,
    more,
    cage && `in ${cageName(puzzle.size, cage)}`,
    isInConflict && 'in conflict',
  ]
    .filter(Boolean)
    .join(', ')
}
