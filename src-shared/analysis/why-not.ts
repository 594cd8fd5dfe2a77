import { openSteps, solveByLogic } from '../logic/solve'
import { netAgainst } from '../logic/techniques/nets'
import { excludes, isSame } from '../model/candidate'
import { isSingle } from '../model/mask'
import { cellName } from '../model/notation'
import { Position } from '../model/position'
import { type Puzzle, symbolsOf } from '../model/puzzle'
import type { Step } from '../model/step'
import { symbolOf } from '../model/symbols'
import type { TechniqueId } from '../model/technique'
import type { WhyNot } from '../model/verdict'
import type { Candidate } from '../model/vocabulary'
import { checked, ladderOf } from './path'
import { type Plan, planFor } from './plan'

/** So many instances of each technique are looked through for one that hits the candidate. */
const INSTANCES = 300

const undecided = (reason: string): WhyNot => ({ kind: 'undecided', reason })

/** The shortest argument found that removes a candidate from the puzzle's position. */
export function whyNot(
  puzzle: Puzzle,
  candidate: Candidate,
  only?: readonly TechniqueId[],
): WhyNot {
  const [cell, digit] = candidate
  const { size } = puzzle
  if (!(cell in puzzle.givens) || !Number.isInteger(digit) || digit < 1 || digit > size) {
    return undecided(`A ${size}x${size} grid has no digit ${digit} in cell ${cell}.`)
  }
  const plan = planFor(puzzle, ladderOf(only))
  const { solutions, solution, reason = '' } = plan.solvability
  if (solutions === 2) {
    return undecided('The puzzle has several solutions, so a cell may have more than one answer.')
  }
  if (solutions === 0) return undecided(`The puzzle has no solution. ${reason}`.trim())
  if (solution?.[cell] === digit) return { kind: 'answer' }
  const position = Position.of(puzzle)
  if (!position.has(cell, digit)) {
    const symbol = symbolOf(symbolsOf(puzzle), digit)
    return undecided(`${symbol} is not a candidate in ${cellName(size, cell)}.`)
  }
  const steps = stepsAgainst(position, candidate, plan)
  return steps ? { kind: 'removed', steps } : undecided('None of the techniques in use removes it.')
}

/** Follows the ordinary path only until the candidate is within reach of one step. */
function stepsAgainst(position: Position, candidate: Candidate, plan: Plan): Step[] | undefined {
  const direct = stepAgainst(position, candidate, plan)
  if (direct) return [direct]
  const steps: Step[] = []
  for (const step of solveByLogic(position, plan.ladder, plan.premises)) {
    if (removes(position, step, candidate))
      return [...steps, checked(position, step, plan.premises)]
    // Aiming costs far more than a step, so it is tried again after 1, 2, 4, 8 steps and so on.
    const aimed = isSingle(steps.length) && stepAgainst(position, candidate, plan)
    if (aimed) return [...steps, aimed]
    steps.push(checked(position, step, plan.premises))
  }
  return undefined
}

/** The simplest pattern that removes the candidate, or else the smallest net. */
function stepAgainst(
  position: Position,
  candidate: Candidate,
  { ladder, premises }: Plan,
): Step | undefined {
  const patterns = ladder.filter(({ family }) => family !== 'nets')
  for (const step of openSteps(position, patterns, premises, INSTANCES)) {
    if (removes(position, step, candidate)) return checked(position, step, premises)
  }
  const net = netAgainst(position, candidate, ladder)
  return net && checked(position, net)
}

const removes = ({ layout }: Position, { place, eliminate }: Step, candidate: Candidate): boolean =>
  eliminate.some((gone) => isSame(gone, candidate)) ||
  place.some((placed) => excludes(layout, placed, candidate))
