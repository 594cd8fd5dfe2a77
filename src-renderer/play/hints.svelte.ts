import { explain } from '../../src-shared/explain/explain'
import { nudgeToward, type Nudge } from '../../src-shared/explain/nudge'
import { Position } from '../../src-shared/model/position'
import type { Step } from '../../src-shared/model/step'
import type { Cell } from '../../src-shared/model/vocabulary'
import type { Move } from '../../src-shared/play/game'
import type { Hint, Mistake } from '../../src-shared/play/hint'
import { Answer } from '../app/answer.svelte'
import { techniqueInfo } from '../app/catalogue'
import { runJob } from '../app/ipc'
import { asShown, settings, symbolsFor, techniquesInUse } from '../app/settings.svelte'
import { Reading } from '../steps/reading.svelte'
import type { Player } from './player.svelte'

/** A hint on the player's position, given a little more at each press. */
export class Hints {
  readonly answer: Answer<Hint> = new Answer()
  /** For a step: 1 where to look, 2 which technique, 3 the drawn step. For a mistake: 2 shows it. */
  stage = $state(0)
  readonly step: Step | undefined
  readonly mistake: Mistake | undefined
  readonly nudge: Nudge | undefined
  readonly reading: Reading | undefined

  constructor(private readonly player: Player) {
    const hint = $derived(this.answer.value)
    const position = $derived(Position.of(player.paper.position()))
    const symbols = $derived(symbolsFor(player.puzzle))
    const isDrawn = $derived(this.stage >= 3)
    this.step = $derived(hint?.kind === 'step' ? hint.step : undefined)
    this.mistake = $derived(hint?.kind === 'mistake' ? hint : undefined)
    this.nudge = $derived(this.step && nudgeToward(this.step, position, symbols))
    this.reading = $derived(
      this.step && isDrawn ? new Reading(explain(this.step, position, symbols)) : undefined,
    )
  }

  get isOpen(): boolean {
    return this.answer.state !== 'idle' && this.answer.state !== 'cancelled'
  }

  /** The cells of a mistake, once the player has asked where it is. */
  get blamed(): Cell[] {
    if (!this.mistake || this.stage < 2) return []
    return [...this.mistake.wrongDigits, ...this.mistake.wronglyStruck].map(([cell]) => cell)
  }

  /** Whether the drawn step speaks of candidates. Most singles can be seen from the digits alone. */
  get needsCandidates(): boolean {
    const { step, reading, player } = this
    if (!step || !reading) return false
    const isSingle = techniqueInfo(step.technique)?.family === 'singles'
    return !isSingle || player.paper.hasRuledOutRivalOf(step.place[0])
  }

  /** What the next press does. */
  get next(): { label: string; run: () => void } {
    const { step, mistake, stage, player } = this
    const more = (label: string) => ({ label, run: () => this.stage++ })
    if (step && stage < 3) return more(stage === 1 ? 'Which technique?' : 'Show the step')
    if (step) {
      const { place, eliminate } = step
      return { label: 'Apply it', run: () => player.play({ kind: 'step', place, eliminate }) }
    }
    if (mistake && stage === 1) return more('Show where')
    const backTo = mistake?.backTo
    if (backTo !== undefined) return { label: 'Take it back', run: () => player.goTo(backTo) }
    return { label: 'Hint', run: () => this.ask() }
  }

  advance(): void {
    settings.showSide = true
    if (this.answer.state !== 'working') this.next.run()
  }

  private ask(): void {
    const { player } = this
    const question = { puzzle: asShown(player.puzzle), only: techniquesInUse() }
    this.stage = 1
    this.answer.ask(async (signal) => {
      const after = (moves: Move[]): Promise<Hint> => runJob('hint', { ...question, moves }, signal)
      // Only a mistake has to be traced through the moves, which may be very many.
      const hint = await after([{ kind: 'jump', to: player.paper.writing }])
      return hint.kind === 'mistake' ? after(player.standingMoves()) : hint
    })
  }
}
