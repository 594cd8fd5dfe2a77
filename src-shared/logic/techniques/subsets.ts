import { commonHouses, type House, range } from '../../model/geometry'
import { digitsOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { Position } from '../../model/position'
import { cellTruth, houseTruth } from '../../model/truth'
import type { Cell } from '../../model/vocabulary'
import { cellsAt } from '../links/nodes'
import { lockedSets } from '../locked-sets'
import { houseByHouse } from '../memo'
import { type Finding, patternsOf, type Technique } from '../technique'
import { tightSearch } from '../trim'

const naked = (count: number, noun: string, rating: number, lesson: string): Technique => ({
  id: `naked-${noun.toLowerCase()}`,
  name: `Naked ${noun}`,
  family: 'subsets',
  rating,
  idea: `In one house, ${numberWord(count)} cells hold only ${numberWord(count)} digits between them, so those digits leave its other cells.`,
  lesson,
  names: patternsOf('naked-subset', ({ cells }) => cells.length === count),
  find: tightSearch(houseByHouse((position, house) => nakedSubsets(position, house, count))),
})

const hidden = (count: number, noun: string, rating: number, lesson: string): Technique => ({
  id: `hidden-${noun.toLowerCase()}`,
  name: `Hidden ${noun}`,
  family: 'subsets',
  rating,
  idea: `In one house, ${numberWord(count)} digits fit only in the same ${numberWord(count)} cells, so every other digit leaves those cells.`,
  lesson,
  names: patternsOf('hidden-subset', ({ cells }) => cells.length === count),
  find: tightSearch(houseByHouse((position, house) => hiddenSubsets(position, house, count))),
})

export const nakedPair: Technique = naked(
  2,
  'Pair',
  3.0,
  'Look for two cells in one house that hold the same two candidates and nothing else. One cell will take each digit, though you cannot yet say which way round. Both digits are spoken for, so remove them from the other cells of that house.',
)
export const nakedTriple: Technique = naked(
  3,
  'Triple',
  3.6,
  'Look for three cells in one house whose candidates, taken together, are only three digits. No cell need have all three: 12, 23 and 13 will do. Three cells use up three digits, so remove those digits from the rest of the house.',
)
export const nakedQuad: Technique = naked(
  4,
  'Quad',
  5.0,
  'Look for four cells in one house whose candidates, taken together, are only four digits. It helps to start with the cells that have fewest marks. Four cells use up four digits, so remove those digits from the rest of the house.',
)
export const hiddenPair: Technique = hidden(
  2,
  'Pair',
  3.4,
  'Look for two digits that fit in only two cells of a house, the same two for both. The digits need one cell each, which leaves no room there for anything else. Remove every other candidate from those two cells.',
)
export const hiddenTriple: Technique = hidden(
  3,
  'Triple',
  4.0,
  'Look for three digits whose places in a house, taken together, are only three cells. A digit need not appear in all three. Those digits fill those cells, so remove every other candidate from them.',
)
export const hiddenQuad: Technique = hidden(
  4,
  'Quad',
  5.4,
  'Look for four digits whose places in a house, taken together, are only four cells. It is worth a search only in a house that is nearly empty. Those digits fill those cells, so remove every other candidate from them.',
)

function nakedSubsets(position: Position, house: House, count: number): Finding[] {
  const { geometry, candidates, size } = position
  const found: Finding[] = []
  const masks = house.cells.map((cell) => candidates[cell])
  for (const { members, union } of lockedSets(masks, count)) {
    const cells = cellsAt(house, members)
    const shared = commonHouses(geometry, cells)
    // Cells in both a line and a box are one subset, which clears both houses at once.
    if (shared[0] !== house) continue
    const isVictim = (cell: Cell): boolean =>
      (candidates[cell] & union) !== 0 && !cells.includes(cell)
    if (!shared.some((each) => each.cells.some(isVictim))) continue
    const victims = new Set(shared.flatMap((each) => each.cells.filter(isVictim)))
    const eliminate = position.candidatesIn([...victims], union)
    const houses = shared
      .filter((each) => eliminate.some(([cell]) => each.cells.includes(cell)))
      .map(({ id }) => id)
    found.push({
      eliminate,
      pattern: { kind: 'naked-subset', cells, digits: digitsOf(union), houses },
      because: cells.map((cell) => cellTruth(size, cell)),
    })
  }
  return found
}

function hiddenSubsets(position: Position, house: House, count: number): Finding[] {
  const found: Finding[] = []
  const masks = range(position.size).map((bit) => position.places(house.id, bit + 1))
  for (const { members, union } of lockedSets(masks, count)) {
    const cells = cellsAt(house, union)
    const eliminate = position.candidatesIn(cells, ~members)
    if (eliminate.length === 0) continue
    const digits = digitsOf(members)
    found.push({
      eliminate,
      pattern: { kind: 'hidden-subset', cells, digits, house: house.id },
      because: digits.map((digit) => houseTruth(house, digit)),
    })
  }
  return found
}
