import type { Layout } from '../../model/layout'
import type { Propagator } from '../propagator'
import type { Budget, Tally } from '../tally'
import { encode, not, type Literal } from './encoding'
import { Order } from './order'
import { UnitPropagator } from './unit-propagator'
import { GUESS, LESSON, reasonOf, type Trail } from './trail'

/** The contradictions in the shortest run between restarts. */
const RUN = 100
/** How many lessons are kept at first, and how many more after each clear-out. */
const FIRST_LESSONS = 2000
const MORE_LESSONS = 300

/** 1, 1, 2, 1, 1, 2, 4, 1 and so on: run lengths that suit a search of unknown difficulty. */
function luby(run: number): number {
  const power = 1 << (31 - Math.clz32(run))
  return run === 2 * power - 1 ? power : luby(run - power + 1)
}

/**
 * The same exact cover, searched by learning from each contradiction which earlier literals caused
 * it. A guess costs far more than in plain backtracking, but no dead end is entered twice.
 */
export class Learner {
  private readonly propagator: UnitPropagator
  private readonly trail: Trail
  private readonly order: Order
  /** The variables that the lesson in hand has met. */
  private readonly seen: Uint8Array
  private readonly touched: number[] = []
  private isOver: boolean
  private runs = 0
  private leftInRun = RUN
  private mostLessons = FIRST_LESSONS

  constructor(
    layout: Layout,
    masks: Int32Array,
    sums: readonly Propagator[],
    readonly tally: Tally,
  ) {
    const encoding = encode(layout, masks)
    this.propagator = new UnitPropagator(encoding, masks.slice(), sums)
    this.trail = this.propagator.trail
    this.order = new Order(encoding.variableCount)
    this.seen = new Uint8Array(encoding.variableCount)
    this.isOver = !this.propagator.start()
  }

  /** Searches on from where it stopped. True once the tally is final. */
  advance(budget: Budget): boolean {
    const { propagator, trail, tally } = this
    while (!this.isOver && budget.left > 0) {
      const holds = propagator.propagate()
      budget.left -= propagator.work + propagator.lessons.visits
      propagator.work = propagator.lessons.visits = 0
      if (holds && this.leftInRun <= 0) this.restart()
      if (holds && this.guess()) continue
      if (holds) tally.add(propagator.masks)
      this.isOver = trail.guesses.length === 0 || tally.isFull
      if (this.isOver) break
      // A solution is ruled out by its guesses, and that lesson is never forgotten.
      if (holds) this.adopt(trail.guesses.map((at) => not(trail.literals[at])).reverse(), 0)
      else this.learn()
      this.leftInRun--
    }
    return this.isOver
  }

  private restart(): void {
    const { lessons } = this.propagator
    this.backtrack(0)
    this.leftInRun = RUN * luby(++this.runs)
    if (lessons.count < this.mostLessons) return
    lessons.forget()
    this.mostLessons += MORE_LESSONS
  }

  /** Places a digit, which settles far more than removing one. False if the grid is full. */
  private guess(): boolean {
    const { trail } = this
    if (trail.length === trail.literals.length) return false
    let variable = this.order.pop()
    while (trail.values[2 * variable] !== 0) variable = this.order.pop()
    trail.guesses.push(trail.length)
    trail.push(2 * variable, GUESS)
    return true
  }

  /** Traces the clash back until just one of its causes stems from the latest guess. */
  private learn(): void {
    const { trail, propagator, seen, touched } = this
    const { depths, reasons, literals } = trail
    const lesson: Literal[] = [0]
    let causes = propagator.clash
    let pending = 0
    let at = trail.length
    for (;;) {
      for (const cause of causes) {
        const variable = cause >> 1
        if (seen[variable] || depths[variable] === 0) continue
        seen[variable] = 1
        touched.push(variable)
        this.order.bump(variable)
        if (depths[variable] === trail.guesses.length) pending++
        else lesson.push(not(cause))
      }
      do at--
      while (!seen[literals[at] >> 1])
      if (--pending === 0) break
      propagator.explain(reasons[literals[at] >> 1], at, (causes = []))
    }
    lesson[0] = not(literals[at])
    const spanned = new Set<number>()
    for (const literal of lesson) spanned.add(depths[literal >> 1])
    const short = lesson.filter((literal, i) => i === 0 || !this.isImplied(literal >> 1, spanned))
    for (const variable of touched) seen[variable] = 0
    touched.length = 0
    this.order.age()
    this.adopt(short, spanned.size)
  }

  /** Whether a variable's value follows from the rest of the lesson in hand. */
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

  /** Goes back to the depth at which the lesson forces its first literal. */
  private adopt(lesson: Literal[], spread: number): void {
    const { depths } = this.trail
    if (lesson.length === 1) {
      this.backtrack(0)
      return this.trail.push(lesson[0], GUESS)
    }
    for (let i = 2; i < lesson.length; i++) {
      if (depths[lesson[i] >> 1] > depths[lesson[1] >> 1])
        [lesson[1], lesson[i]] = [lesson[i], lesson[1]]
    }
    this.backtrack(depths[lesson[1] >> 1])
    this.trail.push(lesson[0], reasonOf(LESSON, this.propagator.lessons.add(lesson, spread)))
  }

  private backtrack(depth: number): void {
    const { trail } = this
    if (depth >= trail.guesses.length) return
    while (trail.length > trail.guesses[depth]) this.order.restore(this.propagator.pop() >> 1)
    trail.guesses.length = depth
  }
}
