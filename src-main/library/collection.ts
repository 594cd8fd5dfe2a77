import { EventEmitter, once } from 'node:events'
import { realpath } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ListRow } from '../../src-shared/contract/library'
import { type RuleCounts, RuleIndex } from '../../src-shared/library/rule-index'
import type { Entry } from '../../src-shared/model/entry'
import { printable } from '../../src-shared/model/printable'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { messageOf } from '../../src-shared/text'
import { PuzzleFile } from './reading/puzzle-file'

type EntrySource = Pick<
  PuzzleFile,
  'count' | 'errorCount' | 'rules' | 'sections' | 'entries' | 'close'
>

interface CollectionPart {
  readonly name: string
  readonly source: EntrySource
  /** The index of its first entry. */
  readonly start: number
  readonly path?: string
}

/** One of a collection's files, and the stretch of entries that it gives. */
export interface CollectionFile {
  readonly name: string
  readonly start: number
  readonly count: number
  readonly errorCount: number
  /** False while the counts may still grow. */
  readonly isComplete: boolean
}

/** Reading this many entries in vain costs about as much as starting another read. */
const NEAR = 256
const LONGEST_READ = 2048

const inMemory = (entries: readonly Entry[]): EntrySource => ({
  count: entries.length,
  errorCount: entries.filter((entry) => 'error' in entry).length,
  rules: RuleIndex.of(entries),
  sections: [],
  entries: async (from, count) => entries.slice(from, from + count),
  close() {},
})

const numbered = (name: string, at: number, count: number): string =>
  count > 1 ? `${name} #${at + 1}` : name

/** The entries of a text, or of some files one after another. It grows as they are indexed. */
export class Collection extends EventEmitter<{ change: [] }> {
  readonly name: string
  isComplete = false
  /** Why its files can no longer be read. */
  fault: string | undefined
  private readonly parts: CollectionPart[] = []
  private isClosed = false

  private constructor(name: string) {
    super()
    this.name = printable(name)
  }

  static of(name: string, entries: readonly Entry[]): Collection {
    const collection = new Collection(name)
    collection.add(name, inMemory(entries))
    collection.isComplete = true
    return collection
  }

  static ofPuzzles(name: string, puzzles: readonly Puzzle[]): Collection {
    const entries = puzzles.map((puzzle, i) => ({ line: i + 1, puzzle }))
    return Collection.of(name, entries)
  }

  /** Resolves once there are rows to show. */
  static async ofFile(path: string): Promise<Collection> {
    const collection = new Collection(basename(path))
    collection.completeAfter((await collection.addFile(path)).indexed)
    return collection
  }

  /** Resolves once there are rows to show. */
  static async ofText(name: string, text: string): Promise<Collection> {
    const collection = new Collection(name)
    const file = await PuzzleFile.ofText(name, text, () => collection.emit('change'))
    collection.add(name, file)
    collection.completeAfter(file.indexed)
    return collection
  }

  /** A file that cannot be read is listed as an unreadable entry, and the others load. */
  static ofFiles(name: string, paths: readonly string[]): Collection {
    const collection = new Collection(name)
    const addAll = async (): Promise<void> => {
      for (const path of paths) {
        if (collection.isClosed) return
        try {
          const { indexed } = await collection.addFile(path)
          await indexed
        } catch (error) {
          collection.add(
            basename(path),
            inMemory([{ line: 1, error: printable(messageOf(error)) }]),
            path,
          )
        }
      }
    }
    collection.completeAfter(addAll())
    return collection
  }

  get count(): number {
    const last = this.parts.at(-1)
    return last ? last.start + last.source.count : 0
  }

  get errorCount(): number {
    return this.parts.reduce((sum, { source }) => sum + source.errorCount, 0)
  }

  get ruleCounts(): RuleCounts {
    const counts = {}
    for (const { source } of this.parts) source.rules.tally(counts)
    return counts
  }

  /** 1 for each puzzle that has the rule of this name. */
  withRule(name: string): Uint8Array {
    const flags = new Uint8Array(this.count)
    for (const { source, start } of this.parts) source.rules.mark(name, flags.subarray(start))
    return flags
  }

  /** Waits until it has grown enough, or can grow no more. */
  async until(isEnough = (): boolean => false): Promise<void> {
    while (!this.isComplete && !isEnough()) await once(this, 'change')
  }

  /** Its file at a path, by whatever links either is named. */
  async fileAt(path: string): Promise<CollectionFile | undefined> {
    const realOf = async (named?: string) => named && realpath(named).catch(() => undefined)
    const real = await realOf(path)
    if (!real) return undefined
    for (const [i, part] of this.parts.entries()) {
      if ((await realOf(part.path)) !== real) continue
      const { count, errorCount } = part.source
      const isComplete = this.isComplete || i < this.parts.length - 1
      return { name: part.name, start: part.start, count, errorCount, isComplete }
    }
    return undefined
  }

  /** The file that an entry came from, if it came from one. */
  pathOf(index: number): string | undefined {
    return this.partOf(index)?.path
  }

  labelOf(index: number): string {
    const part = this.partOf(index)
    return part ? this.labelIn(part, index) : this.name
  }

  async rows(from: number, count: number): Promise<ListRow[]> {
    const rows: ListRow[] = []
    for (const part of this.parts) {
      const { source, start } = part
      const first = Math.max(from - start, 0)
      const end = Math.min(from + count - start, source.count)
      if (first >= end) continue
      const entries = await source.entries(first, end - first).catch((error: unknown) => {
        this.fail(error)
        throw error
      })
      entries.forEach((entry, i) => {
        const index = start + first + i
        rows.push({ index, entry, label: this.labelIn(part, index) })
      })
    }
    return rows
  }

  /** The rows at some indexes, in the order given. Near neighbours share a read. */
  async rowsAt(indexes: readonly number[]): Promise<ListRow[]> {
    const sorted = indexes.toSorted((a, b) => a - b)
    const found = new Map<number, ListRow>()
    for (let start = 0, end = 1; start < sorted.length; start = end++) {
      const first = sorted[start]
      while (sorted[end] - sorted[end - 1] < NEAR && sorted[end] - first < LONGEST_READ) end++
      const rows = await this.rows(first, sorted[end - 1] - first + 1)
      for (const index of sorted.slice(start, end)) found.set(index, rows[index - first])
    }
    return indexes.flatMap((index) => found.get(index) ?? [])
  }

  close(): void {
    this.isClosed = this.isComplete = true
    for (const { source } of this.parts) source.close()
    this.emit('change')
  }

  private partOf(index: number): CollectionPart | undefined {
    return this.parts.findLast(({ start }) => start <= index)
  }

  /** A file in a zip goes by its own name, as one in a folder does. */
  private labelIn({ name, source, start }: CollectionPart, index: number): string {
    const at = index - start
    const section = source.sections.findLast((each) => each.start <= at)
    if (!section?.name) return numbered(name, at, source.count)
    const inner = name === this.name ? section.name : `${name}/${section.name}`
    return numbered(inner, at - section.start, section.count)
  }

  private add(name: string, source: EntrySource, path?: string): void {
    if (this.isClosed) return source.close()
    this.parts.push({ name: printable(name), source, start: this.count, path })
    this.emit('change')
  }

  private async addFile(path: string): Promise<PuzzleFile> {
    const file = await PuzzleFile.open(path, () => this.emit('change'))
    this.add(basename(path), file, path)
    return file
  }

  private completeAfter(indexing: Promise<void>): void {
    void indexing
      .catch((error: unknown) => this.fail(error))
      .then(() => {
        this.isComplete = true
        this.emit('change')
      })
  }

  private fail(error: unknown): void {
    if (this.fault) return
    this.fault = messageOf(error)
    this.emit('change')
  }
}
