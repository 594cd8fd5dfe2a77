import { explain } from '../../src-shared/explain/explain'
import { nudgeToward, type Nudge } from '../../src-shared/explain/nudge'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { Cell } from '../../src-shared/model/vocabulary'
import type { Move } from '../../src-shared/play/game'
import type { Hint, Mistake } from '../../src-shared/play/hint'
import type { PlayGrid } from '../../src-shared/play/play-grid'
import { Answer } from '../services/answer.svelte'
import { techniqueInfo } from '../services/catalogue'
import { runJob } from '../services/ipc'
import { asShown, symbolsFor, techniquesInUse } from '../services/settings.svelte'
import { Walkthrough } from '../steps/walkthrough.svelte'

/** What a hint reads of a game. */
interface GameSoFar {
  readonly puzzle: Puzzle
  readonly grid: PlayGrid
  standingMoves(): Move[]
}

/** A hint on the player's position, given a little more at each press. */
export class Hints {
  readonly answer: Answer<Hint> = new Answer()
  /** For a step: 1 where to look, 2 which technique, 3 the drawn step. For a mistake: 2 shows it. */
  stage = $state(0)
  readonly step: Step | undefined
  readonly mistake: Mistake | undefined
  readonly nudge: Nudge | undefined
  readonly walkthrough: Walkthrough | undefined

  constructor(private readonly game: GameSoFar) {
    const hint = $derived(this.answer.value)
    const position = $derived(Position.of(game.grid.position()))
    const symbols = $derived(symbolsFor(game.puzzle))
    const isDrawn = $derived(this.stage >= 3)
    this.step = $derived(hint?.kind === 'step' ? hint.step : undefined)
    this.mistake = $derived(hint?.kind === 'mistake' ? hint : undefined)
    this.nudge = $derived(this.step && nudgeToward(this.step, position, symbols))
    this.walkthrough = $derived(
      this.step && isDrawn ? new Walkthrough(explain(this.step, position, symbols)) : undefined,
    )
  }

  get isOpen(): boolean {
    return this.answer.state !== 'idle' && this.answer.state !== 'cancelled'
  }

  /** The cells of a mistake, once the player has asked where it is. */
  get mistakenCells(): Cell[] {
    if (!this.mistake || this.stage < 2) return []
    return [...this.mistake.wrongDigits, ...this.mistake.wronglyStruck].map(([cell]) => cell)
  }

  /** Whether the drawn step speaks of candidates. Most singles can be seen from the digits alone. */
  get needsCandidates(): boolean {
    const { step, walkthrough, game } = this
    if (!step || !walkthrough) return false
    const isSingle = techniqueInfo(step.technique)?.family === 'singles'
    return !isSingle || game.grid.hasRuledOutRivalOf(step.place[0])
  }

  ask(): void {
    const { game } = this
    const question = { puzzle: asShown(game.puzzle), only: techniquesInUse() }
    this.stage = 1
    this.answer.ask(async (signal) => {
      const after = (moves: Move[]): Promise<Hint> => runJob('hint', { ...question, moves }, signal)
      // Only a mistake has to be traced through the moves, which may be very many.
      const hint = await after([{ kind: 'jump', to: game.grid.marks }])
      return hint.kind === 'mistake' ? after(game.standingMoves()) : hint
    })
  }
}
