import { innerArguments, type NetArgument, smallest, unargued } from './argument'
import { cheapestFirst } from './choose'
import type { CandidateId } from './cover-table'
import { inBestOrder, refute } from './flat'
import type { NetPropagator } from './propagator'
import { NONE } from './trail'

/** How far one attempt at a refutation goes. */
export interface NestingLimit {
  /** How many assumptions may be in force at once. */
  readonly depth: number
  /** Whether inner assumptions may be any candidate, or only those whose removal places a digit. */
  readonly wide: boolean
  /** The propagator's work at which to give up. */
  readonly until: number
}

/** The argument against a candidate, with refutations inside it as deep as `limit` allows. */
export function refuteDeeply(
  propagator: NetPropagator,
  candidate: CandidateId,
  limit: NestingLimit,
): NetArgument | undefined {
  const isBroken = propagator.assume(candidate) || wearDown(propagator, limit)
  const argument = isBroken ? propagator.refutation() : undefined
  propagator.retract()
  return argument
}

/** Removes what can be refuted, shortest first, and says whether a truth breaks. */
function wearDown(propagator: NetPropagator, limit: NestingLimit): boolean {
  while (propagator.work < limit.until) {
    const open = propagator.openCandidates()
    const tight = open.filter((candidate) => propagator.tightness(candidate) === 2)
    let doomed = doomedAmong(propagator, tight)
    if (doomed.length === 0 && limit.wide) {
      const loose = open.filter((candidate) => propagator.tightness(candidate) > 2)
      doomed = doomedAmong(propagator, loose)
    }
    for (const candidate of doomed) {
      const inner = propagator.has(candidate) && refute(propagator, candidate)
      if (inner && propagator.exclude(inner)) return true
    }
    if (doomed.length > 0) continue
    const deeper = firstDeeper(propagator, limit.wide ? open : tight, limit)
    if (!deeper) return false
    if (propagator.exclude(deeper)) return true
  }
  return false
}

/** The candidates that break a truth when assumed, shortest argument first. */
function doomedAmong(propagator: NetPropagator, candidates: readonly CandidateId[]): CandidateId[] {
  const { trail } = propagator
  const doomed: { candidate: CandidateId; weight: number }[] = []
  // What follows from an assumption that breaks nothing cannot break anything by itself.
  const harmless = new Uint8Array(propagator.table.candidateCount)
  for (const candidate of candidates) {
    if (harmless[candidate]) continue
    if (propagator.assume(candidate)) {
      doomed.push({ candidate, weight: propagator.breach().weight })
    } else {
      for (let i = propagator.assumedAt; i < trail.length; i++) {
        if (trail.placed[i] !== NONE) harmless[trail.placed[i]] = 1
      }
    }
    propagator.retract()
  }
  return doomed.sort((a, b) => a.weight - b.weight).map(({ candidate }) => candidate)
}

function firstDeeper(
  propagator: NetPropagator,
  candidates: readonly CandidateId[],
  limit: NestingLimit,
): NetArgument | undefined {
  if (limit.depth <= 2) return undefined
  for (const candidate of cheapestFirst(candidates, (each) => -impactOf(propagator, each))) {
    const argument = refuteDeeply(propagator, candidate, { ...limit, depth: limit.depth - 1 })
    if (argument) return argument
  }
  return undefined
}

/** How many candidates an assumption removes. The more, the nearer a contradiction tends to be. */
export function impactOf(propagator: NetPropagator, candidate: CandidateId): number {
  const before = propagator.removedCount
  propagator.assume(candidate)
  const impact = propagator.removedCount - before
  propagator.retract()
  return impact
}

/** Refutes a candidate again with no search, trying only the inner assumptions of `guides`. */
export function retrace(
  propagator: NetPropagator,
  candidate: CandidateId,
  guides: readonly NetArgument[],
  isArgued = true,
): NetArgument | undefined {
  let argument: NetArgument | undefined
  if (propagator.assume(candidate) || follow(propagator, guides, isArgued))
    argument = isArgued ? propagator.refutation() : unargued(candidate)
  propagator.retract()
  return argument
}

function follow(
  propagator: NetPropagator,
  guides: readonly NetArgument[],
  isArgued: boolean,
): boolean {
  const waiting: NetArgument[] = []
  for (const guide of guides) {
    if (!propagator.has(guide.assumed)) continue
    const inner = retrace(propagator, guide.assumed, innerArguments(guide), isArgued)
    if (!inner) waiting.push(guide)
    else if (propagator.exclude(inner)) return true
  }
  return waiting.length < guides.length && follow(propagator, waiting, isArgued)
}

/** Does without each inner refutation in turn, wherever that makes the argument smaller. */
export function polish(propagator: NetPropagator, argument: NetArgument): NetArgument {
  const { assumed } = argument
  let best = argument
  for (const spare of cheapestFirst(innerArguments(argument), ({ size }) => -size)) {
    const guides = innerArguments(best)
    const others = guides.filter((guide) => guide.assumed !== spare.assumed)
    // Most are needed, and that is quicker to find with no lines written.
    if (others.length < guides.length && retrace(propagator, assumed, others, false)) {
      best = smallest([best, retrace(propagator, assumed, others)]) ?? best
    }
  }
  const guides = innerArguments(best)
  return (
    smallest([best, inBestOrder(propagator, () => retrace(propagator, assumed, guides))]) ?? best
  )
}
