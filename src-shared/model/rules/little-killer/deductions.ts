import { capitalised } from '../../notation'
import type { Clue } from '../clue'
import type { Deduction, MarkedGrid } from '../deduction'
import { after, clueByClue, type Reading } from '../sums/clue-by-clue'
import { fittedTo, totalsOf } from '../sums/combinations'
import { lastCell } from '../sums/last-cell'
import { boundOf, ENDS, heldTo } from '../sums/limits'
import { tallyAlong } from '../sums/tally'
import type { LittleKiller } from './definition'

type Diagonal = Clue<LittleKiller>

function lastCells({ rule, name }: Diagonal, grid: MarkedGrid): Reading[] {
  const found = lastCell(grid, tallyAlong(grid, rule.cells), rule.sum)
  return found ? [after(() => `${capitalised(name)} has one empty cell.`, found)] : []
}

function* limits({ rule, name }: Diagonal, grid: MarkedGrid): Generator<Reading> {
  const tally = tallyAlong(grid, rule.cells)
  for (const end of ENDS) {
    const found = heldTo(grid, boundOf(grid, tally, end), rule.sum, 'the diagonal')
    if (found) yield after(() => `Look at ${name}.`, found)
  }
}

function* combinations({ rule, name }: Diagonal, grid: MarkedGrid): Generator<Reading> {
  const totals = totalsOf(grid, tallyAlong(grid, rule.cells))
  for (const found of totals ? fittedTo(grid, totals, [rule.sum]) : [])
    yield after(() => `Look at ${name}.`, found)
}

export const deductions: readonly Deduction<LittleKiller>[] = [
  {
    id: 'little-killer-last-cell',
    name: 'Last Cell of a Little Killer',
    rating: 1.0,
    idea: 'The last empty cell of a little killer’s diagonal takes what is missing from the sum.',
    lesson:
      'Look for a little killer whose diagonal has just one empty cell. Add up the digits that it has, and take that from the number outside. What is left goes in the gap.',
    find: clueByClue(lastCells),
  },
  {
    id: 'little-killer-limits',
    name: 'Little Killer Limits',
    rating: 2.7,
    idea: 'A diagonal whose sum is near the least or the most that it can make has little to spare in any cell.',
    lesson:
      'Count the diagonal box by box, as digits cannot repeat within one: three cells make at least 1+2+3 and at most 9+8+7. Compare the least, or the most, with the clue. The gap is all that there is to spare, so no cell can stray further than that.',
    find: clueByClue(limits),
  },
  {
    id: 'little-killer-combinations',
    name: 'Little Killer Combinations',
    rating: 3.1,
    idea: 'The totals that the rest of a diagonal can make leave only some combinations for its cells in one box.',
    lesson:
      'Part the diagonal by boxes, and list the totals that each part can make. Take those of the other parts from the clue, to see what is left for one. Treat that part as a small cage, and remove the candidates that are in none of its combinations.',
    find: clueByClue(combinations),
  },
]
