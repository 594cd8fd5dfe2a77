import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Conflict, Solvability } from '../../src-shared/model/verdict'
import type { Digit } from '../../src-shared/model/vocabulary'
import { Answer } from '../services/answer.svelte'
import { call, runJob } from '../services/ipc'

/** What the engine says of a transcript. A player's digits have no say in whether the puzzle is sound. */
export class TranscriptVerdict {
  readonly amongGivens: Answer<readonly Conflict[]> = new Answer()
  readonly amongAll: Answer<readonly Conflict[]> = new Answer()
  /** Null where a brief search did not decide. */
  readonly solvability: Answer<Solvability | null> = new Answer()

  get conflicts(): readonly Conflict[] {
    return this.amongAll.value ?? []
  }

  ask(puzzle: Puzzle, values: readonly Digit[]): void {
    const keep = { keep: true }
    this.amongGivens.ask(() => call('validate', puzzle), keep)
    this.amongAll.ask(() => call('validate', { ...puzzle, values }), keep)
    this.solvability.ask((signal) => runJob('solveBriefly', puzzle, signal), keep)
  }

  clear(): void {
    for (const answer of [this.amongGivens, this.amongAll, this.solvability]) answer.clear()
  }
}
