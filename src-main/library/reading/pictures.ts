import { buffer } from 'node:stream/consumers'
import type { Entry } from '../../../src-shared/model/entry'
import { PictureFault, tooManyBytes } from '../../picture/fault'
import { FileFault } from './scan'

const NO_GRID =
  'shows no Sudoku grid that can be made out: try a sharper picture, from straight above, with the whole grid in it and little else'
const NO_GRID_IN_PDF =
  'is a PDF with no Sudoku that can be made out on any page: take a screenshot of the grid and open that, or type the puzzle in'

/** The entries of a picture, or of one page. */
interface PageBatch {
  readonly entries: readonly Entry[]
  readonly isLastPage: boolean
}

/** All of a picture or a PDF, which cannot be read piece by piece. `length` is known for a file. */
export async function wholePicture(
  chunks: AsyncIterable<Buffer>,
  limit: number,
  length = 0,
): Promise<Buffer> {
  const refusal = new FileFault(tooManyBytes(limit).message)
  if (length > limit) throw refusal
  async function* metered(): AsyncGenerator<Buffer, void> {
    let taken = 0
    for await (const chunk of chunks) {
      if ((taken += chunk.length) > limit) throw refusal
      yield chunk
    }
  }
  return buffer(metered())
}

/** A batch for each page that has a puzzle. A page is read only once its batch is asked for. */
export async function* pagesOf(
  bytes: Uint8Array,
  signal?: AbortSignal,
): AsyncGenerator<PageBatch, void> {
  const { readPage } = await import('../../picture/thread')
  let pageCount: number | undefined
  let hasEntries = false
  for (let page = 1; page <= (pageCount ?? 1); page++) {
    try {
      const read = await readPage(bytes, page, signal)
      pageCount = read.pageCount
      if (read.entries.length === 0) continue
      hasEntries = true
      yield { entries: read.entries, isLastPage: page === (pageCount ?? 1) }
    } catch (cause) {
      if (!(cause instanceof PictureFault)) throw cause
      if (!hasEntries) throw new FileFault(cause.message)
      const error = `page ${page} and the rest were not read, as the file ${cause.message}`
      return yield { entries: [{ line: page, within: { unit: 'page' }, error }], isLastPage: true }
    }
  }
  if (!hasEntries) throw new FileFault(pageCount ? NO_GRID_IN_PDF : NO_GRID)
}
