import { placeOf } from '../../src-shared/guide/need'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { Means } from '../../src-shared/logic/paths/means'
import type { Ladder, Technique } from '../../src-shared/logic/technique'
import type { Position } from '../../src-shared/model/position'
import type { Premises } from '../../src-shared/model/technique'

export const PREMISES: Premises = { unique: 'givens' }

export const ladderBelow = ({ id }: Technique): Ladder => TEACHING_LADDER.slice(0, placeOf(id))

/** A copy of a position, taken as far as a ladder goes, or until `isSpoilt`. */
export function exhausted(
  start: Position,
  ladder: Ladder,
  premises: Premises = PREMISES,
  isSpoilt: (position: Position) => boolean = () => false,
): Position {
  const position = start.clone()
  const means = new Means(ladder, premises)
  means.applyBasics(position)
  const steps = means.easiestKeySteps(position)
  while (!steps.next().done && !isSpoilt(position));
  return position
}
