import type { Repair } from '../model/picture'
import type { Puzzle } from '../model/puzzle'
import type { Cell } from '../model/vocabulary'
import { sumChances } from './cages'
import type { DigitChances } from './digits'
import { CERTAIN, type GridEvidence } from './evidence'
import type { Searches } from './searches'

/** Another reading of a given or a sum. */
export interface Change extends Repair {
  /** Whether the digit stays as it was seen, and only passes between the givens and the player's. */
  readonly isMove: boolean
  /** The log of how much less likely it looked. */
  readonly cost: number
}

const MOST_TRIED = 12
const MOST_CHANGES = 3
const MOST_COST = 9
/** Of one digit for another. Where there are solutions, many a swap leaves one by chance. */
const MOST_COST_IF_SOLVABLE = 3

export function changed(puzzle: Puzzle, changes: readonly Repair[]): Puzzle {
  const chosen = (part: Repair['part'], cell: Cell): number | undefined =>
    changes.find((change) => change.part === part && change.cell === cell)?.chosen
  const givens = puzzle.givens.map((digit, cell) => chosen('given', cell) ?? digit)
  const cages = puzzle.cages?.map((cage) => {
    const sum = chosen('sum', cage.cells[0])
    return sum ? { ...cage, sum } : cage
  })
  return { ...puzzle, givens, ...(cages && { cages }) }
}

/** The likeliest few changes to what is doubtful that leave one solution, if there are any. */
export function repairOf(
  puzzle: Puzzle,
  grid: GridEvidence,
  read: DigitChances,
  searches: Searches,
): Change[] | undefined {
  const costOf = (changes: readonly Change[]): number =>
    changes.reduce((sum, { cost }) => sum + cost, 0)
  const isSolvable = Boolean(searches.solutionsOf(puzzle)?.length)
  const isFarFetched = ({ seen, chosen, cost }: Change): boolean =>
    isSolvable && seen > 0 && chosen > 0 && seen !== chosen && cost > MOST_COST_IF_SOLVABLE
  const open = [
    ...changesToGivens(puzzle, grid, read).filter((change) => !isFarFetched(change)),
    ...changesToSums(puzzle, grid),
  ]
  let sets: Change[][] = [[]]
  for (const next of open.sort((a, b) => a.cost - b.cost).slice(0, MOST_TRIED)) {
    const grown = sets
      .filter((set) => set.every(({ cell, part }) => cell !== next.cell || part !== next.part))
      .map((set) => [...set, next])
    sets = [
      ...sets,
      ...grown.filter((set) => set.length <= MOST_CHANGES && costOf(set) <= MOST_COST),
    ]
  }
  return sets
    .slice(1)
    .sort((a, b) => costOf(a) - costOf(b))
    .find((changes) => searches.hasOneSolution(changed(puzzle, changes)))
}

/** What else a cell or a sum may be. Nothing, if it is certain. */
function otherReadings(
  cell: Cell,
  part: Repair['part'],
  chances: readonly number[],
  seen: number,
): Change[] {
  if (chances[seen] > CERTAIN) return []
  return chances
    .map((chance, chosen) => ({
      cell,
      part,
      seen,
      chosen,
      isMove: false,
      cost: Math.log((chances[seen] + 1e-3) / chance),
    }))
    .filter(({ chosen }) => chosen !== seen)
}

function changesToGivens(
  { givens }: Puzzle,
  { cells }: GridEvidence,
  { digits, chances }: DigitChances,
): Change[] {
  return givens.flatMap((given, cell) => {
    const [seen, { handwritten }] = [digits[cell], cells[cell]]
    const others = otherReadings(cell, 'given', chances[cell], seen)
    // What would be handwritten is no given.
    if (!seen) return handwritten > 0.5 ? [] : others
    const asItIs = given ? 1 - handwritten : handwritten
    const move = {
      cell,
      part: 'given',
      seen,
      chosen: given ? 0 : seen,
      isMove: true,
      cost: Math.log(asItIs / (1 - asItIs)),
    } as const
    // A player's digit may turn out to be a given, but never another digit.
    return [...(given ? others : []), ...(asItIs > 0.5 && asItIs <= CERTAIN ? [move] : [])]
  })
}

const changesToSums = ({ cages = [] }: Puzzle, grid: GridEvidence): Change[] =>
  cages
    .flatMap(({ sum = 0, cells }) => otherReadings(cells[0], 'sum', sumChances(grid, cells), sum))
    .filter(({ chosen }) => chosen > 0)
