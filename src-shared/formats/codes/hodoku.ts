import { Position } from '../../model/position'
import type { Puzzle } from '../../model/puzzle'
import type { Candidate } from '../../model/vocabulary'
import { parseCells } from '../cells'
import { isPuzzle, quoted, refusal, type CodeFormat } from '../format'
import { withoutCandidates, withValues } from '../marks'

/**
 * Two or more struck candidates after a 9x9, or without a colon, four. Fewer could be a count of
 * its solutions, or its ratings.
 */
export const STRUCK: RegExp = /^(\s*:\s*[1-9]{3}([ ,]+[1-9]{3}\b)+|(\s+[1-9]{3}\b){4,})/

const candidateOf = (triple: string): Candidate => {
  const [digit, row, column] = [...triple].map(Number)
  return [(row - 1) * 9 + column - 1, digit]
}

/** Whether what follows a 9x9 reads as one of its candidates, as well as a count of its solutions. */
export function mayBeStruck(puzzle: Puzzle, after: string): boolean {
  const triple = after[0] === ':' ? /^:([1-9]{3})\s*$/.exec(after)?.[1] : undefined
  return triple !== undefined && Position.of(puzzle).has(...candidateOf(triple))
}

/** HoDoKu's library string, `:code:digits:grid:deleted:...`, or its grid and `deleted` alone. `+5` is entered. */
export const hodokuLibrary: CodeFormat = {
  pattern: new RegExp(
    [
      /:\d{4,5}(?:-\w+)?:[\w ]*:([\d.+]{20,})(?::([^:]*)(?::[\d :]*)?)?/.source,
      `(?<![\\d.+])((?=[\\d.]*\\+\\d)[\\d.+]{82,}|[\\d.]{81}(?=${STRUCK.source.slice(1).replaceAll('(', '(?:')}))` +
        /(?:\s*:([^:#]*)(?::[\d :]*)?|((?:\s+\d{3}\b)+))?/.source,
    ].join('|'),
  ),
  decode([, inLibrary, listed, alone, afterColon, afterSpace]) {
    const deleted = listed ?? afterColon ?? afterSpace ?? ''
    const cells = (inLibrary ?? alone).match(/\+?[\d.]/g) ?? []
    const puzzle = parseCells(cells.map((cell) => (cell[0] === '+' ? '.' : cell)))
    if (!isPuzzle(puzzle)) return puzzle
    if (puzzle.size !== 9) return `has ${cells.length} cells, but a HoDoKu grid has 81`
    const triples = deleted.split(/[\s,]+/).filter(Boolean)
    const stray = triples.find((triple) => !/^[1-9]{3}$/.test(triple))
    if (stray)
      return refusal(`its deleted candidate ${quoted(stray)} is not a digit, row and column`)
    const removed = triples.map(candidateOf)
    return withoutCandidates(
      withValues(
        puzzle,
        cells.map((cell) => Number(cell) || 0),
      ),
      removed,
    )
  },
}
