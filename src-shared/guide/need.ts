import { isHarder } from '../analysis/need'
import { neededPath } from '../analysis/paths'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { Puzzle } from '../model/puzzle'
import type { TechniqueId } from '../model/technique'
import type { Need } from './exercise'

/** Where a technique comes on the teaching ladder, or -1. */
export const placeOf = (id: TechniqueId): number =>
  TEACHING_LADDER.findIndex((each) => each.id === id)

/** What the puzzle's needed path makes of each technique that it uses. */
export function needsOf(puzzle: Puzzle): Map<TechniqueId, Need> {
  const path = [...neededPath({ puzzle, lemmas: [] })].map(({ technique }) => technique)
  const used = [...new Set(path)].filter((id) => placeOf(id) >= 0)
  return new Map(
    used.map((id) => [id, used.some((other) => isHarder(other, id)) ? 'with-harder' : 'hardest']),
  )
}
