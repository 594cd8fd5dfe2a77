import type { Position } from '../../../model/position'
import { contradiction, innerArguments, type NetArgument } from './argument'
import { cheapestFirst, type Lead, type Worth } from './choose'
import type { CandidateId } from './cover-table'
import { impactOf, type NestingLimit, polish, refuteDeeply, retrace } from './nested'
import type { NetPropagator } from './propagator'

/** The work spent on looking for a better net once there is one. */
const BUDGET = 300_000

/** The work spent on looking for a net that is not too long. */
const THOROUGH_BUDGET = 30_000_000

/** The most that is spent on a candidate that someone asks about. */
const AIMED_BUDGET = 3_000_000
const AIMED_ROUNDS = 4

/** What earlier steps from the same position learnt. It only loses candidates, so this stays useful. */
interface EarlierAttempts {
  readonly refutations: Map<CandidateId, NetArgument>
  /** How often each candidate has been tried. */
  readonly tries: Map<CandidateId, number>
}

const memories = new WeakMap<Position, EarlierAttempts>()

/**
 * Nested refutations of `targets`. With one solution some exist, so it goes on until it has one.
 * It tries much harder for some with no more than `mostLines`, and then offers only those.
 */
export function nestedLeads(
  propagator: NetPropagator,
  targets: readonly CandidateId[],
  worth: Worth,
  mostLines = Infinity,
): Lead[] {
  const { refutations, tries } = recall(propagator)
  const start = propagator.work
  const hasShort = (): boolean => [...refutations.values()].some(({ size }) => size <= mostLines)
  const isDone = (): boolean =>
    refutations.size > 0 && propagator.work - start >= (hasShort() ? BUDGET : THOROUGH_BUDGET)
  const queue = cheapestFirst(
    targets,
    (target) => (1 + (tries.get(target) ?? 0)) / (impactOf(propagator, target) * worth(target)),
  )
  for (let round = 0; queue.length > 0; round++) {
    for (const target of queue) {
      if (isDone()) break
      const found = refuteDeeply(propagator, target, limitOf(round, Infinity))
      tries.set(target, (tries.get(target) ?? 0) + 1)
      if (found && found.size < (refutations.get(target)?.size ?? Infinity)) {
        refutations.set(target, found.size > mostLines ? polish(propagator, found) : found)
      }
    }
    if (hasShort() || isDone()) break
  }
  const most = Math.max(mostLines, Math.min(...[...refutations.values()].map(({ size }) => size)))
  const offered = [...refutations].filter(([, { size }]) => size <= most)
  return offered.map(([target, argument]) => ({
    target,
    estimate: argument.size,
    build() {
      const polished = polish(propagator, argument)
      refutations.set(target, polished)
      return contradiction(polished)
    },
  }))
}

/** A nested refutation of one candidate, where bounded work finds any. */
export function nestedAgainst(
  propagator: NetPropagator,
  target: CandidateId,
): NetArgument | undefined {
  const until = propagator.work + AIMED_BUDGET
  for (let round = 0; round < AIMED_ROUNDS; round++) {
    const found = refuteDeeply(propagator, target, limitOf(round, until))
    if (found) return polish(propagator, found)
  }
  return undefined
}

/** Each depth is tried narrowly, then widely. */
const limitOf = (round: number, until: number): NestingLimit => ({
  depth: 2 + Math.floor(round / 2),
  wide: round % 2 === 1,
  until,
})

/** The position's memory, with its refutations brought up to date. */
function recall(propagator: NetPropagator): EarlierAttempts {
  const memory: EarlierAttempts = memories.get(propagator.position) ?? {
    refutations: new Map(),
    tries: new Map(),
  }
  memories.set(propagator.position, memory)
  for (const [target, old] of memory.refutations) {
    const renewed = propagator.has(target) && retrace(propagator, target, innerArguments(old))
    if (renewed) memory.refutations.set(target, renewed)
    else memory.refutations.delete(target)
  }
  return memory
}
