// Batches as a user meets them: a new process each time, with its start-up, reading and printing.
import { WRITERS } from '../../src-shared/formats/write'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { corpusFiles, sample } from '../corpus/check'
import { corpusPuzzles } from '../corpus/puzzles'
import { CLI, runCommand } from './command'
import { HARDEST, INKALA, KILLER_TEST_7, LARGE_TEST_5, TAREK, TOP } from './files'
import {
  atLeast,
  demand,
  figure,
  line,
  median,
  type Peer,
  type Section,
  type Settings,
  timed,
} from './measure'
import { bareLinesOf, demandSolutions, outputOf } from './peers'

interface Batch {
  readonly label: string
  readonly puzzles: () => Puzzle[]
  readonly command: 'solve' | 'rate' | 'steps'
  /** How often the puzzles are repeated, where once would time little but the start-up. */
  readonly times?: number
  /** Which peers can do the same. */
  readonly work?: Peer['work']
  /** By another program's name, how many times its speed ours should be. */
  readonly targets?: Partial<Record<string, number>>
}

const file =
  (...names: string[]) =>
  (): Puzzle[] =>
    names.flatMap(corpusPuzzles)

const largeGrids = (): Puzzle[] => corpusFiles('sizes', /^[^/]*25x25[^/]*$/).flatMap(corpusPuzzles)

const CLASSIC_SEARCH = { command: 'solve', work: 'search', targets: { tdoku: 0.7 } } as const
const KILLER_SEARCH = { command: 'solve', work: 'killer-search' } as const

const SEARCH: readonly Batch[] = [
  { label: 'top1465', puzzles: file(TOP), times: 40, ...CLASSIC_SEARCH },
  { label: 'forum-hardest-1106', puzzles: file(HARDEST), times: 20, ...CLASSIC_SEARCH },
  { label: "tarek's Killers", puzzles: file(TAREK), ...KILLER_SEARCH },
]

const LOGIC: readonly Batch[] = [
  { label: 'top1465', puzzles: file(TOP), command: 'rate', work: 'rate', targets: { skfr: 6 } },
  { label: 'top1465', puzzles: file(TOP), command: 'steps', work: 'steps' },
  { label: "Inkala's puzzle", puzzles: file(INKALA), command: 'steps', work: 'steps' },
  { label: '25x25 test 5', puzzles: file(LARGE_TEST_5), command: 'steps' },
  { label: 'Killer Extreme test 7', puzzles: file(KILLER_TEST_7), command: 'steps' },
]

const SLOW_SEARCH: readonly Batch[] = [
  {
    label: "Mathemagic's Killers",
    puzzles: file('killer/mathemagic-hardest.short.txt'),
    targets: { release: 3 },
    ...KILLER_SEARCH,
  },
  {
    label: 'hardest pencil marks',
    puzzles: file(
      'formats/sukaku/hard-pencilmarks.txt',
      'formats/sukaku/tdillon-minisat_bt_020-029k.first20.txt',
    ),
    command: 'solve',
    targets: { release: 3 },
  },
]

/** `run` checks the answers once the clock has stopped, and gives the seconds. */
type Program = readonly [name: string, run: () => number]

/** Ours comes first. A peer that searches must print the solutions that it found. */
function programsOn(
  puzzles: readonly Puzzle[],
  batch: Batch,
  { peers, release }: Settings,
): Program[] {
  const { command, work, times = 1 } = batch
  const lines = work
    ? bareLinesOf(puzzles)
    : puzzles.map((puzzle) => WRITERS.jsonl.write(puzzle)).join('')
  const input = lines.repeat(times)
  let solutions: string[] = []
  const args = [command, '-', '--json', '--jobs=1']
  const ours = (cli: string) => (): number => {
    const { seconds, result } = timed(1, () => runCommand(args, input, cli))
    // One of the 25x25s has several solutions.
    const solved = result.match(/"solutions":1|"status":"(solved|many-solutions)"/g)?.length
    demand(solved === puzzles.length * times, `${cli} solved only ${solved ?? 0}`)
    const grids = [...result.matchAll(/"solution":\[(.*?)]/g)].slice(0, puzzles.length)
    solutions = grids.map(([, digits]) => digits.replaceAll(',', ''))
    return seconds
  }
  const theirs = (peer: Peer) => (): number => {
    const { seconds, result } = timed(1, () => outputOf(peer, input))
    demandSolutions(peer.name, result, solutions)
    return seconds
  }
  return [
    ['ours', ours(CLI)],
    ...(release ? [['release', ours(release)] as const] : []),
    ...peers.filter((peer) => peer.work === work).map((peer): Program => [peer.name, theirs(peer)]),
  ]
}

/** The programs take turns, so that a drifting machine favours none. */
function* measured(batch: Batch, settings: Settings): Generator<string> {
  const { label, command, times = 1, targets } = batch
  const puzzles = sample(batch.puzzles(), settings.sample)
  const programs = programsOn(puzzles, batch, settings)
  const runs = programs.map((): number[] => [])
  for (let turn = 0; turn < settings.repeats; turn++)
    programs.forEach(([, run], index) => runs[index].push(run()))
  const [ours, ...others] = runs.map(median)
  yield line(`${command}, ${label} (${puzzles.length * times})`, `${figure(ours)} s`)
  for (const [index, seconds] of others.entries()) {
    const [name] = programs[index + 1]
    yield line(`  ${name}`, `${figure(seconds)} s`, ...atLeast(seconds / ours, targets?.[name]))
  }
}

const sectionOf = (batches: readonly Batch[]): Section =>
  function* (settings) {
    for (const batch of batches) yield* measured(batch, settings)
  }

export const wholeSearch: Section = sectionOf(SEARCH)
export const wholeLogic: Section = sectionOf(LOGIC)
export const slowSearch: Section = sectionOf(SLOW_SEARCH)
export const largeSteps: Section = sectionOf([
  { label: '25x25s', puzzles: largeGrids, command: 'steps', targets: { release: 3 } },
])
export const killerSteps: Section = sectionOf([
  { label: "tarek's Killers", puzzles: file(TAREK), command: 'steps', targets: { release: 4 } },
])
