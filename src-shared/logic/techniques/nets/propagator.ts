import { countBits, digitBit, digitsOf, lowestBit, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Digit, HouseId, Mask, Truth } from '../../../model/vocabulary'
import { type NetArgument, unargued } from './argument'
import { type CandidateId, type CoverTable, coverTableOf, type TruthId } from './cover-table'
import type { Failure, NetGrid, NetRule } from './rule'
import { BY_RULE, NetTrail, NONE } from './trail'
import { Watch } from './watch'

/**
 * Which singles count. `digit`: those of the assumed digit alone. `static`: those of truths that
 * began with two options, so that each follows from one before it. `dynamic`: all.
 */
export type Scope = 'digit' | 'static' | 'dynamic'

/**
 * Which inference comes next. `quick`: singles as they arise, then rules. `thrifty`: the single
 * with the shortest argument, then rules. `eager`: rules, then that single.
 */
export type InferenceOrder = 'quick' | 'thrifty' | 'eager'

/** What an assumption must put back when it is retracted. */
interface Frame {
  readonly state: Int32Array
  trailLength: number
  removedCount: number
}

/** Follows assumptions to their consequences, leaving a trail of reasons. */
export class NetPropagator implements NetGrid {
  readonly table: CoverTable
  readonly trail: NetTrail
  /** Each truth's options before any assumption. */
  readonly start: Int32Array
  /** The candidates removed under the assumptions in force, in order. */
  readonly removed: Int16Array
  removedCount = 0
  /** Every removal ever made: the measure by which searches are bounded. */
  work = 0
  order: InferenceOrder = 'quick'

  /** Each truth's options, then each filled cell's digit as a mask, then each house's `pairSlots`. */
  private readonly state: Int32Array
  private readonly pairsAt: number
  private readonly watches: readonly Watch[]
  private readonly frames: Frame[] = []
  private depth = 0
  /** Truths down to one option, from `head` to `tail`, and the weights of those up to `weighed`. */
  private readonly singles: Int16Array
  private readonly weights: Int16Array
  private head = 0
  private tail = 0
  private weighed = 0
  private emptied: TruthId[] = []
  private failure: Failure | undefined

  constructor(
    readonly position: Position,
    private readonly scope: Scope,
    rules: readonly NetRule[] = [],
  ) {
    const table = (this.table = coverTableOf(position.geometry))
    this.start = table.optionsIn(position)
    this.pairsAt = table.truthCount + table.cellCount
    this.state = new Int32Array(this.pairsAt + position.geometry.houses.length)
    this.state.set(this.start)
    position.digits.forEach((digit, cell) => {
      if (digit) this.state[table.truthCount + cell] = digitBit(digit)
      else if (countBits(this.start[cell]) === 2) this.notePair(cell)
    })
    this.removed = new Int16Array(table.candidateCount)
    this.singles = new Int16Array(table.truthCount)
    this.weights = new Int16Array(table.truthCount)
    this.trail = new NetTrail(table, position.layout, this.start, this)
    this.watches = rules.map((rule) => new Watch(rule, table))
  }

  candidates(cell: Cell): Mask {
    return this.state[cell]
  }

  options(cell: Cell): Mask {
    return this.state[cell] | this.state[this.table.truthCount + cell]
  }

  places(house: HouseId, digit: Digit): Mask {
    return this.state[this.table.truthOf(house, digit)]
  }

  pairSlots(house: HouseId): Mask {
    return this.state[this.pairsAt + house]
  }

  has(candidate: CandidateId): boolean {
    const at = this.table.starts[candidate]
    return (this.state[this.table.truths[at]] & this.table.bits[at]) !== 0
  }

  /** The fewest options among a candidate's truths. At 2, removing it places a digit. */
  tightness(candidate: CandidateId): number {
    let fewest = this.table.size
    const { starts } = this.table
    for (let at = starts[candidate]; at < starts[candidate + 1]; at++) {
      fewest = Math.min(fewest, countBits(this.state[this.table.truths[at]]))
    }
    return fewest
  }

  /** The candidates worth assuming: those that are not alone in their cell. */
  openCandidates(): CandidateId[] {
    const { cellCount, size } = this.table
    const open: CandidateId[] = []
    for (let cell = 0; cell < cellCount; cell++) {
      const mask = this.state[cell]
      if ((mask & (mask - 1)) === 0) continue
      for (let rest = mask; rest; rest &= rest - 1) open.push(cell * size + lowestBit(rest))
    }
    return open
  }

  /** Where the latest assumption stands on the trail. */
  get assumedAt(): number {
    return this.frames[this.depth - 1].trailLength
  }

  /** Assumes a candidate until `retract`, and says whether that breaks a truth within `reach` inferences. */
  assume(candidate: CandidateId, reach = this.table.candidateCount): boolean {
    this.openFrame()
    this.place(candidate, NONE)
    return this.settle(this.trail.length + reach)
  }

  /** Removes the candidate that an argument refutes, and says whether that breaks a truth. */
  exclude(refutation: NetArgument): boolean {
    this.trail.addElimination(refutation)
    this.remove(refutation.assumed)
    return this.settle(this.table.candidateCount)
  }

  /** How many candidates would go with this one, itself included. */
  yieldOf(candidate: CandidateId): number {
    const before = this.removedCount
    this.openFrame()
    this.exclude(unargued(candidate))
    const count = this.removedCount - before
    this.retract()
    return count
  }

  retract(): void {
    const frame = this.frames[--this.depth]
    this.state.set(frame.state)
    this.trail.length = frame.trailLength
    this.work += this.removedCount - frame.removedCount
    this.removedCount = frame.removedCount
    this.head = this.tail = this.weighed = 0
    this.failure = undefined
    if (this.emptied.length > 0) this.emptied = []
    for (const watch of this.watches) watch.rewind(frame.removedCount)
  }

  /** The broken truth that has the shortest argument, and the eliminations that break it. */
  breach(): { fails: Truth; needs: CandidateId[]; weight: number } {
    const { trail, failure, assumedAt } = this
    const breaches = failure
      ? [{ fails: failure.fails, needs: trail.neededBy(failure, trail.length) }]
      : this.emptied.map((truth) => ({
          fails: this.table.nameOf(truth),
          needs: trail.lostBy(truth),
        }))
    return breaches
      .map(({ fails, needs }) => ({ fails, needs, weight: trail.weigh(needs, assumedAt) }))
      .reduce((best, each) => (each.weight < best.weight ? each : best))
  }

  /** The argument against the latest assumption, which has broken a truth. */
  refutation(): NetArgument {
    const { fails, needs } = this.breach()
    return this.trail.trim(needs, this.assumedAt, fails)
  }

  private openFrame(): void {
    const frame = (this.frames[this.depth++] ??= {
      state: new Int32Array(this.state.length),
      trailLength: 0,
      removedCount: 0,
    })
    frame.state.set(this.state)
    frame.trailLength = this.trail.length
    frame.removedCount = this.removedCount
  }

  private settle(mostInferences: number): boolean {
    for (;;) {
      if (this.emptied.length > 0 && this.scope === 'digit') {
        this.emptied = this.emptied.filter((truth) => this.isInScope(truth))
      }
      if (this.emptied.length > 0 || this.failure) return true
      if (this.trail.length >= mostInferences) break
      const moved =
        this.order === 'eager'
          ? this.applyRule() || this.placeSingle()
          : this.placeSingle() || this.applyRule()
      if (!moved) break
    }
    this.head = this.tail = this.weighed = 0
    return false
  }

  private isInScope(truth: TruthId): boolean {
    if (this.scope === 'dynamic') return true
    if (this.scope === 'static') return countBits(this.start[truth]) === 2
    const { table, trail } = this
    const digit = (trail.placed[this.assumedAt] % table.size) + 1
    return !table.isCell(truth) && table.digitOf(truth) === digit
  }

  private placeSingle(): boolean {
    while (this.head < this.tail) {
      if (this.order !== 'quick') this.bringLightestForward()
      const truth = this.singles[this.head++]
      if (this.state[truth] === 0 || !this.isInScope(truth)) continue
      this.place(this.lastOption(truth), truth)
      return true
    }
    return false
  }

  private lastOption(truth: TruthId): CandidateId {
    return this.table.members[truth * this.table.size + lowestBit(this.state[truth])]
  }

  private bringLightestForward(): void {
    const { singles, weights, trail, head } = this
    for (; this.weighed < this.tail; this.weighed++) {
      const truth = singles[this.weighed]
      weights[this.weighed] =
        this.state[truth] &&
        trail.weigh(trail.lostBy(truth, this.lastOption(truth)), this.assumedAt)
    }
    let lightest = head
    for (let i = head + 1; i < this.tail; i++) if (weights[i] < weights[lightest]) lightest = i
    const truth = singles[lightest]
    singles[lightest] = singles[head]
    weights[lightest] = weights[head]
    singles[head] = truth
  }

  private applyRule(): boolean {
    for (const watch of this.watches) {
      watch.hear(this.removed, this.removedCount)
      const found = watch.next(this)
      if (!found) continue
      if ('fails' in found) {
        this.failure = found
        return true
      }
      if (found.place) {
        this.trail.giveReason(found)
        this.place(this.table.idOf(...found.place), BY_RULE)
        return true
      }
      this.trail.addElimination(found)
      for (const [cell, digit] of found.eliminate) this.removeIfThere(this.table.idOf(cell, digit))
      return true
    }
    return false
  }

  private place(candidate: CandidateId, forcedBy: TruthId): void {
    const { state, table } = this
    const { starts, truths, bits, members, size } = table
    const first = starts[candidate]
    const cell = truths[first]
    this.trail.addPlacement(candidate, forcedBy)
    state[table.truthCount + cell] = bits[first]
    for (let at = first, end = starts[candidate + 1]; at < end; at++) {
      const truth = truths[at]
      let rivals = state[truth] & ~bits[at]
      state[truth] = 0
      for (; rivals; rivals &= rivals - 1) this.remove(members[truth * size + lowestBit(rivals)])
    }
    const { layout } = this.position
    if (layout.exclusions.length === 0) return
    for (const peer of layout.peersByRule[cell])
      this.removeIfThere(candidate + (peer - cell) * size)
    for (const tie of layout.ties[cell]) {
      const barred = tie.barred[lowestDigit(bits[first])]
      for (const digit of digitsOf(barred)) this.removeIfThere(table.idOf(tie.cell, digit))
    }
  }

  private removeIfThere(candidate: CandidateId): void {
    if (this.has(candidate)) this.remove(candidate)
  }

  private remove(candidate: CandidateId): void {
    const { state } = this
    const { starts, truths, bits } = this.table
    this.trail.cause[candidate] = this.trail.length - 1
    this.removed[this.removedCount++] = candidate
    const first = starts[candidate]
    for (let at = first, end = starts[candidate + 1]; at < end; at++) {
      const truth = truths[at]
      if (state[truth] === 0) continue
      const left = (state[truth] ^= bits[at])
      const higher = left & (left - 1)
      if (left === 0) this.emptied.push(truth)
      else if (higher === 0) this.singles[this.tail++] = truth
      else if (at === first && (higher & (higher - 1)) === 0) this.notePair(truth)
    }
  }

  private notePair(cell: Cell): void {
    const { housesOf, slotsOf } = this.position.geometry
    const houses = housesOf[cell]
    for (let i = 0; i < houses.length; i++)
      this.state[this.pairsAt + houses[i]] |= 1 << slotsOf[cell][i]
  }
}
