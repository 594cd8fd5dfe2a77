import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { DIRECT_FORMS } from '../logic/techniques/direct'
import type { TechniqueInfo } from '../model/technique'

const infoOf = ({
  id,
  name,
  family,
  rating,
  idea,
  lesson,
  requires,
}: TechniqueInfo): TechniqueInfo => ({
  id,
  name,
  family,
  rating,
  idea,
  lesson,
  requires,
})

/** Every technique that a step or a rating can name: in teaching order, then the direct forms. */
export const CATALOGUE: readonly TechniqueInfo[] = [
  ...TEACHING_LADDER.map(infoOf),
  ...DIRECT_FORMS.map((form): TechniqueInfo => ({ ...infoOf(form), isRatingOnly: true })),
]
