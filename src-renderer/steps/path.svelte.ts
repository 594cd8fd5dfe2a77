import { untrack } from 'svelte'
import { Position } from '../../src-shared/model/position'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Outcome } from '../../src-shared/model/verdict'
import { Answer } from '../services/answer.svelte'
import { techniqueInfo } from '../services/catalogue'
import { runJob } from '../services/ipc'

export const isSingle = ({ technique }: Step): boolean =>
  techniqueInfo(technique)?.family === 'singles' || technique === 'cage-last-cell'

type Wanted = (step: Step, number: number) => boolean

/** The solver's way through a puzzle, as far as it has been found, and the viewer's place on it. */
class Path {
  puzzle: Puzzle = $state.raw(emptyPuzzle([3, 3]))
  only: readonly TechniqueId[] | undefined = $state.raw()
  steps: readonly Step[] = $state.raw([])
  readonly outcome: Answer<Outcome> = new Answer()
  /** 0 is the start, k shows step k on the position before it, and one more is the end. */
  cursor = $state(0)
  /** The step that the cursor is heading for, while that has not been found yet. */
  private goal: Wanted | undefined

  readonly step: Step | undefined = $derived(this.steps[this.cursor - 1])
  readonly isAtEnd: boolean = $derived(this.cursor > this.steps.length)
  private readonly done = $derived(Math.max(0, this.cursor - 1))
  private readonly lastDone = $derived(this.steps[this.done - 1])

  /** The position on the board. It does not change while later steps stream in. */
  readonly position: Position = $derived.by(() => {
    void this.lastDone
    return this.replay(untrack(() => this.steps).slice(0, this.done))
  })

  /** The same position, as the engine takes it. */
  readonly here: Puzzle = $derived(this.done ? this.position.toPuzzle(this.puzzle) : this.puzzle)

  start(puzzle: Puzzle, only: readonly TechniqueId[] | undefined): void {
    this.puzzle = puzzle
    this.only = only
    this.steps = []
    this.go(0)
    this.resume()
  }

  /** Goes on with other techniques from the position on the board, or from the first step that they lack. */
  keepTo(only: readonly TechniqueId[] | undefined): void {
    const taken = this.steps.slice(0, this.done)
    const barred = taken.findIndex(({ technique }) => only && !only.includes(technique))
    this.only = only
    this.steps = barred < 0 ? taken : taken.slice(0, barred)
    this.go(this.cursor)
    this.resume()
  }

  /** Finds the steps after those already known. */
  resume(): void {
    const { steps, only } = this
    const puzzle = steps.length > 0 ? this.replay(steps).toPuzzle(this.puzzle) : this.puzzle
    this.outcome.ask((signal) =>
      runJob('path', { puzzle, only }, signal, (found) => {
        this.steps = [...this.steps, ...found]
        if (this.goal) this.seek(this.goal, this.cursor - 1)
      }),
    )
  }

  /** Stops work that nobody is watching, until `resume`. */
  pause(): void {
    if (this.outcome.state === 'working') this.outcome.clear()
  }

  /** Takes other steps from the position on the board, and goes on from there. */
  branch(steps: readonly Step[]): void {
    const { done } = this
    this.steps = [...this.steps.slice(0, done), ...steps]
    this.go(done + 1)
    this.resume()
  }

  go(cursor: number): void {
    this.goal = undefined
    this.cursor = Math.max(0, Math.min(cursor, this.steps.length + 1))
  }

  /** Goes to the next step that is `wanted`, waiting at the end for it if need be. */
  seek(wanted: Wanted, from = this.cursor): void {
    const index = this.steps.findIndex((step, i) => i >= from && wanted(step, i + 1))
    this.go(index < 0 ? Infinity : index + 1)
    if (index < 0) this.goal = wanted
  }

  private replay(steps: readonly Step[]): Position {
    const position = Position.of(this.puzzle)
    for (const step of steps) position.apply(step)
    return position
  }
}

export const path: Path = new Path()
