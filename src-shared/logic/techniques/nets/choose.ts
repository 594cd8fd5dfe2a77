import { type Net, sizeOf } from './argument'
import type { CandidateId } from './cover-table'
import type { NetPropagator } from './propagator'

/** A net that is known to exist, before the work of making it small. */
export interface Lead {
  readonly target: CandidateId
  readonly estimate: number
  readonly build: () => Net
}

/** How many times longer a net may be for the progress that removing a candidate makes. */
export type Worth = (target: CandidateId) => number

/** Each fourfold rise in the candidates that go with a target is worth the net's length again. */
export function worthBy(propagator: NetPropagator): Worth {
  const known = new Map<CandidateId, number>()
  return (target) => {
    const worth = known.get(target) ?? 1 + Math.log2(propagator.yieldOf(target)) / 2
    known.set(target, worth)
    return worth
  }
}

/** Only so many leads are built before the best of them is offered. */
const SHORTLIST = 8

/** The nets that give the most progress for the least reading come first, one for each target. */
export function* bestFirst(leads: readonly Lead[], worth: Worth): Generator<Net> {
  const ranked = cheapestFirst(leads, ({ estimate, target }) => estimate / worth(target))
  const offered = new Set<CandidateId>()
  for (let from = 0; from < ranked.length; from += SHORTLIST) {
    const nets = ranked
      .slice(from, from + SHORTLIST)
      .filter(({ target }) => !offered.has(target))
      .map((lead) => lead.build())
    for (const net of cheapestFirst(nets, (each) => sizeOf(each) / worth(each.target))) {
      if (!offered.has(net.target)) yield net
      offered.add(net.target)
    }
  }
}

export const cheapestFirst = <T>(items: readonly T[], costOf: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item)
