import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { range } from '../../../src-shared/model/geometry'
import { filledDigits, type Puzzle } from '../../../src-shared/model/puzzle'
import type { Digit } from '../../../src-shared/model/vocabulary'
import { findConflicts } from '../../../src-shared/rules/conflicts'
import { search as solve, type SearchResult } from '../../../src-shared/search/search'
import { type Check, CORPUS, corpusLines, corpusText, type Finding, sample } from '../check'
import { corpusPuzzles } from '../puzzles'
import { type ReadCase, readCases, VARIANT_FILES, type VariantFile } from '../variant-sets'

const FOLDERS =
  /^(classic|sizes|killer|formats\/sukaku)\/|^codingame\/(?!sudoku-validator).*\.in\.txt$/

/** How many puzzles of a file a quick run takes. */
const SAMPLE = 500
const SMALL_SAMPLES: Partial<Record<string, number>> = {
  'killer/mathemagic-hardest.short.txt': 1,
  'formats/sukaku/hard-pencilmarks.txt': 1,
  'formats/sukaku/tdillon-minisat_bt_020-029k.first20.txt': 2,
}

/** Each file's count of solutions, against what the corpus records. */
export const search: Check = function* ({ full }) {
  const sources = corpusLines('SOURCES.tsv')
  for (const [file, , , , , listed, , note] of sources.map((line) => line.split('\t'))) {
    if (!FOLDERS.test(file)) continue
    const all = corpusPuzzles(file).map((puzzle, index) => ({ puzzle, index }))
    const diagonal = Number(/(\d+) have the diagonal flag/.exec(note)?.[1] ?? 0)
    const chosen = full ? all : sample(all, SMALL_SAMPLES[file] ?? SAMPLE)
    const results = chosen.map(({ puzzle }) => solve(puzzle))
    const wrong = chosen.filter(
      ({ puzzle, index }, i) =>
        results[i].count !== expectedCount(file, note, index) ||
        !results[i].solutions.every((solution) => solves(puzzle, solution)),
    )
    const faults = [
      ...(all.length === Number(listed) ? [] : [`read ${all.length} of ${listed}`]),
      ...(all.filter(({ puzzle }) => puzzle.rules).length === diagonal
        ? []
        : ['misread diagonals']),
      ...(wrong.length > 0 ? [`wrong: ${wrong.map(({ index }) => index + 1).join(', ')}`] : []),
      ...(matchesOutput(file, results) ? [] : ['differs from its .out.txt']),
    ]
    const detail = [`${chosen.length - wrong.length} of ${chosen.length}`, ...faults].join('; ')
    yield { name: file, passed: faults.length === 0, detail }
  }
  yield exactCounts()
  for (const file of VARIANT_FILES) yield* variantVerdicts(file)
}

/** All of them take a few seconds, so none is left out. */
function* variantVerdicts(file: VariantFile): Generator<Finding> {
  const decided = readCases(file).filter(({ verdict }) => verdict !== 'undecided')
  if (decided.length === 0) return
  const wrong = decided.filter((each) => !agreesWith(each, solve(each.puzzle)))
  const faults = wrong.length > 0 ? [`wrong: ${wrong.map(({ name }) => name).join(', ')}`] : []
  const detail = [`${decided.length - wrong.length} of ${decided.length}`, ...faults].join('; ')
  yield { name: `variants/${file}`, passed: wrong.length === 0, detail }
}

const COUNTS = { none: 0, unique: 1, multiple: 2, undecided: undefined }

/** Whether a search for two solutions bears out all that the corpus says of a variant. */
export function agreesWith(
  { puzzle, verdict, solution }: ReadCase,
  { count, solutions }: SearchResult,
): boolean {
  return (
    count === (COUNTS[verdict] ?? count) &&
    solutions.every((each) => solves(puzzle, each)) &&
    (!solution || count === 2 || verdict === 'none' || solutions.at(0)?.join('') === solution)
  )
}

const COUNTED = 'classic/tdoku-solution-counts.txt'

const statedCounts = (): number[] => corpusLines(COUNTED).map((line) => Number(line.split(':')[1]))

/** Puzzles that the corpus leaves undecided were all published as having one solution. */
function expectedCount(file: string, note: string, index: number): number {
  if (file === COUNTED) return Math.min(statedCounts()[index], 2)
  const exception = /line (\d+) .*is the multiple one/.exec(note)
  if (exception) return Number(exception[1]) === index + 1 ? 2 : 1
  if (note.includes('no solution')) return 0
  return note.includes('multiple') ? 2 : 1
}

function solves(puzzle: Puzzle, solution: readonly Digit[]): boolean {
  const filled = filledDigits(puzzle)
  const fits = (digit: Digit, cell: number): boolean =>
    filled[cell] ? digit === filled[cell] : (puzzle.candidates?.[cell].includes(digit) ?? digit > 0)
  return solution.every(fits) && findConflicts({ ...puzzle, values: solution }).length === 0
}

/** An output holds each cell added up over the file's solutions, as numbers, digits or letters. */
function matchesOutput(file: string, results: readonly SearchResult[]): boolean {
  const output = file.replace('.in.txt', '.out.txt')
  if (output === file || !existsSync(resolve(CORPUS, output))) return true
  const text = corpusText(output).trim()
  const stated = (text.match(/\d \d/.test(text) ? /\d+/g : /\w/g) ?? []).map((token) =>
    /\d/.test(token) ? Number(token) : parseInt(token, 36) - 9,
  )
  const totals = range(results.at(0)?.solutions.at(0)?.length ?? 0).map((cell) =>
    results.reduce((total, { solutions }) => total + (solutions.at(0)?.[cell] ?? 0), 0),
  )
  return totals.join() === stated.join()
}

function exactCounts(): Finding {
  const stated = statedCounts()
  const right = corpusPuzzles(COUNTED).filter(
    (p, i) => solve(p, Infinity).count === stated[i],
  ).length
  const detail = `${right} of ${stated.length}, up to ${Math.max(...stated)} solutions`
  return { name: 'exact counts', passed: right === stated.length, detail }
}
