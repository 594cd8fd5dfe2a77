import { range } from '../../../model/geometry'
import type { Position } from '../../../model/position'
import type { Step } from '../../../model/step'
import type { TechniqueInfo } from '../../../model/technique'
import type { Candidate } from '../../../model/vocabulary'
import { perPosition } from '../../memo'
import type { Ladder, Technique } from '../../technique'
import { templatesOf } from '../../templates'
import { contradiction, sizeOf } from './argument'
import { bestFirst, cheapestFirst, type Lead, worthBy } from './choose'
import { coverTableOf } from './cover-table'
import { nestedAgainst, nestedLeads } from './deepen'
import {
  contradictionLeads,
  inBestOrder,
  lemmaSplits,
  refute,
  splitLeads,
  splitsIn,
  survey,
  type Survey,
  surveyUntil,
} from './flat'
import * as kinds from './kinds'
import { impactOf } from './nested'
import { patternRule } from './pattern-rule'
import { NetPropagator, type Scope } from './propagator'
import { allRules, constraintRules } from './rule-sets'
import { kindOf, writeNet } from './write'

const strongest = perPosition(
  (position) => new NetPropagator(position, 'dynamic', allRules(position)),
)

const worthIn = perPosition((position) => worthBy(strongest(position)))

type Surveyed = [NetPropagator, Survey]

const surveyed = (propagator: NetPropagator): Surveyed => [propagator, survey(propagator)]

const surveyedIn = (scope: Scope): ((position: Position) => Surveyed) =>
  perPosition((position) =>
    surveyed(
      new NetPropagator(position, scope, scope === 'dynamic' ? constraintRules(position) : []),
    ),
  )

/** Only a place that no layout of its digit uses can be refuted by that digit alone. */
const oneDigit = perPosition((position): Surveyed => {
  const propagator = new NetPropagator(position, 'digit')
  const victims = range(position.size).map((bit) => templatesOf(position, bit + 1).victims)
  const doubtful = propagator.openCandidates().filter((id) => {
    const [cell, digit] = propagator.table.candidateOf(id)
    return victims[digit - 1].includes(cell)
  })
  return [propagator, survey(propagator, doubtful)]
})
const chains = surveyedIn('static')
const dynamic = surveyedIn('dynamic')
const plus = perPosition((position) => surveyed(strongest(position)))

/** So many refutations with other patterns are enough to choose from. */
const ENOUGH = 6

/** With small patterns too, from the half of the candidates that remove most. */
const withPatterns = perPosition((position): Surveyed => {
  const quick = strongest(position)
  const likeliest = cheapestFirst(quick.openCandidates(), (id) => -impactOf(quick, id))
  const propagator = new NetPropagator(position, 'dynamic', [
    ...allRules(position),
    patternRule(position),
  ])
  return [propagator, surveyUntil(propagator, likeliest.slice(0, likeliest.length / 2), ENOUGH)]
})

/** Above 16x16, nets are long, and there are ten times as many candidates to try. */
const isLarge = ({ size }: Position): boolean => size > 16

/** Other patterns are slow to watch for, so they are tried only where nothing less will do. */
function plusLeads(position: Position): Lead[] {
  const leads = eitherForm(plus(position))
  // A variant is rated by these nets, and more patterns would move its rating. In a large grid the
  // patterns take several times as long as the nested nets that they spare, and save no lines.
  return leads.length > 0 || !position.layout.isClassic || isLarge(position)
    ? leads
    : contradictionLeads(...withPatterns(position))
}

function chainSplits(position: Position, onCells: boolean): Lead[] {
  const [propagator, probes] = chains(position)
  return splitLeads(
    propagator,
    probes,
    splitsIn(propagator, (truth) => propagator.table.isCell(truth) === onCells),
  )
}

const eitherForm = ([propagator, probes]: Surveyed): Lead[] => [
  ...contradictionLeads(propagator, probes),
  ...splitLeads(propagator, probes, [
    ...splitsIn(propagator, () => true),
    ...lemmaSplits(propagator),
  ]),
]

function nested(position: Position, mostLines?: number): Lead[] {
  const propagator = strongest(position)
  return nestedLeads(propagator, propagator.openCandidates(), worthIn(position), mostLines)
}

type NetSearch = (position: Position) => Lead[]

/** The nets with no net inside, simplest kind first. */
const FLAT: readonly (readonly [kinds.NetKind, NetSearch])[] = [
  [kinds.NISHIO, (position) => contradictionLeads(...oneDigit(position))],
  [kinds.CELL_CHAIN, (position) => chainSplits(position, true)],
  [kinds.HOUSE_CHAIN, (position) => chainSplits(position, false)],
  [kinds.CONTRADICTION_CHAIN, (position) => contradictionLeads(...chains(position))],
  [kinds.DYNAMIC_NET, (position) => eitherForm(dynamic(position))],
  [kinds.DYNAMIC_NET_PLUS, plusLeads],
]

const technique = ({ fits, ...kind }: kinds.NetKind, search: NetSearch): Technique => ({
  ...kind,
  // With several, it would go on testing candidates that are each true in some solution.
  requires: ['one-solution'],
  names: fits,
  *find(position) {
    for (const net of bestFirst(search(position), worthIn(position))) {
      yield writeNet(position, kind, net)
    }
  },
})

/** A large grid's path that is to be read takes more nets and more time, to have none longer than this. */
const READABLE_LINES = 150

export const netTechniques: readonly Technique[] = [
  ...FLAT.map(([kind, search]) => technique(kind, search)),
  {
    ...technique(kinds.NESTED_NET, nested),
    isLastResort: true,
    forReading: technique(kinds.NESTED_NET, (position) =>
      nested(position, isLarge(position) ? READABLE_LINES : Infinity),
    ).find,
  },
]

/** A net with no net inside that is known to exist, and is written only if it is wanted. */
interface NetLead {
  readonly target: Candidate
  /** About how many lines it has. */
  readonly estimate: number
  readonly write: () => Step
}

const isIn = (ladder: Ladder, kind: TechniqueInfo): boolean =>
  ladder.some(({ id }) => id === kind.id)

const flatLeads = (position: Position, ladder: Ladder): (Lead & { kind: kinds.NetKind })[] =>
  FLAT.filter(([kind]) => isIn(ladder, kind)).flatMap(([kind, search]) =>
    search(position).map((lead) => ({ ...lead, kind })),
  )

/** Every such net of the kinds in the ladder, simplest kind first. */
export const netLeadsIn = (position: Position, ladder: Ladder): NetLead[] =>
  flatLeads(position, ladder).map(({ target, estimate, kind, build }) => ({
    target: coverTableOf(position.geometry).candidateOf(target),
    estimate,
    write: () => writeNet(position, kind, build()),
  }))

/** The smallest net found, among the kinds in the ladder, that removes one candidate. */
export function netAgainst(
  position: Position,
  candidate: Candidate,
  ladder: Ladder,
): Step | undefined {
  const target = coverTableOf(position.geometry).idOf(...candidate)
  const flat = flatLeads(position, ladder)
    .filter((lead) => lead.target === target)
    .map((lead) => ({ kind: lead.kind, net: lead.build() }))
  const best = cheapestFirst(flat, ({ net }) => sizeOf(net)).at(0)
  if (best) return writeNet(position, best.kind, best.net)
  const argument = isIn(ladder, kinds.NESTED_NET) && nestedAgainst(strongest(position), target)
  return argument ? writeNet(position, kinds.NESTED_NET, contradiction(argument)) : undefined
}

/** The net that supposes a candidate and finds a contradiction, if there is one. It needs no survey. */
export function refutationOf(position: Position, candidate: Candidate): Step | undefined {
  const propagator = strongest(position)
  const target = propagator.table.idOf(...candidate)
  const argument =
    refute(propagator, target) && inBestOrder(propagator, () => refute(propagator, target))
  return argument && writeNet(position, kindOf(position, argument), contradiction(argument))
}
