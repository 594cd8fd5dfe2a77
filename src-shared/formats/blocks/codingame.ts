import { cellsByLabel } from '../../model/geometry'
import { parseCells, plain } from '../cells'
import {
  type BlockFormat,
  isPuzzle,
  nextText,
  type PuzzleOrFault,
  refusal,
  single,
  type TextAhead,
} from '../format'

const ROW = /^([\d.*_-]{4,9})\s+([a-zA-Z]{4,9})$/
const LABELS = /^[a-zA-Z]{70,90}$/
const SUMS = /^[a-zA-Z] ?= ?\d+[\s,;]+[a-zA-Z] ?= ?\d+/
const MOST_GRIDS = 1000

interface NumberedLine {
  readonly at: number
  readonly text: string
}

/** The lines that match, from `from` on. */
function linesLike(source: TextAhead, from: number, pattern: RegExp, most: number): NumberedLine[] {
  const lines: NumberedLine[] = []
  for (let at = from; lines.length < most;) {
    const next = nextText(source, at)
    const text = plain(next?.text ?? '')
    if (!next || !pattern.test(text)) break
    lines.push({ at: next.at, text })
    at = next.at + 1
  }
  return lines
}

const after = (lines: readonly NumberedLine[]): number => (lines.at(-1)?.at ?? 0) + 1

const startsWith = (source: TextAhead, pattern: RegExp): boolean =>
  pattern.test(source.line(0)?.trim() ?? '')

/** Rows of givens beside rows of cage letters, then a line of sums: `a=12 b=17`. */
export const killerRows: BlockFormat = (source) => {
  const [, digits, letters] = ROW.exec(source.line(0)?.trim() ?? '') ?? []
  // Eight digits of a date beside an eight-letter word are a heading.
  const rows = digits && digits.length === letters.length ? linesLike(source, 0, ROW, 10) : []
  if (rows.length < 2) return undefined
  const sums = linesLike(source, after(rows), SUMS, 1)
  const column = (index: number): string =>
    rows.map(({ text }) => text.split(/\s+/)[index]).join('')
  return single(killer(column(0), column(1), sums.at(0)?.text), after([...rows, ...sums]))
}

/** A count, that many lines of cage letters, then as many lines of sums. */
export const killerList: BlockFormat = (source) => {
  const hasCount = startsWith(source, /^\d{1,4}$/)
  if (!hasCount && !startsWith(source, LABELS)) return undefined
  const grids = linesLike(source, hasCount ? 1 : 0, LABELS, hasCount ? MOST_GRIDS : 1)
  const sums = linesLike(source, after(grids), SUMS, grids.length)
  if (grids.length === 0 || (!hasCount && sums.length === 0)) return undefined
  const lines = after([...grids, ...sums])
  if (sums.length !== grids.length) {
    return single(`starts ${grids.length} grids of cages with ${sums.length} lines of sums`, lines)
  }
  const found = grids.map(({ at, text }, index) => ({
    at,
    parsed: killer('.'.repeat(text.length), text, sums[index].text),
  }))
  return { lines, found }
}

/** Sums whose cages were not read. Skipping them would pass a Killer off as a classic. */
export const straySums: BlockFormat = (source) =>
  startsWith(source, SUMS)
    ? single('lists cage sums, but no cage letters come before it')
    : undefined

function killer(givens: string, labels: string, sumsText = ''): PuzzleOrFault {
  const puzzle = parseCells(givens)
  if (!isPuzzle(puzzle)) return `starts a Killer that ${puzzle}`
  if (labels.length !== givens.length) {
    return `starts a Killer with ${labels.length} cage letters for ${givens.length} cells`
  }
  const stated = [...sumsText.matchAll(/([a-zA-Z]) ?= ?(\d+)/g)]
  const sums = new Map(stated.map(([, label, sum]) => [label, Number(sum)]))
  const groups = cellsByLabel(labels)
  const unsummed = [...groups.keys()].find((label) => !sums.has(label))
  if (unsummed) return refusal(`no sum is given for cage ${unsummed}`)
  if (stated.length > groups.size)
    return refusal(`it has ${stated.length} sums for ${groups.size} cages`)
  return {
    ...puzzle,
    cages: [...groups].map(([label, cells]) => ({ sum: sums.get(label), cells })),
  }
}
