import type { ArgumentForm } from './argument'
import {
  type CandidateBits,
  type CandidateGraph,
  has,
  lowestIn,
  off,
  on,
  type Statement,
} from './graph'
import type { ArgumentFinder, ChainRules } from './scratch'
import type { Tracer } from './tracer'
import { type ChainTrail, NONE } from './trail'

/** Chains of one kind of link, and the forms in which they count. */
export interface Linkage {
  readonly rules: ChainRules
  readonly cycle: ArgumentForm
  readonly chain?: ArgumentForm
}

/**
 * Cycles and forcing chains. A chain runs from a false candidate to a true one, so that one of its
 * ends holds. It is a cycle if those ends exclude each other.
 */
export const singleChains =
  (linkages: readonly Linkage[]): ArgumentFinder =>
  (state, scratch) => {
    const { graph } = state
    const { implied, spare, tracer } = scratch
    scratch.spend(implied.survey(state))
    const doomed = implied.doomed(state)
    if (!doomed) return []
    const starts = implied.endList.filter((end) => seesAny(graph, end, doomed))
    for (const { rules, cycle, chain } of linkages) {
      for (const start of starts) {
        scratch.follow(spare, state, off(start), rules)
        for (const end of implied.endList) {
          if (!has(spare.forced, end)) continue
          if (graph.arePeers(start, end)) concludeCycle(tracer, spare, end, doomed, cycle)
          else if (chain && start === end) conclude(tracer, spare, end, on(end), chain, 0)
          else if (chain) concludeChain(tracer, spare, start, end, chain)
        }
      }
    }
    return tracer.take()
  }

function seesAny(
  { words, rivals }: CandidateGraph,
  candidate: number,
  others: CandidateBits,
): boolean {
  for (let word = 0; word < words; word++) {
    if (rivals[candidate * words + word] & others[word]) return true
  }
  return false
}

/** A forcing chain also counts its victim twice: assumed true, and found false. */
const VICTIM_NODES = 2

/** Whatever both ends exclude goes. */
function concludeChain(
  tracer: Tracer,
  trail: ChainTrail,
  start: number,
  end: number,
  form: ArgumentForm,
): void {
  const { words, rivals } = trail.graph
  for (let word = 0; word < words; word++) {
    let bits = rivals[start * words + word] & rivals[end * words + word] & trail.base.live[word]
    for (; bits; bits &= bits - 1) {
      conclude(tracer, trail, end, off(lowestIn(word, bits)), form, VICTIM_NODES)
    }
  }
}

/**
 * Either a cycle's true nodes hold or its false ones do, so a peer of one of each goes. Sudoku
 * Explainer leaves the cycle's own cells to longer chains.
 */
function concludeCycle(
  tracer: Tracer,
  trail: ChainTrail,
  end: number,
  doomed: CandidateBits,
  form: ArgumentForm,
): void {
  const { graph, base, forcedBy, removedBy } = trail
  const { words, peers } = graph
  for (let word = 0; word < words; word++) {
    let seenByTrue = 0
    let seenByFalse = 0
    let outside = doomed[word]
    for (let forced = end; doomed[word] && forced !== NONE;) {
      const removed = base.partner(forcedBy[forced], forced)
      seenByTrue |= peers[forced * words + word]
      seenByFalse |= peers[removed * words + word]
      outside &= ~(cellMates(graph, forced, word) | cellMates(graph, removed, word))
      forced = removedBy[removed]
    }
    for (let bits = seenByTrue & seenByFalse & outside; bits; bits &= bits - 1) {
      conclude(tracer, trail, end, off(lowestIn(word, bits)), form, 0)
    }
  }
}

const cellMates = (
  { words, rivals, peers }: CandidateGraph,
  candidate: number,
  word: number,
): number => rivals[candidate * words + word] ^ peers[candidate * words + word]

function conclude(
  tracer: Tracer,
  trail: ChainTrail,
  end: number,
  conclusion: Statement,
  form: ArgumentForm,
  extraNodes: number,
): void {
  if (!tracer.wouldKeep(conclusion, form, trail.depthOf(on(end)) + extraNodes)) return
  tracer.begin(extraNodes)
  tracer.addBranch(trail, on(end))
  tracer.conclude(conclusion, form)
}
