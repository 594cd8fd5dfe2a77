import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { byLemma } from '../logic/lemmas'
import { DIRECT_FORMS } from '../logic/techniques/direct'
import type { TechniqueInfo } from '../model/technique'

/** Plain data, which can be sent to the window. */
function infoOf(technique: TechniqueInfo): TechniqueInfo {
  const { id, name, family, rating, idea, lesson, requires } = technique
  return { id, name, family, rating, idea, lesson, requires }
}

/** Every technique that a step or a rating can name: in teaching order, then those that are not taught. */
export const CATALOGUE: readonly TechniqueInfo[] = [
  ...TEACHING_LADDER.map(infoOf),
  ...DIRECT_FORMS.map((form): TechniqueInfo => ({ ...infoOf(form), isRatingOnly: true })),
  { ...infoOf(byLemma), isImplied: true },
]
