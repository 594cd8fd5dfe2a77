import type { Candidate } from '../../model/vocabulary'
import { parseCells } from '../cells'
import { isPuzzle, quoted, refusal, type CodeFormat } from '../format'
import { withoutCandidates, withValues } from '../marks'

/** HoDoKu's library string, `:code:digits:grid:deleted:...`, or its grid alone. `+5` is entered. */
export const hodokuLibrary: CodeFormat = {
  pattern:
    /:\d{4,5}(?:-\w+)?:[\w ]*:([\d.+]{20,})(?::([^:]*)(?::[\d :]*)?)?|^\s*(?=[\d.]*\+\d)([\d.+]{82,})/,
  decode([, inLibrary, deleted = '', alone]) {
    const cells = (inLibrary ?? alone).match(/\+?[\d.]/g) ?? []
    const puzzle = parseCells(cells.map((cell) => (cell[0] === '+' ? '.' : cell)))
    if (!isPuzzle(puzzle)) return puzzle
    if (puzzle.size !== 9) return `has ${cells.length} cells, but a HoDoKu grid has 81`
    const triples = deleted.split(/\s+/).filter(Boolean)
    const stray = triples.find((triple) => !/^[1-9]{3}$/.test(triple))
    if (stray)
      return refusal(`its deleted candidate ${quoted(stray)} is not a digit, row and column`)
    const removed = triples.map((triple): Candidate => {
      const [digit, row, column] = [...triple].map(Number)
      return [(row - 1) * 9 + column - 1, digit]
    })
    return withoutCandidates(
      withValues(
        puzzle,
        cells.map((cell) => Number(cell) || 0),
      ),
      removed,
    )
  },
}
