import { digitsByCell } from '../../candidate-lists'
import { capitalised } from '../../notation'
import type { Clue } from '../clue'
import type { Deduction, MarkedGrid } from '../deduction'
import { after, clueByClue, type Reading } from '../sums/clue-by-clue'
import { fittedTo, totalsOf, totalsWords } from '../sums/combinations'
import { lastCell } from '../sums/last-cell'
import { boundOf, boundWords, ENDS, heldTo, otherEnd } from '../sums/limits'
import { emptyCellsOf, type Tally, tallyAlong, tallyOf } from '../sums/tally'
import { type Arrow, bulbOf, shaftOf } from './definition'

interface Part {
  readonly noun: 'circle' | 'pill' | 'shaft'
  readonly tally: Tally
}

/** The bulb as the shaft limits it, and then the shaft as the bulb does. */
function eachWay(arrow: Arrow, grid: MarkedGrid): [own: Part, other: Part][] {
  const places = bulbOf(arrow).map((cell, i, { length }) => [cell, 10 ** (length - 1 - i)] as const)
  const bulb: Part = { noun: places.length > 1 ? 'pill' : 'circle', tally: tallyOf(grid, places) }
  const shaft: Part = { noun: 'shaft', tally: tallyAlong(grid, shaftOf(arrow)) }
  return [
    [bulb, shaft],
    [shaft, bulb],
  ]
}

function* sums({ rule, name }: Clue<Arrow>, grid: MarkedGrid): Generator<Reading> {
  for (const [own, other] of eachWay(rule, grid)) {
    if (emptyCellsOf(other.tally).length > 0) continue
    const full = boundOf(grid, other.tally, 'least')
    const found = lastCell(grid, own.tally, full.value)
    if (found) yield after(() => boundWords(grid, full, `the ${other.noun} of ${name}`), found)
  }
}

function* limits({ rule, name }: Clue<Arrow>, grid: MarkedGrid): Generator<Reading> {
  for (const [own, other] of eachWay(rule, grid)) {
    for (const end of ENDS) {
      const limit = boundOf(grid, other.tally, end)
      const bound = boundOf(grid, own.tally, otherEnd(end))
      const found = heldTo(grid, bound, limit.value, `the ${own.noun}`)
      if (!found) continue
      const opening = (): string => boundWords(grid, limit, `the ${other.noun} of ${name}`)
      if (own.noun !== 'pill') yield after(opening, found)
      // A pill is settled a digit at a time, from the left.
      else
        for (const cell of digitsByCell(found.eliminate).keys()) {
          const eliminate = found.eliminate.filter(([each]) => each === cell)
          yield after(() => `${opening()} The pill is the same number.`, { ...found, eliminate })
        }
    }
  }
}

function* combinations({ rule, name }: Clue<Arrow>, grid: MarkedGrid): Generator<Reading> {
  for (const [own, other] of eachWay(rule, grid)) {
    const [totals, targets] = [own, other].map(({ tally }) => totalsOf(grid, tally))
    if (!totals || !targets) return
    const opening = (): string =>
      `${capitalised(totalsWords(grid, targets, `the ${other.noun} of ${name}`))}.`
    for (const found of fittedTo(grid, totals, targets.totals)) yield after(opening, found)
  }
}

export const deductions: readonly Deduction<Arrow>[] = [
  {
    id: 'arrow-sum',
    name: 'Arrow Sum',
    rating: 1.0,
    idea: 'The last empty cell of an arrow is what makes the shaft add up to the circle.',
    lesson:
      'Look for an arrow with just one empty cell. If that is the circle, add up the shaft. If it is on the shaft, take the shaft’s other digits from the circle.',
    find: clueByClue(sums),
  },
  {
    id: 'arrow-limits',
    name: 'Arrow Limits',
    rating: 2.4,
    idea: 'The least that a shaft can make holds its circle up, and the most that the circle can be holds the shaft down.',
    lesson:
      'Work out the least that the shaft can make: three cells that see each other are at least 1+2+3 = 6, so the circle is 6 or more. The gap from there to the circle’s highest candidate is all that the shaft has to spare. It works from the other end too, and on a pill it settles the tens digit first.',
    find: clueByClue(limits),
  },
  {
    id: 'arrow-combinations',
    name: 'Arrow Combinations',
    rating: 3.0,
    idea: 'The circle keeps only the totals that the shaft can make, and the shaft only the combinations that make one.',
    lesson:
      'List the totals that the shaft’s candidates can make, and remove any other digit from the circle. Then list the combinations that make what is left, as for a cage. Cells of the shaft that do not see each other may repeat a digit.',
    find: clueByClue(combinations),
  },
]
