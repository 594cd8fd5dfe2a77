import { excludes, keyOf } from '../model/candidate'
import type { Layout } from '../model/layout'
import type { Assumption } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { isOvercrowded, type Options } from './counting'
import type { ProofBudget } from './fault'

/** What would hold if a conclusion were false. A lemma is denied by ruling out all its candidates. */
export type Denial = Assumption | { readonly noneOf: Options }

/** Some of the sets, as bits. The last bit stands for every set from there on. */
export type SetBits = number

const LAST_BIT = 30
const ALL_SETS: SetBits = 2 ** 31 - 1

export const setBit = (set: number): SetBits => 1 << Math.min(set, LAST_BIT)

/** Counting costs as much as many nodes, so it is tried only where a branch has taken this many. */
const NODES_BEFORE_COUNTING = 100
/** And likewise to count for every candidate, which nearly every pattern can do without. */
const NODES_BEFORE_PRUNING = 20_000

/** A search's result is one of these, or else the sets whose choices led to its failure. */
const MET = -1
const GAVE_UP = -2

/** Why a candidate is out: the choice made for a set, or else the denial or pruning. */
const STILL_IN = -1
const DENIED = -2

/**
 * Whether a candidate can be chosen from every one of some sets, with no two excluding each other.
 * By backtracking on the smallest set, with conflict-directed backjumping.
 */
export class Choices {
  private readonly candidates: Candidate[] = []
  private readonly ids = new Map<number, number>()
  private readonly members: number[][]
  private readonly setsOf: number[][] = []
  private readonly rivals: (number[] | undefined)[] = []
  /** By candidate. */
  private readonly outBy: number[]
  private readonly trail: number[] = []
  /** By set: its candidates still in, and how many choices meet it. One that is left out counts as met. */
  private readonly sizes: number[]
  private readonly metBy: number[]
  private nodes = 0
  /** The sets that the failure just found rests on. */
  private core: SetBits = 0

  constructor(
    private readonly layout: Layout,
    sets: readonly Options[],
    private readonly budget: ProofBudget,
  ) {
    this.members = sets.map((set, index) => set.map((option) => this.add(option, index)))
    this.outBy = this.candidates.map(() => STILL_IN)
    this.sizes = sets.map(({ length }) => length)
    this.metBy = sets.map(() => 0)
  }

  /** Sets that cannot all be met under the denial, none of them `without`. Undefined if all can be. */
  refute(denial: Denial, without: readonly number[] = []): SetBits | undefined {
    this.restore(0)
    this.metBy.fill(0)
    for (const set of without) this.metBy[set]++
    this.deny(denial)
    this.nodes = 0
    let result = this.search(NODES_BEFORE_PRUNING)
    if (result === GAVE_UP) {
      this.prune()
      result = this.search(Infinity)
      this.core = ALL_SETS
    }
    return result === MET ? undefined : this.core
  }

  private add(option: Candidate, set: number): number {
    let id = this.ids.get(keyOf(...option))
    if (id === undefined) {
      this.ids.set(keyOf(...option), (id = this.candidates.push(option) - 1))
      this.setsOf.push([])
    }
    this.setsOf[id].push(set)
    return id
  }

  private deny(denial: Denial): void {
    if ('place' in denial) {
      const id = this.ids.get(keyOf(...denial.place))
      if (id !== undefined) this.choose(id, DENIED)
      else for (const rival of this.rivalsOf(denial.place)) this.ruleOut(rival, DENIED)
      return
    }
    for (const option of 'noneOf' in denial ? denial.noneOf : [denial.eliminate]) {
      const id = this.ids.get(keyOf(...option))
      if (id !== undefined) this.ruleOut(id, DENIED)
    }
  }

  private search(mostNodes: number): SetBits {
    const set = this.smallestOpen()
    if (set < 0) return MET
    if (++this.nodes > mostNodes) return GAVE_UP
    this.budget.spend()
    const own = setBit(set)
    let [conflict, core] = [0, own]
    let countAt = this.nodes + NODES_BEFORE_COUNTING
    for (const id of this.members[set]) {
      if (this.outBy[id] !== STILL_IN) {
        if (this.outBy[id] !== DENIED) conflict |= setBit(this.outBy[id])
        continue
      }
      if (this.nodes > countAt) {
        if (this.isOvercrowded()) return (this.core = ALL_SETS)
        countAt = Infinity
      }
      const result = this.choosing(id, set, () => this.search(mostNodes))
      // A failure that owes nothing to this choice would follow every other too.
      if (result < 0 || !(result & own)) return result
      conflict |= set < LAST_BIT ? result & ~own : result
      core |= this.core
    }
    this.core = core
    return conflict
  }

  /**
   * Rules out each candidate that would overcrowd the rest: failed-literal probing. It carries a
   * chain of large almost locked sets from one to the next, without trying their digits' orders.
   */
  private prune(): void {
    for (let before = -1; before < this.trail.length && !this.isOvercrowded();) {
      before = this.trail.length
      this.outBy.forEach((outBy, id) => {
        if (outBy !== STILL_IN) return
        this.budget.spend(NODES_BEFORE_COUNTING)
        if (this.choosing(id, DENIED, () => this.isOvercrowded())) this.ruleOut(id, DENIED)
      })
    }
  }

  private smallestOpen(): number {
    const { sizes, metBy } = this
    let smallest = -1
    for (let set = 0; set < sizes.length; set++) {
      if (metBy[set] === 0 && (smallest < 0 || sizes[set] < sizes[smallest])) smallest = set
    }
    return smallest
  }

  private isOvercrowded(): boolean {
    const open = this.members
      .filter((_, set) => this.metBy[set] === 0)
      .map((ids) =>
        ids.filter((id) => this.outBy[id] === STILL_IN).map((id) => this.candidates[id]),
      )
    return isOvercrowded(this.layout, open)
  }

  private choosing<T>(id: number, set: number, work: () => T): T {
    const mark = this.trail.length
    this.choose(id, set)
    const result = work()
    for (const met of this.setsOf[id]) this.metBy[met]--
    this.restore(mark)
    return result
  }

  private choose(id: number, set: number): void {
    for (const met of this.setsOf[id]) this.metBy[met]++
    for (const rival of (this.rivals[id] ??= this.rivalsOf(this.candidates[id])))
      this.ruleOut(rival, set)
  }

  private rivalsOf(chosen: Candidate): number[] {
    const rivals: number[] = []
    this.candidates.forEach((other, id) => {
      if (excludes(this.layout, other, chosen)) rivals.push(id)
    })
    return rivals
  }

  private ruleOut(id: number, by: number): void {
    if (this.outBy[id] !== STILL_IN) return
    this.outBy[id] = by
    this.trail.push(id)
    for (const set of this.setsOf[id]) this.sizes[set]--
  }

  private restore(length: number): void {
    const { trail } = this
    for (let i = length; i < trail.length; i++) {
      this.outBy[trail[i]] = STILL_IN
      for (const set of this.setsOf[trail[i]]) this.sizes[set]++
    }
    trail.length = length
  }
}
