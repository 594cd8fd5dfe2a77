// What a teacher means by "this puzzle needs an X-Wing, and nothing harder".
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { Means } from '../logic/paths/means'
import type { Ladder, Technique } from '../logic/technique'
import type { Demands } from '../model/demands'
import { isBasic, isKeyStep } from '../model/path'
import type { Position } from '../model/position'
import type { Question } from '../model/question'
import type { TechniqueId } from '../model/technique'
import { collect } from './path'
import { inquiryOf, neededPath } from './paths'

const FIRST_FISH = TEACHING_LADDER.findIndex(({ family }) => family === 'fish')

const isEarlyBasic = ({ id }: Technique, place: number): boolean =>
  isBasic(id) && place < FIRST_FISH

/**
 * The teaching ladder, but with a Killer's sums and the law of leftovers after the basics that they
 * are taught among. A path takes those basics first, so it could never keep to what comes before a sum.
 */
const EASIEST_FIRST: Ladder = [
  ...TEACHING_LADDER.filter(isEarlyBasic),
  ...TEACHING_LADDER.filter((technique, place) => !isEarlyBasic(technique, place)),
]

const RANKS = new Map(EASIEST_FIRST.map(({ id }, rank) => [id, rank]))

/** Higher for a harder technique. It is -1 for one that is not taught, such as a lemma's own. */
export const rankOf = (id: TechniqueId): number => RANKS.get(id) ?? -1

export const isHarder = (id: TechniqueId, than: TechniqueId): boolean => rankOf(id) > rankOf(than)

/** The part of a ladder that is easier than a technique. */
export const easierThan = (id: TechniqueId, ladder: Ladder = TEACHING_LADDER): Ladder =>
  ladder.filter((each) => isHarder(id, each.id))

/** Advances a position as far as the means go, and gives the techniques of the key steps taken. */
export function advance(position: Position, means: Means): TechniqueId[] {
  means.applyBasics(position)
  return Array.from(means.easiestKeySteps(position), ({ technique }) => technique)
}

export function demandsOf({ puzzle, only }: Pick<Question, 'puzzle' | 'only'>): Demands {
  const question = { puzzle, only, lemmas: [] }
  const { steps, status } = collect(neededPath(question))
  const techniques = [...new Set(steps.map(({ technique }) => technique))]
  if (status !== 'solved') return { techniques }
  const hardest = techniques.toSorted((a, b) => rankOf(a) - rankOf(b)).at(-1)
  return {
    techniques,
    keySteps: steps.filter(isKeyStep).length,
    needs: hardest && !yieldsToEasier(question, hardest) ? hardest : undefined,
  }
}

/** A path takes a quad before an X-Wing, and may put one hard step for two, so its hardest can be spare. */
function yieldsToEasier(question: Question, technique: TechniqueId): boolean {
  const { means, position } = inquiryOf(question)
  advance(position, new Means(easierThan(technique, means.ladder), means.premises))
  return position.isFull
}
