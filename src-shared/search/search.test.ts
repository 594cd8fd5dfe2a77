import { describe, expect, test } from 'vitest'
import { generate } from '../generate/generate'
import { type BoxShape, range } from '../model/geometry'
import { classicLayout, geometryOf, layoutOf } from '../model/layout'
import { emptyPuzzle, filledDigits, type Puzzle } from '../model/puzzle'
import type { Cage } from '../model/rules/cage'
import { findConflicts } from '../rules/conflicts'
import { BOXES, randomPuzzle, randomSolution, seeded, shuffled } from '../testing/puzzles'
import { Backtracker } from './backtracker'
import { BandSearch } from './bands'
import { isPlainKiller, killerBands } from './killer-bands'
import { CdclSolver } from './learning/cdcl-solver'
import { reduceByMatching } from './matching'
import { reduced, search, searchWithin, startingMasks } from './search'
import { Tally } from './tally'

/** Tries every digit in every cell, in order, and shares nothing with the search. */
function bruteCount(puzzle: Puzzle, limit: number): number {
  const { peers } = geometryOf(puzzle)
  const filled = filledDigits(puzzle)
  const grid = filled.map(() => 0)
  const cageHolds = ({ cells, sum }: Cage): boolean => {
    const digits = cells.map((cell) => grid[cell]).filter(Boolean)
    if (new Set(digits).size < digits.length) return false
    return (
      sum === undefined || digits.length < cells.length || digits.reduce((a, b) => a + b) === sum
    )
  }
  const countFrom = (cell: number, left: number): number => {
    if (cell === grid.length) return 1
    const open = puzzle.candidates?.[cell] ?? range(puzzle.size).map((d) => d + 1)
    const cage = puzzle.cages?.find(({ cells }) => cells.includes(cell))
    let count = 0
    for (const digit of filled[cell] ? [filled[cell]] : open) {
      if (count >= left || peers[cell].some((p) => (grid[p] || filled[p]) === digit)) continue
      grid[cell] = digit
      if (!cage || cageHolds(cage)) count += countFrom(cell + 1, left - count)
      grid[cell] = 0
    }
    return count
  }
  return countFrom(0, limit)
}

/** Some givens, entered digits, marks and cages round a solution, now and then a little wrong. */
function mixedPuzzle(box: BoxShape, seed: number, filledShare: number): Puzzle {
  const random = seeded(seed)
  const solution = randomSolution(box, seed)
  const { size, peers } = classicLayout(box).geometry
  const filled = solution.map((digit) => (random(100) < filledShare ? digit : 0))
  if (random(8) === 0) filled[random(filled.length)] = random(size) + 1
  const givens = filled.map((digit) => (random(4) ? digit : 0))
  const values = filled.map((digit, cell) => (givens[cell] ? 0 : digit))
  const marks = solution.map((digit) =>
    range(size + 1).filter((d) => d === digit || (d && random(4))),
  )
  const free = new Set(shuffled(range(solution.length), random))
  const cages: Cage[] = []
  for (const first of seed % 4 ? free : []) {
    const cells: number[] = []
    const near = peers[first].filter((p) => Math.abs((p % size) - (first % size)) < 3)
    for (const cell of [first, ...shuffled(near, random).slice(0, 2 + random(2 * size))]) {
      if (cells.every((c) => solution[c] !== solution[cell]) && free.delete(cell)) cells.push(cell)
    }
    const sum = cells.reduce((total, cell) => total + solution[cell], random(40) ? 0 : 1)
    if (random(6)) cages.push(random(8) ? { sum, cells } : { cells })
  }
  return { size, box, givens, values, cages, candidates: random(3) ? undefined : marks }
}

/** The count by one searcher alone, in turns so short that it is stopped and resumed often. */
function countBy(kind: 'backtracking' | 'learning', puzzle: Puzzle, limit: number): number {
  const grid = reduced(layoutOf(puzzle), startingMasks(puzzle))
  if (!grid || (kind === 'learning' && !reduceByMatching(grid))) return 0
  const tally = new Tally(limit)
  const searcher =
    kind === 'learning'
      ? new CdclSolver(grid.layout, grid.masks, grid.propagators, tally)
      : new Backtracker(grid, tally)
  while (!searcher.advance({ left: 100 }));
  return tally.count
}

describe('search', () => {
  test.each([
    { box: [2, 2], puzzles: 200, filledShare: 10 },
    { box: [2, 3], puzzles: 100, filledShare: 25 },
    { box: [3, 2], puzzles: 50, filledShare: 25 },
    { box: [3, 3], puzzles: 40, filledShare: 42 },
  ] as const)('counts as brute force does, with boxes of $box', ({ box, puzzles, filledShare }) => {
    const verdicts = new Set<number>()
    for (const seed of range(puzzles)) {
      const puzzle = mixedPuzzle(box, seed, filledShare)
      const { count, solutions } = search(puzzle, 50)
      expect(count, `seed ${seed}`).toBe(bruteCount(puzzle, 50))
      expect(countBy('learning', puzzle, 50), `seed ${seed}`).toBe(count)
      expect(new Set(solutions.map(String)).size).toBe(Math.min(count, 2))
      for (const values of solutions) expect(findConflicts({ ...puzzle, values })).toEqual([])
      verdicts.add(Math.min(count, 2))
    }
    expect(verdicts.size).toBe(3)
  })

  test('counts the 288 grids of size 4', () => {
    expect(search(emptyPuzzle([2, 2]), Infinity).count).toBe(288)
  })

  test.each(BOXES.map((box) => ({ box })))(
    'finds the one solution, with boxes of $box',
    ({ box }) => {
      const { puzzle, solution } = randomPuzzle(box, 1)
      expect(search(puzzle)).toEqual({ count: 1, solutions: [solution] })
    },
  )

  test('learning loses no solution when it forgets lessons', () => {
    const puzzle = { ...emptyPuzzle([2, 3]), givens: randomSolution([2, 3], 1).fill(0, 8) }
    const count = bruteCount(puzzle, Infinity)
    expect(count).toBeGreaterThan(2500)
    expect(countBy('learning', puzzle, Infinity)).toBe(count)
  })

  test('learning agrees with backtracking on Killers that take thought', () => {
    for (const seed of range(6)) {
      const puzzle = generate({ box: [3, 3], seed, killer: true })
      const loose = { ...emptyPuzzle([3, 3]), cages: puzzle?.cages?.slice(5) }
      expect(countBy('learning', loose, 60)).toBe(countBy('backtracking', loose, 60))
    }
  })

  test('the tuned search counts as Algorithm X does', () => {
    const verdicts = new Set<number>()
    for (const seed of range(600)) {
      const puzzle = { ...mixedPuzzle([3, 3], seed, 25 + (seed % 25)), cages: undefined }
      const bands = new BandSearch(startingMasks(puzzle), new Tally(40))
      expect(bands.advance({ left: Infinity })).toBe(true)
      const { count, solutions } = bands.tally
      expect(count, `seed ${seed}`).toBe(countBy('backtracking', puzzle, 40))
      for (const values of solutions) expect(findConflicts({ ...puzzle, values })).toEqual([])
      verdicts.add(Math.min(count, 2))
    }
    expect(verdicts.size).toBe(3)
  })

  test('the tuned search counts as Algorithm X does from pencil marks alone', () => {
    const verdicts = new Set<number>()
    for (const seed of range(300)) {
      const random = seeded(seed)
      const candidates = randomSolution([3, 3], seed).map((digit) =>
        range(10).filter((d) => (d === digit ? random(150) : d && random(100) < 20 + (seed % 30))),
      )
      const puzzle = { ...emptyPuzzle([3, 3]), candidates }
      const { count } = search(puzzle, 40)
      expect(count, `seed ${seed}`).toBe(countBy('backtracking', puzzle, 40))
      verdicts.add(Math.min(count, 2))
    }
    expect(verdicts.size).toBe(3)
  })

  test('the tuned search counts a Killer as Algorithm X does', () => {
    const verdicts = new Set<number>()
    const mixed = range(200).map((seed) => mixedPuzzle([3, 3], seed, 5 + (seed % 30)))
    const made = range(6).map((seed) => generate({ box: [3, 3], seed, killer: true })!)
    const loose = made.map((each) => ({ ...each, cages: each.cages?.slice(4) }))
    for (const [i, each] of [...mixed, ...made, ...loose].entries()) {
      const puzzle = { ...each, cages: each.cages?.filter(({ sum }) => sum) }
      const [layout, masks] = [layoutOf(puzzle), startingMasks(puzzle)]
      if (!isPlainKiller(layout)) continue
      const bands = killerBands(layout, masks, new Tally(40))
      while (!bands.advance({ left: 500 }));
      const { count, solutions } = bands.tally
      expect(count, `puzzle ${i}`).toBe(countBy('backtracking', puzzle, 40))
      for (const values of solutions) expect(findConflicts({ ...puzzle, values })).toEqual([])
      verdicts.add(Math.min(count, 2))
    }
    expect(verdicts.size).toBe(3)
  })

  test('tuned searches that take turns do not disturb each other', () => {
    const puzzles = [1, 2, 3].map((seed) => ({
      ...emptyPuzzle([3, 3]),
      givens: randomSolution([3, 3], seed).fill(0, 48),
    }))
    const searches = puzzles.map((each) => new BandSearch(startingMasks(each), new Tally(Infinity)))
    for (let open = searches; open.length > 0;)
      open = open.filter((each) => !each.advance({ left: 50 }))
    const counts = puzzles.map((each) => countBy('backtracking', each, Infinity))
    expect(Math.min(...counts)).toBeGreaterThan(100)
    expect(searches.map(({ tally }) => tally.count)).toEqual(counts)
  })

  test('says nothing once its budget is spent', () => {
    const puzzle = emptyPuzzle([4, 4])
    expect(searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, { left: 50 })).toBeUndefined()
  })
})

describe('sparse grids', () => {
  const withGivens = (box: BoxShape, given: (row: number, column: number) => number): Puzzle => {
    const { size, givens } = emptyPuzzle(box)
    return {
      size,
      box,
      givens: givens.map((_, cell) => given(Math.floor(cell / size), cell % size)),
    }
  }
  const withMarks = (has: (row: number, column: number, digit: number) => boolean): Puzzle => ({
    ...emptyPuzzle([5, 5]),
    candidates: range(625).map((cell) =>
      range(26).filter((digit) => digit > 0 && has(Math.floor(cell / 25), cell % 25, digit)),
    ),
  })
  /** 1 to 6 are shut out of all but five cells of the last box. */
  const crowded = (row: number, column: number): number => {
    if (row < 21 || column >= 20 || column % 5 > 2) return 0
    const band = (row - 21 + Math.floor(column / 5)) % 4
    return band < 2 ? 3 * band + (column % 5) + 1 : 0
  }

  test.each<[string, Puzzle, number]>([
    ['an empty 25x25', emptyPuzzle([5, 5]), 2],
    ['an empty 22x22', emptyPuzzle([2, 11]), 2],
    [
      'six digits for five cells of a 9x9',
      {
        ...emptyPuzzle([3, 3]),
        candidates: range(81).map((cell) => (cell > 76 ? [7, 8, 9] : range(9).map((d) => d + 1))),
      },
      0,
    ],
    ['six digits for five cells', withGivens([5, 5], crowded), 0],
    ['13 cells for 12 digits', withMarks((row, column, d) => row < 24 || column < 12 || d > 13), 0],
    [
      '13 rows for 12 columns',
      withMarks((row, column, d) => d < 25 || (row % 2) + (column % 2) > 0),
      0,
    ],
    [
      'one cage in a 25x25',
      { ...emptyPuzzle([5, 5]), cages: [{ sum: 200, cells: range(12).map((i) => 600 + i) }] },
      2,
    ],
  ])('%s', (_, puzzle, count) => {
    expect(findConflicts(puzzle)).toEqual([])
    expect(searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, { left: 5e6 })?.count).toBe(
      count,
    )
  })
})
