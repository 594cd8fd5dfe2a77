import type { Position } from '../../model/position'
import type { TechniqueInfo } from '../../model/technique'
import { perPosition } from '../memo'
import * as kinds from '../techniques/nets/kinds'
import { candidateCount } from '../paths/means'
import { type ArgumentForm, type RatedArgument, valueOf } from './argument'
import { type Linkage, singleChains } from './chains'
import { dynamicChains, multipleChains, nishio } from './forcing'
import { CandidateGraph, candidateOf, isOn } from './graph'
import { LiveCandidates } from './live-candidates'
import { INNER_PATTERNS } from './patterns'
import { affordable, type ExplainerRow, type RatedConclusions } from './row'
import { type ArgumentFinder, type ChainRules, ChainScratch } from './scratch'

const liveIn = perPosition((position: Position) =>
  LiveCandidates.whole(new CandidateGraph(position)),
)

/** Scratch space for so many candidates is small enough to keep for the next puzzle. */
const MOST_KEPT = 729

/** A maker of rows that share scratch space, and so an allowance of `work`, for each puzzle. */
function rowsWithin(mostCandidates: number, work: number): (find: ArgumentFinder) => ExplainerRow {
  const scratches = new WeakMap<Position, ChainScratch>()
  let kept: ChainScratch | undefined
  function newScratch(graph: CandidateGraph): ChainScratch {
    const scratch = kept?.hasRoomFor(graph) ? kept : new ChainScratch(graph)
    if (graph.candidates.length <= MOST_KEPT) kept = scratch
    return scratch.allowing(work)
  }
  return (find) => ({
    family: 'nets',
    find({ position, rating }) {
      if (candidateCount(position) > mostCandidates) return []
      const state = liveIn(position)
      const scratch = scratches.get(position) ?? newScratch(state.graph)
      scratches.set(position, scratch)
      const found = find(state, scratch).map((argument) => deductionOf(state.graph, argument))
      return affordable(found, rating)
    },
  })
}

/** The memory needed grows with the square of the candidates. */
const flatRow = rowsWithin(4000, Infinity)

/** The work is five times what the hardest known 9x9 puzzles take. */
const nestedRow = rowsWithin(1000, 200_000_000)

function deductionOf({ candidates }: CandidateGraph, argument: RatedArgument): RatedConclusions {
  const subject = [candidates[candidateOf(argument.conclusion)]]
  const [place, eliminate] = isOn(argument.conclusion) ? [subject, []] : [[], subject]
  return { technique: argument.form.technique, rating: valueOf(argument), place, eliminate }
}

const form = ({ id, rating }: TechniqueInfo, base = rating): ArgumentForm => ({
  technique: id,
  base,
})
const linksOf = (links: ChainRules['links']): ChainRules => ({ links, isDynamic: false, inner: [] })

const X: Linkage = {
  rules: linksOf('x'),
  cycle: { technique: 'x-chain', base: 6.5 },
  chain: { technique: 'x-chain', base: 6.6 },
}
const Y: Linkage = { rules: linksOf('y'), cycle: { technique: 'xy-chain', base: 6.5 } }
const MIXED: Linkage = {
  rules: linksOf('both'),
  cycle: { technique: 'aic-loop', base: 7.0 },
  chain: { technique: 'aic', base: 7.0 },
}

const single = singleChains([MIXED])
const multiple = multipleChains(form(kinds.CELL_CHAIN), form(kinds.HOUSE_CHAIN))
const nested = (base: number, ...inner: ArgumentFinder[]): ArgumentFinder =>
  dynamicChains(form(kinds.NESTED_NET, base), [...INNER_PATTERNS, ...inner])

const level0 = dynamicChains(form(kinds.DYNAMIC_NET), [])
const level1 = dynamicChains(form(kinds.DYNAMIC_NET_PLUS), INNER_PATTERNS)
const level2 = nested(9.5, single)
const level3 = nested(10.0, single, multiple)
const level4 = [level0, level1, level2, level3].map((inner) => nested(10.5, inner))

export const cyclesAndChains: ExplainerRow = {
  ...flatRow(singleChains([X, Y, MIXED])),
  family: 'chains',
}

/** From Nishio to the last pass of level 4. */
export const forcingRows: readonly ExplainerRow[] = [
  ...[nishio(form(kinds.NISHIO)), multiple, level0, level1].map(flatRow),
  ...[level2, level3, ...level4].map(nestedRow),
]
