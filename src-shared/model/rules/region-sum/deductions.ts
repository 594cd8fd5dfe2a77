import { boxOf } from '../../geometry'
import { capitalised } from '../../notation'
import type { Clue } from '../clue'
import type { Deduction, MarkedGrid } from '../deduction'
import { named } from '../reasoning/wording'
import { after, clueByClue, type Reading } from '../sums/clue-by-clue'
import { fittedTo, type Totals, totalsOf, totalsWords } from '../sums/combinations'
import { lastCell } from '../sums/last-cell'
import { boundOf, boundWords, ENDS, heldTo, otherEnd, tightest } from '../sums/limits'
import { emptyCellsOf, type Tally, tallyAlong } from '../sums/tally'
import { choiceOf, inTurn } from '../sums/words'
import { type RegionSum, segmentsOf } from './definition'

type Line = Clue<RegionSum>

interface Segment {
  readonly name: string
  readonly tally: Tally
}

const segmentsIn = ({ rule }: Line, grid: MarkedGrid): Segment[] =>
  segmentsOf(rule, (cell) => boxOf(grid.geometry, cell) ?? 0).map((cells) => {
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => named(grid, cell))
    return {
      name: `the segment ${cells.length > 1 ? `from ${first} to ${last}` : `at ${first}`}`,
      tally: tallyAlong(grid, cells),
    }
  })

const sameSum = ({ name }: Line): string => `Every segment of ${name} has the same sum.`

function* lastCells(line: Line, grid: MarkedGrid): Generator<Reading> {
  const segments = segmentsIn(line, grid)
  const full = segments.find(({ tally }) => emptyCellsOf(tally).length === 0)
  if (!full) return
  const sum = boundOf(grid, full.tally, 'least')
  for (const { tally } of segments) {
    const found = lastCell(grid, tally, sum.value)
    if (found) yield after(() => `${sameSum(line)} ${boundWords(grid, sum, full.name)}`, found)
  }
}

function* limits(line: Line, grid: MarkedGrid): Generator<Reading> {
  const segments = segmentsIn(line, grid)
  for (const end of ENDS) {
    const bounds = segments.map(({ tally }) => boundOf(grid, tally, end))
    const limit = tightest(bounds)
    const source = segments[bounds.indexOf(limit)]
    const opening = (): string => `${sameSum(line)} ${boundWords(grid, limit, source.name)}`
    for (const { name, tally } of segments.filter((each) => each !== source)) {
      const found = heldTo(grid, boundOf(grid, tally, otherEnd(end)), limit.value, name)
      if (found) yield after(opening, found)
    }
  }
}

interface ListedSegment extends Totals {
  readonly name: string
}

const sharedBy = ([first, ...rest]: readonly Totals[]): number[] =>
  first.totals.filter((total) => rest.every(({ totals }) => totals.includes(total)))

/** Just the other segments that it takes to narrow one's totals as far as they all do. */
function limiting(own: ListedSegment, all: readonly ListedSegment[]): ListedSegment[] {
  const { length } = sharedBy(all)
  let others = all.filter((other) => other !== own)
  for (const other of others.toSorted((a, b) => b.totals.length - a.totals.length)) {
    const fewer = others.filter((each) => each !== other)
    if (sharedBy([own, ...fewer]).length === length) others = fewer
  }
  return others
}

function* combinations(line: Line, grid: MarkedGrid): Generator<Reading> {
  const segments = segmentsIn(line, grid).flatMap(({ name, tally }): ListedSegment[] => {
    const totals = totalsOf(grid, tally)
    return totals ? [{ name, ...totals }] : []
  })
  for (const own of segments) {
    const others = limiting(own, segments)
    if (others.length === 0) continue
    const shared = sharedBy(others)
    const opening = (): string => {
      const each = inTurn(others.map((other) => totalsWords(grid, other, other.name)))
      const both = others.length > 1 ? `, which leaves ${choiceOf(shared)}` : ''
      return `${sameSum(line)} ${capitalised(each)}${both}.`
    }
    for (const found of fittedTo(grid, own, shared)) yield after(opening, found)
  }
}

export const deductions: readonly Deduction<RegionSum>[] = [
  {
    id: 'region-sum-last-cell',
    name: 'Last Cell of a Segment',
    rating: 1.2,
    idea: 'One full segment gives the sum of a region-sum line, and so the last empty cell of any other.',
    lesson:
      'Once one segment of a region-sum line is full, you know the sum of them all. Look for another segment with just one empty cell. Take its digits from that sum, and what is left goes in the gap.',
    find: clueByClue(lastCells),
  },
  {
    id: 'region-sum-limits',
    name: 'Region-Sum Limits',
    rating: 2.6,
    idea: 'A long segment holds the sum of a region-sum line up, and a short one holds it down.',
    lesson:
      'Compare the longest segment with the shortest. Three cells in a box make at least 1+2+3 = 6, and one cell is at most 9, so such a line’s sum is 6 to 9. Remove each candidate that would take its segment outside the range.',
    find: clueByClue(limits),
  },
  {
    id: 'region-sum-combinations',
    name: 'Region-Sum Combinations',
    rating: 3.1,
    idea: 'The sum of a region-sum line is a total that every segment can make, which leaves each only some combinations.',
    lesson:
      'List the totals that each segment’s candidates can make, and keep those that are in every list. A segment lies in one box, so it is a cage with one of those sums. Remove the candidates that are in none of its combinations.',
    find: clueByClue(combinations),
  },
]
