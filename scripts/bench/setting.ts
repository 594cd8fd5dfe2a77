import { Random } from '../../src-shared/generate/random'
import { range } from '../../src-shared/model/geometry'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import { BOTH_DIAGONALS } from '../../src-shared/model/rules/diagonal'
import type { Cell } from '../../src-shared/model/vocabulary'
import { search } from '../../src-shared/search/search'
import { withGiven } from '../../src-shared/setting/clues'
import { fillPattern } from '../../src-shared/setting/fill'
import { minimise } from '../../src-shared/setting/minimise'
import { asymmetryOf, withPartners } from '../../src-shared/setting/partners'
import { survey } from '../../src-shared/setting/survey'
import { randomVariant, type VariantKind } from '../../src-shared/testing/variants'
import { sample } from '../corpus/check'
import { corpusPuzzles } from '../corpus/puzzles'
import { demand, figure, line, median, type Settings } from './measure'

const MOST_PUZZLES = 30
/** Work that is not over by then, in CPU time, counts as a failure. */
const LONGEST_MS = 10_000

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000

const givenCells = ({ givens }: Puzzle): Cell[] => range(givens.length).filter((c) => givens[c])

/** Runs a piece of work on each puzzle, and reports how many came out well and how long those took. */
function measure<Result>(
  label: string,
  puzzles: readonly Puzzle[],
  start: (puzzle: Puzzle) => Generator<unknown, Result>,
  isGood: (result: Result, puzzle: Puzzle) => boolean,
): string {
  const times = puzzles.flatMap((puzzle) => {
    const started = cpuMs()
    const work = start(puzzle)
    for (let turn = 1; turn % 16 > 0 || cpuMs() - started < LONGEST_MS; turn++) {
      const step = work.next()
      if (!step.done) continue
      const spent = cpuMs() - started
      return spent < LONGEST_MS && isGood(step.value, puzzle) ? [spent] : []
    }
    return []
  })
  const spread = [`median ${figure(median(times))} ms`, `most ${figure(Math.max(...times))} ms`]
  return line(label, `${times.length} of ${puzzles.length}`, ...(times.length > 0 ? spread : []))
}

/** A fifth of the givens gone, or of a Killer's cages. */
function thinned(puzzle: Puzzle): Puzzle {
  const isGoing = (_: unknown, i: number): boolean => i % 5 === 0
  const cages = puzzle.cages?.filter((cage, i) => !isGoing(cage, i))
  return { ...withGiven(puzzle, givenCells(puzzle).filter(isGoing), 0), cages }
}

/** Cells drawn at random with their partners under a half turn. Some such patterns have no filling. */
function randomPattern(count: number, seed: number): Puzzle {
  const half = new Random(seed).shuffled(range(40)).slice(0, count / 2)
  return withGiven(emptyPuzzle([3, 3]), withPartners(9, 'half-turn', half), 1)
}

const surveyed = (label: string, puzzles: readonly Puzzle[]): string =>
  measure(
    label,
    puzzles,
    (puzzle) => survey({ puzzle, limit: 10_000, wantsCandidates: true, wantsSpare: true }),
    ({ count }) => count.found > 0,
  )

const minimised = (label: string, puzzles: readonly Puzzle[]): string =>
  measure(
    label,
    puzzles,
    (puzzle) => minimise({ puzzle, symmetry: 'none', seed: 1 }),
    (result) => result?.undecided.length === 0,
  )

const filled = (label: string, puzzles: readonly Puzzle[]): string =>
  measure(
    label,
    puzzles,
    (puzzle) => fillPattern({ puzzle, cells: givenCells(puzzle), seed: 1 }),
    (outcome, puzzle) => {
      if (outcome.kind !== 'filled') return false
      demand(search(outcome.puzzle).count === 1, 'a filling has not one solution')
      demand(givenCells(outcome.puzzle).join() === givenCells(puzzle).join(), 'the pattern changed')
      return true
    },
  )

/** The setter's tools, on corpus puzzles and on the patterns of their givens. */
export function* setting(settings: Settings): Generator<string> {
  const most = Math.min(settings.sample, MOST_PUZZLES)
  const few = Math.ceil(most / 6)
  const from = (file: string, count: number, test?: (each: Puzzle) => boolean): Puzzle[] =>
    sample(corpusPuzzles(file).filter(test ?? Boolean), count)
  const made = (kind: VariantKind): Puzzle[] =>
    range(2 * few).map((seed) => randomVariant(kind, seed).puzzle)
  const isSymmetric = (puzzle: Puzzle): boolean =>
    asymmetryOf(puzzle, 'half-turn').gaps.length === 0 && givenCells(puzzle).length <= 28
  const sets: Record<string, Puzzle[]> = {
    top1465: from('classic/top1465.txt', most, (puzzle) => givenCells(puzzle).length >= 20),
    X: made({ size: 9, rules: BOTH_DIAGONALS }),
    jigsaw: made({ size: 9, isJigsaw: true }),
    Windoku: made({ size: 9, rules: [{ kind: 'windoku' }] }),
    'part Killer': made({ size: 9, isKiller: true }),
    '16x16': from('sizes/16x16-lines.txt', few),
  }
  const killers = from('killer/janko.jsonl', 2 * few, ({ size }) => size === 9)

  for (const [name, puzzles] of Object.entries({ ...sets, Killer: killers })) {
    yield surveyed(`survey ${name}`, puzzles)
    yield surveyed(`survey ${name}, a fifth gone`, puzzles.map(thinned))
    yield minimised(`minimise ${name}`, puzzles)
  }
  yield surveyed('survey an empty 25x25', [emptyPuzzle([5, 5])])
  const patterns = {
    'symmetric, 28 cells or fewer': from(
      'rated/exchange-bank-diabolical.every4.txt',
      most,
      isSymmetric,
    ),
    ...sets,
    'random symmetric, 24 cells': range(2 * few).map((seed) => randomPattern(24, seed)),
    '25x25, 300 cells': from('sizes/25x25-300-clues.txt', few),
    '17 cells': from('classic/17clue-49158.txt', few),
  }
  for (const [name, puzzles] of Object.entries(patterns)) yield filled(`fill ${name}`, puzzles)
}
