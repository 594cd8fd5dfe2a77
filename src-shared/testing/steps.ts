import { expect } from 'vitest'
import { checked } from '../analysis/path'
import { explain } from '../explain/explain'
import { faultText } from '../explain/faults'
import { plainText } from '../explain/words'
import { openSteps } from '../logic/solve'
import type { Technique } from '../logic/technique'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { Premises } from '../model/technique'
import type { Digit } from '../model/vocabulary'
import { stepFault } from '../proof/check'

/** A technique's steps in a puzzle's starting position, each passed by the checker. */
export function stepsIn(
  puzzle: Puzzle,
  technique: Technique,
  premises: Premises = {},
  limit = 50,
): Step[] {
  const position = Position.of(puzzle)
  return [...openSteps(position, [technique], premises, limit)].map((step) =>
    checked(position, step, premises),
  )
}

export const textOf = (step: Step, puzzle: Puzzle): string =>
  plainText(explain(step, Position.of(puzzle)).words)

export function expectTrueTo(solution: readonly Digit[], step: Step): void {
  const wrong = [
    ...step.place.filter(([cell, digit]) => solution[cell] !== digit),
    ...step.eliminate.filter(([cell, digit]) => solution[cell] === digit),
  ]
  expect(wrong, step.technique).toEqual([])
}

/** The checker's words on a step, or undefined where it accepts it. */
export function refusalOf(
  position: Position,
  step: Step,
  premises: Premises = { unique: 'givens' },
): string | undefined {
  const fault = stepFault(position, step, premises)
  return fault && faultText(fault, position.geometry)
}
