import { geometryOf, Layout, layoutOf } from '../model/layout'
import { digitBit } from '../model/mask'
import type { Puzzle } from '../model/puzzle'
import { rulesOf } from '../model/rules'
import type { Cage } from '../model/rules/cage'
import type { Constraint } from '../model/rules/definition'
import type { Clue, SpareClues } from '../model/setting'
import { searchInTurns, startingMasks, type Budget } from '../search/search'
import { cageAt, listClues, withoutClue } from './clues'
import { budgetFor } from './effort'

/**
 * Whether a clue of a solvable puzzle could go and leave the same solutions: so whether no grid
 * meets the other clues and defies this one. Undefined if the budget runs out first.
 */
export function* isSpare(
  puzzle: Puzzle,
  clue: Clue,
  budget: Budget,
): Generator<unknown, boolean | undefined> {
  const cage = clue.kind === 'sum' ? cageAt(puzzle, clue.cell) : undefined
  if (cage && isAllSummed(puzzle)) return true
  const rest = withoutClue(puzzle, clue)
  const masks = startingMasks(rest)
  if (!cage) masks[clue.cell] &= ~digitBit(puzzle.givens[clue.cell])
  const layout = cage ? layoutWith(rest, otherSum(cage)) : layoutOf(rest)
  const result = yield* searchInTurns(layout, masks, 1, budget)
  return result && result.count === 0
}

/** The grid's total is fixed, so then any one sum follows from the rest. */
function isAllSummed({ givens, cages = [] }: Puzzle): boolean {
  const summed = new Set(cages.flatMap(({ sum, cells }) => (sum ? cells : [])))
  return givens.every((digit, cell) => digit || summed.has(cell))
}

const otherSum = ({ sum, cells }: Cage): Constraint => ({
  kind: 'other-sum',
  code: '',
  name: `any sum but ${sum}`,
  cells,
  allows: (digits) => digits.includes(0) || digits.reduce((a, b) => a + b) !== sum,
})

function layoutWith(puzzle: Puzzle, constraint: Constraint): Layout {
  const parts = rulesOf(puzzle).map((rule) => rule.compile())
  return new Layout(geometryOf(puzzle), [...parts, { constraints: [constraint] }])
}

/** Finds the spare clues of a solvable puzzle. */
export class SpareFinder {
  state: SpareClues

  constructor(
    private readonly puzzle: Puzzle,
    known?: SpareClues,
  ) {
    this.state = known ?? { found: [], undecided: listClues(puzzle) }
  }

  *run(): Generator<unknown, void> {
    for (let round = 0; this.state.undecided.length > 0; round++) {
      for (const clue of this.state.undecided) {
        const verdict = yield* isSpare(this.puzzle, clue, budgetFor(this.puzzle.size, round))
        const { found, undecided } = this.state
        if (verdict !== undefined) {
          this.state = {
            found: verdict ? [...found, clue] : found,
            undecided: undecided.filter((each) => each !== clue),
          }
        }
        yield
      }
    }
  }
}
