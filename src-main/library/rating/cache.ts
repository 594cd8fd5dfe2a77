import { appendFileSync } from 'node:fs'
import { mkdir, open, readdir, rm, stat, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import type { RatingTable } from '../../../src-shared/library/rating-table'

/** Which collection, and a digest of all that its ratings depend on. */
export interface CacheId {
  readonly key: string
  readonly stamp: string
}

type Sink = Pick<RatingTable, 'recordSize' | 'add'>

const INDEX_BYTES = 4
const RECORDS_A_READ = 16_384
const FLUSH_MS = 1000

/** A folder keeps this many caches, those most lately used. */
const MOST_CACHES = 100

/**
 * A rating table's records on disk, each after its entry's index. It only grows, so a kill can cost no more
 * than its tail. Where it cannot be read or written, puzzles are simply rated again.
 */
export class RatingCache {
  private readonly path: string
  private pending: Buffer[] = []
  /** Whether the file may end in part of a record, after which every later one would be misread. */
  private isTorn = false

  constructor(
    private readonly folder: string,
    private readonly id: CacheId,
  ) {
    this.path = join(folder, `${id.key}-${id.stamp}`)
  }

  async load(ratingTable: Sink): Promise<void> {
    await this.read(ratingTable).catch((error) =>
      console.error('Saved ratings went unread:', error),
    )
  }

  append(index: number, record: Uint8Array): void {
    const stored = Buffer.alloc(INDEX_BYTES + record.length)
    stored.set(record, stored.writeUInt32LE(index))
    if (this.pending.push(stored) === 1) setTimeout(() => this.flush(), FLUSH_MS)
  }

  /** Synchronous, so that it can be the last thing done before quitting. */
  flush(): void {
    try {
      if (this.pending.length > 0 && !this.isTorn)
        appendFileSync(this.path, Buffer.concat(this.pending))
    } catch (error) {
      this.isTorn = true
      console.error('Ratings went unsaved:', error)
    }
    this.pending = []
  }

  private async read(ratingTable: Sink): Promise<void> {
    await mkdir(this.folder, { recursive: true })
    const file = await open(this.path, 'a+')
    try {
      const storedSize = INDEX_BYTES + ratingTable.recordSize
      const buffer = Buffer.alloc(storedSize * RECORDS_A_READ)
      let end = 0
      for (let bytesRead = buffer.length; bytesRead === buffer.length;) {
        ;({ bytesRead } = await file.read({ buffer, position: end }))
        for (let at = 0; at + storedSize <= bytesRead; at += storedSize, end += storedSize) {
          ratingTable.add(
            buffer.readUInt32LE(at),
            buffer.subarray(at + INDEX_BYTES, at + storedSize),
          )
        }
      }
      // Cuts off a half-written record, and marks the cache as lately used.
      await truncate(this.path, end)
      await file.utimes(new Date(), new Date())
    } finally {
      await file.close()
    }
    await this.dropOthers()
  }

  private async dropOthers(): Promise<void> {
    const { key, stamp } = this.id
    const caches = await Promise.all(
      (await readdir(this.folder)).map(async (name) => {
        return { name, used: (await stat(join(this.folder, name))).mtimeMs }
      }),
    )
    for (const [age, { name }] of caches.sort((a, b) => b.used - a.used).entries()) {
      const isStale = name.startsWith(`${key}-`) && name !== `${key}-${stamp}`
      if (isStale || age >= MOST_CACHES) await rm(join(this.folder, name), { force: true })
    }
  }
}
