import { defaultBox } from '../model/geometry'
import { listOf } from '../model/notation'
import { filledDigits, type Puzzle } from '../model/puzzle'
import { byKind } from '../model/rules'
import { hasRectangularBoxes, regionCells } from '../model/rules/boxes'
import { restatedTexts, withRules } from '../model/rules/normalise'
import type { Rating } from '../model/verdict'
import type { Fault } from '../model/vocabulary'
import { counted } from '../text'
import { fpuzzles, fpuzzlesJson, sudokupad } from './fpuzzles/write'
import { iss, issLink } from './iss/write'
import { makeRecord } from './json/record'
import { sudokuwiki } from './links/write-wiki'
import { candidatesLeft } from './marks'
import { readText } from './read'
import { tidyProse } from './rules-text'
import { csv } from './writers/csv'
import { hodoku } from './writers/hodoku'
import { opensudoku } from './writers/opensudoku'
import { forum, grid, killer, line, marks, sdk } from './writers/text'
import { oneLine, type Writer, type WrittenPuzzle } from './writers/writer'

const jsonl: Writer = {
  name: 'JSON Lines',
  extension: 'jsonl',
  holdsPrimeSizes: true,
  write: (puzzle, rating, index, notes) =>
    `${JSON.stringify({ index, ...makeRecord(puzzle), ...notes, ...rating })}\n`,
}

export const WRITERS = {
  line,
  grid,
  marks,
  forum,
  sdk,
  opensudoku,
  hodoku,
  csv,
  jsonl,
  killer,
  sudokupad,
  fpuzzles,
  sudokuwiki,
  'fpuzzles-json': fpuzzlesJson,
  iss,
  'iss-link': issLink,
} as const

export type ExportFormat = keyof typeof WRITERS

export const EXPORT_FORMATS = Object.keys(WRITERS) as readonly ExportFormat[]

/** Why a format cannot hold a puzzle at all. */
export function faultOf(format: ExportFormat, puzzle: WrittenPuzzle): Fault {
  const { size } = puzzle
  return WRITERS[format].holdsPrimeSizes || defaultBox(size)
    ? WRITERS[format].fault?.(puzzle)
    : `it is ${size}x${size}, and this format cannot hold a grid of prime size, as JSON Lines can`
}

/** What is missing from a puzzle as it was read back, by the names that users are told. */
type Losses = (puzzle: Puzzle, back: Puzzle) => string[]

const part =
  (name: string, valueOf: (puzzle: Puzzle, written: Puzzle) => unknown): Losses =>
  (puzzle, back) =>
    String(valueOf(puzzle, puzzle)) === String(valueOf(back, puzzle)) ? [] : [name]

/** The kinds of which some rule did not come back, in any form that means the same. */
function lostRules(puzzle: Puzzle, back: Puzzle): string[] {
  const kept = new Set(back.rules?.flatMap((rule) => restatedTexts(rule, back)))
  return byKind(puzzle)
    .filter(([, rules]) =>
      rules.flatMap((rule) => restatedTexts(rule, puzzle)).some((text) => !kept.has(text)),
    )
    .map(([, [{ kind }]]) => `${kind} rule`)
}

/** A lone candidate or an entered digit may come back as one more given. */
function lostGivens({ givens }: Puzzle, back: Puzzle): string[] {
  if (String(givens) === String(back.givens)) return []
  const isKept = givens.every((digit, cell) => !digit || digit === back.givens[cell])
  return [isKept ? 'distinction between givens and other digits' : 'givens']
}

/** How each field of a puzzle can be lost. */
const PARTS: Readonly<Record<keyof Puzzle, Losses>> = {
  // The number of givens tells the size, and other symbols spell the same puzzle.
  size: () => [],
  symbols: () => [],
  givens: lostGivens,
  box: part('box shape', ({ box }, written) => hasRectangularBoxes(written) && box),
  regions: part('jigsaw regions', ({ regions = [] }) => regionCells(regions).join(';')),
  rules: lostRules,
  cages: part('cages', ({ cages = [] }) =>
    cages.map(({ sum, cells }) => `${sum}:${cells.toSorted((a, b) => a - b)}`).sort(),
  ),
  values: part('entered digits', (puzzle, written) =>
    filledDigits(puzzle).filter((_, cell) => written.values?.[cell]),
  ),
  title: part('title', ({ title }) => oneLine(title)),
  author: part('author', ({ author }) => oneLine(author)),
  rulesText: part(
    'rules text',
    ({ rulesText }, written) => written.rulesText && tidyProse(rulesText),
  ),
  candidates: part(
    'pencil marks',
    ({ candidates }, written) =>
      written.candidates && candidatesLeft({ ...written, candidates }).join(';'),
  ),
}

/** What a format would lose of a puzzle. It is found by reading back, so it cannot go stale. */
export function lossesOf(format: ExportFormat, puzzle: Puzzle): string[] {
  const { head, write, tail = '' } = WRITERS[format]
  const entry = readText((head?.(false) ?? '') + write(puzzle) + tail).at(0)
  if (!entry || 'error' in entry) return ['givens']
  // Readers give rules in their plainest form.
  const { regions, rules } = puzzle
  const written =
    (regions ?? rules)
      ? withRules<Puzzle>({ ...puzzle, regions: undefined, rules: undefined }, { regions, rules })
      : puzzle
  return Object.values(PARTS).flatMap((lost) => lost(written, entry.puzzle))
}

/** Whether a loss leaves the puzzle as it was to a solver. */
export const isCaption = (loss: string): boolean => loss === 'title' || loss === 'author'

/** Whether a format holds all of a puzzle, but perhaps for its title and author. */
export const holds = (format: ExportFormat, puzzle: Puzzle): boolean =>
  !faultOf(format, puzzle) && lossesOf(format, puzzle).every(isCaption)

/** What to solve, if the format takes a solution. A player's digits have no say in it. */
export const wantedSolved = (format: ExportFormat, puzzle: Puzzle): Puzzle | undefined =>
  WRITERS[format].takesSolution?.(puzzle) ? { ...puzzle, values: undefined } : undefined

/** One file or clipboard text in the making. Write `head`, what `add` returns, then `tail`. */
export class Export {
  readonly head: string
  readonly tail: string
  /** How many of the puzzles so far have lost each thing, such as `cages`. */
  private readonly losses = new Map<string, number>()

  constructor(
    readonly format: ExportFormat,
    private readonly hasRatings = false,
  ) {
    this.head = WRITERS[format].head?.(hasRatings) ?? ''
    this.tail = WRITERS[format].tail ?? ''
  }

  /** A puzzle's text, or why the format cannot hold it at all. */
  add(puzzle: WrittenPuzzle, rating?: Rating): { text: string } | { fault: string } {
    const { write } = WRITERS[this.format]
    const refused = faultOf(this.format, puzzle)
    if (refused) return { fault: refused }
    for (const loss of lossesOf(this.format, puzzle)) {
      this.losses.set(loss, (this.losses.get(loss) ?? 0) + 1)
    }
    return { text: write(puzzle, rating ?? (this.hasRatings ? null : undefined)) }
  }

  get warning(): string | undefined {
    return lossWarning(this.losses)
  }
}

/** A sentence on how many puzzles have lost each thing, if any has. */
export function lossWarning(losses: ReadonlyMap<string, number>): string | undefined {
  const parts = [...losses].map(([loss, count]) => `the ${loss} of ${counted(count, 'puzzle')}`)
  if (parts.length === 0) return undefined
  return `This format loses ${listOf(parts)}. JSON Lines keeps everything.`
}
