import { readText } from '../../../src-shared/formats/read'
import { cellsByLabel, range } from '../../../src-shared/model/geometry'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { Rule } from '../../../src-shared/model/rules'
import { regionCells } from '../../../src-shared/model/rules/boxes'
import { BOTH_DIAGONALS } from '../../../src-shared/model/rules/diagonal'
import type { Digit } from '../../../src-shared/model/vocabulary'
import { type Check, corpusText } from '../check'
import { run, solved } from '../runs'

/** A text that the app reads, and its source's solution with nothing between the digits. */
interface Case {
  readonly text: string
  readonly solution: string
}

const linesOf = (file: string): string[] => corpusText(`variants/${file}`).trim().split('\n')
const recordsOf = <T>(file: string): T[] => linesOf(file).map((line) => JSON.parse(line) as T)

/** Janko and ISS write digits as numerals, or as letters from `a`. */
const digitOf = (symbol: string): Digit =>
  /[a-z]/i.test(symbol) ? parseInt(symbol, 36) - 9 : Number(symbol) || 0

const asRecord = (fields: Partial<Puzzle>, solution: readonly string[]): Case => ({
  text: JSON.stringify(fields),
  solution: solution.map(digitOf).join(''),
})

interface JankoPage {
  readonly puzzle: string
  readonly problem: string[][]
  readonly areas?: string[][]
  readonly solution: string[][]
}

function fromJanko({ puzzle: kind, problem, areas = [], solution }: JankoPage): Case {
  const clues = problem.flat().map(digitOf)
  const names = areas.flat()
  const cages = [...cellsByLabel(names).values()].map((cells) => ({
    cells,
    sum: Math.max(...cells.map((cell) => clues[cell])),
  }))
  const grid = kind.includes('killer')
    ? { givens: clues.map(() => 0), cages }
    : {
        givens: clues,
        regions: names.length > 0 ? names.map((name) => names.indexOf(name)) : undefined,
      }
  return asRecord(
    { ...grid, rules: kind.includes('diagonals') ? BOTH_DIAGONALS : [] },
    solution.flat(),
  )
}

function fromExplainer(line: string, rule: Rule): Case {
  const [givens, solution] = line.split(' ')
  return asRecord({ givens: [...givens].map(digitOf), rules: [rule] }, [...solution])
}

function fromSolo(line: string): Case {
  const [id, , solution] = line.split('\t')
  return { text: id, solution: solution.replaceAll(' ', '') }
}

/** Nothing, where the puzzle has a rule that we lack. */
function fromIss({ input, solution }: { input: string; solution: string }): Case[] {
  const constraints = input
    .split('.')
    .slice(1)
    .map((each) => each.split('~'))
  const size = parseInt(constraints.find(([type]) => type === 'Shape')?.[1] ?? '9')
  const cellOf = (name: string): number =>
    (parseInt(name[1], 36) - 1) * size + parseInt(name[3], 36) - 1
  const candidates = range(size * size).map(() => range(size).map((bit) => bit + 1))
  const rules: Rule[] = []
  const cages: { sum?: number; cells: number[] }[] = []
  let regions: number[] | undefined
  for (const [type, ...terms] of constraints) {
    if (type === '') {
      for (const [cell, ...digits] of terms.map((term) => term.split('_')))
        candidates[cellOf(cell)] = digits.map(Number)
    } else if (type === 'Diagonal')
      rules.push({ kind: 'diagonal', direction: terms[0] === '1' ? 'rising' : 'falling' })
    else if (type === 'Windoku') rules.push({ kind: 'windoku' })
    else if (type === 'DisjointSets') rules.push({ kind: 'disjoint-groups' })
    else if (type === 'NoBoxes') rules.push({ kind: 'no-boxes' })
    else if (type === 'AllDifferent') rules.push({ kind: 'extra-region', cells: terms.map(cellOf) })
    else if (type === 'Cage')
      cages.push({ sum: Number(terms[0]) || undefined, cells: terms.slice(1).map(cellOf) })
    else if (type === 'Jigsaw') regions = [...terms[0]].map((name) => terms[0].indexOf(name))
    else if (type !== 'Shape') return []
  }
  // ISS keeps the boxes beside a jigsaw's regions, unless it is told not to.
  if (regions && !input.includes('.NoBoxes')) {
    for (const cells of regionCells(regions)) rules.push({ kind: 'extra-region', cells })
    regions = undefined
  }
  const givens = candidates.map((digits) => (digits.length === 1 ? digits[0] : 0))
  return [asRecord({ givens, candidates, regions, rules, cages }, [...solution])]
}

interface SharedLink {
  readonly link: string
  readonly solution: string
}

/** Of the links in a file, those that are read. The rest have rules that are refused by name. */
const readableLinks = (file: string): Case[] =>
  recordsOf<SharedLink>(file)
    .map(({ link, solution }) => ({ text: link, solution }))
    .filter(({ text }) => readText(text).every((entry) => 'puzzle' in entry))

const janko = (file: string): Case[] =>
  recordsOf<{ data: JankoPage }>(file).map(({ data }) => fromJanko(data))
const solo = (file: string): Case[] => linesOf(file).map(fromSolo)

const SETS: Record<string, (file: string) => Case[]> = {
  'janko/sudoku-x.jsonl': janko,
  'janko/jigsaw.jsonl': janko,
  'janko/killer-x.jsonl': janko,
  'solo/x.tsv': solo,
  'solo/jigsaw.tsv': solo,
  'solo/killer-x.tsv': solo,
  'solo/killer-jigsaw.tsv': solo,
  'explainer/windoku.txt': (file) =>
    linesOf(file).map((line) => fromExplainer(line, { kind: 'windoku' })),
  'explainer/disjoint-groups.txt': (file) =>
    linesOf(file).map((line) => fromExplainer(line, { kind: 'disjoint-groups' })),
  'fpuzzles/rangsk.jsonl': readableLinks,
  'iss/common-rules.jsonl': (file) =>
    recordsOf<{ input: string; solution: string }>(file).flatMap(fromIss),
}

/** Every puzzle that has only rules that we have reaches its source's solution by checked logic. */
export const variants: Check = function* () {
  for (const [file, casesIn] of Object.entries(SETS)) {
    const runs = casesIn(file).map(({ text, solution }) => {
      const [entry] = readText(text)
      if ('error' in entry) throw new Error(`A puzzle of ${file} is refused: ${entry.error}`)
      const found = run(entry.puzzle)
      return { ...found, isSolved: found.isSolved && found.grid.join('') === solution }
    })
    yield solved(file, runs)
  }
}
