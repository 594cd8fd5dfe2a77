// Supposing a candidate. Nothing here searches: only a contradiction that the checker passes proves anything.
import { type Fact, traceOf } from '../explain/families/nets/trace'
import { brokenTruth } from '../logic/broken-truth'
import { withLengthBonus } from '../logic/length-bonus'
import { openSteps } from '../logic/solve'
import { stepOf } from '../logic/technique'
import { DYNAMIC_NET } from '../logic/techniques/nets/kinds'
import { fullHouse } from '../logic/techniques/singles'
import { keyOf } from '../model/candidate'
import type { Contradiction, Supposition } from '../model/consequences'
import { candidateName } from '../model/notation'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { assumedCandidate, type Case, type Step } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { stepFault } from '../proof/check'
import { checked } from './path'
import { applyRoutine, ROUTINE_LADDERS } from './routine'

/** A full house is a naked single too, which needs none of the house's other cells filled. */
const SINGLES = ROUTINE_LADDERS.singles.filter((each) => each !== fullHouse)

export function whatIf(puzzle: Puzzle, candidate: Candidate): Supposition | Contradiction {
  // A position that fails by itself would refute every candidate, the true ones too.
  const unaided = applyRoutine(puzzle, 'singles')
  if (unaided.kind === 'contradiction') return unaided
  const position = Position.of(puzzle)
  if (!position.isCandidate(candidate))
    throw new Error(`${candidateName(puzzle.size, candidate)} is not a candidate.`)
  const followed = follow(position, candidate)
  const refutation = followed.fails && checked(position, netOf(trimmed(position, followed)))
  return { kind: 'supposition', followed, ...(refutation && { refutation }) }
}

const placedKey = ({ place }: Step): number => keyOf(...place[0])

const singlesIn = (position: Position): Step[] => [...openSteps(position, SINGLES, {})]

/**
 * Takes singles in the order in which they open, so that the nearest contradiction comes first. Those
 * that were open before the supposition wait until it has none of its own.
 */
function follow(start: Position, candidate: Candidate): Case {
  const assume = { place: candidate }
  const steps: Step[] = []
  /** Each single with its first reason, which rests on the fewest others. */
  const opened = new Map<number, { step: Step; turn: number }>()
  const asOpened = (step: Step, turn: number): { step: Step; turn: number } => {
    const first = opened.get(placedKey(step)) ?? { step, turn }
    opened.set(placedKey(step), first)
    return first
  }
  for (const step of singlesIn(start)) asOpened(step, Infinity)
  for (let before = start, position = start.assuming(assume); ;) {
    const fails = brokenTruth(position, before)
    if (fails) return { assume, steps, fails }
    const open = singlesIn(position).map((step) => asOpened(step, steps.length))
    if (open.length === 0) return { assume, steps }
    const next = open.reduce((first, each) => (each.turn < first.turn ? each : first)).step
    steps.push(checked(position, next))
    before = position
    position = before.assuming({ place: next.place[0] })
  }
}

const netOf = (failing: Case): Step =>
  stepOf(DYNAMIC_NET, {
    rating: withLengthBonus(DYNAMIC_NET.rating, failing.steps.length + 1),
    pattern: { kind: 'net-contradiction' },
    because: [],
    eliminate: [assumedCandidate(failing.assume)],
    cases: [failing],
  })

/** The singles that the contradiction rests on, less any that the checker can do without. */
function trimmed(position: Position, failing: Case): Case {
  const [{ facts, outcome }] = traceOf(netOf(failing), position).cases
  const used = new Set<Fact>(outcome.premises)
  for (const fact of used) fact.premises.forEach((premise) => used.add(premise))
  let steps = facts.flatMap((fact) => (used.has(fact) && fact.step) || [])
  for (const step of steps.toReversed()) {
    const rest = steps.filter((each) => each !== step)
    if (!stepFault(position, netOf({ ...failing, steps: rest }))) steps = rest
  }
  return { ...failing, steps }
}
