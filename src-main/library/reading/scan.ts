import { setImmediate } from 'node:timers/promises'
import { inMib, LIMITS } from '../../../src-shared/formats/limits'
import { NO_PUZZLE, Reader, type ResumePoint, START } from '../../../src-shared/formats/read'
import type { Entry } from '../../../src-shared/model/entry'
import { withCommas } from '../../../src-shared/text'
import { encodingOf, type TextEncoding } from './encoding'
import { LineSplitter } from './lines'
import { Peeker } from './peeker'

/** Why a whole file is refused, worded to follow its name: `is empty`. */
export class FileFault extends Error {}

export const EMPTY = 'is empty'

const SYSTEM_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'does not exist: it may have been moved or deleted',
  ENOTDIR: 'does not exist: it may have been moved or deleted',
  EACCES: 'cannot be read: permission is denied',
  EPERM: 'cannot be read: permission is denied',
  EISDIR: 'is a folder, not a file',
}

/** A sentence for the user on why a file could not be read. */
export function describeFault(name: string, error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return `${name} ${error instanceof FileFault ? message : (SYSTEM_FAULTS[code] ?? `cannot be read: ${message}`)}.`
}

/** That sentence as an error to throw. */
export const refusalOf = (name: string, cause: unknown): Error =>
  new Error(describeFault(name, cause), { cause })

/** A place from which a scan can start again. */
export interface Checkpoint extends ResumePoint {
  /** How many entries come before it. */
  readonly index: number
  readonly encoding: TextEncoding
}

export interface EntryBatch {
  readonly entries: readonly Entry[]
  /** Where the batch after this one starts, if a scan can start there. */
  readonly next?: Checkpoint
}

export interface ScanOptions {
  readonly from?: Checkpoint
  /** The file's length, where it has one, so that one far over the limit is refused at once. */
  readonly byteLength?: number
  readonly mostEntries?: number
  /** How many entries of the same file, in other parts of it, count towards that limit. */
  readonly before?: number
  /** Set where entries are only counted. Their titles may then be missing. */
  readonly skipsTitles?: boolean
}

export const BATCH_LENGTH = 256
const SLICE_MS = 8
/** A look at the clock for every line would add a few percent to reading. */
const READS_A_LOOK = 4

/** The entries of a stream of bytes, in flat memory, with pauses that let other work run. */
export async function* scan(
  chunks: AsyncIterable<Buffer>,
  options: ScanOptions = {},
): AsyncGenerator<EntryBatch, void> {
  const { from, byteLength = 0, before = 0, mostEntries = LIMITS.puzzles } = options
  const tooMany = `the limit of ${withCommas(mostEntries)} puzzles a file`
  let count = from?.index ?? 0
  let isFirst = !from
  for await (const batch of batches(chunks, options)) {
    if (isFirst && batch.next && batch.next.offset > 1000) {
      isFirst = false
      // Only an estimate, so a file that is near the limit is read up to it.
      const expected = (batch.next.index * byteLength) / batch.next.offset
      if (expected > mostEntries * 1.05 && batch.next.column === 0)
        throw new FileFault(`is over ${tooMany}: split it`)
    }
    const room = mostEntries - before - count
    if (batch.entries.length > room) {
      const { line } = batch.entries[room]
      const error = `line ${line} is past ${tooMany}, so the rest was not read`
      yield { entries: [...batch.entries.slice(0, room), { line, error }] }
      return
    }
    count += batch.entries.length
    if (batch.entries.length > 0) yield batch
  }
  if (count === 0) throw new FileFault(NO_PUZZLE)
}

async function* batches(
  chunks: AsyncIterable<Buffer>,
  options: ScanOptions,
): AsyncGenerator<EntryBatch, void> {
  const stream = new Peeker(chunks)
  try {
    const start = await stream.peek(16)
    if (start.length === 0) throw new FileFault(EMPTY)
    const encoding = options.from?.encoding ?? encodingOf(start)
    if (!encoding) throw new FileFault('is a binary file, not text with puzzles in it')
    yield* batchesOfText(stream, encoding, options)
  } finally {
    stream.close()
  }
}

async function* batchesOfText(
  chunks: AsyncIterable<Buffer>,
  encoding: TextEncoding,
  { from, skipsTitles }: ScanOptions,
): AsyncGenerator<EntryBatch, void> {
  const reader = new Reader(from, skipsTitles)
  let index = from?.index ?? 0
  async function* drain(): AsyncGenerator<EntryBatch, void> {
    for (let isDry = false; !isDry; await setImmediate()) {
      const entries: Entry[] = []
      const deadline = performance.now() + SLICE_MS
      for (let reads = 1; !isDry && entries.length < BATCH_LENGTH; reads++) {
        if (reads % READS_A_LOOK === 0 && performance.now() >= deadline) break
        const read = reader.read()
        isDry = !read
        for (const entry of read ?? []) entries.push(entry)
      }
      index += entries.length
      const { resumePoint } = reader
      yield { entries, next: resumePoint && { ...resumePoint, index, encoding } }
    }
  }

  const splitter = new LineSplitter(encoding, (from ?? START).offset, (text, at) =>
    reader.push(text, at),
  )
  /** Why unpacking broke off. The line that it cut is not read, as it could pass for another. */
  let fault: FileFault | undefined
  try {
    for await (const chunk of chunks) {
      splitter.push(chunk)
      if (splitter.isOverlong) break
      yield* drain()
    }
  } catch (error) {
    if (!(error instanceof FileFault)) throw error
    fault = error
  }
  if (!splitter.isOverlong && !fault) splitter.end()
  reader.end()
  yield* drain()
  const line = reader.nextLine
  if (fault) {
    if (index === 0) throw fault
    const error = `line ${line} and the rest were not read, as the file ${fault.message}`
    yield { entries: [{ line, error }] }
  }
  if (!splitter.isOverlong) return
  const limit = `the limit of ${inMib(LIMITS.line)}`
  if (index === 0) throw new FileFault(`has a line (line ${line}) that is longer than ${limit}`)
  yield {
    entries: [{ line, error: `line ${line} is longer than ${limit}, so the rest was not read` }],
  }
}
