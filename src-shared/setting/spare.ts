import type { Symmetry } from '../model/generation'
import { geometryOf, Layout, layoutOf } from '../model/layout'
import { digitBit } from '../model/mask'
import type { Puzzle } from '../model/puzzle'
import { rulesOf } from '../model/rules'
import type { Cage } from '../model/rules/cage'
import type { Constraint } from '../model/rules/definition'
import type { Clue, SpareClues } from '../model/setting'
import { searchInTurns, startingMasks, type Budget } from '../search/search'
import { cageAt, isAllSummed, isSameClue, listClues, withoutClue } from './clues'
import { budgetFor } from './effort'
import { partnerClues } from './partners'

/**
 * Whether a clue of a solvable puzzle could go and leave the same solutions: so whether no grid
 * meets the other clues and defies this one. Undefined if the budget runs out first.
 */
function* isSpare(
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

/** Clues can go together if each is spare once those before it have gone. */
export function* areSpare(
  puzzle: Puzzle,
  [first, ...rest]: readonly Clue[],
  budget: Budget,
): Generator<unknown, boolean | undefined> {
  const verdict = yield* isSpare(puzzle, first, budget)
  if (!verdict || rest.length === 0) return verdict
  return yield* areSpare(withoutClue(puzzle, first), rest, budget)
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
    private readonly symmetry: Symmetry,
    known?: SpareClues,
  ) {
    this.state = known ?? { found: [], undecided: listClues(puzzle) }
  }

  *run(): Generator<unknown, void> {
    const { puzzle } = this
    const sets = partnerClues(puzzle, this.symmetry)
    const isOpen = ([first]: readonly Clue[]): boolean =>
      this.state.undecided.some((clue) => isSameClue(clue, first))
    for (let round = 0; sets.some(isOpen); round++) {
      for (const clues of sets.filter(isOpen)) {
        const verdict = yield* areSpare(puzzle, clues, budgetFor(puzzle.size, round))
        const { found, undecided } = this.state
        if (verdict !== undefined) {
          this.state = {
            found: verdict ? [...found, ...clues] : found,
            undecided: undecided.filter((each) => !clues.some((clue) => isSameClue(clue, each))),
          }
        }
        yield
      }
    }
  }
}
