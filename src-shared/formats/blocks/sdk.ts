import type { Puzzle } from '../../model/puzzle'
import { captioned, isPuzzle, nextText, single } from '../format'
import type { BlockFormat, Caption, PuzzleOrFault, TextAhead } from '../format'
import { withNotes, withValues } from '../marks'
import { startsSigned } from './blanks'
import { gridAt } from './rows'

/** Not `#12` or a spreadsheet's `#N/A` before a puzzle, nor a row whose first field is empty. */
const COMMENT =
  /^\s*(#(?!(\d{1,8}\W|[A-Z/0]{3,6}[!?]?[,;\t]).{0,80}[\d.]{36})|\/\/|%|; *[a-z][^;]*$)/i
const MOST_COMMENTS = 50

/** Comments. Before a grid they are its header, where `#D` describes it and `#A` names its author. */
export const comments: BlockFormat = (source) => {
  const texts: string[] = []
  for (let at = 0; at < MOST_COMMENTS; at++) {
    const line = source.line(at) ?? ''
    if (!COMMENT.test(line) || startsSigned(source, at)) break
    texts.push(line.trim())
  }
  if (texts.length === 0) return undefined
  return { lines: texts.length, context: { header: headerOf(texts), heading: undefined } }
}

function headerOf(texts: readonly string[]): Caption {
  const tagged = texts.filter((text) => /^#[ADCBSLUNH]/.test(text))
  // Alone, `#Another one` is a remark and `#ARuud` an author.
  if (tagged.length > 1 || /^#.[^a-z]/.test(tagged[0])) {
    const field = (tag: string): string | undefined =>
      tagged
        .find((text) => text[1] === tag)
        ?.slice(2)
        .trim()
    return { title: field('D'), author: field('A') }
  }
  return { title: texts[0].replace(/^(#+|\/\/|[;%])/, '').trim() }
}

const SECTION = /^\[(\w+)\]$/

/** SadMan's sections: `[Puzzle]`, then perhaps `[State]`, `[PencilMarks]` and others. */
export const sections: BlockFormat = (source, { header }) => {
  if (!/^\s*\[puzzle\]\s*$/i.test(source.line(0) ?? '')) return undefined
  let end = sectionEnd(source, 1)
  let parsed = gridIn(source, 1, end)
  let faultAt = 0
  for (let next = nextText(source, end); next && end < 1000; next = nextText(source, end)) {
    const name = SECTION.exec(next.text)?.[1].toLowerCase()
    if (!name || name === 'puzzle') break
    end = sectionEnd(source, next.at + 1)
    if (!isPuzzle(parsed)) continue
    if (name === 'state') parsed = withState(parsed, gridIn(source, next.at + 1, end))
    else if (name === 'pencilmarks')
      parsed = withPencilMarks(parsed, linesIn(source, next.at + 1, end))
    if (!isPuzzle(parsed)) faultAt = next.at
  }
  return single(captioned(parsed, header), end, faultAt)
}

/** The line after a section's last row. A section has as many rows as cells in a row. */
function sectionEnd(source: TextAhead, from: number): number {
  let end = from
  for (let rows = 0, size = 1; rows < size; rows++) {
    const next = nextText(source, end)
    if (!next || SECTION.test(next.text) || COMMENT.test(next.text)) break
    const { text } = next
    const cells = text.includes(',')
      ? text.split(',')
      : text.includes(' ')
        ? text.split(/ +/)
        : text
    size = Math.min(25, Math.max(size, cells.length))
    end = next.at + 1
  }
  return end
}

const linesIn = (source: TextAhead, from: number, end: number): string[] =>
  Array.from({ length: end - from }, (_, at) => source.line(from + at)?.trim() ?? '').filter(
    Boolean,
  )

function gridIn(source: TextAhead, from: number, end: number): PuzzleOrFault {
  const lines = linesIn(source, from, end)
  return gridAt({ line: (at) => lines.at(at) }, 0)?.parsed ?? 'starts a section with no grid in it'
}

function withState(puzzle: Puzzle, state: PuzzleOrFault): PuzzleOrFault {
  if (!isPuzzle(state)) return `starts a state that ${state}`
  return state.size === puzzle.size
    ? withValues(puzzle, state.givens)
    : 'starts a state of another size'
}

function withPencilMarks(puzzle: Puzzle, lines: readonly string[]): PuzzleOrFault {
  const lists = lines.flatMap((line) => line.split(',')).map((list) => list.trim())
  if (lists.length !== puzzle.givens.length || !lists.every((list) => /^[1-9A-P]*$/.test(list))) {
    return `starts pencil marks that are not ${puzzle.givens.length} lists of digits`
  }
  return withNotes(
    puzzle,
    lists.map((list) => [...list].map((symbol) => parseInt(symbol, 36))),
  )
}
