import { readText } from '../../src-shared/formats/read'
import { causeOf, type Entry, placeOf } from '../../src-shared/model/entry'
import type { Raster } from '../../src-shared/model/picture'
import { loadNetworks } from './cells/networks'
import { pictureKindOf } from './kind'
import { loadOpenCv, shrunk } from './opencv'
import type { PdfDocument } from './pdf/document'
import { type Glyph, readGrids } from './read-grids'
import type { PageEntries, PictureReview, ReviewRequest } from './tasks'

const REVIEW_SIDE = 1400

/** A picture, or one page of a PDF. */
interface Sheet {
  readonly raster: Raster
  readonly glyphs?: readonly Glyph[]
  readonly text?: string
  preview?: Raster
}

interface OpenFile {
  readonly bytes: Uint8Array
  readonly pdf?: PdfDocument
  last?: { readonly page: number; readonly sheet: Sheet }
}

/** Reads files one at a time, and keeps the last decoded for its next page or a dragged corner. */
export class PictureReader {
  private file?: OpenFile

  constructor(private readonly decode: (bytes: Uint8Array) => Promise<Raster>) {}

  /** A picture's largest grid, as a newspaper's smaller one is a solution; or all those of a page. */
  async read(bytes: Uint8Array, page: number): Promise<PageEntries> {
    const file = await this.open(bytes)
    const { raster, glyphs, text = '' } = await this.sheetOf(file, page)
    const grids = await readGrids(raster, { all: Boolean(file.pdf), glyphs })
    const drawn = grids.map(({ reading: { puzzle, ...notes } }): Entry =>
      file.pdf
        ? { line: page, within: { unit: 'page' }, puzzle, picture: { ...notes, page } }
        : { line: 1, within: { unit: 'picture' }, puzzle, picture: notes },
    )
    const entries = drawn.length > 0 ? drawn : typedEntries(text, page)
    return { entries, pageCount: file.pdf?.pageCount }
  }

  async review(bytes: Uint8Array, request: ReviewRequest): Promise<PictureReview> {
    const { page = 1, corners, size } = request
    const sheet = await this.sheetOf(await this.open(bytes), page)
    const grids = await readGrids(sheet.raster, { corners, size, glyphs: sheet.glyphs })
    sheet.preview ??= await shrunk(sheet.raster, REVIEW_SIDE)
    return { picture: sheet.preview, grid: grids.at(0) }
  }

  private async open(bytes: Uint8Array): Promise<OpenFile> {
    if (this.file && Buffer.compare(this.file.bytes, bytes) === 0) return this.file
    // The last one's pixels can go while the next is decoded.
    this.file = undefined
    if ((await pictureKindOf(bytes)) !== 'pdf') return (this.file = { bytes })
    const { PdfDocument } = await import('./pdf/document')
    return (this.file = { bytes, pdf: await PdfDocument.open(bytes) })
  }

  private async sheetOf(file: OpenFile, page: number): Promise<Sheet> {
    if (file.last?.page !== page) {
      const decoding =
        file.pdf?.page(page) ?? this.decode(file.bytes).then((raster) => ({ raster }))
      const [sheet] = await Promise.all([decoding, loadOpenCv(), loadNetworks()])
      file.last = { page, sheet }
    }
    return file.last.sheet
  }
}

/** The puzzles in a page's text. Without any it is prose, where a broken puzzle is only a likeness. */
function typedEntries(text: string, page: number): Entry[] {
  const entries = readText(text)
  if (entries.every((entry) => 'error' in entry)) return []
  const place = { line: page, within: { unit: 'page' } } as const
  return entries.map((entry) =>
    'error' in entry
      ? { ...place, error: `${placeOf(place)} has text that ${causeOf(entry)}` }
      : { ...entry, ...place },
  )
}
