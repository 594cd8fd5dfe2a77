// ERGO_SET=tridagon npm run corpus -- logic   runs one set.
import { collect, pathOf } from '../../../src-shared/analysis/path'
import { explain } from '../../../src-shared/explain/explain'
import { TEACHING_LADDER } from '../../../src-shared/logic/ladders/teaching'
import { Position } from '../../../src-shared/model/position'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { Step } from '../../../src-shared/model/step'
import type { TechniqueId } from '../../../src-shared/model/technique'
import type { Digit, Fault } from '../../../src-shared/model/vocabulary'
import { search } from '../../../src-shared/search/search'
import { puzzleOf } from '../../../src-shared/testing/puzzles'
import { codinGameInputs, corpusFiles, sample, type Check, type Finding } from '../check'
import { corpusPuzzles } from '../puzzles'
import { isFalse } from '../runs'

interface PuzzleSet {
  readonly name: string
  readonly puzzles: () => Puzzle[]
  /** How many a quick run takes. */
  readonly quick: number
  readonly only?: readonly TechniqueId[]
  readonly expected?: 'many-solutions'
}

const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..'

const classic = (name: string): Puzzle[] => corpusPuzzles(`classic/${name}.txt`)

const codinGame = (): Puzzle[] =>
  ['mini-sudoku-solver', 'sudoku-solver', '16x16-sudoku', '25x25-sudoku']
    .flatMap(codinGameInputs)
    .flatMap(readWhole)

const sizes = (): Puzzle[] => corpusFiles('sizes', /\.(txt|tsv|jsonl)$/).flatMap(readWhole)

/** A file that gives no puzzle would shrink its set unnoticed. */
function readWhole(file: string): Puzzle[] {
  const puzzles = corpusPuzzles(file)
  if (puzzles.length === 0) throw new Error(`No puzzle could be read from ${file}.`)
  return puzzles
}

const hasOneSolution = (puzzle: Puzzle): boolean => search(puzzle).count === 1

const sizesWhere = (isWanted: (size: number) => boolean): Puzzle[] =>
  sizes().filter((puzzle) => isWanted(puzzle.size) && hasOneSolution(puzzle))

const SETS: readonly PuzzleSet[] = [
  { name: 'inkala', puzzles: () => [puzzleOf(INKALA)], quick: 1 },
  { name: 'top1465', puzzles: () => classic('top1465'), quick: 60 },
  { name: '17-clue', puzzles: () => classic('17clue-49158'), quick: 400 },
  { name: 'forum-hardest-1106', puzzles: () => classic('forum-hardest-1106'), quick: 3 },
  {
    name: '11-plus',
    puzzles: () => sample(classic('forum-hardest-1905-11plus.every10'), 200),
    quick: 3,
  },
  { name: 'tridagon', puzzles: () => classic('tridagon'), quick: 3 },
  { name: 'codingame', puzzles: codinGame, quick: Infinity },
  { name: 'sizes-to-16', puzzles: () => sizesWhere((size) => size <= 16), quick: 80 },
  {
    name: 'hard-16x16',
    puzzles: () => corpusFiles('sizes', /^(Tarek|Metcalf)/).flatMap(readWhole),
    quick: Infinity,
  },
  { name: 'sizes-above-16', puzzles: () => sizesWhere((size) => size > 16), quick: 1 },
  {
    name: 'no-uniqueness',
    puzzles: () => sample(classic('top1465'), 200),
    quick: 30,
    only: TEACHING_LADDER.filter(({ family }) => family !== 'uniqueness').map(({ id }) => id),
  },
  {
    name: 'many-solutions',
    puzzles: () => classic('serg-multi-solution.first500'),
    quick: 30,
    expected: 'many-solutions',
  },
]

export const logic: Check = function* ({ full }) {
  const chosen = process.env.ERGO_SET
  const sets = SETS.filter(({ name }) => !chosen || name === chosen)
  if (sets.length === 0) {
    const detail = `there is no set "${chosen}". The sets are ${SETS.map(({ name }) => name).join(', ')}`
    yield { name: 'ERGO_SET', passed: false, detail }
  }
  for (const set of sets) yield run(set, full)
}

function run(set: PuzzleSet, full: boolean): Finding {
  const all = set.puzzles()
  const chosen = sample([...all.entries()], full ? Infinity : set.quick)
  const faults: string[] = []
  const tally = { steps: 0, nets: 0, longest: 0 }
  for (const [index, puzzle] of chosen) {
    try {
      const { steps, ...outcome } = collect(pathOf(puzzle, set.only))
      const { solutions } = search(puzzle)
      wordEveryStep(puzzle, steps)
      const fault =
        outcome.status === (set.expected ?? 'solved')
          ? pathFault(set, steps, outcome.grid, solutions)
          : `it ended ${outcome.status}`
      if (fault) faults.push(`puzzle ${index + 1}: ${fault}`)
      tally.steps += steps.length
      tally.nets += steps.filter(({ cases }) => cases).length
      for (const step of steps) tally.longest = Math.max(tally.longest, linesIn(step))
    } catch (error) {
      faults.push(`puzzle ${index + 1}: ${String(error)}`)
    }
  }
  const figures = [
    `${chosen.length - faults.length} of ${chosen.length} ${set.expected ? 'stop with many-solutions' : 'solved'}`,
    ...(chosen.length < all.length ? [`a sample of ${all.length}`] : []),
    `${tally.steps} steps, ${tally.nets} nets, the longest of ${tally.longest} lines`,
  ]
  return {
    name: set.name,
    passed: chosen.length > 0 && faults.length === 0,
    detail: [...figures, ...faults.slice(0, 5)].join('; '),
  }
}

function pathFault(
  { only, expected }: PuzzleSet,
  steps: readonly Step[],
  grid: readonly Digit[],
  solutions: readonly (readonly Digit[])[],
): Fault {
  if (!expected && grid.join() !== solutions[0].join()) return 'search finds another grid'
  const wrong = steps.find((step) => solutions.some((solution) => isFalse(step, solution)))
  if (wrong) return `${wrong.technique} loses a solution`
  const barred = steps.find(
    ({ assumesUnique, cases }) => ((only || expected) && assumesUnique) || (expected && cases),
  )
  return barred && `${barred.technique} should not be in use`
}

/** An explainer that throws fails the puzzle. */
function wordEveryStep(puzzle: Puzzle, steps: readonly Step[]): void {
  const position = Position.of(puzzle)
  for (const step of steps) {
    explain(step, position).argument?.()
    position.apply(step)
  }
}

/** A net's assumptions and inferences, at every depth. */
const linesIn = ({ cases = [] }: Step): number =>
  cases.flatMap(({ steps }) => steps).reduce((sum, step) => sum + 1 + linesIn(step), cases.length)
