import { finished } from 'node:stream/promises'
import { Readable } from 'node:stream'
import { inMib, LIMITS } from '../../../src-shared/formats/limits'
import { NO_PUZZLE } from '../../../src-shared/formats/read'
import { causeOf, type Entry, placeOf, type Within } from '../../../src-shared/model/entry'
import { printable } from '../../../src-shared/model/printable'
import { codeOf } from '../../disk/errors'
import { pictureKindOf } from '../../picture/kind'
import type { Bytes, Seekable } from './bytes'
import {
  UnrelatedFile,
  mayBeForeign,
  refusalOfForeign,
  refusalOfKind,
  SAMPLE_BYTES,
} from './foreign'
import { expansionOf, gunzipped } from './gzip'
import { Peeker } from './peeker'
import { pagesOf, wholePicture } from './pictures'
import { describeFault, EMPTY, type EntryBatch, FileFault, scan } from './scan'
import { Scratch } from './scratch'
import { sheetsOnThread } from './workbook-thread'
import type { ZipEntry } from './zip'

interface FileBatch extends EntryBatch {
  /** Whether it was unpacked or read from a picture, so that no scan of the file can give it again. */
  readonly isPacked?: boolean
  /** Whether its entries only tell of parts that hold no puzzle, such as a README. */
  readonly isAside?: boolean
  /** For a picture or a page, whether more follow, each of which takes a while. */
  readonly hasMorePictures?: boolean
}

export type UnpackLimits = Readonly<
  Record<'puzzles' | 'unpacked' | 'zipEntries' | 'workbook' | 'picture' | 'layers', number>
>

type Batches = AsyncGenerator<FileBatch, void>

/** How deep in a packed file something lies, and under what name. */
interface Nesting {
  readonly depth: number
  readonly file?: string
}

/** Where a picture or a PDF from a zip has been put by. */
interface WaitingPicture {
  readonly file: string
  readonly offset: number
  readonly length: number
}

/**
 * The entries of any file or stream, packed or not. What it is, its content tells. `signal` ends
 * the reading of pictures, where batches may be far apart. With `skipsTitles`, entries that a scan
 * can give again may lack theirs.
 */
export async function* entriesOf(
  input: Bytes | AsyncIterable<Buffer>,
  limits: UnpackLimits = LIMITS,
  signal?: AbortSignal,
  skipsTitles = false,
): Batches {
  // Asides wait for an entry, as without any they are the reason for a refusal.
  let asides: FileBatch[] | undefined = []
  for await (const batch of new Unpacker(limits, signal, skipsTitles).readAll(input)) {
    if (asides && batch.isAside) {
      asides.push(batch)
      continue
    }
    if (asides) yield* asides
    asides = undefined
    yield batch
  }
  if (!asides) return
  const [first] = asides.flatMap(({ entries }) => entries.filter((entry) => 'error' in entry))
  const cause = first && !first.error.includes(NO_PUZZLE) && first.error.replace(/\.$/, '')
  throw new FileFault(cause ? `holds no puzzle that can be read. ${cause}` : NO_PUZZLE)
}

/** The entries by which a zip is known to be another program's document. */
const DOCUMENTS: Partial<Record<string, string>> = {
  SudokuData: 'hsol',
  'word/document.xml': 'docx',
  'ppt/presentation.xml': 'pptx',
  'xl/workbook.bin': 'xlsb',
  'Index/Document.iwa': 'iwork',
}

/** What macOS and Windows leave in a folder. */
const LITTER = /(^|[/\\])(__MACOSX[/\\]|(\._[^/\\]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)/i
/** Prose, in which what looks like a broken puzzle is none. */
const PROSE = /(^|\/)(read.?me|licen[cs]e|copying|change(s|log)|notice|authors)[^/]*$/i

/** A name from inside a file, made fit to be printed. */
const shown = (name: string): string => printable(name.length > 200 ? `…${name.slice(-200)}` : name)

function placed(entry: Entry, within: Within): Entry {
  const moved = { ...entry, within: { ...entry.within, ...within } }
  return 'error' in entry ? { ...moved, error: `${placeOf(moved)} ${causeOf(entry)}` } : moved
}

/** What stands for a file in a zip that cannot be read. */
const unreadFile = (file: string, fault: FileFault): FileBatch => ({
  entries: [{ line: 1, within: { file }, error: describeFault(file, fault) }],
  isPacked: true,
})

/** Takes one file apart. Its limits hold for all its layers together. */
class Unpacker {
  private count = 0
  private unpacked = 0
  private zipEntries = 0
  private readonly waiting: WaitingPicture[] = []
  private waitingBytes?: Scratch

  constructor(
    private readonly limits: UnpackLimits,
    private readonly signal?: AbortSignal,
    private readonly skipsTitles = false,
  ) {}

  /** A zip's pictures come last, so that its cover or its manual moves no other puzzle's index. */
  async *readAll(input: Bytes | AsyncIterable<Buffer>): Batches {
    try {
      yield* this.read(input, { depth: 0 })
      if (this.waitingBytes) yield* this.readWaitingPictures(this.waitingBytes)
    } finally {
      await this.waitingBytes?.close()
    }
  }

  private async *read(input: Bytes | AsyncIterable<Buffer>, nesting: Nesting): Batches {
    const bytes = 'from' in input ? input : undefined
    const stream = new Peeker('from' in input ? input.from(0) : input)
    try {
      const start = await stream.peek(16)
      const magic = start.toString('hex', 0, 4)
      const isGzip = magic.startsWith('1f8b')
      if (!isGzip && !/^504b(0304|0506|0708)/.test(magic)) {
        const sample = mayBeForeign(start) && (await stream.peek(SAMPLE_BYTES))
        if (sample && (await pictureKindOf(sample))) {
          return yield* this.readPicture(stream, bytes?.length, nesting)
        }
        const refusal = sample && (await refusalOfForeign(sample))
        if (refusal) throw refusal
        return yield* this.readText(stream, bytes?.length, nesting)
      }
      const { layers } = this.limits
      if (nesting.depth >= layers) {
        throw new FileFault(`is packed more than ${layers} layers deep: unpack it, and open that`)
      }
      const inner = { ...nesting, depth: nesting.depth + 1 }
      if (isGzip) {
        if (bytes) await this.checkGzip(bytes, start)
        return yield* this.read(this.metered(gunzipped(stream)), inner)
      }
      yield* bytes ? this.readZip(bytes, inner) : this.readZipStream(stream, inner)
    } finally {
      stream.close()
    }
  }

  private async *readText(
    chunks: AsyncIterable<Buffer>,
    byteLength: number | undefined,
    { depth, file }: Nesting,
  ): Batches {
    const skipsTitles = this.skipsTitles && depth === 0
    const options = {
      byteLength,
      before: this.count,
      mostEntries: this.limits.puzzles,
      skipsTitles,
    }
    for await (const batch of scan(chunks, options)) {
      const { entries } = batch
      this.count += entries.length
      if (depth === 0) yield batch
      else if (file === undefined) yield { entries, isPacked: true }
      else yield { entries: entries.map((entry) => placed(entry, { file })), isPacked: true }
    }
  }

  private async *readPicture(
    chunks: AsyncIterable<Buffer>,
    byteLength: number | undefined,
    { file }: Nesting,
  ): Batches {
    try {
      const bytes = await wholePicture(chunks, this.limits.picture, byteLength)
      if (file !== undefined) return await this.putBy(file, bytes)
      for await (const { entries, isLastPage } of pagesOf(bytes, this.signal)) {
        yield { entries, isPacked: true, hasMorePictures: !isLastPage }
      }
    } catch (error) {
      throw error instanceof FileFault ? new UnrelatedFile(error.message) : error
    }
  }

  private async putBy(file: string, bytes: Buffer): Promise<void> {
    const scratch = (this.waitingBytes ??= await Scratch.open())
    const offset = scratch.length
    await scratch.append(bytes)
    this.waiting.push({ file, offset, length: bytes.length })
  }

  /** Whatever cannot be read in them is an aside, as many only come with the puzzles. */
  private async *readWaitingPictures(scratch: Scratch): Batches {
    for (const [index, { file, offset, length }] of this.waiting.entries()) {
      if (this.count > this.limits.puzzles) return
      const isLastFile = index === this.waiting.length - 1
      try {
        for await (const page of pagesOf(await scratch.read(offset, length), this.signal)) {
          const hasMorePictures = !isLastFile || !page.isLastPage
          for (const entry of page.entries) {
            this.count++
            const entries = [placed(entry, { file })]
            yield { entries, isPacked: true, isAside: 'error' in entry, hasMorePictures }
          }
        }
      } catch (error) {
        if (!(error instanceof FileFault)) throw error
        yield { ...unreadFile(file, error), isAside: true, hasMorePictures: !isLastFile }
      }
    }
  }

  /** Gzip states no size to trust. One that seems too large is measured, which is quick beside reading. */
  private async checkGzip(bytes: Bytes, start: Buffer): Promise<void> {
    if (expansionOf(start) * bytes.length <= this.limits.unpacked) return
    const trial = new Unpacker(this.limits)
    await finished(Readable.from(trial.metered(gunzipped(bytes.from(0)))).resume())
  }

  /** A zip's directory is at its end. */
  private async *readZipStream(chunks: AsyncIterable<Buffer>, nesting: Nesting): Batches {
    const scratch = await Scratch.open()
    try {
      for await (const chunk of new Unpacker(this.limits).metered(chunks)) {
        await scratch.append(chunk)
      }
      yield* this.readZip(scratch, nesting)
    } finally {
      await scratch.close()
    }
  }

  private async *readZip(bytes: Seekable, nesting: Nesting): Batches {
    const { ENCRYPTED, listZip } = await import('./zip')
    const all = await listZip(bytes, this.limits.zipEntries, this.zipEntries)
    this.zipEntries += all.length
    const kind = all
      .map(({ name }) => Object.hasOwn(DOCUMENTS, name) && DOCUMENTS[name])
      .find(Boolean)
    if (kind) throw refusalOfKind(kind)
    // OpenDocument and EPUB files start by naming their type.
    if (all.at(0)?.name === 'mimetype') {
      throw (await refusalOfForeign(await bytes.read(0, SAMPLE_BYTES))) ?? new FileFault(NO_PUZZLE)
    }
    if (all.some(({ name }) => name === 'xl/workbook.xml')) {
      return yield* this.readWorkbook(bytes, all, nesting)
    }
    const files = all.filter(({ name }) => !LITTER.test(name))
    if (files.length === 0) throw new FileFault('is a zip with no files in it')
    if (files.every(({ isEncrypted }) => isEncrypted)) throw new FileFault(ENCRYPTED)
    this.spend(files.reduce((sum, { length }) => sum + length, 0))
    for (const entry of files) {
      if (this.count > this.limits.puzzles) return
      const file = [nesting.file, shown(entry.name)].filter(Boolean).join('/')
      yield* this.readZipEntry(entry, { depth: nesting.depth, file })
    }
  }

  /** A file that cannot be read is one entry, and the others load. */
  private async *readZipEntry(entry: ZipEntry, nesting: Required<Nesting>): Batches {
    const { file } = nesting
    try {
      const batches = this.read(entry.chunks(), nesting)
      yield* PROSE.test(file) ? unlessProse(batches) : batches
    } catch (error) {
      if (!(error instanceof FileFault)) throw error
      const isAside = error instanceof UnrelatedFile || [NO_PUZZLE, EMPTY].includes(error.message)
      yield { ...unreadFile(file, error), isAside }
    }
  }

  private async *readWorkbook(bytes: Seekable, parts: ZipEntry[], { file }: Nesting): Batches {
    const { workbook } = this.limits
    const length = parts.reduce((sum, part) => sum + part.length, 0)
    if (Math.max(length, bytes.length) > workbook) {
      const limit = `the limit of ${inMib(workbook)} unpacked`
      throw new FileFault(`is a workbook over ${limit}: save it as CSV, and open that`)
    }
    this.spend(length)
    // The workbook's own reader checks neither sizes nor checksums.
    for (const part of parts) await finished(Readable.from(part.chunks()).resume())
    const whole = await bytes.read(0, bytes.length)
    try {
      for await (const { name, entries } of sheetsOnThread(whole)) {
        const within = { file, sheet: shown(name) }
        const error = `${file ? `${file}, ` : ''}sheet "${within.sheet}" ${NO_PUZZLE}.`
        this.count += entries.length
        yield entries.length > 0
          ? { entries: entries.map((entry) => placed(entry, within)), isPacked: true }
          : { entries: [{ line: 1, within, error }], isPacked: true, isAside: true }
      }
    } catch (error) {
      const isSprawling = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY'
      const cause = isSprawling
        ? 'its sheets span too many cells'
        : 'it is damaged, or has a sheet that is only a chart'
      throw new FileFault(
        `is a workbook that cannot be read (${cause}): save it as CSV, and open that`,
      )
    }
  }

  private async *metered(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
    for await (const chunk of chunks) {
      this.spend(chunk.length)
      yield chunk
    }
  }

  private spend(length: number): void {
    const { unpacked } = this.limits
    if (this.unpacked + length > unpacked) {
      throw new FileFault(
        `is over the limit of ${inMib(unpacked)} unpacked: unpack it, and open that`,
      )
    }
    this.unpacked += length
  }
}

/** The same batches, unless they are a few errors and no puzzle. */
async function* unlessProse(batches: Batches): Batches {
  let held: FileBatch[] | undefined = []
  for await (const batch of batches) {
    if (held && held.length < 10 && batch.entries.every((entry) => 'error' in entry)) {
      held.push(batch)
      continue
    }
    if (held) yield* held
    held = undefined
    yield batch
  }
  if (held) throw new FileFault(NO_PUZZLE)
}
