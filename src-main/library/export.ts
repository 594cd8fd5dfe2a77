import { clipboard } from 'electron'
import type { ExportCalls, ExportOrder, ExportReport } from '../../src-shared/contract/library'
import { Export, EXPORT_FORMATS, type ExportFormat, WRITERS } from '../../src-shared/formats/write'
import type { WrittenPuzzle } from '../../src-shared/formats/writers/writer'
import { LONGEST_CLIP } from '../../src-shared/library/limits'
import { isDoubtful, uncheckedNotice } from '../../src-shared/library/picture-doubts'
import type { Grade } from '../../src-shared/library/rating-table'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Rating } from '../../src-shared/model/verdict'
import { withCommas } from '../../src-shared/text'
import type { AppContext } from '../context'
import { Declined } from '../file-dialogs'
import type { Handlers } from '../ipc/handlers'
import type { CollectionFile } from './collection'
import { fittingFormat } from './fitting-format'
import type { OpenLibrary } from './open-library'
import { questionOnReplacing, type Replacement } from './overwrite'
import { TimeSlicer } from './time-slicer'

const PUZZLES_A_READ = 4096
const PUZZLES_A_PREVIEW = 100
const PREVIEW_LENGTH = 4000

/** An unreadable entry comes without a puzzle, and a puzzle from elsewhere without an index. */
interface ExportItem {
  readonly puzzle?: WrittenPuzzle
  readonly grade?: Grade
  /** In the open collection. */
  readonly index?: number
  /** Whether it was read from a picture with doubts, and not reviewed. */
  readonly isUnchecked?: boolean
}

/** What is to be written. */
interface ExportContent {
  readonly name: string
  readonly count: number
  readonly hasRatings: boolean
  /** The names of the rules in the collection that a list is drawn from. */
  readonly rules?: readonly string[]
  read(from: number, count: number): Promise<ExportItem[]>
}

function contentOf(
  { puzzle, solution }: Omit<ExportOrder, 'format'>,
  { view, picked, pictures }: OpenLibrary,
): ExportContent {
  if (puzzle) {
    const name = puzzle.title ?? 'Puzzle'
    const isListed = picked && puzzleKey(picked.puzzle) === puzzleKey(puzzle)
    const index = isListed ? view?.pickedIndex : undefined
    return {
      name,
      count: 1,
      hasRatings: false,
      read: async () => [{ puzzle: { ...puzzle, solution }, index }],
    }
  }
  if (!view?.collection.isComplete) throw new Error('The collection is still being read.')
  // The list is held as it is now, as new ratings can reorder it.
  const { list, listed, collection } = view
  return {
    name: `${collection.name.replace(/\.\w+$/, '')} (exported)`,
    count: listed,
    hasRatings: true,
    rules: Object.keys(collection.ruleCounts),
    read: async (from, count) =>
      (await view.rows(from, count, list)).map(({ entry, index }) => {
        if ('error' in entry) return {}
        const confirmed = pictures.confirmedAt(view, index)
        // A grade is of the grid as it was read, before any correction.
        if (confirmed && puzzleKey(confirmed) !== puzzleKey(entry.puzzle))
          return { puzzle: confirmed, index }
        const isUnchecked = !confirmed && isDoubtful(entry)
        return { puzzle: entry.puzzle, index, grade: view.ratingTable.gradeOf(index), isUnchecked }
      }),
  }
}

const ratingOf = (grade?: Grade): Rating | undefined =>
  grade && grade.verdict !== 'failed' && grade.verdict !== 'unreadable'
    ? { status: grade.verdict, rating: grade.rating, hardest: grade.hardest }
    : undefined

/** Hands over the text a stretch at a time, with the share that is done. `kept` counts from `source`. */
async function write(
  content: ExportContent,
  format: ExportFormat,
  slicer: TimeSlicer,
  take: (text: string, share: number) => unknown,
  source?: CollectionFile,
): Promise<ExportReport & Replacement> {
  const output = new Export(format, content.hasRatings)
  const leftOut = new Map<string, number>()
  const { start = 0, count = 0 } = source ?? {}
  let written = 0
  let kept = 0
  let unchecked = 0
  await take(output.head, 0)
  for (let from = 0; from < content.count; from += PUZZLES_A_READ) {
    const items = await content.read(from, Math.min(PUZZLES_A_READ, content.count - from))
    const texts: string[] = []
    await slicer.visit(items, ({ puzzle, grade, index = -1 }) => {
      const result = puzzle ? output.add(puzzle, ratingOf(grade)) : { fault: 'unreadable' }
      if ('text' in result && index >= start && index < start + count) kept++
      if ('text' in result) texts.push(result.text)
      else leftOut.set(result.fault, (leftOut.get(result.fault) ?? 0) + 1)
    })
    written += texts.length
    unchecked += items.filter(({ isUnchecked }) => isUnchecked).length
    await take(texts.join(''), (from + items.length) / content.count)
  }
  await take(output.tail, 1)
  const omissions = [...leftOut]
    .slice(0, 5)
    .map(([why, count]) => `${withCommas(count)} left out: ${why}.`)
  const formatWarning = output.warning
  const warnings = formatWarning ? [formatWarning, ...omissions] : omissions
  if (unchecked > 0) warnings.push(uncheckedNotice(unchecked))
  return { written, warnings, kept, formatWarning }
}

export function exportHandlers(
  { send, dialogs }: AppContext,
  library: OpenLibrary,
): Handlers<ExportCalls> {
  let running = new AbortController()

  async function asText(content: ExportContent, format: ExportFormat, signal?: AbortSignal) {
    let text = ''
    const report = await write(content, format, new TimeSlicer(signal), (more) => {
      text += more
      if (text.length > LONGEST_CLIP)
        throw new Error('That is too much to copy. Save it as a file.')
    })
    return { ...report, text }
  }

  async function toFile(content: ExportContent, format: ExportFormat, signal: AbortSignal) {
    const { name: kind, extension } = WRITERS[format]
    let source: CollectionFile | undefined
    const report = await dialogs.save(
      { title: content.name, kind, extension },
      async (append, path) => {
        source = await library.view?.collection.fileAt(path)
        const take = (text: string, share: number): Promise<void> => {
          send('exported', share)
          return append(text)
        }
        const report = await write(content, format, new TimeSlicer(signal), take, source).catch(
          (error: unknown) => Promise.reject(signal.aborted ? new Declined() : error),
        )
        if (report.written === 0) throw new Error(report.warnings.join(' '))
        return report
      },
      async (_, report) => source && questionOnReplacing(source, report),
    )
    if (report && source) await library.reload()
    return report
  }

  return {
    exportFormats: () => EXPORT_FORMATS.map((id) => ({ id, name: WRITERS[id].name })),
    async fittingFormat({ puzzle, preferred }) {
      const { count, read, rules } = contentOf({ puzzle }, library)
      const items = await read(0, Math.min(count, PUZZLES_A_PREVIEW))
      const sample = items.flatMap((item) => item.puzzle ?? [])
      return fittingFormat(sample, preferred, items.length < count ? rules : [])
    },
    cancelExport: () => running.abort(),
    async previewExport(order) {
      const content = contentOf(order, library)
      const sampled = Math.min(content.count, PUZZLES_A_PREVIEW)
      const { text, ...report } = await asText({ ...content, count: sampled }, order.format)
      return { ...report, sampled, text: text.slice(0, PREVIEW_LENGTH) }
    },
    async runExport({ to, ...order }) {
      const content = contentOf(order, library)
      const { signal } = (running = new AbortController())
      if (to === 'file') return toFile(content, order.format, signal)
      const { text, ...report } = await asText(content, order.format, signal)
      await clipboard.writeText(text)
      return report
    },
  }
}
