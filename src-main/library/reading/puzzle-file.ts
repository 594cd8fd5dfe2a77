import { basename } from 'node:path'
import { LIMITS } from '../../../src-shared/formats/limits'
import { RuleIndex } from '../../../src-shared/library/rule-index'
import type { Entry } from '../../../src-shared/model/entry'
import { bytesOfFile, bytesOfText, CHUNK_BYTES, type Bytes } from './bytes'
import { refusalOf, scan, type Checkpoint } from './scan'
import { EntryStore } from './entry-store'
import { entriesOf } from './unpack'

/** Entries between checkpoints: the most that is read in vain to reach one entry. */
const STRIDE = 256
const GROW_INTERVAL_MS = 100
/** More entries than a short file has, unless it is packed. */
const MANY = 5000

/** The stretch of entries that one file in a zip gives. */
interface Section {
  readonly name?: string
  readonly start: number
  count: number
}

/** A file or a text of puzzles. It keeps places in it, and reads puzzles when asked for them. */
export class PuzzleFile {
  /** The entries so far, unreadable ones included. */
  count = 0
  errorCount = 0
  readonly rules: RuleIndex = new RuleIndex()
  /** Empty unless the file is packed. */
  readonly sections: Section[] = []
  isComplete = false
  /** Resolves when indexing ends or is stopped. Rejects if the file fails part of the way. */
  readonly indexed: Promise<void>

  private readonly checkpoints: Checkpoint[] = []
  private store?: EntryStore
  private readonly closing = new AbortController()
  /** What ended indexing early. */
  private fault?: unknown

  private constructor(
    private readonly name: string,
    private readonly bytes: Bytes,
    onBatch: (hasMorePictures?: boolean) => void,
  ) {
    this.indexed = this.index(onBatch)
    // Callers need not wait for it.
    this.indexed.catch(() => {})
  }

  /** Resolves once there are entries. `onGrow` then hears of more, and of the end of indexing. */
  static open(path: string, onGrow?: () => void): Promise<PuzzleFile> {
    return PuzzleFile.of(basename(path), bytesOfFile(path), onGrow)
  }

  /** The same for a text, which is read just as a file is. */
  static ofText(name: string, text: string, onGrow?: () => void): Promise<PuzzleFile> {
    return PuzzleFile.of(name, bytesOfText(text), onGrow)
  }

  private static async of(
    name: string,
    opening: Bytes | Promise<Bytes>,
    onGrow?: () => void,
  ): Promise<PuzzleFile> {
    try {
      const bytes = await opening
      return await new Promise((resolve, reject) => {
        let lastHeard: number | undefined
        const file: PuzzleFile = new PuzzleFile(name, bytes, (hasMorePictures) => {
          const now = performance.now()
          if (lastHeard === undefined) {
            // A short file is read to its end, so that its count is right from the start.
            const isLong = hasMorePictures ?? (bytes.length > CHUNK_BYTES || file.count >= MANY)
            if (!file.isComplete && !isLong) return
            if (file.count > 0) resolve(file)
            else reject(file.fault)
          } else if (file.isComplete || now > lastHeard + GROW_INTERVAL_MS) onGrow?.()
          else return
          lastHeard = now
        })
      })
    } catch (error) {
      throw refusalOf(name, error)
    }
  }

  /** Up to `count` entries, of those indexed so far. */
  async entries(from: number, count: number): Promise<Entry[]> {
    try {
      await this.bytes.checkUnchanged()
      const entries = await this.read(Math.max(from, 0), Math.min(from + count, this.count))
      await this.bytes.checkUnchanged()
      return entries
    } catch (error) {
      throw refusalOf(this.name, error)
    }
  }

  /** Stops indexing, and lets go of what was unpacked. */
  close(): void {
    this.closing.abort()
    this.store?.close()
  }

  private async index(onBatch: (hasMorePictures?: boolean) => void): Promise<void> {
    const { signal } = this.closing
    try {
      // Titles are made when rows are asked for.
      for await (const batch of entriesOf(this.bytes, LIMITS, signal, true)) {
        if (signal.aborted) return
        const { entries, next, isPacked, hasMorePictures } = batch
        if (isPacked) await this.keep(entries)
        this.count += entries.length
        for (const entry of entries) {
          if ('error' in entry) this.errorCount++
          this.rules.add(entry)
        }
        const last = this.checkpoints.at(-1)?.index ?? 0
        if (next && next.index >= last + STRIDE) this.checkpoints.push(next)
        onBatch(hasMorePictures)
      }
    } catch (error) {
      if (error === signal.reason) return
      this.fault = error
    }
    this.isComplete = true
    if (!signal.aborted) onBatch()
    if (this.fault) throw refusalOf(this.name, this.fault)
  }

  private async keep(entries: readonly Entry[]): Promise<void> {
    await (this.store ??= new EntryStore()).add(entries)
    const name = entries[0].within?.file
    const last = this.sections.at(-1)
    if (last && last.name === name) last.count += entries.length
    else this.sections.push({ name, start: this.count, count: entries.length })
  }

  private async read(from: number, end: number): Promise<Entry[]> {
    const found: Entry[] = []
    if (from >= end) return found
    if (this.store) return this.store.read(from, end)
    const checkpoint = this.checkpoints.findLast(({ index }) => index <= from)
    let index = checkpoint?.index ?? 0
    const options = { from: checkpoint, byteLength: this.bytes.length }
    for await (const { entries } of scan(this.bytes.from(checkpoint?.offset ?? 0), options)) {
      for (const entry of entries.slice(Math.max(from - index, 0), end - index)) found.push(entry)
      index += entries.length
      if (index >= end) break
    }
    return found
  }
}
