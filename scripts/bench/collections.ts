import { mkdtemp, open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PuzzleFile } from '../../src-main/library/reading/puzzle-file'
import { range } from '../../src-shared/model/geometry'
import { rowsOf, sampleLines } from '../../src-shared/testing/texts'

const MILLION = 1_000_000

type Form = (puzzle: string, solution: string, index: number) => string

const threes = (row: string): string => row.replace(/(\S \S \S) /g, '$1 | ')

function boxed(puzzle: string): string {
  const rows = rowsOf(puzzle, ' ').map(threes)
  const bands = [0, 3, 6].map((top) => rows.slice(top, top + 3).join('\n'))
  return bands.join('\n------+-------+------\n')
}

function markdown(puzzle: string): string {
  const rows = rowsOf(puzzle.replaceAll('.', ' '), ' | ').map((row) => `| ${row} |`)
  return [`|${'   |'.repeat(9)}`, `|${'---|'.repeat(9)}`, ...rows].join('\n')
}

const zeroed = (puzzle: string, gap = ''): string =>
  rowsOf(puzzle.replaceAll('.', '0'), gap).join('\n')

/** Bare lines come first, as the others are compared with them. */
const FORMS: Record<string, Form> = {
  'bare lines': (puzzle) => puzzle,
  'lines with an id and a rating': (puzzle) => `0a1b2c3d4e5f ${puzzle}  7.2`,
  'CSV rows with solutions': (puzzle, solution) => `${puzzle},${solution}`,
  'plain grids': (puzzle) => `${rowsOf(puzzle).join('\n')}\n`,
  'spaced grids': (puzzle) => `${zeroed(puzzle, ' ')}\n`,
  'comma-separated grids': (puzzle) => `${zeroed(puzzle, ',')}\n`,
  'boxed grids': (puzzle) => `${boxed(puzzle)}\n`,
  'grids with titles': (puzzle, _, index) => `Grid ${index + 1}\n${zeroed(puzzle)}`,
  'Markdown grids': (puzzle) => `${markdown(puzzle)}\n`,
}

/** Prints what it costs to open files of a million puzzles, and of ten million with `--full`. */
export async function benchCollections(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'ergo-bench-'))
  const path = join(folder, 'puzzles.txt')
  const runs = Object.keys(FORMS).map((form): [string, number] => [form, MILLION])
  if (process.argv.includes('--full')) runs.push(['bare lines', 10 * MILLION])
  try {
    let bare: number | undefined
    for (const [form, count] of runs) {
      await writePuzzles(path, form, count)
      const { figures, indexedMs } = await measure(path, count)
      bare ??= indexedMs / count
      const ratio = `${(indexedMs / count / bare).toFixed(2)} times a bare line`
      console.log(`${count.toLocaleString('en')} ${form}: ${figures}, ${ratio}`)
    }
  } finally {
    await rm(folder, { recursive: true })
  }
}

async function writePuzzles(path: string, form: string, count: number): Promise<void> {
  const texts = range(1000).map((seed) => `${FORMS[form](...sampleLines([3, 3], seed), seed)}\n`)
  const block = Buffer.from(texts.join(''))
  const file = await open(path, 'w')
  if (form.startsWith('CSV')) await file.write('puzzle,solution\n')
  for (let written = 0; written < count; written += texts.length) await file.write(block)
  await file.close()
}

async function measure(
  path: string,
  count: number,
): Promise<{ figures: string; indexedMs: number }> {
  const [memory, cpu, start] = [process.memoryUsage.rss(), process.cpuUsage(), performance.now()]
  const since = (time: number): string => (performance.now() - time).toFixed(0)
  let peak = memory
  const endWatch = watchStalls()
  const file = await PuzzleFile.open(path, () => (peak = Math.max(peak, process.memoryUsage.rss())))
  await file.entries(0, 50)
  const first = since(start)
  await file.indexed
  const indexedMs = performance.now() - start
  const { user, system } = process.cpuUsage(cpu)
  const stall = endWatch()
  const asked = performance.now()
  const last = await file.entries(count - 50, 100)
  if (last.length !== 50 || file.errorCount > 0) throw new Error('The file was misread.')
  const figures = [
    `first rows ${first} ms`,
    `indexed ${indexedMs.toFixed(0)} ms (${((user + system) / 1000).toFixed(0)} ms of CPU)`,
    `last rows ${since(asked)} ms`,
    `${((peak - memory) / 1e6).toFixed(0)} MB added`,
    `longest stall ${stall.toFixed(0)} ms`,
  ].join(', ')
  return { figures, indexedMs }
}

/** Gives the longest wait of a timer, less any part of it in which the process had no core. */
function watchStalls(): () => number {
  let [longest, time, cpu] = [0, performance.now(), process.cpuUsage()]
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(cpu)
    longest = Math.max(longest, Math.min(performance.now() - time, (user + system) / 1000))
    time = performance.now()
    cpu = process.cpuUsage()
  }, 1)
  return () => {
    clearInterval(timer)
    return longest
  }
}
