import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Conflict, Rating, Solvability } from '../../src-shared/model/verdict'
import { Answer } from '../services/answer.svelte'
import { call, runJob } from '../services/ipc'

interface Inquiry {
  readonly puzzle: Puzzle
  readonly conflicts: Promise<readonly Conflict[]>
  readonly solvability: Promise<Solvability | null>
  readonly stop: () => void
}

function inquire(puzzle: Puzzle, isBrief: boolean): Inquiry {
  const job = new AbortController()
  return {
    puzzle,
    conflicts: call('validate', puzzle),
    solvability: runJob(isBrief ? 'solveBriefly' : 'solve', puzzle, job.signal),
    stop: () => job.abort(),
  }
}

/** What the engine says of the open puzzle: whether it is valid, whether solvable, and how hard. */
class PuzzleVerdict {
  readonly conflicts: Answer<readonly Conflict[]> = new Answer()
  /** Null where a brief search did not decide. */
  readonly solvability: Answer<Solvability | null> = new Answer()
  readonly rating: Answer<Rating> = new Answer()
  private ahead: Inquiry | undefined
  private asked: Puzzle | undefined
  private isBrief = false

  /** A half-typed grid can take hours to decide, so the editor's searches are brief. */
  setBrief(isBrief: boolean): void {
    if (isBrief === this.isBrief) return
    this.isBrief = isBrief
    const { state, value } = this.solvability
    if (isBrief ? state === 'working' : value === null) this.askAgain({ isBrief })
  }

  askAgain({ isBrief = false } = {}): void {
    if (this.asked) this.ask(this.asked, { isEdit: true, isBrief })
  }

  /** Asks about new givens that are about to be shown. Resolves once the heading is known. */
  async askAhead(puzzle: Puzzle): Promise<void> {
    this.ahead?.stop()
    const { conflicts, solvability } = (this.ahead = inquire(puzzle, true))
    // A failure is shown when `ask` takes over.
    const counted = solvability.catch(() => {})
    if ((await conflicts.catch(() => [])).length === 0) await counted
  }

  /** After an edit the old conflicts stay up until the new ones arrive, so that they do not blink. */
  ask(puzzle: Puzzle, { isEdit = false, isBrief = this.isBrief } = {}): void {
    this.asked = puzzle
    const ahead = isBrief && this.ahead?.puzzle.givens === puzzle.givens && this.ahead
    const inquiry = ahead || inquire(puzzle, isBrief)
    if (inquiry !== this.ahead) this.ahead?.stop()
    this.ahead = undefined
    this.conflicts.ask(() => inquiry.conflicts, { keep: isEdit })
    this.rating.clear()
    this.solvability.ask(async (signal) => {
      signal.addEventListener('abort', inquiry.stop)
      const solvability = await inquiry.solvability
      if (solvability?.solutions === 1 && !signal.aborted)
        this.rating.ask((signal) => runJob('rate', puzzle, signal))
      return solvability
    })
  }

  cancel(): void {
    this.solvability.cancel()
    this.rating.cancel()
  }
}

export const verdict: PuzzleVerdict = new PuzzleVerdict()
