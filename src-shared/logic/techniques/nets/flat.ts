import { countBits } from '../../../model/mask'
import type { Truth } from '../../../model/vocabulary'
import { openLemmas } from '../../lemmas'
import { contradiction, type Net, type NetArgument, smallest } from './argument'
import type { Lead } from './choose'
import type { CandidateId, TruthId } from './cover-table'
import type { InferenceOrder, NetPropagator } from './propagator'

/** What assuming a candidate leads to, without any further assumption. */
interface Probe {
  /** Where it breaks a truth, about how long the argument is. */
  readonly refutedIn?: number
  /** The first candidates that it removes, and about how long the argument for each is. */
  readonly removed: readonly CandidateId[]
  readonly sizes: readonly number[]
}

/** A probe for every candidate worth assuming. */
export type Survey = ReadonlyMap<CandidateId, Probe>

/** A split looks for agreement among so many inferences of each case, and has so many cases. */
const CASE_REACH = 40
const MAX_CASES = 4

const ORDERS: readonly InferenceOrder[] = ['quick', 'thrifty', 'eager']

export function survey(
  propagator: NetPropagator,
  candidates = propagator.openCandidates(),
): Survey {
  return new Map(candidates.map((id) => [id, probe(propagator, id)]))
}

/** The same, only as far as the first few that break a truth, for a propagator that is slow. */
export function surveyUntil(
  propagator: NetPropagator,
  candidates: readonly CandidateId[],
  most: number,
): Survey {
  const refuted = new Map<CandidateId, Probe>()
  for (const id of candidates) {
    const found = probe(propagator, id)
    if (found.refutedIn !== undefined && refuted.set(id, found).size === most) break
  }
  return refuted
}

function probe(propagator: NetPropagator, candidate: CandidateId): Probe {
  const { trail } = propagator
  const refutedIn = propagator.assume(candidate) ? propagator.breach().weight + 1 : undefined
  let count = 0
  while (count < propagator.removedCount && trail.cause[propagator.removed[count]] <= CASE_REACH)
    count++
  const removed = new Array<CandidateId>(count)
  const sizes = new Array<number>(count)
  for (let i = 0, cause = 0, size = 1; i < count; i++) {
    const gone = propagator.removed[i]
    if (trail.cause[gone] !== cause) {
      cause = trail.cause[gone]
      size = trail.weigh([gone], 0) + 1
    }
    removed[i] = gone
    sizes[i] = size
  }
  propagator.retract()
  return { refutedIn, removed, sizes }
}

/** The argument against a candidate, where assuming it breaks a truth. */
export function refute(propagator: NetPropagator, candidate: CandidateId): NetArgument | undefined {
  const argument = propagator.assume(candidate) ? propagator.refutation() : undefined
  propagator.retract()
  return argument
}

/** The smallest argument that `attempt` gives in any order of inference. */
export function inBestOrder(
  propagator: NetPropagator,
  attempt: () => NetArgument | undefined,
): NetArgument | undefined {
  const before = propagator.order
  const attempts = ORDERS.map((order) => {
    propagator.order = order
    return attempt()
  })
  propagator.order = before
  return smallest(attempts)
}

/** The quick order repeats the survey, so it finds again what the survey found. */
function surveyed(argument: NetArgument | undefined): NetArgument {
  if (!argument) throw new Error('A net that the survey found could not be built.')
  return argument
}

export function contradictionLeads(propagator: NetPropagator, probes: Survey): Lead[] {
  const leads: Lead[] = []
  for (const [target, { refutedIn }] of probes) {
    if (refutedIn === undefined) continue
    const build = (): Net =>
      contradiction(surveyed(inBestOrder(propagator, () => refute(propagator, target))))
    leads.push({ target, estimate: refutedIn, build })
  }
  return leads
}

/** A truth to try each option of. */
export interface Split {
  readonly truth: Truth
  readonly options: readonly CandidateId[]
}

/** The cells and houses with few enough options, among those that pass a test. */
export function splitsIn(
  { table, start }: NetPropagator,
  maySplit: (truth: TruthId) => boolean,
): Split[] {
  const splits: Split[] = []
  for (let truth = 0; truth < table.truthCount; truth++) {
    const count = countBits(start[truth])
    if (count < 2 || count > MAX_CASES || !maySplit(truth)) continue
    splits.push({ truth: table.nameOf(truth), options: table.membersOf(truth, start[truth]) })
  }
  return splits
}

export const lemmaSplits = ({ table, position }: NetPropagator): Split[] =>
  openLemmas(position)
    .filter(({ oneOf }) => oneOf.length >= 2 && oneOf.length <= MAX_CASES)
    .map(({ name, oneOf }) => ({
      truth: name,
      options: oneOf.map((option) => table.idOf(...option)),
    }))

/** For each candidate that all the options of some truth remove, the shortest such split. */
export function splitLeads(
  propagator: NetPropagator,
  probes: Survey,
  splits: readonly Split[],
): Lead[] {
  const { table } = propagator
  const leads = new Map<CandidateId, Lead>()
  const votes = new Uint8Array(table.candidateCount)
  const totals = new Int32Array(table.candidateCount)
  for (const split of splits) {
    const { options } = split
    const count = options.length
    const cases = options.map((option) => probes.get(option))
    if (!cases.every((each) => each !== undefined)) continue
    cases.forEach(({ removed, sizes }, index) => {
      for (let i = 0; i < removed.length; i++) {
        if (votes[removed[i]] !== index) continue
        votes[removed[i]]++
        totals[removed[i]] += sizes[i]
      }
    })
    for (const target of cases[0].removed) {
      const estimate = totals[target]
      if (votes[target] === count && estimate < (leads.get(target)?.estimate ?? Infinity)) {
        leads.set(target, splitLead(propagator, split, target, estimate))
      }
      votes[target] = totals[target] = 0
    }
  }
  return [...leads.values()]
}

function splitLead(
  propagator: NetPropagator,
  { truth, options }: Split,
  target: CandidateId,
  estimate: number,
): Lead {
  const build = (): Net => ({
    split: truth,
    target,
    cases: options.map((option) => caseAgainst(propagator, option, target)),
  })
  return { target, estimate, build }
}

function caseAgainst(
  propagator: NetPropagator,
  option: CandidateId,
  target: CandidateId,
): NetArgument {
  const attempt = (): NetArgument | undefined => {
    propagator.assume(option)
    const isRemoved = propagator.removed.subarray(0, propagator.removedCount).includes(target)
    const argument = isRemoved ? propagator.trail.trim([target], 0) : undefined
    propagator.retract()
    return argument
  }
  return surveyed(inBestOrder(propagator, attempt))
}
