import type { TechniqueInfo } from '../../src-shared/model/technique'

/** How a name that has no lesson of its own relates to the lesson that it leads to. */
export const otherNameNote = ({ idea, lesson, rating, isRatingOnly }: TechniqueInfo): string =>
  isRatingOnly
    ? `${idea} A rating counts that and the hidden single as one step, worth ${rating.toFixed(1)}, as Sudoku Explainer does. Watch shows them as two.`
    : `${lesson} This pattern proves one, and so does an Exocet.`
