import type { Review } from '../../src-shared/explain/review'
import type { Argument } from '../../src-shared/model/argument'
import { digitsOf, maskOf } from '../../src-shared/model/mask'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Cell, Digit, Mask } from '../../src-shared/model/vocabulary'
import { type Drawings, isBlank, NO_CHAIN, NO_PATTERN } from '../../src-shared/play/drawings'
import type { Player } from '../play/player.svelte'
import { playConclusions, shownPositionOf } from '../play/tools'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'

/** A review, with what it is of: the last one stays up until the next arrives. */
interface Judged {
  readonly argument: Argument
  readonly position: Puzzle
  readonly review: Review
}

/** The drawings that are being worked on, and how many moves stood at the time. */
interface Stage extends Omit<Drawings, 'kept'> {
  readonly cursor: number
}

interface Edit {
  readonly before: Stage
  readonly after: Stage
}

const isPattern = ({ kind }: Argument): boolean => kind === 'pattern'

/** The argument in hand, its review, and the way back through its edits. */
export class Drawing {
  readonly argument: Argument
  /** What the argument is judged on. */
  readonly position: Puzzle
  readonly marks: readonly Mask[]
  /** How many cells the player's own notes and strikes have taken a candidate from. */
  readonly narrowed: number
  readonly answer: Answer<Judged> = new Answer()
  /** What the last gesture did, or why it did nothing. */
  remark = $state('')
  private done: readonly Edit[] = $state.raw([])
  private undone: readonly Edit[] = $state.raw([])

  constructor(readonly player: Player) {
    // The game changes with every tick of the clock, and these must not.
    const isAutomatic = $derived(player.game.autoCandidates)
    this.argument = $derived(player.game.drawings.inHand)
    this.position = $derived(shownPositionOf(player.grid, isAutomatic))
    this.marks = $derived((this.position.candidates ?? []).map(maskOf))
    const unmarked = (cell: Cell): Mask => player.grid[isAutomatic ? 'automatic' : 'open'](cell)
    this.narrowed = $derived(this.marks.filter((mask, cell) => mask !== unmarked(cell)).length)
  }

  /** For showing. It may be an edit behind. */
  get review(): Review | undefined {
    return this.answer.value?.review
  }

  /** For acting on: the review of just what is on the board. */
  get currentReview(): Review | undefined {
    const { value } = this.answer
    const isCurrent = value?.argument === this.argument && value.position === this.position
    return isCurrent ? value.review : undefined
  }

  get canUndo(): boolean {
    return this.done.length > 0 || this.player.game.cursor > 0
  }

  get canRedo(): boolean {
    return this.undone.length > 0 || this.player.game.cursor < this.player.moveCount
  }

  digitsIn(cells: readonly Cell[]): readonly Digit[] {
    return digitsOf(cells.reduce((mask, cell) => mask | this.marks[cell], 0))
  }

  judge(argument: Argument, position: Puzzle): void {
    if (isBlank(argument)) return this.answer.clear()
    const judged = this.answer.value?.argument
    this.answer.ask(
      async (signal) => {
        const review = await runJob('review', { puzzle: position, argument }, signal)
        return { argument, position, review }
      },
      { keep: judged && isPattern(judged) === isPattern(argument) },
    )
  }

  /** `amends` makes it one edit with the last, as the keys that type a word are. */
  change(argument: Argument, { amends = false } = {}): void {
    const before = (amends && this.done.at(-1)?.before) || this.stage
    if (amends) this.done = this.done.slice(0, -1)
    this.takeUp(argument)
    this.record(before)
  }

  clear(): void {
    if (!isBlank(this.argument)) this.change(this.blank)
  }

  /** Puts down the chain for the pattern, or the other way round. */
  turnTo(kind: 'chain' | 'pattern'): void {
    if (isPattern(this.argument) !== (kind === 'pattern'))
      this.takeUp(this.player.game.drawings.waiting)
  }

  /** All that follows is one move, and the board is then free for the next drawing. */
  apply(): boolean {
    const { currentReview, stage: before } = this
    if (!currentReview || !playConclusions(this.player, currentReview)) return false
    this.takeUp(this.blank)
    this.record(before)
    return true
  }

  /** The last edit or the last move, whichever was later. */
  undo(): void {
    const { cursor } = this.player.game
    const edit = this.done.at(-1)
    if (!edit || edit.after.cursor < cursor) return this.player.goTo(cursor - 1)
    this.done = this.done.slice(0, -1)
    this.undone = [...this.undone, edit]
    this.restore(edit.before)
  }

  redo(): void {
    const { cursor } = this.player.game
    const edit = this.undone.at(-1)
    if (!edit || edit.before.cursor !== cursor) return this.player.goTo(cursor + 1)
    this.undone = this.undone.slice(0, -1)
    this.done = [...this.done, edit]
    this.restore(edit.after)
  }

  save(change: Partial<Drawings>): void {
    this.player.update({ drawings: { ...this.player.game.drawings, ...change } })
  }

  private get blank(): Argument {
    return isPattern(this.argument) ? NO_PATTERN : NO_CHAIN
  }

  private get stage(): Stage {
    const { cursor, drawings } = this.player.game
    return { cursor, inHand: drawings.inHand, waiting: drawings.waiting }
  }

  private takeUp(argument: Argument): void {
    const { inHand, waiting } = this.stage
    this.remark = ''
    this.save({
      inHand: argument,
      waiting: isPattern(argument) === isPattern(inHand) ? waiting : inHand,
    })
  }

  private record(before: Stage): void {
    this.done = [...this.done, { before, after: this.stage }]
    this.undone = []
  }

  private restore({ cursor, ...drawings }: Stage): void {
    this.remark = ''
    if (cursor !== this.player.game.cursor) this.player.goTo(cursor)
    this.save(drawings)
  }
}

export const provesSomething = ({ place, eliminate }: Review): boolean =>
  place.length + eliminate.length > 0
