import { EXPLAINER_LADDER } from '../logic/ladders/explainer'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { climb } from '../logic/rating/climb'
import type { RatedConclusions } from '../logic/rating/row'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { isClassic } from '../model/rules'
import type { Rating, Status } from '../model/verdict'
import { collect, outcomeOf, pathOf } from './path'
import { planFor } from './plan'

/** Explainer knows no exotic pattern, and ratings are to compare with its own. */
const RATED_BY = TEACHING_LADDER.filter(({ family }) => family !== 'exotic').map(({ id }) => id)

/** The value of the hardest step on Sudoku Explainer's way to the solution. */
export function rate(puzzle: Puzzle): Rating {
  if (!isClassic(puzzle)) {
    // Sudoku Explainer rates classic grids, so any other takes the teaching path.
    const { status, steps } = collect(pathOf(puzzle, RATED_BY))
    return ratingOf(status, steps)
  }
  const plan = planFor(puzzle, [])
  if (!plan.premises.unique) return ratingOf(plan.unsolved.status, [])
  const position = Position.of(puzzle)
  const deductions = [...climb(position, EXPLAINER_LADDER, { unique: 'position' })]
  return ratingOf(outcomeOf(plan, position).status, deductions)
}

function ratingOf(status: Status, path: readonly RatedConclusions[]): Rating {
  if (status !== 'solved') return { status, rating: null, hardest: null }
  let hardest: RatedConclusions | undefined
  for (const each of path) if (!hardest || each.rating > hardest.rating) hardest = each
  return { status, rating: hardest?.rating ?? 0, hardest: hardest?.technique ?? null }
}
