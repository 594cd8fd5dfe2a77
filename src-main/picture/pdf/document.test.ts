import { expect, it } from 'vitest'
import { LIMITS } from '../../../src-shared/formats/limits'
import { pdfOf, type PdfPageSource, textAt, typed } from '../../testing/pdf'
import { PdfDocument, type PdfPage } from './document'

const pageOf = async (page: PdfPageSource | string): Promise<PdfPage> =>
  (await PdfDocument.open(pdfOf([page]))).page(1)

/** The raster's size, and each glyph with its middle in hundredths of the page. */
function sketch({ raster, glyphs }: PdfPage): string {
  const placed = glyphs.map(({ text, topLeft, bottomRight }) => {
    const middle = [0, 1].map((axis) => Math.round(50 * (topLeft[axis] + bottomRight[axis])))
    return `${text}@${middle.join()}`
  })
  return [`${raster.width}x${raster.height}`, ...placed].join(' ')
}

const EIGHT = textAt(114, 713, '8')
/** The same page drawn on paper that lies on its side, with its top at the left. */
const SIDEWAYS = `0 1 -1 0 800 0 cm ${EIGHT}`
const WIDE = '/MediaBox [0 0 800 600]'

it.each<[string, PdfPageSource]>([
  ['plain', { content: EIGHT }],
  ['set upright by /Rotate', { content: SIDEWAYS, entries: `${WIDE} /Rotate 90` }],
  ['left on its side', { content: SIDEWAYS, entries: WIDE }],
  ['put on its head by /Rotate', { content: EIGHT, entries: '/Rotate 180' }],
  ['put on its side by /Rotate', { content: EIGHT, entries: '/Rotate 270' }],
  [
    'cropped',
    {
      content: `1 0 0 1 100 50 cm ${EIGHT}`,
      entries: '/MediaBox [0 0 900 900] /CropBox [100 50 700 850]',
    },
  ],
  ['huge', { content: `1000 0 0 1000 0 0 cm ${EIGHT}`, entries: '/MediaBox [0 0 600000 800000]' }],
])('gives the same upright page and glyph for one that is %s', async (_, source) => {
  expect(sketch(await pageOf(source))).toBe('1800x2400 8@20,10')
})

it('draws in red, green and blue, on white', async () => {
  const { data } = (await pageOf('1 0 0 rg 0 700 100 100 re f')).raster
  expect([...data.subarray(0, 4), ...data.subarray(-4)]).toEqual([
    255, 0, 0, 255, 255, 255, 255, 255,
  ])
})

it('keeps only the text that shows', async () => {
  const { text, glyphs } = await pageOf(
    [
      textAt(100, 700, '1'),
      `q 1 g ${textAt(100, 600, '2')} Q`,
      `${textAt(100, 500, '3')} q 1 g 90 490 40 40 re f Q`,
      // A scan's text lies unseen over the ink that it stands for.
      `103 403 4 8 re f q 3 Tr ${textAt(100, 400, '4')} Q`,
      textAt(700, 300, '5'),
      `q 0.8 g ${textAt(100, 200, '6')} Q`,
    ].join('\n'),
  )
  expect(glyphs.map((glyph) => glyph.text)).toEqual(['1', '6'])
  expect(text.replace(/\s/g, '')).toBe('16')
})

it('gives typed lines as lines', async () => {
  const lines = ['+-----+', '| 1 . |', '..3_4']
  expect((await pageOf(typed(lines))).text.split('\r\n')).toEqual(lines)
})

const HASH = `<${'ab'.repeat(32)}>`
const LOCK = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${HASH} /U ${HASH} >>`

it.each([
  ['locked with a password', pdfOf([EIGHT], LOCK)],
  ['damaged or cut off', pdfOf([EIGHT]).subarray(0, 100)],
  ['of 1,001 pages, over the limit of 1,000', pdfOf(Array(LIMITS.pages + 1).fill(''))],
])('refuses a PDF that is %s', async (words, bytes) => {
  await expect(PdfDocument.open(bytes)).rejects.toThrow(words)
})

it('stops at a page that needs more memory than it may have', async () => {
  const crowded = '0 0 m 9 9 l S '.repeat(400_000)
  const document = await PdfDocument.open(pdfOf([EIGHT, crowded]), 64 * 2 ** 20)
  expect(document.page(1).text).toBe('8')
  expect(() => document.page(2)).toThrow('needs over 64 MiB of memory')
})
