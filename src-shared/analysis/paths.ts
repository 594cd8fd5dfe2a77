import { solveByLogic } from '../logic/solve'
import { isBasic, type OpenStep, type SearchProgress } from '../model/path'
import { Position } from '../model/position'
import type { Question } from '../model/question'
import type { Step } from '../model/step'
import type { Outcome } from '../model/verdict'
import { collect, ladderOf, pathOf, stepsOpenIn } from './path'

export const neededPath = ({ puzzle, only }: Question): Generator<Step, Outcome> =>
  pathOf(puzzle, only)

export function firstStep(question: Question): Step | null {
  const first = neededPath(question).next()
  return first.done ? null : first.value
}

export function* shortPath(
  question: Question,
): Generator<SearchProgress, Outcome & { steps: Step[] }> {
  yield { share: 0 }
  return collect(neededPath(question))
}

export function* outlooksIn(
  { puzzle, only }: Question,
  limit?: number,
): Generator<OpenStep, Outcome> {
  const { steps, ...outcome } = collect(stepsOpenIn(puzzle, only, limit))
  const start = Position.of(puzzle)
  for (const step of steps) {
    const position = start.clone()
    position.apply(step)
    const after = [
      ...solveByLogic(
        position,
        ladderOf().filter(({ id }) => isBasic(id)),
        {},
      ),
    ]
    const finish = !position.isFull
      ? undefined
      : after.every(({ place }) => place.length)
        ? 'singles'
        : 'basics'
    const digits = position.digits.filter((digit, cell) => digit !== start.digits[cell]).length
    yield { step, outlook: { finish, digits, candidates: step.eliminate.length } }
  }
  return outcome
}
