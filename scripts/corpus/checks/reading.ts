import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import { scan } from '../../../src-main/library/reading/scan'
import type { Entry } from '../../../src-shared/model/entry'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import { findConflicts } from '../../../src-shared/rules/conflicts'
import { search } from '../../../src-shared/search/search'
import { type Check, CORPUS, corpusLines, corpusText, sample } from '../check'
import { variantReading } from '../variant-reading'

interface Listed {
  readonly file: string
  readonly count: number
  readonly verdicts: string
}

/** Verdicts that take long, and which the search check gives. These files are only counted. */
const COUNTED_ONLY = /^classic\/|^killer\/(?!janko)|sukaku\/|25x25/
const FOLDERS = ['formats', 'sizes', 'classic', 'rated', 'killer', 'codingame']

/** Each file gives the count and the verdicts that SOURCES.tsv lists for it. */
export const reading: Check = async function* ({ full }) {
  for (const folder of FOLDERS) {
    const files = listedFiles().filter(({ file }) => file.startsWith(`${folder}/`))
    const misses: string[] = []
    let [read, judged] = [0, 0]
    for (const listed of files) {
      const entries = await entriesOf(listed.file)
      const puzzles = entries.flatMap((entry) => ('puzzle' in entry ? entry.puzzle : []))
      const chosen = COUNTED_ONLY.test(listed.file) ? [] : full ? puzzles : sample(puzzles, 10)
      const miss = countMiss(listed, entries) ?? verdictMiss(listed, chosen)
      if (miss) misses.push(`${listed.file}: ${miss}`)
      read += entries.length
      judged += chosen.length
    }
    const figures = `${files.length} files, ${read} entries, ${judged} verdicts`
    yield {
      name: folder,
      passed: read > 0 && misses.length === 0,
      detail: [figures, ...misses].join('; '),
    }
  }
  yield* variantReading()
}

function listedFiles(): Listed[] {
  const rows = corpusLines('SOURCES.tsv').map((line) => line.split('\t'))
  const listed = rows.map((row) => {
    // A decoded link has the verdict of the link.
    const link = rows.find(([file]) => file === row[0].replace('.decoded.json', '.txt')) ?? row
    return { file: row[0], count: Number(row[5]), verdicts: link[7] }
  })
  return listed.filter(({ count }) => Number.isInteger(count))
}

async function entriesOf(file: string): Promise<Entry[]> {
  const all: Entry[] = []
  for await (const { entries } of scan(createReadStream(resolve(CORPUS, file))))
    all.push(...entries)
  return all
}

function countMiss({ count, verdicts }: Listed, entries: readonly Entry[]): string | undefined {
  const errors = entries.flatMap((entry) => ('error' in entry ? entry.error : []))
  if (errors.length > 0) return `${errors.length} errors (${errors[0]})`
  // The list has a link "to be refused" by a reader that lacks its rule. Ours must keep the rule.
  const rule = /to be refused: (.+)/.exec(verdicts)?.[1].replaceAll(' ', '-')
  const expected = rule ? 1 : count
  if (entries.length !== expected) return `${entries.length} entries, not ${expected}`
  const [first] = entries
  const isKept =
    !rule || ('puzzle' in first && first.puzzle.rules?.some(({ kind }) => kind === rule))
  return isKept ? undefined : `has no ${rule}`
}

function verdictMiss({ file, verdicts }: Listed, puzzles: readonly Puzzle[]): string | undefined {
  if (file.includes('validator')) {
    const isValid = corpusText(file.replace('.in.', '.out.')).trim() === 'true'
    return (findConflicts(puzzles[0]).length === 0) === isValid
      ? undefined
      : `valid is not ${isValid}`
  }
  const expected = /^\d+ no solution/.test(verdicts) ? 0 : /^\d+ multiple/.test(verdicts) ? 2 : 1
  const wrong = puzzles.filter((puzzle) => search(puzzle, 2).count !== expected)
  return wrong.length > 0 ? `${wrong.length} verdicts differ from "${verdicts}"` : undefined
}
