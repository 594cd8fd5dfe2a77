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

/**
 * No givens, and one solution. Each of `tries` random candidates joins the solution's own unless it
 * would allow a second, so more tries make it harder. With them all it is very hard even at 6x6.
 */
export function crowdedMarks(box: BoxShape, seed: number, tries = Infinity): Sample {
  const solution = randomSolution(box, seed)
  const candidates = solution.map((digit) => [digit])
  const puzzle = { ...emptyPuzzle(box), candidates }
  const { size } = puzzle
  for (const id of shuffled(range(size ** 3), seeded(seed)).slice(0, tries)) {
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
  `34567    134568   357      167      1345     2378     123568   1235678
   136      13458    13678    2        13567    458      13568    178
   3458     13578    234      578      25       1367     16       1567
   1567     13567    123      17       358      137      23578    4
   2578     12467    458      4568     124      12357    12357    12367
   247      23467    156      35       167      1268     2456     25678
   134568   23568    467      34568    3567     1245678  1278     236
   236      1238     14578    134678   134568   246      14568    12357`,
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
