import { checked } from '../analysis/path'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { solveByLogic } from '../logic/solve'
import type { Ladder } from '../logic/technique'
import { netTechniques } from '../logic/techniques/nets'
import { type BoxShape, range } from '../model/geometry'
import { Position } from '../model/position'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import { search } from '../search/search'
import { randomSolution, type Sample, seeded, shuffled } from './puzzles'

export const SINGLES_AND_NETS: Ladder = TEACHING_LADDER.filter(
  ({ family }) => family === 'singles' || family === 'nets',
)

/** Nets are sound however many solutions there are, and samples with several are richer in them. */
export const NETS_ANYWHERE: Ladder = netTechniques.map((each) => ({ ...each, requires: [] }))

/** No givens, and as many pencil marks as one solution allows: very hard even at 6x6. */
export function crowdedMarks(box: BoxShape, seed: number): Sample {
  const solution = randomSolution(box, seed)
  const candidates = solution.map((digit) => [digit])
  const puzzle = { ...emptyPuzzle(box), candidates }
  const { size } = puzzle
  for (const id of shuffled(range(size ** 3), seeded(seed))) {
    const marks = candidates[Math.floor(id / size)]
    if (marks.includes((id % size) + 1)) continue
    marks.push((id % size) + 1)
    if (search(puzzle).count > 1) marks.pop()
  }
  return { puzzle, solution }
}

/** Pencil marks from one word a cell, row by row, up to 9x9. */
export function marksOf(box: BoxShape, words: string): Puzzle {
  const candidates = words
    .trim()
    .split(/\s+/)
    .map((word) => [...word].map(Number))
  return { ...emptyPuzzle(box), candidates }
}

/** One solution, and no net without another inside it removes anything once its singles are placed. */
export const NEEDS_NESTING: Puzzle = marksOf(
  [2, 4],
  `156     1478    3578    4678    14678   2       1346    14578
   12356   1567    12356   48      4567    58      356     147
   124678  1248    12678   3       246     46      24578   24568
   4568    4578    2568    4567    23478   1       478     3678
   678     236     45678   28      13      4578    2458    1346
   1234578 123678  24578   156     234568  478     48      2468
   1245678 136     124578  124678  25678   36      124567  24578
   12347   234567  123457  125678  45678   3458    12478   1247`,
)

/** Solves with singles and nets alone, as far as `most` nets: each with its position, and the grid. */
export function netsOnPath(
  puzzle: Puzzle,
  most = Infinity,
): { nets: [Step, Position][]; grid: number[] } {
  const position = Position.of(puzzle)
  const nets: [Step, Position][] = []
  for (const step of solveByLogic(position, SINGLES_AND_NETS, { unique: 'position' })) {
    if (step.cases) nets.push([checked(position, step), position.clone()])
    if (nets.length === most) break
  }
  return { nets, grid: [...position.digits] }
}

/** How many assumptions a step has in force at once. */
export const depthOf = ({ cases }: Step): number =>
  cases ? 1 + Math.max(0, ...cases.flatMap(({ steps }) => steps.map(depthOf))) : 0
