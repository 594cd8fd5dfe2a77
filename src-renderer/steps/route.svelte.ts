import type { PathKind, SearchProgress } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Question } from '../../src-shared/model/question'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Outcome } from '../../src-shared/model/verdict'
import { Answer } from '../services/answer.svelte'
import { allTechniques } from '../services/catalogue'
import { runJob } from '../services/ipc'
import { positionAfter } from './key-steps'

export type RouteKind = Exclude<PathKind, 'every'>
export type Only = readonly TechniqueId[] | undefined
export type Wanted = (step: Step, number: number) => boolean

/** So long may the first step be waited for, before the easiest one open is taken in its place. */
const FIRST_STEP_MS = 250
/** And any later one. Most whole paths take less, but those of the hardest large grids take minutes. */
const LATER_STEP_MS = 5000

/**
 * One way through a puzzle, as far as it has been found, and the viewer's place on it. It has no
 * derived state, which would stop following once the view that made the route had gone.
 */
export class Route {
  only: Only = $state.raw()
  /** They are only added to, unless the techniques change. */
  steps: readonly Step[] = $state.raw([])
  readonly outcome: Answer<Outcome> = new Answer()
  progress: SearchProgress | undefined = $state.raw()
  /** 0 is the start, k shows step k on the position before it, and one more is the end. */
  cursor = $state(0)
  /** The step that the cursor is heading for, while that has not been found yet. */
  private goal: Wanted | undefined
  private search: AbortSignal | undefined
  private waitTimer: ReturnType<typeof setTimeout> | undefined

  constructor(
    readonly puzzle: Puzzle,
    readonly kind: RouteKind,
    only: Only,
    /** The route that this one was branched from. */
    readonly earlier?: Route,
  ) {
    this.only = only
  }

  get step(): Step | undefined {
    return this.steps[this.cursor - 1]
  }

  get isAtEnd(): boolean {
    return this.cursor > this.steps.length
  }

  /** How many steps lie before the position at the cursor. */
  get done(): number {
    return Math.max(0, this.cursor - 1)
  }

  /** The position after so many steps. */
  replay(count: number): Position {
    return positionAfter(Position.of(this.puzzle), this.steps.slice(0, count))
  }

  questionAt(position: Position): Question {
    // Until a step changes it, the puzzle goes as it is, which is how the library asks too.
    const puzzle = position.version === 0 ? this.puzzle : position.toPuzzle(this.puzzle)
    return { puzzle, only: this.only, lemmas: position.lemmas }
  }

  /** Keeps the steps as far as the cursor, or up to the first that these techniques lack. */
  keepTo(only: Only): void {
    const off = allTechniques().filter(({ id }) => only && !only.includes(id))
    const seen = this.steps.slice(0, this.cursor)
    const barred = seen.findIndex(({ technique }) => off.some(({ id }) => id === technique))
    this.outcome.clear()
    this.only = only
    this.steps = barred < 0 ? seen : seen.slice(0, barred)
    this.go(this.cursor)
  }

  /** Finds the steps after those already known. */
  resume(): void {
    const question = this.questionAt(this.replay(this.steps.length))
    this.progress = undefined
    this.outcome.ask(async (signal) => {
      this.search = signal
      if (this.kind === 'needed') return runJob('path', question, signal, (each) => this.add(each))
      const note = (reports: SearchProgress[]): void => void (this.progress = reports.at(-1))
      const { steps, ...outcome } = await runJob('shortPath', question, signal, note)
      if (!signal.aborted) this.add(steps)
      return outcome
    })
    this.watchWait()
  }

  /** Stops work that nobody is watching, until `resume`. */
  pause(): void {
    if (this.outcome.state === 'working') this.outcome.clear()
  }

  /** A route that takes other steps from the position at the cursor. */
  branch(steps: readonly Step[]): Route {
    const route = new Route(this.puzzle, this.kind, this.only, this)
    route.steps = [...this.steps.slice(0, this.done), ...steps]
    route.cursor = this.done + 1
    return route
  }

  go(cursor: number): void {
    this.goal = undefined
    this.cursor = Math.max(0, Math.min(cursor, this.steps.length + 1))
    this.watchWait()
  }

  /** Goes to the next step that is `wanted`, waiting at the end for it if need be. */
  seek(wanted: Wanted, from = this.cursor): void {
    const index = this.steps.findIndex((step, i) => i >= from && wanted(step, i + 1))
    this.go(index < 0 ? Infinity : index + 1)
    if (index < 0) this.goal = wanted
  }

  private add(steps: readonly Step[]): void {
    this.steps = [...this.steps, ...steps]
    if (this.goal) this.seek(this.goal, this.cursor - 1)
  }

  /** A goal rules it out, as that may be a step that only the whole needed path has. */
  private get awaitsStep(): boolean {
    const { kind, isAtEnd, goal, outcome } = this
    return kind === 'needed' && isAtEnd && outcome.state === 'working' && !goal
  }

  private watchWait(): void {
    clearTimeout(this.waitTimer)
    if (!this.awaitsStep) return
    this.waitTimer = setTimeout(
      () => this.search && this.awaitsStep && void this.takeEasiestStep(this.search),
      this.steps.length === 0 ? FIRST_STEP_MS : LATER_STEP_MS,
    )
  }

  /** The search goes on meanwhile. If it answers first it stands, and it reports any failure. */
  private async takeEasiestStep(search: AbortSignal): Promise<void> {
    const { steps } = this
    const question = this.questionAt(this.replay(steps.length))
    const step = await runJob('firstStep', question, search).catch(() => null)
    if (!step || search.aborted || !this.awaitsStep || steps !== this.steps) return
    this.add([step])
    this.resume()
  }
}
