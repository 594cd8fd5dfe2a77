import { describe, expect, test } from 'vitest'
import { SYMMETRIES } from '../model/generation'
import { range } from '../model/geometry'
import { layoutOf } from '../model/layout'
import { digitBit } from '../model/mask'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Clue, Survey } from '../model/setting'
import type { Cell, Digit } from '../model/vocabulary'
import { search } from '../search/search'
import { randomPuzzle, randomSolution, seeded, shuffled } from '../testing/puzzles'
import { emptyVariant, randomVariant, type VariantKind } from '../testing/variants'
import { listClues, withGiven, withoutClue } from './clues'
import { countSolutions } from './count'
import { fillPattern } from './fill'
import { minimise } from './minimise'
import { asymmetryOf, partnerClues } from './partners'
import { survey } from './survey'

const KINDS: [string, VariantKind][] = [
  ['a 4x4', { size: 4 }],
  ['a 6x6', { size: 6 }],
  ['a 6x6 X', { size: 6, rules: BOTH_DIAGONALS }],
  ['a 5x5 jigsaw', { size: 5, isJigsaw: true }],
  ['a 5x5 with no boxes', { size: 5, rules: [{ kind: 'no-boxes' }] }],
  ['a 4x4 Windoku', { size: 4, rules: [{ kind: 'windoku' }] }],
  ['disjoint groups', { size: 4, rules: [{ kind: 'disjoint-groups' }] }],
  ['an extra house', { size: 6, scattered: 6 }],
  ['a short extra region', { size: 4, scattered: 3 }],
  ['a 4x4 Killer', { size: 4, isKiller: true }],
  ['a 5x5 Killer jigsaw', { size: 5, isJigsaw: true, isKiller: true }],
  ['a 6x6 Killer X', { size: 6, rules: BOTH_DIAGONALS, isKiller: true }],
]

const EVERYTHING = { wantsCandidates: true, wantsSpare: true }
const CLASSIC = emptyPuzzle([3, 3])

function run<Report, Result>(work: Generator<Report, Result>, onReport?: (each: Report) => void) {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    onReport?.(step.value)
  }
}

/** Tries every digit in every cell, in order, and shares nothing with the search. */
function allSolutions(puzzle: Puzzle): Digit[][] {
  const { peers } = layoutOf(puzzle)
  const { size, givens, candidates, cages = [] } = puzzle
  const grid = [...givens]
  const found: Digit[][] = []
  const addsUp = ({ sum, cells }: (typeof cages)[number]) =>
    !sum || cells.some((c) => !grid[c]) || cells.reduce((all, c) => all + grid[c], 0) === sum
  const fill = (cell: Cell): void => {
    if (cell === grid.length) return void found.push([...grid])
    const open = candidates?.[cell] ?? range(size).map((bit) => bit + 1)
    for (const digit of givens[cell] ? [givens[cell]] : open) {
      grid[cell] = digit
      if (peers[cell].every((peer) => grid[peer] !== digit) && cages.every(addsUp)) fill(cell + 1)
    }
    grid[cell] = givens[cell]
  }
  fill(0)
  return found
}

/** A part of a solution, now and then with pencil marks, or with one digit wrong. */
function someClues(kind: VariantKind, seed: number): Puzzle {
  const { puzzle, solution } = emptyVariant(kind, seed)
  const random = seeded(seed)
  const share = (kind.size > 4 ? 30 : 10) + random(25)
  const givens = solution.map((digit) => (random(100) < share ? digit : 0))
  if (seed % 5 === 0) givens[random(givens.length)] = 1 + random(kind.size)
  const marks = solution.map((own) =>
    range(kind.size + 1).filter((d) => d === own || (d && random(5))),
  )
  return { ...puzzle, givens, candidates: seed % 4 === 0 ? marks : undefined }
}

const names = (clues: readonly Clue[]) => clues.map(({ kind, cell }) => `${kind} ${cell}`).sort()

const cellsOf = ({ givens }: Puzzle) => range(givens.length).filter((cell) => givens[cell])

describe.each(KINDS)('%s, against brute force', (_, kind) => {
  const puzzles = range(8).map((seed) => someClues(kind, seed + 1))

  test('the count, the true candidates and the spare clues, at every report', () => {
    for (const puzzle of puzzles) {
      const solutions = allSolutions(puzzle)
      const { length } = solutions
      const masks = puzzle.givens.map((_, cell) =>
        solutions.reduce((mask, grid) => mask | digitBit(grid[cell]), 0),
      )
      const spare = names(
        listClues(puzzle).filter(
          (clue) => allSolutions(withoutClue(puzzle, clue)).length === length,
        ),
      )
      const expectSound = ({ count, candidates, spare: clues }: Survey) => {
        expect(count.found).toBeLessThanOrEqual(length)
        if (!candidates || !clues || length === 0) return
        const { found, undecided } = candidates
        expect(masks.map((mask, cell) => mask & ~undecided[cell])).toEqual(found)
        expect(spare.filter((name) => !names(clues.undecided).includes(name))).toEqual(
          names(clues.found),
        )
      }
      // Under a low limit, the count leaves the candidates to be found one by one.
      for (const limit of [1, length]) {
        const last = run(survey({ puzzle, limit, ...EVERYTHING }), expectSound)
        expect(last.count).toEqual(
          length > limit
            ? { found: limit, bound: 'more-than' }
            : { found: length, bound: 'exactly' },
        )
        expect(last.candidates?.found).toEqual(length > 0 ? masks : undefined)
        expect(last.spare && names(last.spare.found)).toEqual(length > 0 ? spare : undefined)
        expect(last.candidates?.undecided.some(Boolean) ?? false).toBe(false)
        expect(last.spare?.undecided ?? []).toEqual([])
      }
    }
  })

  test('under a symmetry, a clue is spare only together with its partners', () => {
    for (const [seed, puzzle] of puzzles.entries()) {
      const symmetry = SYMMETRIES[1 + (seed % (SYMMETRIES.length - 1))]
      const { count, spare } = run(survey({ puzzle, limit: 1e6, symmetry, ...EVERYTHING }))
      const sets = partnerClues(puzzle, symmetry).filter(
        (clues) => search(clues.reduce(withoutClue, puzzle), count.found + 1).count === count.found,
      )
      expect(spare && names(spare.found)).toEqual(count.found ? names(sets.flat()) : undefined)
    }
  })

  test('minimising keeps the solutions, and leaves no set of partners that could go', () => {
    for (const [seed, puzzle] of puzzles.entries()) {
      const symmetry = SYMMETRIES[seed % SYMMETRIES.length]
      const solutions = allSolutions(puzzle)
      const result = run(minimise({ puzzle, symmetry, seed }))
      expect(result === null).toBe(solutions.length === 0)
      if (!result) continue
      expect(allSolutions(result.puzzle)).toEqual(solutions)
      expect(names([...listClues(result.puzzle), ...result.removed])).toEqual(
        names(listClues(puzzle)),
      )
      for (const clues of partnerClues(result.puzzle, symmetry)) {
        const more = search(clues.reduce(withoutClue, result.puzzle), solutions.length + 1)
        expect(more.count).toBeGreaterThan(solutions.length)
      }
    }
  })

  test('the pattern of a real puzzle is filled, round the givens that are kept', () => {
    for (const seed of [1, 2]) {
      const { puzzle } = randomVariant(kind, seed)
      const kept = cellsOf(puzzle).slice(0, seed)
      const outcome = run(fillPattern({ puzzle, cells: cellsOf(puzzle).slice(seed), seed }))
      if (outcome.kind !== 'filled') throw new Error(JSON.stringify(outcome))
      expect(cellsOf(outcome.puzzle)).toEqual(cellsOf(puzzle))
      expect(kept.map((c) => outcome.puzzle.givens[c])).toEqual(kept.map((c) => puzzle.givens[c]))
      expect(allSolutions(outcome.puzzle)).toHaveLength(1)
    }
  })
})

describe('a survey', () => {
  test('counts on through the pauses of the 9x9 search, while other searches run', () => {
    let sparse = randomPuzzle([3, 3], 1).puzzle
    while (search(sparse, 1e5).count < 1e5) sparse = withGiven(sparse, [cellsOf(sparse)[0]], 0)
    let pauses = 0
    const count = run(countSolutions(sparse, 1e8), () => (pauses += search(CLASSIC, 1).count))
    expect(pauses).toBeGreaterThan(1)
    expect(count).toEqual({ found: search(sparse, 1e8).count, bound: 'exactly' })
  })

  test('goes on from where an earlier one stopped', () => {
    const { puzzle: whole } = randomPuzzle([3, 3], 2)
    const request = {
      puzzle: withGiven(whole, cellsOf(whole).slice(0, 2), 0),
      limit: 2,
      ...EVERYTHING,
    }
    const reports: Survey[] = []
    const { candidates, count } = run(survey(request), (each) => reports.push(each))
    const known = reports[reports.length >> 1]
    expect(known.candidates?.undecided.some(Boolean)).toBe(true)
    expect(run(survey({ ...request, known }))).toMatchObject({ candidates, count })
    expect(run(survey({ ...request, known, limit: 1e6 })).count).toEqual({
      found: search(request.puzzle, 1e6).count,
      bound: 'exactly',
    })
  })

  test('says how far a further count has got, before it passes the last', () => {
    const known: Survey = { count: { found: 1e9, bound: 'more-than' } }
    const work = survey({ puzzle: CLASSIC, limit: 1e11, known, ...EVERYTHING })
    const { count, counted } = work.next().value
    expect(count).toEqual(known.count)
    expect(counted).toBeGreaterThan(0)
  })

  test('finds every candidate of an empty 25x25', () => {
    const { candidates } = run(survey({ puzzle: emptyPuzzle([5, 5]), limit: 1, ...EVERYTHING }))
    expect(new Set(candidates?.found)).toEqual(new Set([2 ** 25 - 1]))
  })

  test('finds each sum of a full Killer spare, but not those of a sparse one', () => {
    const sums = [3, 7, 7, 3, 3, 7, 7, 3]
    const cages = sums.map((sum, i) => ({ sum, cells: [2 * i, 2 * i + 1] }))
    const full = { ...emptyPuzzle([2, 2]), cages }
    for (const puzzle of [full, { ...full, cages: cages.filter((_, i) => i % 4 === 0) }]) {
      const { length } = allSolutions(puzzle)
      const spare = listClues(puzzle).filter(
        (c) => allSolutions(withoutClue(puzzle, c)).length === length,
      )
      expect(spare.length === listClues(puzzle).length).toBe(puzzle === full)
      expect(names(run(survey({ puzzle, limit: 9, ...EVERYTHING })).spare!.found)).toEqual(
        names(spare),
      )
    }
  })

  test('takes no entered digit for a clue, and nor does minimising', () => {
    const { puzzle, solution } = randomPuzzle([2, 3], 1)
    const played = { ...puzzle, values: solution }
    expect(run(survey({ puzzle: played, limit: 9, ...EVERYTHING })).spare?.found).toEqual([])
    expect(run(minimise({ puzzle: played, symmetry: 'none', seed: 1 }))?.removed).toEqual([])
  })
})

test.each(SYMMETRIES)('minimising a full grid keeps the symmetry %s', (symmetry) => {
  const puzzle = { ...CLASSIC, givens: randomSolution([3, 3], 4) }
  const result = run(minimise({ puzzle, symmetry, seed: 1 }))!
  expect(result.removed.length).toBeGreaterThan(40)
  expect(asymmetryOf(result.puzzle, symmetry).gaps).toEqual([])
  expect(search(result.puzzle).count).toBe(1)
})

describe('filling a pattern', () => {
  const outcomeOf = (puzzle: Puzzle, cells: readonly Cell[], work?: number) =>
    run(fillPattern({ puzzle, cells, seed: 1 }, work))
  const rows = (...kept: number[]) =>
    range(81).filter((cell) => kept.includes(Math.floor(cell / 9)))

  test.each(KINDS.filter(([, { size }]) => size === 4))(
    'on %s succeeds just where some filling has one solution',
    (_, kind) => {
      const verdicts = range(40).map((seed) => {
        const { puzzle } = emptyVariant(kind, seed)
        const cells = shuffled(range(16), seeded(seed)).slice(0, seed % 7)
        const keys = allSolutions(puzzle).map((grid) => cells.map((cell) => grid[cell]).join())
        const isPossible = keys.some((key) => keys.indexOf(key) === keys.lastIndexOf(key))
        expect(outcomeOf(puzzle, cells).kind).toBe(isPossible ? 'filled' : 'impossible')
        return isPossible
      })
      expect(new Set(verdicts).size).toBe(2)
    },
  )

  test.each<[string, VariantKind]>([
    ['a 9x9', { size: 9 }],
    ['a 9x9 jigsaw', { size: 9, isJigsaw: true }],
    ['a 12x12', { size: 12 }],
  ])('finds other digits for the cells of %s', (_, kind) => {
    const { puzzle } = randomVariant(kind, 1)
    const outcome = outcomeOf(puzzle, cellsOf(puzzle))
    if (outcome.kind !== 'filled') throw new Error(JSON.stringify(outcome))
    expect(cellsOf(outcome.puzzle)).toEqual(cellsOf(puzzle))
    expect(outcome.puzzle.givens).not.toEqual(puzzle.givens)
    expect(search(outcome.puzzle).count).toBe(1)
  })

  test('refuses what cannot work, with the cause', () => {
    const faultOf = (puzzle: Puzzle, cells: readonly Cell[]) => {
      const outcome = outcomeOf(puzzle, cells, 1e6)
      return outcome.kind === 'impossible' ? outcome.fault : undefined
    }
    const x = { ...CLASSIC, rules: BOTH_DIAGONALS }
    const spread = range(16).map((i) => i * 5)
    expect(faultOf(CLASSIC, spread)).toEqual({ kind: 'too-few-cells', cells: 16, least: 17 })
    expect(faultOf(x, spread)).toBeUndefined()
    expect(faultOf(x, spread.slice(0, 7))).toEqual({ kind: 'too-few-digits', cells: 7, least: 8 })
    const twoRows = { kind: 'empty-lines', noun: 'row', lines: [3, 5] }
    expect(faultOf(CLASSIC, rows(0, 1, 2, 4, 6, 7, 8))).toEqual(twoRows)
    // Rows of different bands, or that a diagonal or a sum tells apart, cannot trade places.
    expect(faultOf(CLASSIC, rows(0, 1, 4, 5, 6, 7, 8))).toBeUndefined()
    expect(faultOf(x, rows(0, 1, 2, 4, 6, 7, 8))).toBeUndefined()
    const caged = (cells: Cell[]) => ({ ...CLASSIC, cages: [{ sum: 9, cells }] })
    expect(faultOf(caged([27, 28]), rows(0, 1, 2, 4, 6, 7, 8))).toBeUndefined()
    expect(faultOf(caged([27, 36, 45]), rows(0, 1, 2, 4, 6, 7, 8))).toEqual(twoRows)
    expect(faultOf(withGiven(CLASSIC, [0, 1], 5), range(81).slice(2))).toEqual({
      kind: 'no-solution',
    })
  })

  test('gives up with its closest filling, and that filling’s true count', () => {
    // Hardly any pattern of 19 cells can be filled, and none in so little work.
    const cells = range(19).map((i) => (i * 13) % 81)
    const outcome = outcomeOf(CLASSIC, cells, 2e6)
    if (outcome.kind !== 'gave-up' || !outcome.closest) throw new Error(JSON.stringify(outcome))
    expect(outcome.closest.solutions).toBeGreaterThan(1)
    expect(search(outcome.closest.puzzle, 1000).count).toBe(outcome.closest.solutions)
  })
})
