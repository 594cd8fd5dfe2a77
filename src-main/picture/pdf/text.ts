import type { WrappedPdfiumModule } from '@embedpdf/pdfium'
import type { Raster, Spot } from '../../../src-shared/model/picture'
import type { Glyph } from '../read-grids'

/** The text that shows on a page. */
export interface PageText {
  /** In PDFium's reading order, with the spaces and line breaks that it infers. */
  readonly text: string
  readonly glyphs: readonly Glyph[]
}

/** A page's two handles, and how it was rendered. */
interface RenderedPage {
  readonly page: number
  readonly text: number
  readonly turns: number
  readonly raster: Raster
}

// From PDFium's fpdf_edit.h.
const FPDF_TEXTRENDERMODE_INVISIBLE = 3

/** PDFium gives a place in whole pixels, so it is asked about a screen of this many a side. */
const SCREEN = 100_000

/** The quarter turns, clockwise and beyond the page's own, that stand most of its text upright. */
export function turnsToUpright(pdfium: WrappedPdfiumModule, page: number, text: number): number {
  const own = pdfium.FPDFPage_GetRotation(page)
  const votes = [0, 0, 0, 0]
  for (let index = pdfium.FPDFText_CountChars(text) - 1; index >= 0; index--) {
    if (pdfium.FPDFText_IsGenerated(text, index)) continue
    const leaning = Math.round(pdfium.FPDFText_GetCharAngle(text, index) / (Math.PI / 2))
    votes[(8 - leaning - own) % 4]++
  }
  return votes.indexOf(Math.max(...votes))
}

/**
 * Only what shows is kept. A scan's hidden text is another program's guess, and text that is white,
 * covered or cropped away may be the solution.
 */
export function textOf(pdfium: WrappedPdfiumModule, rendered: RenderedPage): PageText {
  const { text: handle, raster } = rendered
  const scratch = pdfium.pdfium.wasmExports.malloc(32)
  const glyphs: Glyph[] = []
  let text = ''
  for (let index = 0, count = pdfium.FPDFText_CountChars(handle); index < count; index++) {
    const character = String.fromCharCode(pdfium.FPDFText_GetUnicode(handle, index))
    if (/\s/.test(character)) {
      text += character
      continue
    }
    const mode = pdfium.FPDFTextObj_GetTextRenderMode(pdfium.FPDFText_GetTextObject(handle, index))
    if (mode === FPDF_TEXTRENDERMODE_INVISIBLE) continue
    // Such a font says only which of its shapes to draw, and not what that means.
    if (pdfium.FPDFText_HasUnicodeMapError(handle, index)) continue
    const glyph = { text: character, ...boxOf(pdfium, rendered, index, scratch) }
    if (!hasInk(raster, glyph)) continue
    glyphs.push(glyph)
    text += character
  }
  pdfium.pdfium.wasmExports.free(scratch)
  return { text, glyphs }
}

/** `at` is the address of 32 bytes for PDFium to answer in. */
function boxOf(
  pdfium: WrappedPdfiumModule,
  { page, text, turns }: RenderedPage,
  index: number,
  at: number,
): Omit<Glyph, 'text'> {
  const { getValue } = pdfium.pdfium
  pdfium.FPDFText_GetCharBox(text, index, at, at + 8, at + 16, at + 24)
  const [left, right, bottom, top] = [0, 8, 16, 24].map((offset) => getValue(at + offset, 'double'))
  const spotOf = (x: number, y: number): Spot => {
    pdfium.FPDF_PageToDevice(page, 0, 0, SCREEN, SCREEN, turns, x, y, at, at + 4)
    return [getValue(at, 'i32') / SCREEN, getValue(at + 4, 'i32') / SCREEN]
  }
  const [[x1, y1], [x2, y2]] = [spotOf(left, top), spotOf(right, bottom)]
  return {
    topLeft: [Math.min(x1, x2), Math.min(y1, y2)],
    bottomRight: [Math.max(x1, x2), Math.max(y1, y2)],
  }
}

/** Whether the pixels in and just round a glyph's box differ at all plainly. */
function hasInk({ width, height, data }: Raster, { topLeft, bottomRight }: Glyph): boolean {
  const left = Math.max(Math.floor(topLeft[0] * width) - 1, 0)
  const top = Math.max(Math.floor(topLeft[1] * height) - 1, 0)
  const right = Math.min(Math.ceil(bottomRight[0] * width) + 1, width)
  const bottom = Math.min(Math.ceil(bottomRight[1] * height) + 1, height)
  const lightAt = (x: number, y: number): number => {
    const at = (y * width + x) * 4
    return data[at] + data[at + 1] + data[at + 2]
  }
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (Math.abs(lightAt(x, y) - lightAt(left, top)) > 48) return true
    }
  }
  return false
}
