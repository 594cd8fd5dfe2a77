import { execFileSync } from 'node:child_process'
import type { CollectionState } from '../../src-shared/contract/library'
import type { Bridge } from '../../src-shared/ipc'
import { sample } from '../corpus/check'
import { corpusPuzzles } from '../corpus/puzzles'
import { inApp, type Running } from './app'
import { runCommand } from './command'
import { TOP } from './files'
import { atLeast, demand, figure, line, median, type Settings, timed } from './measure'
import { bareLinesOf } from './peers'

declare const ergo: Bridge

/**
 * Confines this process, and so what it starts, to some cores. It needs Linux's `taskset`.
 * Left free, one job would borrow a second core for compiling and collecting garbage.
 */
async function onCores<T>(count: number, work: () => Promise<T> | T): Promise<T> {
  const affinity = (...mask: string[]): string =>
    execFileSync('taskset', ['-p', ...mask, String(process.pid)], { encoding: 'utf8' })
  const before = affinity().trim().replace(/.* /, '')
  affinity((2 ** count - 1).toString(16))
  try {
    return await work()
  } finally {
    affinity(before)
  }
}

/** Runs on one core and on two take turns, so that a drifting machine favours neither. */
async function compare(
  label: string,
  repeats: number,
  secondsOn: (cores: number) => Promise<number> | number,
): Promise<void> {
  const times: [number[], number[]] = [[], []]
  for (let run = 0; run < repeats; run++)
    for (const cores of [1, 2]) times[cores - 1].push(await onCores(cores, () => secondsOn(cores)))
  const [one, two] = times.map(median)
  console.log(line(`${label}, one core`, `${figure(one)} s`))
  console.log(line('  two cores', `${figure(two)} s`, ...atLeast(one / two, 1.75)))
}

/** A file through the built command line, with a job for each core. */
export async function commandLineCores(settings: Settings): Promise<void> {
  const puzzles = sample(corpusPuzzles(TOP), settings.sample)
  const input = bareLinesOf(puzzles)
  for (const command of ['rate', 'steps']) {
    let first: string | undefined
    await compare(`${command}, ${puzzles.length} of top1465`, settings.repeats, (jobs) => {
      const args = [command, '-', '--json', `--jobs=${jobs}`]
      const { seconds, result: output } = timed(1, () => runCommand(args, input))
      demand(output.split('"status":"solved"').length > puzzles.length, 'some were not solved')
      demand(output === (first ??= output), 'the output depends on the number of jobs')
      return seconds
    })
  }
}

/** Seconds from a usable board until the library has rated its whole collection. */
const secondsToRate = ({ page }: Running): Promise<number> =>
  page.evaluate(
    () =>
      new Promise<number>((finish) => {
        const started = performance.now()
        ergo.listen((name, payload) => {
          if (name !== 'collection') return
          const { isComplete, rated, count } = payload as CollectionState
          if (isComplete && rated === count) finish((performance.now() - started) / 1000)
        })
      }),
  )

export const appCores = ({ repeats }: Settings): Promise<void> =>
  compare('top1465 in the library', repeats, () => inApp(TOP, secondsToRate))
