// Singles or basics, done for the player. Nothing here searches, so a wrong position is followed too.
import { breachIn } from '../explain/supposition'
import { brokenTruth } from '../logic/broken-truth'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { nextStep } from '../logic/solve'
import type { Ladder } from '../logic/technique'
import type { Routine, RoutineResult } from '../model/consequences'
import { isBasic } from '../model/path'
import { Position } from '../model/position'
import { type Puzzle, symbolsOf } from '../model/puzzle'
import { findConflicts } from '../rules/conflicts'
import { checked, findsSingles } from './path'

export const ROUTINE_LADDERS: Readonly<Record<Routine, Ladder>> = {
  singles: TEACHING_LADDER.filter(findsSingles),
  basics: TEACHING_LADDER.filter(({ id }) => isBasic(id)),
}

/** All that the routine's checked steps do to a position, until none is open. */
export function applyRoutine(puzzle: Puzzle, routine: Routine): RoutineResult {
  const conflict = findConflicts(puzzle).at(0)
  if (conflict) return { kind: 'contradiction', reason: conflict.message }
  const start = Position.of(puzzle)
  for (let position = start, before: Position | undefined; ;) {
    const fails = brokenTruth(position, before)
    if (fails) {
      const lead = before ? `After some ${routine}` : 'As it stands'
      const reason = `${lead}, ${breachIn(position, fails, symbolsOf(puzzle))}.`
      return { kind: 'contradiction', reason }
    }
    const step = nextStep(position, ROUTINE_LADDERS[routine], {})
    if (!step) return { kind: 'done', ...start.conclusionsTo(position) }
    before = position
    position = before.clone()
    position.apply(checked(before, step))
  }
}
