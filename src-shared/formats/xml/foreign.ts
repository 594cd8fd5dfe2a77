// XML and HTML that is not read: how to tell it from a paste with a few tags, and what to call it.
import { range } from '../../model/geometry'
import { gridAt } from '../blocks/rows'
import { isPuzzle, quoted, refusal, type TextAhead } from '../format'
import { LIMITS } from '../limits'
import { parseLine } from '../line'

const anyOf = (names: string): RegExp => new RegExp(`^(${names.replace(/\s+/g, '|')})$`, 'i')

/** What a post or a Markdown file puts round its text, which is read as text. */
const WRAPPER =
  anyOf(`pre code tt br p div span font center blockquote quote spoiler details summary
  b i u s em strong small big sub sup kbd samp a img hr h[1-6] ul ol li textarea`)
const PAGE = anyOf(
  'html head body meta title link style script table thead tbody tr td th form input',
)

/** A start tag with attributes, or one that another tag follows. `<Ann> says` and `<url>` are text. */
const MARKUP = /^<[\w:.-]+(\s+[\w:.-]+\s*=\s*["']|\s*>\s*<[\w!])/
const CELL_IN_TAGS = /<(div|span|li)\b[^<>]{0,200}>\s*(\d|&nbsp;)?\s*<\/\1>/gi

const opening = (source: TextAhead): string =>
  range(12)
    .map((at) => source.line(at)?.slice(0, 500) ?? '')
    .join('\n')
    .trimStart()

/** Whether the tag that starts the source is the root of a document that has no declaration. */
export function startsDocument(source: TextAhead): boolean {
  const [, name] = /^\s*<([a-z_][\w:.-]*)(?:[\s>]|\/>|$)/i.exec(source.line(0) ?? '') ?? []
  if (!name) return false
  const text = opening(source)
  if (/^(div|span|ul|ol)$/i.test(name)) return (text.match(CELL_IN_TAGS) ?? []).length >= 4
  if (WRAPPER.test(name)) return false
  const [, inner = ''] = /^<[^<>]*>\s*<(\w+)/.exec(text) ?? []
  return /^html$/i.test(name) || (MARKUP.test(text) && (PAGE.test(name) || !WRAPPER.test(inner)))
}

const MOST_LINES = 5000

/** Whether it is a web page with a puzzle in its text or its links, and so is read as text. */
export function isPageWithText(source: TextAhead, root: string): boolean {
  if (!PAGE.test(root)) return false
  for (let at = 0; at < MOST_LINES; at++) {
    const line = source.line(at)
    if (line === undefined) break
    if (line.length > LIMITS.plainLine) continue
    if (parseLine(line).some(isPuzzle) || isPuzzle(gridAt(source, at)?.parsed)) return true
    if (line.includes(`</${root}>`)) break
  }
  return false
}

/** The refusal for a document with this root. */
export function foreignFault(source: TextAhead, root: string): string {
  const named = `the root element ${quoted(root)}`
  if (PAGE.test(root) || WRAPPER.test(root)) {
    return refusal(
      `it is a web page (HTML, with ${named}), and the only XML that is read is OpenSudoku's and KSudoku's: open it in a browser, then copy the grid and paste that`,
    )
  }
  if (root === 'svg') {
    return refusal(
      'it is the XML of an SVG picture, which is not read: export it as PNG or PDF, or take a screenshot of it, and open that',
    )
  }
  if (root === 'ksudoku-graph') {
    return refusal(
      'it is the XML of a KSudoku shape, with no puzzle in it: save a game in KSudoku, and open that',
    )
  }
  const [, bean] = root === 'java' ? (/class="sudoku\.(\w+)"/.exec(opening(source)) ?? []) : []
  if (bean === 'Options') {
    return refusal(
      "it is the XML of HoDoKu's settings, with no puzzle in it: copy the puzzle in HoDoKu, and paste that",
    )
  }
  if (bean) {
    return refusal(
      'it is the XML of a HoDoKu save, which is not read: open it in HoDoKu, then copy the puzzle and paste that',
    )
  }
  return refusal(
    `it is XML with ${named}, and only OpenSudoku's and KSudoku's XML is read: have its program export the puzzle as text, or type it in`,
  )
}
