// PDFs, written by hand, so that a test says just what is on each page.
import { range } from '../../src-shared/model/geometry'
import type { Puzzle } from '../../src-shared/model/puzzle'

export interface PdfPageSource {
  /** Drawing operators. The fonts are /Sans and /Mono. */
  readonly content: string
  /** Entries of the page's dictionary, such as `/Rotate 90`. The paper is 600 by 800 points. */
  readonly entries?: string
}

const font = (name: string): string => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} >>`

export function pdfOf(pages: readonly (PdfPageSource | string)[], trailer = ''): Buffer {
  const kids = pages.map((_, index) => `${3 + index * 2} 0 R`).join(' ')
  const resources = `<< /Font << /Sans ${font('Helvetica')} /Mono ${font('Courier')} >> >>`
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 600 800] /Resources ${resources} >>`,
    ...pages.flatMap((page, index) => {
      const { content, entries = '' } = typeof page === 'string' ? { content: page } : page
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${4 + index * 2} 0 R ${entries} >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ]
    }),
  ]
  let body = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`
    body += `${index + 1} 0 obj\n${object}\nendobj\n`
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`
  return Buffer.from(body + table + end, 'latin1')
}

/** Text whose baseline starts so many points from the page's bottom left. */
export const textAt = (x: number, y: number, text: string, points = 20): string =>
  `BT /Sans ${points} Tf ${x} ${y} Td (${text}) Tj ET\n`

/** Lines from the top of the page, as a text editor prints them. */
export const typed = (lines: readonly string[]): string =>
  `BT /Mono 9 Tf 12 TL 40 760 Td ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET\n`

/** A ruled grid with its givens, whose bottom left corner is at `x` and `y`. */
export function ruledGrid(
  { size, box, givens }: Puzzle,
  x: number,
  y: number,
  side: number,
): string {
  const cell = side / size
  const lines = range(size + 1).flatMap((at) => [
    `${at % box[0] ? 0.5 : 2} w ${x} ${y + at * cell} m ${x + side} ${y + at * cell} l S\n`,
    `${at % box[1] ? 0.5 : 2} w ${x + at * cell} ${y} m ${x + at * cell} ${y + side} l S\n`,
  ])
  const digits = givens.map((digit, at) => {
    const [row, column] = [Math.floor(at / size), at % size]
    const [left, base] = [x + (column + 0.32) * cell, y + side - (row + 0.73) * cell]
    return digit ? textAt(left, base, String(digit), cell * 0.65) : ''
  })
  return [...lines, ...digits].join('')
}
