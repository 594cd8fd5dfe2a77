import type { Position } from '../../model/position'
import type { Conclusions } from '../../model/step'
import type { Family, Premises, TechniqueId } from '../../model/technique'
import { openSteps } from '../solve'
import type { Ladder, Technique } from '../technique'
import { type DirectForm, singleLeftBy } from '../techniques/direct'

/** As much of a step as rating needs: neither its pattern nor its proof. */
export interface RatedConclusions extends Conclusions {
  readonly technique: TechniqueId
  readonly rating: number
}

/** One puzzle on its way up the ladder. */
export interface RatingRun {
  readonly position: Position
  readonly premises: Premises
  /** The rating of the hardest deduction so far. */
  rating: number
}

/** A row of Sudoku Explainer's ladder. */
export interface ExplainerRow {
  readonly family: Family
  /** A slow row's one value. Once the rating has reached it, the row waits until it is needed. */
  readonly putOffFrom?: number
  /** The deductions to make next, all from the same position. None if the row does not apply. */
  find(run: RatingRun): readonly RatedConclusions[]
}

/** The easiest of the deductions, and every other that would not raise the rating further. */
export function affordable<T extends Pick<RatedConclusions, 'rating'>>(
  found: T[],
  rating: number,
): T[] {
  const least = found.reduce((lowest, each) => Math.min(lowest, each.rating), Infinity)
  return found.filter((each) => each.rating <= Math.max(least, rating))
}

/** A row that takes together all the steps that it can afford, among the first `limit`. */
export const everyStepOf = (technique: Technique, limit = Infinity): ExplainerRow => ({
  family: technique.family,
  find: ({ position, premises, rating }) =>
    affordable([...openSteps(position, [technique], premises, limit)], rating),
})

/** A row that places the singles which a direct form leaves, and as in Explainer removes nothing. */
export const singlesOf = ({ id, family, rating, plain }: DirectForm): ExplainerRow => ({
  family,
  find({ position, premises }) {
    const found: RatedConclusions[] = []
    for (const finding of plain.find(position, premises)) {
      const single = singleLeftBy(position, finding)
      if (single) found.push({ technique: id, rating, place: [single], eliminate: [] })
    }
    return found
  },
})

/** A row that takes one step at a time: the easiest of its techniques' first finds. */
export const easiestOf = (...techniques: Ladder): ExplainerRow => ({
  family: techniques[0].family,
  find: ({ position, premises }) =>
    affordable([...openSteps(position, techniques, premises, 1)], 0).slice(0, 1),
})

/** A row for a technique that seldom applies and is slow to rule out. */
export const slow = (technique: Technique): ExplainerRow => ({
  ...everyStepOf(technique),
  putOffFrom: technique.rating,
})
