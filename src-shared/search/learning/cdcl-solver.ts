import type { Layout } from '../../model/layout'
import type { Propagator } from '../propagator'
import type { Budget, Searcher, Tally } from '../tally'
import { encode, type Literal, not } from './encoding'
import { CLAUSE, GUESS, type LiteralTrail, reasonOf } from './trail'
import { UnitPropagator } from './unit-propagator'
import { VsidsHeap } from './vsids-heap'

/** The conflicts in the shortest run between restarts. */
const RESTART_UNIT = 100
/** How many clauses are kept at first, and how many more after each clear-out. */
const FIRST_CLAUSES = 2000
const MORE_CLAUSES = 300

/** The Luby sequence, 1, 1, 2, 1, 1, 2, 4, 1 and so on: run lengths that suit a search of unknown difficulty. */
function luby(run: number): number {
  const power = 1 << (31 - Math.clz32(run))
  return run === 2 * power - 1 ? power : luby(run - power + 1)
}

/**
 * The same exact cover, by conflict-driven clause learning (CDCL) with restarts. A guess costs far
 * more than in plain backtracking, but no dead end is entered twice.
 */
export class CdclSolver implements Searcher {
  private readonly propagator: UnitPropagator
  private readonly trail: LiteralTrail
  private readonly heap: VsidsHeap
  /** The variables that the clause being learned has met. */
  private readonly seen: Uint8Array
  private readonly touched: number[] = []
  private isOver: boolean
  private runs = 0
  private leftInRun = RESTART_UNIT
  private mostClauses = FIRST_CLAUSES

  constructor(
    layout: Layout,
    masks: Int32Array,
    propagators: readonly Propagator[],
    readonly tally: Tally,
  ) {
    const encoding = encode(layout, masks)
    const sums = propagators.filter(({ isTied }) => !isTied)
    this.propagator = new UnitPropagator(encoding, masks.slice(), sums)
    this.trail = this.propagator.trail
    this.heap = new VsidsHeap(encoding.variableCount)
    this.seen = new Uint8Array(encoding.variableCount)
    this.isOver = !this.propagator.start()
  }

  /** Searches on from where it stopped. True once the tally is final. */
  advance(budget: Budget): boolean {
    const { propagator, trail, tally } = this
    while (!this.isOver && budget.left > 0) {
      const holds = propagator.propagate()
      budget.left -= propagator.work + propagator.learned.visits
      propagator.work = propagator.learned.visits = 0
      if (holds && this.leftInRun <= 0) this.restart()
      if (holds && this.guess()) continue
      if (holds) tally.add(propagator.masks)
      this.isOver = trail.guesses.length === 0 || tally.isFull
      if (this.isOver) break
      // A solution is ruled out by its guesses, and that clause is never forgotten.
      if (holds) this.adopt(trail.guesses.map((at) => not(trail.literals[at])).reverse(), 0)
      else this.learn()
      this.leftInRun--
    }
    return this.isOver
  }

  private restart(): void {
    const { learned } = this.propagator
    this.backtrack(0)
    this.leftInRun = RESTART_UNIT * luby(++this.runs)
    if (learned.count < this.mostClauses) return
    learned.forget()
    this.mostClauses += MORE_CLAUSES
  }

  /** Places a digit, which settles far more than removing one. False if the grid is full. */
  private guess(): boolean {
    const { trail } = this
    if (trail.length === trail.literals.length) return false
    let variable = this.heap.pop()
    while (trail.values[2 * variable] !== 0) variable = this.heap.pop()
    trail.guesses.push(trail.length)
    trail.push(2 * variable, GUESS)
    return true
  }

  /** Traces the conflict back to its first unique implication point: the one cause from the latest guess. */
  private learn(): void {
    const { trail, propagator, seen, touched } = this
    const { depths, reasons, literals } = trail
    const clause: Literal[] = [0]
    let causes = propagator.conflict
    let pending = 0
    let at = trail.length
    for (;;) {
      for (const cause of causes) {
        const variable = cause >> 1
        if (seen[variable] || depths[variable] === 0) continue
        seen[variable] = 1
        touched.push(variable)
        this.heap.bump(variable)
        if (depths[variable] === trail.guesses.length) pending++
        else clause.push(not(cause))
      }
      do at--
      while (!seen[literals[at] >> 1])
      if (--pending === 0) break
      propagator.explain(reasons[literals[at] >> 1], at, (causes = []))
    }
    clause[0] = not(literals[at])
    const spanned = new Set<number>()
    for (const literal of clause) spanned.add(depths[literal >> 1])
    const short = clause.filter((literal, i) => i === 0 || !this.isImplied(literal >> 1, spanned))
    for (const variable of touched) seen[variable] = 0
    touched.length = 0
    this.heap.decay()
    this.adopt(short, spanned.size)
  }

  /** Recursive clause minimisation: whether a variable's value follows from the rest of the clause being learned. */
  private isImplied(variable: number, spanned: ReadonlySet<number>): boolean {
    const { seen } = this
    const { reasons, places, depths } = this.trail
    if (reasons[variable] === GUESS) return false
    const causes: Literal[] = []
    this.propagator.explain(reasons[variable], places[variable], causes)
    for (const literal of causes) {
      const cause = literal >> 1
      if (depths[cause] === 0) continue
      if (!seen[cause]) {
        seen[cause] = spanned.has(depths[cause]) && this.isImplied(cause, spanned) ? 1 : 2
        this.touched.push(cause)
      }
      if (seen[cause] === 2) return false
    }
    return true
  }

  /** Backjumps to the depth at which the clause forces its first literal. */
  private adopt(clause: Literal[], lbd: number): void {
    const { depths } = this.trail
    if (clause.length === 1) {
      this.backtrack(0)
      return this.trail.push(clause[0], GUESS)
    }
    for (let i = 2; i < clause.length; i++) {
      if (depths[clause[i] >> 1] > depths[clause[1] >> 1])
        [clause[1], clause[i]] = [clause[i], clause[1]]
    }
    this.backtrack(depths[clause[1] >> 1])
    this.trail.push(clause[0], reasonOf(CLAUSE, this.propagator.learned.add(clause, lbd)))
  }

  private backtrack(depth: number): void {
    const { trail } = this
    if (depth >= trail.guesses.length) return
    while (trail.length > trail.guesses[depth]) this.heap.restore(this.propagator.pop() >> 1)
    trail.guesses.length = depth
  }
}
