import { ladderOf, pathBy } from '../analysis/path'
import { planFor } from '../analysis/plan'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { Ladder } from '../logic/technique'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { parseExampleCode } from './example-code'
import type { Example, Instance } from './exercise'
import { codesOf } from './positions'

/** Only positions are stored. Their steps are found afresh, so they cannot go stale. */
export function instanceIn(puzzle: Puzzle, technique: TechniqueId): Instance | undefined {
  const plan = planFor(puzzle, TEACHING_LADDER)
  const firstStep = (ladder: Ladder): Step | undefined => {
    const first = pathBy({ ...plan, ladder }, Position.of(puzzle)).next()
    return first.done ? undefined : first.value
  }
  const simplest = firstStep(plan.ladder)
  const step = simplest?.technique === technique ? simplest : firstStep(ladderOf([technique]))
  const simpler = step === simplest ? undefined : simplest?.technique
  return step && { puzzle, step, simpler, isComposed: plan.premises.unique !== 'givens' }
}

/** `turn` wraps round. */
export function exampleOf(technique: TechniqueId, turn: number): Example {
  const codes = codesOf(technique)
  if (codes.length === 0) throw new Error(`The guide has no example of "${technique}".`)
  const index = turn % codes.length
  const instance = instanceIn(parseExampleCode(codes[index]), technique)
  if (!instance) throw new Error(`"${technique}" does not apply in its example ${index + 1}.`)
  return { ...instance, index, count: codes.length }
}
