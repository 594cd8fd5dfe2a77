import { wholePath } from '../../src-shared/analysis/paths'
import { rate } from '../../src-shared/analysis/rate'
import { explain } from '../../src-shared/explain/explain'
import type { PathKind } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { search } from '../../src-shared/search/search'
import { sample } from '../corpus/check'
import { everyTwentyFifth } from '../corpus/checks/paths'
import { corpusPuzzles } from '../corpus/puzzles'
import { total } from '../corpus/runs'
import { HARDEST, INKALA, KILLER_TEST_7, LARGE_TEST_5, TOP } from './files'
import {
  atLeast,
  atMost,
  demand,
  figure,
  inQ,
  line,
  median,
  type Peer,
  type Section,
  type Settings,
  timed,
} from './measure'
import { runPeer } from './peers'

/** Seconds to find, check and word every step of a puzzle, which must end at its solution. */
function stepSeconds(puzzle: Puzzle, repeats: number, kind: PathKind = 'every'): number {
  const { seconds, result } = timed(repeats, () => {
    const position = Position.of(puzzle)
    for (const step of wholePath(kind, puzzle).steps) {
      explain(step, position)
      position.apply(step)
    }
    return position.digits.join()
  })
  demand(
    result === search(puzzle).solutions[0].join(),
    `the steps do not solve ${puzzle.givens.join('')}`,
  )
  return seconds
}

function rateSeconds(puzzle: Puzzle, repeats: number): number {
  const { seconds, result } = timed(repeats, () => rate(puzzle))
  demand(result.status === 'solved', `there is no rating for ${puzzle.givens.join('')}`)
  return seconds
}

interface Row {
  readonly label: string
  readonly file: string
  readonly work: Exclude<Peer['work'], 'search'>
  /** The most that the whole file may take, in Q. */
  readonly target: number
  /** By a peer's name, how many times its speed ours should be. Peers run only where this is set. */
  readonly beside?: Partial<Record<string, number>>
}

/** Times a file, or a sample of it scaled up. */
function* measured(
  { label, file, work, target, beside }: Row,
  settings: Settings,
): Generator<string> {
  const all = corpusPuzzles(file)
  const puzzles = sample(all, settings.sample)
  const scale = all.length / puzzles.length
  const secondsFor = work === 'rate' ? rateSeconds : stepSeconds
  const ours = puzzles.reduce((total, puzzle) => total + secondsFor(puzzle, settings.repeats), 0)
  yield inQ(
    settings,
    scale > 1 ? `${label}, scaled from ${puzzles.length}` : label,
    ours * scale,
    target,
  )
  for (const peer of settings.peers) {
    if (!beside || peer.work !== work) continue
    const { seconds } = runPeer(peer, puzzles, settings.repeats)
    yield line(
      `  ${peer.name}`,
      `${figure(seconds * scale)} s`,
      ...atLeast(seconds / ours, beside[peer.name]),
    )
  }
}

export const rating: Section = (settings) =>
  measured(
    { label: 'top1465', file: TOP, work: 'rate', target: 28, beside: { skfr: 1, explainer: 20 } },
    settings,
  )

const STEP_ROWS: readonly Omit<Row, 'work'>[] = [
  { label: 'top1465', file: TOP, target: 50, beside: { hodoku: 3 } },
  {
    label: "Inkala's puzzle",
    file: INKALA,
    target: 1.4,
    beside: { explainer: 30 },
  },
  { label: '25x25 test 5', file: LARGE_TEST_5, target: 3 },
  { label: 'Killer Extreme test 7', file: KILLER_TEST_7, target: 3 },
]

export const steps: Section = function* (settings) {
  for (const row of STEP_ROWS) yield* measured({ ...row, work: 'steps' }, settings)
}

export const hardestSteps: Section = function* (settings) {
  const puzzles = sample(corpusPuzzles(HARDEST), settings.sample)
  const times = puzzles.map((puzzle) => stepSeconds(puzzle, settings.repeats))
  yield inQ(settings, `forum-hardest-1106, median of ${times.length}`, median(times), 2)
  yield inQ(settings, `forum-hardest-1106, worst of ${times.length}`, Math.max(...times), 20)
}

export const paths: Section = function* ({ repeats, sample: count }) {
  for (const [label, file, target] of [
    ['top1465', TOP, 1.5],
    ['forum-hardest-1106', HARDEST, 1],
  ] as const) {
    // The two take turns, as the machine's speed wanders.
    const pairs = sample(corpusPuzzles(file), count).map((puzzle) => [
      stepSeconds(puzzle, repeats),
      stepSeconds(puzzle, repeats, 'needed'),
    ])
    const [every, needed] = [0, 1].map((i) => total(pairs.map((pair) => pair[i])))
    yield line(
      `needed, ${pairs.length} of ${label}`,
      `${figure(needed)} s`,
      `${figure(needed / every)} times every`,
      atMost(needed / every, target),
    )
  }
  const seconds = median(everyTwentyFifth().map((puzzle) => stepSeconds(puzzle, repeats, 'short')))
  yield line(
    'short, median of every 25th of top1465',
    `${figure(seconds)} s`,
    '',
    atMost(seconds, 2),
  )
}
