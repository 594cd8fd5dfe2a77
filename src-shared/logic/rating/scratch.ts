import type { RatedArgument } from './argument'
import type { CandidateGraph, Statement } from './graph'
import { StaticImplications } from './implications'
import type { LiveCandidates } from './live-candidates'
import { Tracer } from './tracer'
import { ChainTrail, type LinkChoice } from './trail'

/** A way to draw conclusions from live candidates: the puzzle's own, or those under an assumption. */
export type ArgumentFinder = (state: LiveCandidates, scratch: ChainScratch) => RatedArgument[]

/** What may be used under an assumption. */
export interface ChainRules extends LinkChoice {
  /** Tried in order when singles stall. The first that finds anything is used. */
  readonly inner: readonly ArgumentFinder[]
}

/** The work that may still be done, counted in nodes followed and the like. */
interface WorkLeft {
  left: number
}

/** The scratch space for one depth of nesting, used for every step, and by one puzzle after another. */
export class ChainScratch {
  readonly tracer: Tracer
  readonly implied: StaticImplications
  /** For an assumption whose consequences need not be kept. */
  readonly spare: ChainTrail
  private readonly trails: (ChainTrail | undefined)[]
  private next?: ChainScratch

  /** `graph` is the largest that it will see. */
  constructor(
    private readonly graph: CandidateGraph,
    private readonly budget: WorkLeft = { left: 0 },
  ) {
    this.tracer = new Tracer(graph)
    this.implied = new StaticImplications(graph)
    this.spare = new ChainTrail(graph)
    this.trails = graph.candidates.map(() => undefined)
  }

  hasRoomFor({ candidates, members }: CandidateGraph): boolean {
    const { graph } = this
    return members.length === graph.members.length && candidates.length <= graph.candidates.length
  }

  /** Begins a puzzle, on which so much work may be done. */
  allowing(work: number): this {
    this.budget.left = work
    return this
  }

  /** The trail set aside for assuming that this candidate is true. */
  trailOf(candidate: number): ChainTrail {
    return (this.trails[candidate] ??= new ChainTrail(this.graph))
  }

  /** Fills a trail with all that follows from an assumption. */
  follow(
    trail: ChainTrail,
    state: LiveCandidates,
    assumption: Statement,
    rules: ChainRules,
  ): ChainTrail {
    const findInner =
      rules.inner.length > 0 ? (at: LiveCandidates) => this.findInner(at, rules.inner) : undefined
    this.spend(trail.follow(state, assumption, rules, findInner))
    return trail
  }

  private findInner(state: LiveCandidates, finders: readonly ArgumentFinder[]): RatedArgument[] {
    for (const find of finders) {
      if (this.isSpent) break
      const found = find(state, (this.next ??= new ChainScratch(this.graph, this.budget)))
      if (found.length > 0) return found
    }
    return []
  }

  spend(work: number): void {
    this.budget.left -= work
  }

  get isSpent(): boolean {
    return this.budget.left <= 0
  }
}
