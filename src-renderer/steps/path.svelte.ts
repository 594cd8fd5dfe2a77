import { untrack } from 'svelte'
import { isKeyStep } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import type { Question } from '../../src-shared/model/question'
import type { Conclusions, Step } from '../../src-shared/model/step'
import { positionAfter } from './key-steps'
import { type Only, Route, type RouteKind, type Wanted } from './route.svelte'

/** Steps that are being tried from the position at the cursor, and are no part of the path yet. */
export interface Preview {
  readonly steps: readonly Step[]
  /** The one on the board. */
  readonly index: number
  /** What they are an answer to. */
  readonly note?: string
}

/** Both routes from one start, and the viewer's place. */
interface Routes {
  readonly route: Route
  readonly other?: Route
  readonly preview?: Preview
}

/**
 * What Watch shows: the needed or the short route, or a preview from a place on it. The routes start
 * from the puzzle, or from the position of the player's game.
 */
class Path {
  route: Route = $state.raw(new Route(emptyPuzzle([3, 3]), 'needed', undefined))
  preview: Preview | undefined = $state.raw()
  /** The route of the other kind, which keeps its place. */
  private other: Route | undefined = $state.raw()
  /** The puzzle's own routes, set aside while those from the game are shown. */
  private aside: Routes | undefined = $state.raw()

  /** The open puzzle, wherever the routes start. */
  readonly puzzle: Puzzle = $derived((this.aside ?? this).route.puzzle)
  readonly step: Step | undefined = $derived(
    this.preview ? this.preview.steps[this.preview.index] : this.route.step,
  )

  private readonly done = $derived(this.route.done)
  private readonly lastDone = $derived(this.route.steps[this.done - 1])

  /** The position at the cursor. It does not change while later steps stream in. */
  readonly atCursor: Position = $derived.by(() => {
    const { route, done } = this
    void this.lastDone
    return untrack(() => route.replay(done))
  })

  /** The position on the board, which a preview of several steps takes further. */
  readonly position: Position = $derived.by(() => {
    const { atCursor, preview } = this
    return preview?.index
      ? positionAfter(atCursor, preview.steps.slice(0, preview.index))
      : atCursor
  })

  /** The same position, as the engine takes it. */
  readonly question: Question = $derived(this.route.questionAt(this.position))

  /** The place on the needed path, which is the one that a launch opens on. */
  get neededCursor(): number {
    const { route, other } = this.aside ?? { route: this.route, other: this.other }
    return (route.kind === 'needed' ? route : other)?.cursor ?? 0
  }

  get isFromGame(): boolean {
    return this.aside !== undefined
  }

  /** What the steps from the game's position conclude, as far as the one shown. */
  get sinceGame(): Conclusions | undefined {
    if (!this.aside) return undefined
    const reached = positionAfter(this.position, this.step ? [this.step] : [])
    return Position.of(this.route.puzzle).conclusionsTo(reached)
  }

  enterGame(puzzle: Puzzle, position: Puzzle, only: Only): void {
    if (puzzle !== this.puzzle) this.start(puzzle, only)
    this.aside ??= { route: this.route, other: this.other, preview: this.preview }
    this.other = undefined
    this.show(new Route(position, 'needed', only), only)
  }

  /** Back to the puzzle's own routes, as they were left. */
  leaveGame(): void {
    const { aside } = this
    if (!aside) return
    const { only } = this.route
    this.aside = undefined
    this.other = aside.other
    this.show(aside.route, aside.route.only)
    this.preview = aside.preview
    this.use(only)
  }

  start(puzzle: Puzzle, only: Only): void {
    this.other = this.aside = undefined
    this.show(new Route(puzzle, 'needed', only), only)
  }

  /** Goes on with these techniques, or takes up the work that `pause` stopped. */
  use(only: Only): void {
    this.show(this.route, only)
  }

  choose(kind: RouteKind): void {
    const { route, other } = this
    if (kind === route.kind) return
    this.other = route
    const next = other ?? new Route(route.puzzle, kind, route.only)
    this.show(next, route.only)
    // Both open with the same basics, so a needed path not yet begun goes as far as they agree.
    if (kind === 'needed' && next.cursor === 0 && route.cursor > 0)
      next.seek((step, number) => isKeyStep(step) || number >= route.cursor, 0)
  }

  /** A search for a short path that has nothing to show leads back to the needed one. */
  cancel(): void {
    const { kind, steps, outcome } = this.route
    if (kind === 'short' && steps.length === 0 && outcome.state === 'working') this.choose('needed')
    else outcome.cancel()
  }

  go(cursor: number): void {
    this.leave()
    this.route.go(cursor)
  }

  seek(wanted: Wanted, from?: number): void {
    this.leave()
    this.route.seek(wanted, from)
  }

  /** A step on or back. Going back from the start of a preview leaves it. */
  move(by: 1 | -1): void {
    const { preview, route } = this
    if (!preview) return route.go(route.cursor + by)
    const index = preview.index + by
    if (index < 0) this.leave()
    else if (index < preview.steps.length) this.preview = { ...preview, index }
  }

  try(preview: Preview): void {
    // A cursor that was heading for a later step would take the position from under the preview.
    this.route.go(this.route.cursor)
    this.preview = preview
  }

  leave(): void {
    this.preview = undefined
  }

  /** Makes the preview part of the path, which goes on from it. */
  take(): void {
    const { preview } = this
    if (!preview) return
    const route = this.route.branch(preview.steps)
    route.go(route.cursor + preview.index)
    this.show(route, route.only)
  }

  /** Back to the path as it was before the last preview was taken. */
  turnBack(): void {
    if (this.route.earlier) this.show(this.route.earlier, this.route.only)
  }

  private show(route: Route, only: Only): void {
    const isOtherTechniques = route.only?.join() !== only?.join()
    if (route !== this.route) this.route.pause()
    if (route !== this.route || isOtherTechniques) this.leave()
    this.route = route
    if (isOtherTechniques) route.keepTo(only)
    if (route.outcome.state === 'idle') route.resume()
  }
}

export const path: Path = new Path()
