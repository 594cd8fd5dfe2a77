// Every file of the corpus's `variants/`, as the app's own readers give it.
import { readText } from '../../src-shared/formats/read'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Rule } from '../../src-shared/model/rules'
import { corpusLines } from './check'
import { digitOf, type JankoPage, jankoRecord } from './variant-janko'

/** What the corpus says of a puzzle's solutions, by the rules that its notation states. */
type ListedVerdict = 'unique' | 'multiple' | 'none' | 'undecided'

interface Listed {
  readonly name: string
  /** What the app is given to read. */
  readonly text: string
  /** The source's solution with nothing between its numbers, as `grid.join('')` gives it. */
  readonly solution?: string
  readonly verdict: ListedVerdict
}

export interface ReadCase extends Listed {
  readonly puzzle: Puzzle
}

interface RefusedCase extends Listed {
  readonly refusal: string
}

export type VariantCase = ReadCase | RefusedCase

/** Makes a case of one line of a file. Its name is its line number, unless it has one. */
type LineReader = (line: string) => Omit<Listed, 'name'> & { readonly name?: string }

const joined = (symbols: Iterable<string>): string => [...symbols].map(digitOf).join('')

const VERDICTS: Readonly<Record<string, ListedVerdict>> = {
  unique: 'unique',
  multiple: 'multiple',
  'no solution': 'none',
}

const janko: LineReader = (line) => {
  const { file, data } = JSON.parse(line) as { file: string; data: JankoPage }
  const text = JSON.stringify(jankoRecord(data))
  return { name: file, text, solution: joined(data.solution.flat()), verdict: 'unique' }
}

const solo: LineReader = (line) => {
  const [text, , solution] = line.split('\t')
  return { text, solution: solution.replaceAll(' ', ''), verdict: 'unique' }
}

const explainer =
  (rule: Rule): LineReader =>
  (line) => {
    const [givens, solution] = line.split(' ')
    const text = JSON.stringify({ givens: [...givens].map(digitOf), rules: [rule] })
    return { text, solution, verdict: 'unique' }
  }

const fpuzzles: LineReader = (line) => {
  const row = JSON.parse(line) as Record<'name' | 'link', string> &
    Partial<Record<'solution' | 'by_keys_alone', string>>
  const verdict = VERDICTS[row.by_keys_alone ?? 'unique']
  return { name: row.name, text: row.link, solution: row.solution, verdict }
}

const iss: LineReader = (line) => {
  const row = JSON.parse(line) as { input: string } & Partial<
    Record<'name' | 'solution' | 'check', string>
  >
  const verdict = VERDICTS[row.check ?? ''] ?? 'undecided'
  return {
    name: row.name,
    text: row.input,
    solution: row.solution && joined(row.solution),
    verdict,
  }
}

/** Its solutions follow rules that are mostly in prose, so they say nothing of the rules that are read. */
const sudokuPad: LineReader = (line) => {
  const row = JSON.parse(line) as Record<'title' | 'encoded_puzzle' | 'solution', string>
  const text = `https://sudokupad.app/${row.encoded_puzzle}`
  return { name: row.title, text, solution: row.solution, verdict: 'undecided' }
}

const READERS = {
  'janko/sudoku-x.jsonl': janko,
  'janko/jigsaw.jsonl': janko,
  'janko/killer-x.jsonl': janko,
  'janko/kropki.jsonl': janko,
  'janko/consecutive.jsonl': janko,
  'janko/greater-than.jsonl': janko,
  'janko/odd-even.jsonl': janko,
  'janko/samurai.jsonl': janko,
  'solo/x.tsv': solo,
  'solo/jigsaw.tsv': solo,
  'solo/killer-x.tsv': solo,
  'solo/killer-jigsaw.tsv': solo,
  'explainer/windoku.txt': explainer({ kind: 'windoku' }),
  'explainer/disjoint-groups.txt': explainer({ kind: 'disjoint-groups' }),
  'explainer/anti-king.txt': explainer({ kind: 'anti-king' }),
  'explainer/anti-knight.txt': explainer({ kind: 'anti-knight' }),
  'fpuzzles/rangsk.jsonl': fpuzzles,
  'fpuzzles/sudokutools.jsonl': fpuzzles,
  'iss/common-rules.jsonl': iss,
  'iss/little-killer-extreme.jsonl': iss,
  'iss/rarer-rules.jsonl': iss,
  'sudokupad/sudoku-bench.jsonl': sudokuPad,
}

export type VariantFile = keyof typeof READERS

export const VARIANT_FILES = Object.keys(READERS) as readonly VariantFile[]

/** Every puzzle of a file, read or refused. */
export function variantCases(file: VariantFile): VariantCase[] {
  return corpusLines(`variants/${file}`).map((line, index) => {
    const { name = `line ${index + 1}`, ...listed } = READERS[file](line)
    const entries = readText(listed.text)
    if (entries.length !== 1) throw new Error(`${file}, ${name}, has ${entries.length} entries.`)
    const [entry] = entries
    return 'error' in entry
      ? { name, ...listed, refusal: entry.error }
      : { name, ...listed, puzzle: entry.puzzle }
  })
}

export const isRead = (each: VariantCase): each is ReadCase => 'puzzle' in each

/** The puzzles of a file whose rules we have. */
export const readCases = (file: VariantFile): ReadCase[] => variantCases(file).filter(isRead)
