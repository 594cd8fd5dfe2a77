import { wholePath } from '../../../src-shared/analysis/paths'
import { explain } from '../../../src-shared/explain/explain'
import { boundBy } from '../../../src-shared/logic/paths/bound'
import { inferencesIn, innerSteps, isKeyStep, type PathKind } from '../../../src-shared/model/path'
import { Position } from '../../../src-shared/model/position'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { Step } from '../../../src-shared/model/step'
import type { TechniqueId } from '../../../src-shared/model/technique'
import { findConflicts } from '../../../src-shared/rules/conflicts'
import { search } from '../../../src-shared/search/search'
import { disguised } from '../../../src-shared/testing/disguise'
import { puzzleOf } from '../../../src-shared/testing/puzzles'
import { spareSteps } from '../../../src-shared/testing/spare'
import { type Check, corpusText, type Finding, sample } from '../check'
import { corpusPuzzles } from '../puzzles'
import { total } from '../runs'

/** A path's key steps, once every step has been checked and worded, and they are seen to solve the puzzle. */
function keyStepsOf(kind: PathKind, puzzle: Puzzle): Step[] {
  const { status, grid, steps } = wholePath(kind, puzzle)
  if (status !== 'solved' || findConflicts({ ...puzzle, values: grid }).length > 0) {
    throw new Error(`The ${kind} path does not solve ${puzzle.givens.join('')}.`)
  }
  const position = Position.of(puzzle)
  for (const step of steps) {
    explain(step, position)
    position.apply(step)
  }
  return steps.filter(isKeyStep)
}

const GRID = /[.\d]{81}/

/** The first grid on each line of a file that has one. */
const gridsIn = (file: string, name = ''): Puzzle[] =>
  corpusText(file)
    .split('\n')
    .filter((line) => !line.startsWith('#') && line.includes(name))
    .flatMap((line) => GRID.exec(line)?.map((grid) => puzzleOf(grid.replaceAll('0', '.'))) ?? [])

export const everyTwentyFifth = (): Puzzle[] =>
  corpusPuzzles('classic/top1465.txt').filter((_, i) => i % 25 === 24)

const inferences = (paths: readonly Step[][]): number => total(paths.flat().map(inferencesIn))

function* onTop1465(): Generator<Finding> {
  const puzzles = everyTwentyFifth()
  const needed = puzzles.map((puzzle) => keyStepsOf('needed', puzzle))
  const spare = (test: 'words' | 'truths'): number =>
    total(puzzles.map((puzzle, i) => spareSteps(puzzle, needed[i], test).length))
  const spareCount = spare('words')
  yield {
    name: 'needed, every 25th of top1465',
    passed: spareCount === 0,
    detail: `${needed.flat().length} key steps and ${inferences(needed)} inferences; ${spareCount} spare, and ${spare('truths')} if later steps need not keep their words`,
  }
  const short = puzzles.map((puzzle) => keyStepsOf('short', puzzle))
  const tooHard = puzzles.filter(
    (puzzle, i) => !short[i].every(boundBy(wholePath('every', puzzle).steps)),
  ).length
  yield {
    name: 'short, the same',
    passed: short.flat().length <= 280 && inferences(short) <= 2000 && tooHard === 0,
    detail: `${short.flat().length} key steps and ${inferences(short)} inferences; ${tooHard} paths too hard`,
  }
}

const HARDEST = [
  'rated/eleven-hardest.every10.txt',
  'classic/forum-hardest-1106.txt',
  'exotic/tridagon.jsonl',
]

function onHardest(file: string): Finding {
  const paths = sample(gridsIn(file), 100).map((puzzle) => keyStepsOf('needed', puzzle))
  const flat = paths.filter((path) => !path.flatMap(innerSteps).some(({ cases }) => cases)).length
  const average = inferences(paths) / paths.length
  return {
    name: `needed, ${file}`,
    passed: paths.length === 100 && flat >= 75 && average <= 170,
    detail: `${flat} of ${paths.length} with no nested net; ${average.toFixed(0)} inferences on average`,
  }
}

const EXOCETS = ['junior-exocet', 'senior-exocet', 'double-exocet', 'exocet']

const NAMED: readonly (readonly [name: string, file: string, shows: readonly TechniqueId[]])[] = [
  ['Easter Monster', 'exotic/sk-loop-named.jsonl', ['sk-loop', 'msls']],
  ['Golden_Nugget', 'rated/HardestDatabase110626.txt', EXOCETS],
  ['Platinum_Blonde', 'rated/HardestDatabase110626.txt', EXOCETS],
  ['Loki', 'exotic/tridagon-published.jsonl', ['tridagon']],
]

function onNamed([name, file, shows]: (typeof NAMED)[number]): Finding {
  const [puzzle] = gridsIn(file, name)
  const paths = [puzzle, disguised(puzzle, 1), disguised(puzzle, 2)].map((each) =>
    keyStepsOf('needed', each),
  )
  const shown = paths.map(
    (path) => path.find(({ technique }) => shows.includes(technique))?.technique,
  )
  return {
    name: `needed, ${name}, plain and in two disguises`,
    passed: !shown.includes(undefined),
    detail: paths
      .map((path, i) => `${shown[i] ?? 'no pattern'} in ${path.length} key steps`)
      .join('; '),
  }
}

/** Other sizes and rules, where only soundness and the bound on difficulty are asked. */
function onOthers(file: string, count: number): Finding {
  const puzzles = sample(
    corpusPuzzles(file).filter((puzzle) => search(puzzle).count === 1),
    count,
  )
  const [needed, short] = (['needed', 'short'] as const).map((kind) =>
    puzzles.map((puzzle) => keyStepsOf(kind, puzzle)),
  )
  const every = puzzles.map((puzzle) => wholePath('every', puzzle).steps)
  const tooHard = short.filter((path, i) => !path.every(boundBy(every[i]))).length
  return {
    name: file,
    passed: puzzles.length > 0 && tooHard === 0,
    detail: `${puzzles.length} solved by each path, in ${every.flat().filter(isKeyStep).length}, ${needed.flat().length} and ${short.flat().length} key steps; ${tooHard} short paths too hard`,
  }
}

export const paths: Check = function* ({ full }) {
  yield* onTop1465()
  yield onOthers('killer/janko.jsonl', full ? Infinity : 6)
  yield onOthers('killer/assassins.ps.txt', Infinity)
  yield onOthers('sizes/Metcalf-16x16-W4.txt', Infinity)
  for (const file of HARDEST) yield onHardest(file)
  for (const named of NAMED) yield onNamed(named)
}
