import { excludes } from '../../../model/candidate'
import type { Layout } from '../../../model/layout'
import { lowestBit } from '../../../model/mask'
import type { Cell, Mask, Truth } from '../../../model/vocabulary'
import type { NetArgument, NetLine } from './argument'
import type { CandidateId, CoverTable, TruthId } from './cover-table'
import type { Dependent, NetDeduction, NetGrid } from './rule'

export const NONE = -1
/** In place of the truth that forced a placement, where a rule did. */
export const BY_RULE = -2

/** The inferences made under the assumptions in force, each with its reason. */
export class NetTrail {
  length = 0
  /** The inference that removed each candidate. Meaningless for one that is still there. */
  readonly cause: Int16Array
  /** What each inference placed, and the truth that forced it. An assumption has no truth. */
  readonly placed: Int16Array
  private readonly truths: Int16Array
  /** Why an inference was made, unless it is a single. */
  private readonly reasons: (NetDeduction | NetArgument)[] = []
  private readonly knownNeeds: (readonly CandidateId[] | undefined)[] = []
  /** Marks on inferences and on candidates. Each walk has a new `visit`, and so need not clear them. */
  private readonly visited: Int32Array
  private readonly isOpen: Int32Array
  private visit = 0

  constructor(
    private readonly table: CoverTable,
    private readonly layout: Layout,
    /** Each truth's options before any assumption. */
    private readonly start: Int32Array,
    private readonly grid: NetGrid,
  ) {
    this.cause = new Int16Array(table.candidateCount)
    this.placed = new Int16Array(table.candidateCount)
    this.truths = new Int16Array(table.candidateCount)
    this.visited = new Int32Array(table.candidateCount)
    this.isOpen = new Int32Array(table.candidateCount)
  }

  addPlacement(candidate: CandidateId, truth: TruthId): void {
    this.placed[this.length] = candidate
    this.truths[this.length++] = truth
  }

  addElimination(reason: NetDeduction | NetArgument): void {
    this.giveReason(reason)
    this.addPlacement(NONE, BY_RULE)
  }

  /** Says why the next inference is made. */
  giveReason(reason: NetDeduction | NetArgument): void {
    this.reasons[this.length] = reason
    this.knownNeeds[this.length] = undefined
  }

  /** The options that a truth has lost, given the one that it has left, if any. */
  lostBy(truth: TruthId, left: CandidateId = NONE): CandidateId[] {
    const { members, size } = this.table
    const lost: CandidateId[] = []
    for (let rest = this.start[truth]; rest; rest &= rest - 1) {
      const option = members[truth * size + lowestBit(rest)]
      if (option !== left) lost.push(option)
    }
    return lost
  }

  /** The eliminations that a rule depends on, among those made before inference `index`. */
  neededBy(reason: Dependent, index: number): CandidateId[] {
    const { size } = this.table
    const lost = (cell: Cell): Mask => {
      let mask = this.start[cell] & ~this.grid.options(cell)
      for (let rest = mask; rest; rest &= rest - 1) {
        if (this.cause[cell * size + lowestBit(rest)] >= index) mask ^= rest & -rest
      }
      return mask
    }
    const needs: CandidateId[] = []
    for (const [cell, digits] of reason.needs()) {
      for (let rest = digits & lost(cell); rest; rest &= rest - 1) {
        needs.push(cell * size + lowestBit(rest))
      }
    }
    return needs
  }

  private needsOf(index: number): readonly CandidateId[] {
    if (this.truths[index] !== BY_RULE) return this.lostBy(this.truths[index], this.placed[index])
    const reason = this.reasons[index]
    if ('assumed' in reason) return reason.needs
    return (this.knownNeeds[index] ??= this.neededBy(reason, index))
  }

  /** Roughly how many lines after the assumption at `from` it takes to make these eliminations. */
  weigh(needs: readonly CandidateId[], from: number): number {
    this.visit++
    let weight = 0
    for (const need of needs) weight += this.weighUnvisited(this.cause[need], from)
    return weight
  }

  private weighUnvisited(index: number, from: number): number {
    if (index <= from || this.visited[index] === this.visit) return 0
    this.visited[index] = this.visit
    const placed = this.placed[index]
    let weight = 1
    if (this.truths[index] === BY_RULE) {
      for (const need of this.needsOf(index)) weight += this.weighUnvisited(this.cause[need], from)
      return weight
    }
    // Singles are nearly all of the trail, so their needs are walked without making a list.
    const { members, size } = this.table
    const truth = this.truths[index]
    for (let rest = this.start[truth]; rest; rest &= rest - 1) {
      const option = members[truth * size + lowestBit(rest)]
      if (option !== placed) weight += this.weighUnvisited(this.cause[option], from)
    }
    return weight
  }

  /**
   * The argument from the assumption at `from` to these eliminations. Going backwards, it keeps an
   * inference only if something still open has no earlier cause, and lets each placement that it
   * keeps answer for all that it sees. So no line can be left out.
   */
  trim(goal: readonly CandidateId[], from: number, fails?: Truth): NetArgument {
    const lines: NetLine[] = []
    const open = [...goal]
    const { isOpen } = this
    const mark = ++this.visit
    for (const need of open) isOpen[need] = mark
    let size = 1
    let nodes = 0
    for (let index = NONE; index !== from;) {
      index = from
      for (const need of open) index = Math.max(index, this.cause[need])
      const placed = this.placed[index]
      const served: CandidateId[] = []
      let kept = 0
      for (const need of open) {
        const isServed = placed === NONE ? this.cause[need] === index : this.excludes(placed, need)
        if (isServed) isOpen[need] = 0
        if (isServed) served.push(need)
        else open[kept++] = need
      }
      open.length = kept
      nodes += served.length + Number(placed !== NONE)
      if (index === from) continue
      const line = this.lineAt(index, served)
      lines.push(line)
      size += line.kind === 'net' ? line.inner.size + 1 : 1
      if (line.kind === 'net') nodes += line.inner.nodes
      for (const need of this.needsOf(index)) {
        if (isOpen[need] !== mark) open.push(need)
        isOpen[need] = mark
      }
    }
    return { assumed: this.placed[from], lines: lines.reverse(), fails, needs: open, size, nodes }
  }

  private lineAt(index: number, eliminate: readonly CandidateId[]): NetLine {
    const place = this.placed[index]
    if (this.truths[index] !== BY_RULE) return { kind: 'single', truth: this.truths[index], place }
    const reason = this.reasons[index]
    return 'assumed' in reason
      ? { kind: 'net', inner: reason }
      : { kind: 'rule', by: reason, eliminate }
  }

  private excludes(a: CandidateId, b: CandidateId): boolean {
    const { table } = this
    const cell = table.cellOf(a)
    const other = table.cellOf(b)
    if (cell === other) return a !== b
    if (this.layout.hasTies)
      return excludes(this.layout, table.candidateOf(a), table.candidateOf(b))
    return a - b === (cell - other) * table.size && this.layout.sees(cell, other)
  }
}
