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
  /** The first candidates that it removes. */
  readonly removed: readonly CandidateId[]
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
  const removed: CandidateId[] = []
  for (let i = 0; i < propagator.removedCount; i++) {
    if (trail.cause[propagator.removed[i]] > CASE_REACH) break
    removed.push(propagator.removed[i])
  }
  propagator.retract()
  return { refutedIn, removed }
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
interface Split {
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
  const agreements = agreementsOf(propagator, probes, splits)
  const sizes = caseSizes(propagator, agreements)
  const leads = new Map<CandidateId, Lead>()
  for (const { split, target } of agreements) {
    let estimate = 0
    for (const option of split.options) estimate += sizes.get(option)?.get(target) ?? 0
    if (estimate < (leads.get(target)?.estimate ?? Infinity))
      leads.set(target, splitLead(propagator, split, target, estimate))
  }
  return [...leads.values()]
}

/** A candidate that every option of a split removes. */
interface Agreement {
  readonly split: Split
  readonly target: CandidateId
}

function agreementsOf(
  { table }: NetPropagator,
  probes: Survey,
  splits: readonly Split[],
): Agreement[] {
  const agreements: Agreement[] = []
  const votes = new Uint8Array(table.candidateCount)
  for (const split of splits) {
    const cases = split.options.map((option) => probes.get(option))
    if (!cases.every((each) => each !== undefined)) continue
    cases.forEach(({ removed }, index) => {
      for (const gone of removed) if (votes[gone] === index) votes[gone]++
    })
    for (const target of cases[0].removed) {
      if (votes[target] === cases.length) agreements.push({ split, target })
      votes[target] = 0
    }
  }
  return agreements
}

/**
 * About how long the argument is from each option to each of its targets. Cases seldom agree, so
 * it costs less to assume those options again than to weigh every removal in the survey.
 */
function caseSizes(
  propagator: NetPropagator,
  agreements: readonly Agreement[],
): Map<CandidateId, Map<CandidateId, number>> {
  const sizes = new Map<CandidateId, Map<CandidateId, number>>()
  for (const { split, target } of agreements) {
    for (const option of split.options)
      sizes.set(option, (sizes.get(option) ?? new Map()).set(target, 0))
  }
  for (const [option, targets] of sizes) {
    propagator.assume(option, CASE_REACH)
    for (const target of targets.keys())
      targets.set(target, propagator.trail.weigh([target], 0) + 1)
    propagator.retract()
  }
  return sizes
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
