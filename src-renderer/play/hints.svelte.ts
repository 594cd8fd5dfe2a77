import { explain } from '../../src-shared/explain/explain'
import {
  type HintScene,
  hintScene,
  outsideCells,
  withinCandidates,
} from '../../src-shared/explain/hint'
import { nudgeToward, type Nudge } from '../../src-shared/explain/nudge'
import { frames, type Shape } from '../../src-shared/explain/shapes'
import { layoutOf } from '../../src-shared/model/layout'
import { digitBit } from '../../src-shared/model/mask'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
import type { GameState, Move } from '../../src-shared/play/game'
import type { Hint, Mistake, StepHint } from '../../src-shared/play/hint'
import { HintMemory } from '../../src-shared/play/hint-memory'
import { cellsWrittenIn, isNote } from '../../src-shared/play/hint-moves'
import type { PlayGrid } from '../../src-shared/play/play-grid'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'
import { asShown, symbolsFor, techniquesInUse } from '../services/settings.svelte'
import { Walkthrough } from '../steps/walkthrough.svelte'
import { marksIn } from './notes'

/** What a hint reads of a player. */
interface Playing {
  readonly puzzle: Puzzle
  readonly grid: PlayGrid
  readonly game: GameState
  standingMoves(from?: number): Move[]
  countHelp(kind: 'hints'): void
}

const entriesToBlame = ({ wrongDigits, wronglyStruck }: Mistake): Candidate[] => [
  ...wrongDigits,
  ...wronglyStruck,
]

/** A hint on the player's position, given a little more at each press. */
export class Hints {
  readonly answer: Answer<Hint> = new Answer()
  readonly memory: HintMemory
  /** For a step: 1 where to look, 2 which technique, 3 the drawn step. For a mistake: 2 shows it. */
  stage = $state(0)
  /** The player has begun to copy the drawn step into their notes. */
  readonly isBeingNoted: boolean
  readonly next: StepHint | undefined
  readonly mistake: Mistake | undefined
  readonly scene: HintScene | undefined
  readonly nudge: Nudge | undefined
  readonly walkthrough: Walkthrough | undefined
  /** How many moves stood when the step was drawn. */
  private drawnAt = $state(0)
  /** To ask again about the same position is not another hint. */
  private counted: PlayGrid | undefined

  constructor(private readonly player: Playing) {
    this.memory = new HintMemory(layoutOf(player.puzzle))
    const hint = $derived(this.answer.value)
    const symbols = $derived(symbolsFor(player.puzzle))
    const isAutomatic = $derived(player.game.autoCandidates)
    const isDrawn = $derived(this.stage >= 3)
    this.next = $derived(hint?.kind === 'step' ? hint : undefined)
    this.mistake = $derived(hint?.kind === 'mistake' ? hint : undefined)
    this.scene = $derived(this.next && hintScene(this.next, player.grid, isAutomatic, symbols))
    this.isBeingNoted = $derived(isDrawn && Boolean(this.next) && player.game.cursor > this.drawnAt)
    const { scene } = $derived(this)
    this.nudge = $derived(scene && nudgeToward(scene.step, scene.position, symbols))
    this.walkthrough = $derived(
      scene && isDrawn ? new Walkthrough(explain(scene.step, scene.position, symbols)) : undefined,
    )
  }

  get isOpen(): boolean {
    return this.answer.state !== 'idle' && this.answer.state !== 'cancelled'
  }

  /** There is an entry to blame for the mistake, and the player has yet to ask which. */
  get canShowWhere(): boolean {
    const { mistake, stage } = this
    return stage < 2 && mistake !== undefined && entriesToBlame(mistake).length > 0
  }

  /** The cells of a mistake, once the player has asked where it is. */
  get mistakenCells(): Cell[] {
    if (!this.mistake || this.stage < 2) return []
    return entriesToBlame(this.mistake).map(([cell]) => cell)
  }

  /** The cells whose marks are questioned. */
  get doubts(): readonly Cell[] {
    const hint = this.answer.value
    return hint?.kind === 'mistake' ? [] : (hint?.doubts ?? [])
  }

  /** The cells that the player has written in since the step was drawn. A walk through it takes them back. */
  get noted(): ReadonlySet<Cell> {
    const { isBeingNoted, walkthrough, player, drawnAt } = this
    const moves = isBeingNoted && walkthrough?.index === -1 ? player.standingMoves(drawnAt) : []
    return cellsWrittenIn(moves)
  }

  /** Why a hint has come back: the player has kept marks that it removed the last time. */
  get overlooked(): Candidate[] {
    const { next, stage, memory } = this
    return next && stage < 3 ? this.stillMarked(memory.removedBefore(next.step)) : []
  }

  /** What the hint draws at this stage. */
  get shapes(): readonly Shape[] {
    const { scene, walkthrough, nudge, doubts } = this
    if (!scene || !walkthrough) return [...(nudge?.shapes ?? []), ...frames(doubts, 'fin')]
    const shapes = [...scene.shapes, ...walkthrough.shapes]
    const { game, grid } = this.player
    if (!game.autoCandidates) {
      const { noted } = this
      // The player's own marks stand elsewhere than a struck disc, so their cell is framed instead.
      const unfinished = this.stillMarked(scene.step.eliminate).map(([cell]) => cell)
      const framed = [...noted].filter((cell) => unfinished.includes(cell))
      return [
        ...outsideCells(withinCandidates(shapes, scene.used), noted),
        ...frames(framed, 'eliminated'),
      ]
    }
    return shapes.filter(
      (shape) =>
        shape.kind !== 'candidate' || !(grid.marks.struck[shape.at[0]] & digitBit(shape.at[1])),
    )
  }

  /** A hint is about one position, but an elimination takes several marks to copy, and stays for those. */
  followMoves(): void {
    const { next, stage, player, drawnAt } = this
    const isLeft = ([cell, digit]: Candidate): boolean =>
      (player.grid.unstruck(cell) & digitBit(digit)) !== 0
    const stays =
      stage >= 3 &&
      next?.step.place.length === 0 &&
      next.step.eliminate.some(isLeft) &&
      player.game.cursor >= drawnAt &&
      player.standingMoves(drawnAt).every(isNote)
    if (!stays) this.answer.clear()
  }

  ask(): void {
    const { player, memory } = this
    const { marks } = player.grid
    const question = {
      puzzle: asShown(player.puzzle),
      only: techniquesInUse(),
      autoCandidates: player.game.autoCandidates,
      ...memory.recall(marks),
    }
    if (this.counted !== player.grid) player.countHelp('hints')
    this.counted = player.grid
    this.stage = 1
    this.answer.ask(async (signal) => {
      const after = (moves: Move[]): Promise<Hint> => runJob('hint', { ...question, moves }, signal)
      // Only a mistake has to be traced through the moves, which may be very many.
      const hint = await after([{ kind: 'jump', to: marks }])
      return memory.give(hint.kind === 'mistake' ? await after(player.standingMoves()) : hint)
    })
  }

  showMore(): void {
    const { next, player } = this
    if (++this.stage !== 3 || !next) return
    this.drawnAt = player.game.cursor
    this.memory.noteShown(next, this.drawnAt, player.grid.marks)
  }

  private stillMarked(candidates: readonly Candidate[]): Candidate[] {
    const { game, grid } = this.player
    return candidates.filter(
      ([cell, digit]) => marksIn(grid, cell, game.autoCandidates) & digitBit(digit),
    )
  }
}
