import { decodeHTMLStrict } from 'entities/decode'
import { Parser } from 'htmlparser2'
import { digitsOf } from '../../model/mask'
import { parseCells } from '../cells'
import { gather, type Ending } from './gather'
import { captioned, isPuzzle, quoted, refusal, single } from '../format'
import type { BlockFormat, ReaderContext, PuzzleOrFault, BlockResult } from '../format'
import { LIMITS } from '../limits'
import { withNotes, withValues } from '../marks'

const START = /^\s*<(\?xml|!doctype|!--|opensudoku|ksudoku|game\s)/i

/** A start tag, or else a comment, a declaration or the like, which has no name. */
interface XmlPiece {
  name: string
  attributes: Partial<Record<string, string>>
  /** Of a `name` or an `author`, which is read up to its end tag. */
  text: string
}

/** OpenSudoku's XML, one element at a time, so that a file of any length streams. */
export const opensudoku: BlockFormat = (source, context) => {
  const line = source.line(0) ?? ''
  if (context.within === 'refused-xml') return { lines: 1 }
  if (context.within !== 'opensudoku' && !START.test(line)) return undefined
  const start = line.indexOf('<')
  if (start < 0) return { lines: 1 }
  if (start > 0) return { lines: 0, column: start }

  const [declaration] = /^<\?[^<>]*>/.exec(line) ?? []
  if (declaration) return { lines: 0, column: declaration.length }
  const [lastTag] = /^<\/([\w.-]+:)?opensudoku\b\s*>?/.exec(line) ?? []
  if (lastTag) return { lines: 0, column: lastTag.length, context: { within: undefined } }
  // Other end tags mean nothing here, and nor does a stray sign in text.
  if (!/^<[\p{L}_!?]/u.test(line)) return { lines: 0, column: 1 }

  const piece: XmlPiece = { name: '', attributes: {}, text: '' }
  const { text, fault, ...extent } = gather(source, LIMITS.xml, parsingInto(piece, line))
  if (fault) return single(`starts an XML element that ${fault}`, extent.lines)
  if (/^<!(?!--|\[)/.test(text) && text.includes('[')) {
    return { ...extent, ...refused('it declares XML entities, which are never expanded') }
  }
  return { ...extent, ...meaningOf(piece, context) }
}

/** Gives lines to a parser until it has read one piece. Each has a new parser, so reading can resume. */
function parsingInto(piece: XmlPiece, first: string): (line: string, at: number) => Ending {
  let end: number | undefined
  let isInCdata = false
  const finish = (at = parser.endIndex + 1): void => {
    end ??= at
    parser.pause()
  }
  const finishUnlessInText = (): void => (piece.name ? undefined : finish())
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        // Text ends at a tag within it, which may be a game after a missing end tag.
        if (piece.name) return finish(parser.startIndex)
        piece.name = name.replace(/^.*:/, '')
        for (const [key, value] of Object.entries(attributes)) {
          piece.attributes[key.replace(/^.*:/, '')] = decodeHTMLStrict(value).trim()
        }
        if (piece.name !== 'name' && piece.name !== 'author') finish()
      },
      ontext: (text) => (piece.text += isInCdata ? text : decodeHTMLStrict(text)),
      onclosetag: () => finish(),
      oncdatastart: () => (isInCdata = true),
      oncdataend() {
        isInCdata = false
        finishUnlessInText()
      },
      oncomment: finishUnlessInText,
      onprocessinginstruction: finishUnlessInText,
    },
    // Files use HTML's entities too, which the parser leaves alone in XML.
    { xmlMode: true, decodeEntities: false },
  )
  const mayHoldTags = /^<!(--|\[)/.test(first)
  let written = 0
  return (line, at) => {
    // A tag that is cut short must not swallow the one below it.
    if (at > 0 && !mayHoldTags && !piece.name && /^\s*</.test(line))
      return first[1] === '!' ? 0 : 'broken'
    parser.write(`${line}\n`)
    if (end !== undefined) return Math.max(0, end - written)
    written += line.length + 1
    return 'later'
  }
}

const refused = (why: string): Omit<BlockResult, 'lines'> => ({
  found: [{ at: 0, parsed: refusal(why) }],
  context: { within: 'refused-xml' },
})

function meaningOf(
  { name, attributes, text }: XmlPiece,
  { within, collection }: ReaderContext,
): Omit<BlockResult, 'lines'> {
  if (!name) return {}
  if (name === 'opensudoku') return { context: { within: name, collection: undefined } }
  if (name === 'game') {
    const { data = '', name: title, author } = attributes
    const parsed = captioned(captioned(parseGame(data), { title, author }), collection)
    return { found: [{ at: 0, parsed, standsAlone: true }] }
  }
  if (!within) return refused(`it is ${quoted(name)} XML, and only OpenSudoku's is read`)
  if (name === 'folder') return { context: { collection: { title: attributes.name } } }
  if (name !== 'name' && name !== 'author') return {}
  return { context: { collection: { ...collection, [name === 'name' ? 'title' : name]: text } } }
}

/** Plain digits, or a version and then `value|note|editable|` for each cell. */
function parseGame(data: string): PuzzleOrFault {
  const [header, version] = /^\s*version: *(\d+)\s+/.exec(data) ?? []
  if (!header) return data ? parseCells(data.replace(/\s/g, '')) : 'has a game with no data'
  if (Number(version) > 3) return refusal(`its data is version ${version}, and 1 to 3 are read`)
  const cells = [
    ...data.slice(header.length, 10_000).matchAll(/(\d)\|([\d,-]*)\|\|?([01])(?:\||$)/g),
  ]
  const puzzle = parseCells(cells.map(([, value, , editable]) => (editable === '0' ? value : '0')))
  if (!isPuzzle(puzzle)) return puzzle
  const notes = cells.map(([, , note]) =>
    version === '1' ? (note.match(/\d/g) ?? []).map(Number) : digitsOf(Number(note) & 0x1ff),
  )
  return withNotes(
    withValues(
      puzzle,
      cells.map(([, value]) => Number(value)),
    ),
    notes,
  )
}
