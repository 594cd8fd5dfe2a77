import type { WrappedPdfiumModule } from '@embedpdf/pdfium'
import { LIMITS } from '../../../src-shared/formats/limits'
import type { Raster } from '../../../src-shared/model/picture'
import { withCommas } from '../../../src-shared/text'
import { PictureFault } from '../fault'
import { startPdfium } from './pdfium'
import { type PageText, textOf, turnsToUpright } from './text'

export interface PdfPage extends PageText {
  readonly raster: Raster
}

/** Pixels on a page's longer side: some 200 to the inch on A4, and enough for twelve grids. */
const PAGE_SIDE = 2400

// From PDFium's fpdfview.h.
const FPDF_ERR_PASSWORD = 4
const FPDF_ERR_SECURITY = 5
const FPDF_ANNOT = 0x01
const FPDF_REVERSE_BYTE_ORDER = 0x10
const WHITE = 0xffffffff

/** An open PDF. Each has a PDFium of its own, whose memory goes when the document does. */
export class PdfDocument {
  private constructor(
    private readonly pdfium: WrappedPdfiumModule,
    private readonly handle: number,
    readonly pageCount: number,
  ) {}

  static async open(bytes: Uint8Array, memory: number = LIMITS.pdfMemory): Promise<PdfDocument> {
    const pdfium = await startPdfium(memory)
    const address = pdfium.pdfium.wasmExports.malloc(bytes.length)
    pdfium.pdfium.HEAPU8.set(bytes, address)
    const handle = pdfium.FPDF_LoadMemDocument(address, bytes.length, '')
    if (!handle && [FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY].includes(pdfium.FPDF_GetLastError())) {
      throw new PictureFault(
        'is a PDF that is locked with a password: save a copy without one, or take a screenshot of the grid',
      )
    }
    const pageCount = handle && pdfium.FPDF_GetPageCount(handle)
    if (pageCount < 1) {
      throw new PictureFault('is a PDF that is damaged or cut off: copy or download it again')
    }
    if (pageCount > LIMITS.pages) {
      const [has, most] = [pageCount, LIMITS.pages].map(withCommas)
      throw new PictureFault(`is a PDF of ${has} pages, over the limit of ${most}: split it`)
    }
    return new PdfDocument(pdfium, handle, pageCount)
  }

  /** What a viewer shows of a page, counted from 1, turned so that its text is upright. */
  page(number: number): PdfPage {
    const { pdfium } = this
    if (number > this.pageCount) throw new PictureFault(`has no page ${number}`)
    const page = pdfium.FPDF_LoadPage(this.handle, number - 1)
    if (!page) throw new PictureFault(`is damaged on page ${number}: copy or download it again`)
    const text = pdfium.FPDFText_LoadPage(page)
    const turns = turnsToUpright(pdfium, page, text)
    const raster = this.render(page, turns)
    const found = textOf(pdfium, { page, text, turns, raster })
    pdfium.FPDFText_ClosePage(text)
    pdfium.FPDF_ClosePage(page)
    return { raster, ...found }
  }

  private render(page: number, turns: number): Raster {
    const { pdfium } = this
    // These allow for the page's crop box and its own rotation.
    const sides = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)]
    if (turns % 2) sides.reverse()
    const scale = PAGE_SIDE / Math.max(...sides)
    const [width, height] = sides.map((side) => Math.round(side * scale) || 1)
    const bitmap = pdfium.FPDFBitmap_Create(width, height, 1)
    pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE)
    const flags = FPDF_ANNOT | FPDF_REVERSE_BYTE_ORDER
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, turns, flags)
    const start = pdfium.FPDFBitmap_GetBuffer(bitmap)
    const data = pdfium.pdfium.HEAPU8.slice(start, start + width * height * 4)
    pdfium.FPDFBitmap_Destroy(bitmap)
    return { width, height, data }
  }
}
