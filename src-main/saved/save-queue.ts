import { writeFaultOf } from '../disk/errors'
import { LeftUntouched } from './saved-file'

const RETRY_MS = 2000

/** A disk that has not answered in this long must not keep the app from quitting. */
const FLUSH_MS = 10_000

export interface Save {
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

interface Slot {
  save: Save
  running?: Promise<void>
  failure?: Unsaved
  retry?: NodeJS.Timeout
}

/** For each file, the latest change that is not on disk yet. A failed one is tried until it works. */
export class SaveQueue {
  private readonly slots = new Map<string, Slot>()

  /** `onFailures` is told of all that is failing, whenever an attempt fails or mends a failure. */
  constructor(private readonly onFailures: (failures: readonly Unsaved[]) => void) {}

  has(path: string): boolean {
    return this.slots.has(path)
  }

  get hasWork(): boolean {
    return [...this.slots.values()].some(({ save }) => save.isWork)
  }

  /** Saves at once, or right after the attempt that is under way. */
  add(path: string, save: Save): void {
    const slot = this.slots.get(path) ?? { save }
    slot.save = save
    this.slots.set(path, slot)
    void this.start(path, slot)
  }

  /** Tries everything once more, after the `changes` under way, and gives what is still not on disk. */
  async flush(changes?: Promise<unknown>): Promise<Unsaved[]> {
    const attemptAll = async (): Promise<false> => {
      await changes
      const attempts = [...this.slots].map(async ([path, slot]) => {
        // An attempt that is under way may have begun before the fault was mended.
        await slot.running
        if (this.slots.get(path) === slot) await this.start(path, slot)
      })
      await Promise.all(attempts)
      return false
    }
    const late = new Promise((resolve) => setTimeout(resolve, FLUSH_MS, true).unref())
    const isLate = await Promise.race([attemptAll(), late])
    return [...this.slots.values()].flatMap(
      ({ save, failure }) =>
        failure ?? (isLate ? { ...save, cause: 'the disk does not answer', isRetried: true } : []),
    )
  }

  private start(path: string, slot: Slot): Promise<void> {
    clearTimeout(slot.retry)
    return (slot.running ??= this.attempt(path, slot))
  }

  private async attempt(path: string, slot: Slot): Promise<void> {
    const { save, failure: before } = slot
    const { name, isWork } = save
    slot.failure = await save.attempt().then(
      () => undefined,
      (error: unknown) => {
        const isRetried = !(error instanceof LeftUntouched)
        return { name, isWork, cause: writeFaultOf(error), isRetried }
      },
    )
    slot.running = undefined
    if (slot.save !== save) void this.start(path, slot)
    else if (!slot.failure) this.slots.delete(path)
    else if (slot.failure.isRetried) {
      slot.retry = setTimeout(() => this.start(path, slot), RETRY_MS).unref()
    }
    if (slot.failure || before) {
      this.onFailures([...this.slots.values()].flatMap(({ failure }) => failure ?? []))
    }
  }
}
