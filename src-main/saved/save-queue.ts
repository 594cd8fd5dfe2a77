import { writeFaultOf } from '../disk/errors'
import { LeftUntouched } from './saved-file'

const RETRY_MS = 2000

/** A disk that has not answered in this long must not keep the app from quitting. */
const FLUSH_MS = 10_000

interface Save {
  /** What the user knows it as: `Your game`. */
  readonly name: string
  /** False for what only keeps the user's place, which is not worth a question at quit. */
  readonly isWork: boolean
  readonly attempt: () => Promise<void>
}

export interface Unsaved extends Omit<Save, 'attempt'> {
  readonly cause: string
  /** Whether it will be tried again. */
  readonly isRetried: boolean
}

interface PendingSave {
  save: Save
  running?: Promise<void>
  failure?: Unsaved
  retry?: NodeJS.Timeout
}

/** For each file, the latest change that is not on disk yet. A failed one is tried until it works. */
export class SaveQueue {
  private readonly byPath = new Map<string, PendingSave>()

  /** `onFailures` is told of all that is failing, whenever an attempt fails or mends a failure. */
  constructor(private readonly onFailures: (failures: readonly Unsaved[]) => void) {}

  has(path: string): boolean {
    return this.byPath.has(path)
  }

  get hasWork(): boolean {
    return [...this.byPath.values()].some(({ save }) => save.isWork)
  }

  /** Saves at once, or right after the attempt that is under way. */
  add(path: string, save: Save): void {
    const pending = this.byPath.get(path) ?? { save }
    pending.save = save
    this.byPath.set(path, pending)
    void this.start(path, pending)
  }

  /** Tries everything once more, after the `changes` under way, and gives what is still not on disk. */
  async flush(changes?: Promise<unknown>): Promise<Unsaved[]> {
    const attemptAll = async (): Promise<false> => {
      await changes
      const attempts = [...this.byPath].map(async ([path, pending]) => {
        // An attempt that is under way may have begun before the fault was mended.
        await pending.running
        if (this.byPath.get(path) === pending) await this.start(path, pending)
      })
      await Promise.all(attempts)
      return false
    }
    const late = new Promise((resolve) => setTimeout(resolve, FLUSH_MS, true).unref())
    const isLate = await Promise.race([attemptAll(), late])
    return [...this.byPath.values()].flatMap(
      ({ save, failure }) =>
        failure ?? (isLate ? { ...save, cause: 'the disk does not answer', isRetried: true } : []),
    )
  }

  private start(path: string, pending: PendingSave): Promise<void> {
    clearTimeout(pending.retry)
    return (pending.running ??= this.attempt(path, pending))
  }

  private async attempt(path: string, pending: PendingSave): Promise<void> {
    const { save, failure: before } = pending
    const { name, isWork } = save
    pending.failure = await save.attempt().then(
      () => undefined,
      (error: unknown) => {
        const isRetried = !(error instanceof LeftUntouched)
        return { name, isWork, cause: writeFaultOf(error), isRetried }
      },
    )
    pending.running = undefined
    if (pending.save !== save) void this.start(path, pending)
    else if (!pending.failure) this.byPath.delete(path)
    else if (pending.failure.isRetried) {
      pending.retry = setTimeout(() => this.start(path, pending), RETRY_MS).unref()
    }
    if (pending.failure || before) {
      this.onFailures([...this.byPath.values()].flatMap(({ failure }) => failure ?? []))
    }
  }
}
