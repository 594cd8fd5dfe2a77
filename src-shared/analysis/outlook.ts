import { candidateCount, type Means, placeSingles } from '../logic/paths/means'
import { openSteps } from '../logic/solve'
import type { OpenStep, Outlook } from '../model/path'
import type { Position } from '../model/position'
import type { Question } from '../model/question'
import type { Step } from '../model/step'
import type { Outcome } from '../model/verdict'
import { checked, outcomeOf } from './path'
import { inquiryOf } from './paths'

/** The first `limit` steps of each technique that are open, each with what it leads to. */
export function* outlooksIn(question: Question, limit?: number): Generator<OpenStep, Outcome> {
  const { plan, means, position } = inquiryOf(question)
  for (const step of openSteps(position, means.listed, means.premises, limit)) {
    yield {
      step: checked(position, step, means.premises),
      outlook: outlookOf(position, step, means),
    }
  }
  return outcomeOf(plan, position)
}

function outlookOf(position: Position, step: Step, means: Means): Outlook {
  const bySingles = position.clone()
  bySingles.apply(step)
  placeSingles(bySingles)
  const after = means.after(position, step)
  return {
    ...(after.isFull && { finish: bySingles.isFull ? 'singles' : 'basics' }),
    digits: after.digits.filter((digit, cell) => digit !== position.digits[cell]).length,
    candidates: candidateCount(position) - candidateCount(after),
  }
}
