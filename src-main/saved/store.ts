import { join } from 'node:path'
import { clearStrays } from '../disk/replace-file'
import type { SavedFormat } from './format'
import { SaveQueue, type Unsaved } from './save-queue'
import { SavedFile, type ReportProblem } from './saved-file'

/** The folders that hold saved files. The rest of the data folder is Chromium's. */
const FOLDERS = ['', 'games', 'grids', 'collections', 'lists']

/** What a kill could leave beside a file of format 1. */
const FORMAT_1_TEMPORARY = /\.json\.tmp-\d{10}[\da-f]{6}$/

/** A saved file whose changes take effect at once, and reach the disk as soon as they can. */
export class AutosavedFile<T extends object> {
  private latest: { value: T | undefined } | undefined

  constructor(
    private readonly file: SavedFile<T>,
    private readonly queue: SaveQueue,
    private readonly isWork: boolean,
  ) {}

  /** While it is not, this is the only copy of its latest value. */
  get isSaved(): boolean {
    return !this.queue.has(this.file.path)
  }

  async read(): Promise<T | undefined> {
    const loaded = await this.file.read()
    return this.latest ? this.latest.value : loaded
  }

  /** Undefined removes the file. */
  write(value: T | undefined): void {
    const { file, isWork } = this
    this.latest = { value }
    this.queue.add(file.path, { name: file.name, isWork, attempt: () => file.write(value) })
  }
}

/** Files of one kind, each opened once under its key. */
export class OpenFiles<T extends object> {
  readonly byKey: Map<string, AutosavedFile<T>> = new Map()

  constructor(private readonly open: (key: string) => AutosavedFile<T>) {}

  get(key: string): AutosavedFile<T> {
    const file = this.byKey.get(key) ?? this.open(key)
    this.byKey.set(key, file)
    return file
  }

  /** The same, and frees the memory of the others. One that is not on disk yet has to stay. */
  getAlone(key: string): AutosavedFile<T> {
    for (const [other, file] of this.byKey) {
      if (other !== key && file.isSaved) this.byKey.delete(other)
    }
    return this.get(key)
  }
}

/** The folder of everything that the app saves. */
export class Store {
  readonly queue: SaveQueue
  private lastTurn: Promise<unknown> = Promise.resolve()

  constructor(
    readonly folder: string,
    readonly report: ReportProblem,
    onFailures: (failures: readonly Unsaved[]) => void,
  ) {
    this.queue = new SaveQueue(onFailures)
  }

  /** A file at a path within the folder. */
  file<T extends object>(
    path: string,
    name: string,
    format: SavedFormat<T>,
    { isWork = true } = {},
  ): AutosavedFile<T> {
    const file = new SavedFile(join(this.folder, path), name, format, this.report)
    return new AutosavedFile(file, this.queue, isWork)
  }

  /** Makes changes that must read before they write one after another. `flush` waits for them. */
  inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const done = this.lastTurn.then(change)
    this.lastTurn = done.catch(() => {})
    return done
  }

  /** Tries everything once more, and gives what is still not on disk. */
  flush(): Promise<Unsaved[]> {
    return this.queue.flush(this.lastTurn)
  }

  async clearStrays(): Promise<void> {
    for (const name of FOLDERS) await clearStrays(join(this.folder, name), FORMAT_1_TEMPORARY)
  }
}
