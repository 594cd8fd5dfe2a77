import { say, type Words } from '../../src-shared/explain/words'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Cell } from '../../src-shared/model/vocabulary'
import type { Answers, CellEntry } from '../../src-shared/play/answers'
import type { Help, Move } from '../../src-shared/play/game'
import type { PlayGrid } from '../../src-shared/play/play-grid'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'
import { symbolsFor } from '../services/settings.svelte'
import { describeCheck, describeNoAnswers, describeReveal } from './check-words'

/** What checking needs of a player. */
interface Playing {
  readonly puzzle: Puzzle
  readonly grid: PlayGrid
  play(move: Move): void
  countHelp(kind: keyof Help, count?: number): void
}

type Found = Extract<Answers, { kind: 'answers' }>

/** Compares the player's digits with the solution, and reveals it, a cell at a time. */
export class Checking {
  /** What the last check or reveal had to say. It is about one position. */
  readonly answer: Answer<Words> = new Answer()
  /** The digits that were found wrong. Each stays marked for as long as it stands. */
  private wrong: readonly CellEntry[] = $state.raw([])

  constructor(private readonly player: Playing) {}

  get wrongCells(): Cell[] {
    const { grid } = this.player
    return this.wrong.flatMap(([cell, digit]) => (grid.digit(cell) === digit ? cell : []))
  }

  /** Without cells, the whole grid. */
  check(cells?: readonly Cell[]): void {
    const { player } = this
    const { puzzle, grid } = player
    const entered = (cells ?? [...puzzle.givens.keys()]).filter((cell) => grid.marks.values[cell])
    if (entered.length === 0) {
      const advice = cells ? 'Select a cell that you have filled in' : 'Fill in a digit'
      return this.answer.ask(async () => say`${advice}, and then check it.`)
    }
    this.ask(entered, ({ right, wrong }) => {
      const entries = wrong.map(([cell]): CellEntry => [cell, grid.digit(cell)])
      this.wrong = [...this.wrong.filter(([cell]) => !entered.includes(cell)), ...entries]
      player.countHelp('checks')
      return describeCheck(right, entries, puzzle.size, symbolsFor(puzzle))
    })
  }

  reveal(cells: readonly Cell[]): void {
    const { player } = this
    const { puzzle } = player
    if (cells.every((cell) => puzzle.givens[cell])) {
      return this.answer.ask(async () => say`Select a cell that is not given, and then reveal it.`)
    }
    this.ask(cells, ({ right, wrong, empty }) => {
      const place = [...wrong, ...empty]
      if (place.length === 0) {
        player.countHelp('checks')
        return describeCheck(right, [], puzzle.size, symbolsFor(puzzle))
      }
      player.countHelp('reveals', place.length)
      player.play({ kind: 'step', place, eliminate: [] })
      // The move has cleared this answer, as it does all that is about the position before it.
      const words = describeReveal(place, puzzle.size, symbolsFor(puzzle))
      this.answer.ask(async () => words)
      return words
    })
  }

  private ask(cells: readonly Cell[], use: (found: Found) => Words): void {
    const { puzzle, grid } = this.player
    const entries = cells.map((cell): CellEntry => [cell, grid.digit(cell)])
    this.answer.ask(async (signal) => {
      const answers = await runJob('answers', { puzzle, entries }, signal)
      return answers.kind === 'answers' ? use(answers) : describeNoAnswers(answers.kind, puzzle)
    })
  }
}
