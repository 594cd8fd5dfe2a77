import type { Puzzle } from '../../src-shared/model/puzzle'
import type { WorkProgress } from '../../src-shared/model/setting'
import { Answer } from '../services/answer.svelte'
import { workspace } from '../services/workspace.svelte'
import { editor } from './editor.svelte'

type Job<Outcome> = (
  request: { puzzle: Puzzle; seed: number },
  signal: AbortSignal,
  onProgress: (reports: WorkProgress[]) => void,
) => Promise<Outcome>

/** Long work that ends by changing the grid, as one step to undo. Any edit meanwhile calls it off. */
export class Rewrite<Outcome> {
  readonly answer: Answer<Outcome> = new Answer()
  progress: WorkProgress | undefined = $state.raw()
  /** The grid as it was when the work began. */
  before: Puzzle | undefined = $state.raw()
  /** The grid that the work, and then its outcome, is about. */
  private subject: Puzzle | undefined

  /** `resultOf` gives the grid to put on the board, if the outcome has one, and `apply` puts it there. */
  constructor(
    private readonly resultOf: (outcome: Outcome) => Puzzle | undefined,
    private readonly apply: (result: Puzzle) => void,
  ) {
    workspace.onOpen(() => this.answer.clear())
  }

  get isWorking(): boolean {
    return this.answer.state === 'working'
  }

  start(job: Job<Outcome>): void {
    editor.finishSum()
    const { puzzle } = workspace
    const [seed] = crypto.getRandomValues(new Uint32Array(1))
    this.before = this.subject = puzzle
    this.progress = undefined
    this.answer.ask(async (signal) => {
      const outcome = await job({ puzzle, seed }, signal, (all) => (this.progress = all.at(-1)))
      const result = this.resultOf(outcome)
      if (result && !signal.aborted && workspace.puzzle === puzzle)
        this.apply((this.subject = result))
      return outcome
    })
  }

  follow(puzzle: Puzzle): void {
    if (puzzle !== this.subject) this.drop()
  }

  /** Calls off the work, or forgets what came of it. */
  drop(): void {
    if (this.isWorking) this.answer.cancel()
    else this.answer.clear()
  }
}
