// Killers as a grid of cage names, with a sum for each name.
import { cellsByLabel } from '../../model/geometry'
import { listOf } from '../../model/notation'
import { gridAt } from '../blocks/rows'
import { parseCells } from '../cells'
import { isPuzzle, type PuzzleOrFault, refusal, type Spanning, type TextAhead } from '../format'
import { rowAt } from '../row'
import { isShortTitle } from '../short-title'
import { inOrderAt, nextPart, type Sum, sumsAt } from './sums'
import { cellsAmong, tableAt, type WordTable } from './table'

const NO_CAGE = '.'

export function killerOf(
  givens: string | readonly string[],
  labels: readonly string[],
  stated: readonly Sum[],
): PuzzleOrFault {
  const puzzle = parseCells(givens)
  if (!isPuzzle(puzzle)) return `starts a Killer that ${puzzle}`
  const groups = cellsByLabel(labels)
  groups.delete(NO_CAGE)
  // Capitals name other cages, unless the grid has no two names that differ only so.
  const isCased = new Set([...groups.keys()].map((label) => label.toLowerCase())).size < groups.size
  const keyOf = (label: string): string => (isCased ? label : label.toLowerCase())
  const sums = new Map(stated.map(([label, sum]) => [keyOf(label), sum]))
  const unsummed = [...groups.keys()].filter((label) => !sums.has(keyOf(label)))
  if (unsummed.length > 0)
    return refusal(
      `no sum is given for cage${unsummed.length > 1 ? 's' : ''} ${listOf(unsummed.slice(0, 5))}`,
    )
  if (stated.length > groups.size)
    return refusal(`it has ${stated.length} sums for ${groups.size} cages`)
  return {
    ...puzzle,
    cages: [...groups].map(([label, cells]) => ({ sum: sums.get(keyOf(label)), cells })),
  }
}

const GIVEN = /^[\d.*_-]$/
/** A name with its cage's sum, in the grid: `A13`, `A:13`. */
const WITH_SUM = /^([a-z]{1,2})[=:(]?(\d+)\)?$/i

/** CodinGame puts a row of givens before each row of names. */
const hasGivens = (words: readonly string[]): boolean =>
  words.length % 2 === 0 &&
  words.every((word, i) => (i < words.length / 2 ? GIVEN : /^[a-z]$/i).test(word))

function wordsOf(text: string): string[] | undefined {
  const words = cellsAmong(text.split(/[\s|!,;"'[\]{}]+/).filter(Boolean))
  const isName = (word: string): boolean => /^(\w{1,3}|[.*-])$/.test(word) || WITH_SUM.test(word)
  return words.length > 0 && words.every(isName) ? words : undefined
}

/** Rows of a plain grid hardly ever have a digit twice running, so they are spared the search for sums. */
const MAY_BE_NAMES = /[a-z]|\b([1-9]\d?)\W+\1\b|([1-9])\2/i

/** `c12` is a name by itself, unless other cells have bare letters. */
function withoutInlineSums(words: readonly string[]): { labels: string[]; own: Sum[] } {
  const hasBare = words.some((word) => /^[a-z]+$/i.test(word))
  const matches = words.map((word) => (hasBare ? WITH_SUM.exec(word) : null))
  return {
    labels: words.map((word, cell) => matches[cell]?.[1] ?? word),
    own: matches.flatMap((match): Sum[] => (match ? [[match[1], Number(match[2])]] : [])),
  }
}

const isWholeTable = (table: WordTable | undefined): boolean => table !== undefined && !table.ragged

/** Whether a whole grid of digits, with no labels, starts below this line. */
function isAboveDigits(source: TextAhead, from: number): boolean {
  const at = nextPart(source, from + 1)
  if (at === undefined) return false
  const [row, grid] = [rowAt(source, at), gridAt(source, at)?.parsed]
  if (typeof row !== 'object' || !isPuzzle(grid)) return false
  return !grid.symbols && !grid.candidates && row.cells.length === grid.size
}

/** The names and then the sums, or the other way round. */
export function labelTableAt(source: TextAhead, from: number): Spanning | undefined {
  const line = source.line(from) ?? ''
  if (line.length > 4000 || !(MAY_BE_NAMES.test(line) || line.includes('='))) return undefined
  // A title may be as long as a row.
  if (isShortTitle(line.replace(/^#+ /, '')) && isAboveDigits(source, from)) return undefined
  if (/^\s*[A-Z][a-z]+\s*$/.test(line) && isWholeTable(tableAt(source, from + 1, wordsOf)))
    return undefined
  const before = /[=:]/.test(line) ? sumsAt(source, from) : { sums: [], end: from }
  const start = before.sums.length > 1 ? nextPart(source, before.end) : from
  const table =
    start === undefined
      ? undefined
      : tableAt(source, start, wordsOf, (first) => first.length / (hasGivens(first) ? 2 : 1))
  if (!table) {
    // Skipping them would pass a Killer off as a classic.
    const isStray = before.sums.length > 1 && /^\s*[a-z]{1,2} ?= ?\d/i.test(line)
    return isStray
      ? { at: from, end: before.end, parsed: 'lists cage sums, but no cage letters come before it' }
      : undefined
  }

  const { rows, ragged } = table
  const half = hasGivens(rows[0]) ? rows[0].length / 2 : 0
  const words = rows.flatMap((row) => row.slice(half))
  const { labels, own } = withoutInlineSums(words)
  const names = [...new Set(labels)].filter((label) => label !== NO_CAGE)
  const known = start === from ? own : before.sums
  const { sums, end } =
    known.length > 1
      ? { sums: known, end: table.end }
      : (inOrderAt(source, table.end, names) ?? sumsAt(source, table.end, names.length))

  const isNamed = ([label]: Sum): boolean =>
    names.some((name) => name.toLowerCase() === label.toLowerCase())
  if (sums.filter(isNamed).length < 2) {
    // A Sudoku in letters has no more of them than it has rows.
    const letters = names.filter((name) => /^[a-z]+$/i.test(name))
    if (letters.length <= rows.length + 2 || labels.includes(NO_CAGE) || ragged) return undefined
    const parsed = 'starts a grid of cage letters, but no sums such as A=13 follow it'
    return { at: from, end: table.end, parsed }
  }
  if (ragged) return { at: ragged.at, end, parsed: ragged.fault }
  const givens = half ? rows.flatMap((row) => row.slice(0, half)) : '.'.repeat(labels.length)
  return { at: from, end, parsed: killerOf(givens, labels, sums) }
}
