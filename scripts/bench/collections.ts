import { mkdtemp, open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PuzzleFile } from '../../src-main/library/reading/puzzle-file'
import { range } from '../../src-shared/model/geometry'
import { sampleLines } from '../../src-shared/testing/texts'

const MILLION = 1_000_000

const FORMS: Record<string, (puzzle: string, solution: string) => string> = {
  'bare lines': (puzzle) => puzzle,
  'lines with an id and a rating': (puzzle) => `0a1b2c3d4e5f ${puzzle}  7.2`,
  'CSV rows with solutions': (puzzle, solution) => `${puzzle},${solution}`,
}

/** Prints what it costs to open files of a million lines, and of ten million with `--full`. */
export async function benchCollections(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'ergo-bench-'))
  const path = join(folder, 'puzzles.txt')
  const runs = Object.keys(FORMS).map((form): [string, number] => [form, MILLION])
  if (process.argv.includes('--full')) runs.push(['bare lines', 10 * MILLION])
  try {
    for (const [form, count] of runs) {
      await writeLines(path, form, count)
      console.log(`${count.toLocaleString('en')} ${form}: ${await measure(path, count)}`)
    }
  } finally {
    await rm(folder, { recursive: true })
  }
}

async function writeLines(path: string, form: string, count: number): Promise<void> {
  const lines = range(1000).map((seed) => `${FORMS[form](...sampleLines([3, 3], seed))}\n`)
  const block = Buffer.from(lines.join(''))
  const file = await open(path, 'w')
  if (form.startsWith('CSV')) await file.write('puzzle,solution\n')
  for (let written = 0; written < count; written += lines.length) await file.write(block)
  await file.close()
}

async function measure(path: string, count: number): Promise<string> {
  const [memory, cpu, start] = [process.memoryUsage.rss(), process.cpuUsage(), performance.now()]
  const since = (time: number): string => (performance.now() - time).toFixed(0)
  let peak = memory
  const endWatch = watchStalls()
  const file = await PuzzleFile.open(path, () => (peak = Math.max(peak, process.memoryUsage.rss())))
  await file.entries(0, 50)
  const first = since(start)
  await file.indexed
  const all = since(start)
  const { user, system } = process.cpuUsage(cpu)
  const stall = endWatch()
  const asked = performance.now()
  const last = await file.entries(count - 50, 100)
  if (last.length !== 50 || file.errorCount > 0) throw new Error('The file was misread.')
  return [
    `first rows ${first} ms`,
    `indexed ${all} ms (${((user + system) / 1000).toFixed(0)} ms of CPU)`,
    `last rows ${since(asked)} ms`,
    `${((peak - memory) / 1e6).toFixed(0)} MB added`,
    `longest stall ${stall.toFixed(0)} ms`,
  ].join(', ')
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
