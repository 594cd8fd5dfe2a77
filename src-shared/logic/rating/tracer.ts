import { type ArgumentForm, type RatedArgument, valueOf } from './argument'
import { type CandidateGraph, candidateOf, has, isOn, off, on, type Statement } from './graph'
import { type ChainTrail, NONE } from './trail'

/** Traces conclusions back to their assumptions, and keeps the best argument for each. */
export class Tracer {
  private readonly best: (RatedArgument | undefined)[]
  private concluded: Statement[] = []
  /** For each node, the branch that last counted it; for each premise, likewise the argument. */
  private readonly counted: Int32Array
  private readonly needed: Int32Array
  private branch = 0
  private run = 0
  private nodes = 0
  private signature = 0
  private premises: number[] = []
  private innerChains: number[] = []

  constructor({ candidates }: CandidateGraph) {
    this.best = new Array<RatedArgument | undefined>(2 * candidates.length).fill(undefined)
    this.counted = new Int32Array(2 * candidates.length)
    this.needed = new Int32Array(candidates.length)
  }

  /** Whether an argument of this form and length would be the best yet for its conclusion. */
  wouldKeep(conclusion: Statement, form: ArgumentForm, nodes: number): boolean {
    const best = this.best[conclusion]
    if (!best) return true
    if (best.form.base === form.base) return nodes < best.nodes
    return (valueOf({ form, nodes }) - valueOf(best) || nodes - best.nodes) < 0
  }

  /** Starts an argument that has `nodes` beside those of the branches to be added. */
  begin(nodes = 0): void {
    this.run++
    this.nodes = nodes
    this.signature = 0
    if (this.premises.length > 0) this.premises = []
    if (this.innerChains.length > 0) this.innerChains = []
  }

  /** Adds the nodes on which `end` depends, and gives the length so far. */
  addBranch(trail: ChainTrail, end: Statement): number {
    this.branch++
    if (isOn(end)) this.traceOn(trail, candidateOf(end))
    else this.traceOff(trail, candidateOf(end))
    return this.nodes
  }

  conclude(conclusion: Statement, form: ArgumentForm): void {
    const { nodes, premises, signature } = this
    if (!this.wouldKeep(conclusion, form, nodes)) return
    if (!this.best[conclusion]) this.concluded.push(conclusion)
    this.best[conclusion] = { conclusion, form, nodes, premises: [...premises], signature }
  }

  /** Hands over the arguments kept, shortest first, and forgets them. */
  take(): RatedArgument[] {
    const found: RatedArgument[] = []
    for (const conclusion of this.concluded) {
      const argument = this.best[conclusion]
      if (argument) found.push(argument)
      this.best[conclusion] = undefined
    }
    this.concluded = []
    if (this.branch > MOST_BRANCHES) this.restartCounts()
    return found.sort((a, b) => a.nodes - b.nodes)
  }

  private restartCounts(): void {
    this.branch = this.run = 0
    this.counted.fill(0)
    this.needed.fill(0)
  }

  private traceOn(trail: ChainTrail, candidate: number): void {
    if (!this.count(on(candidate))) return
    const truth = trail.forcedBy[candidate]
    if (truth === NONE) return
    for (const other of trail.graph.members[truth]) {
      if (other !== candidate) this.traceOff(trail, other)
    }
  }

  private traceOff(trail: ChainTrail, candidate: number): void {
    if (!has(trail.base.live, candidate)) {
      if (this.needed[candidate] !== this.run) this.premises.push(candidate)
      this.needed[candidate] = this.run
    } else if (this.count(off(candidate))) {
      const rival = trail.removedBy[candidate]
      if (rival !== NONE) this.traceOn(trail, rival)
      else if (trail.innerArguments.size > 0) this.traceInner(trail, candidate)
    }
  }

  private traceInner(trail: ChainTrail, candidate: number): void {
    const inner = trail.innerArguments.get(candidate)
    if (!inner) return
    if (inner.nodes > 0 && !this.innerChains.includes(inner.signature)) {
      this.innerChains.push(inner.signature)
      this.nodes += inner.nodes
    }
    for (const premise of inner.premises) this.traceOff(trail, premise)
  }

  /** Counts a node, unless this branch has it already. */
  private count(node: Statement): boolean {
    if (this.counted[node] === this.branch) return false
    this.counted[node] = this.branch
    this.nodes++
    this.signature = (this.signature + scatter(node)) & SIGNATURE_BITS
    return true
  }
}

/** A long batch would count its branches past what a word holds. */
const MOST_BRANCHES = 2 ** 29

/** Few enough that a signature stays a small integer. */
const SIGNATURE_BITS = 2 ** 30 - 1

function scatter(node: Statement): number {
  const mixed = Math.imul(node + 1, 0x9e3779b1)
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2
}
