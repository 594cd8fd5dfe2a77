import { describe, expect, it } from 'vitest'
import { generate } from '../generate/generate'
import { range } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import { search } from '../search/search'
import { puzzleOf } from '../testing/puzzles'
import { type CellEvidence, type GridEvidence, SYMBOLS } from './evidence'
import { interpret } from './interpret'

/** It has no given to spare. */
const MINIMAL = puzzleOf(
  '000000010400000000020000000000050407008000300001090000300400200050100000000806000',
)
const [SOLUTION] = search(MINIMAL).solutions
const KILLER = generate({ box: [3, 3], killer: true, seed: 1 })!

const chances = (length: number, odds: Record<number, number>) =>
  range(length).map((i) => odds[i] ?? 0)
const symbols = (odds: Record<number, number>) => chances(SYMBOLS.length, odds)
const BLUE = [40, 90, 210] as const

/** A puzzle as it is seen without a doubt, but for some cells. */
function seen(
  puzzle: Puzzle,
  changes: Record<number, Partial<CellEvidence>> = {},
  isFlat = true,
): GridEvidence {
  const cells = puzzle.givens.map((given, cell): CellEvidence => {
    const cage = puzzle.cages?.find(({ cells }) => cells.includes(cell))
    const sum = cage && Math.min(...cage.cells) === cell ? cage.sum! : 0
    return {
      ...{ ground: [255, 255, 255], ink: [20, 20, 20], stroke: 4, handwritten: 0 },
      symbols: symbols({ [given]: 1 }),
      marks: chances(9, {}),
      walls: [-9, 1, 9, -1].map((step) =>
        Number(Boolean(cage && !cage.cells.includes(cell + step))),
      ),
      sums: chances(100, { [sum]: 1 }),
      ...changes[cell],
    }
  })
  return { size: 9, cells, isFlat }
}

const read = (grid: GridEvidence) => interpret(grid).reading

const played = (cells: readonly number[], style: Partial<CellEvidence>) =>
  Object.fromEntries(
    cells.map((cell) => [cell, { symbols: symbols({ [SOLUTION[cell]]: 1 }), ...style }]),
  )
const OPEN = range(81).filter((cell) => !MINIMAL.givens[cell])

describe('a doubtful given', () => {
  it.each([
    ['misread', 7, { 7: 0.6, 1: 0.4 }, 7, 1],
    ['missed', 7, { 0: 0.7, 1: 0.3 }, 0, 1],
    ['imagined', 0, { 4: 0.7, 0: 0.3 }, 4, 0],
  ])('that is %s is repaired, and the repair is shown', (_, cell, odds, was, chosen) => {
    expect(read(seen(MINIMAL, { [cell]: { symbols: symbols(odds) } }))).toEqual({
      puzzle: MINIMAL,
      doubtful: [cell],
      repairs: [{ cell, part: 'given', seen: was, chosen }],
    })
  })

  it('stays as it was seen if that has one solution', () => {
    const reading = read(seen(MINIMAL, { 7: { symbols: symbols({ 1: 0.6, 7: 0.4 }) } }))
    expect(reading).toMatchObject({ puzzle: MINIMAL, doubtful: [7], repairs: [] })
  })

  it('that looked handwritten becomes a given, and is marked', () => {
    const reading = read(seen(MINIMAL, { 7: { handwritten: 0.7 } }, false))
    expect(reading).toEqual({ puzzle: MINIMAL, doubtful: [7], repairs: [] })
  })
})

it('never repairs a plain given, and says that the puzzle is not sound', () => {
  const { puzzle, repairs, warning, doubtful } = read(
    seen(MINIMAL, { 7: { symbols: symbols({ 0: 0.999, 1: 0.001 }) } }),
  )
  expect([puzzle.givens[7], repairs]).toEqual([0, []])
  expect(warning).toContain('several solutions')
  expect(doubtful).toContain(7)
})

it('does not swap a given for a long shot, only to settle a puzzle with several solutions', () => {
  const swaps = range(81).flatMap((cell) =>
    range(9)
      .map((i) => MINIMAL.givens.with(cell, i + 1))
      .filter(() => MINIMAL.givens[cell])
      .map((givens) => ({ cell, puzzle: { ...MINIMAL, givens } })),
  )
  const { cell, puzzle } = swaps.find((it) => search(it.puzzle).solutions.length > 1)!
  const repairsAt = (chance: number) => {
    const odds = { [puzzle.givens[cell]]: 1 - chance, [MINIMAL.givens[cell]]: chance }
    return read(seen(puzzle, { [cell]: { symbols: symbols(odds) } })).repairs.length
  }
  expect([0.2, 0.01].map(repairsAt)).toEqual([1, 0])
})

describe('a player’s digits', () => {
  const wrong = (SOLUTION[0] % 9) + 1

  it.each([
    ['handwritten', { handwritten: 1 }],
    ['typed', { ink: BLUE }],
  ])('are never repaired: %s', (_, style) => {
    const changes = {
      ...played(OPEN.slice(0, 9), style),
      0: { ...style, symbols: symbols({ [wrong]: 0.6, [SOLUTION[0]]: 0.4 }) },
    }
    const { puzzle, repairs, doubtful } = read(seen(MINIMAL, changes))
    expect([puzzle.givens, puzzle.values![0], repairs, doubtful]).toEqual([
      MINIMAL.givens,
      wrong,
      [],
      [0],
    ])
  })

  it('are doubted where handwriting is not the solution’s, and not where type is', () => {
    const doubts = (style) =>
      read(seen(MINIMAL, { 0: { ...style, symbols: symbols({ [wrong]: 1 }) } })).doubtful
    expect([doubts({ handwritten: 1 }), doubts({ ink: BLUE })]).toEqual([[0], []])
  })

  it.each([
    ['ink', { ink: BLUE }, {}],
    ['weight', { stroke: 2.5 }, {}],
    ['ground', {}, { ground: [225, 225, 225] as const }],
  ])('are told by their %s, though they outnumber the givens', (_, theirs, ofGivens) => {
    const givens = played(
      range(81).filter((cell) => MINIMAL.givens[cell]),
      ofGivens,
    )
    const { puzzle } = read(seen(MINIMAL, { ...givens, ...played(OPEN.slice(0, 50), theirs) }))
    expect(puzzle.givens).toEqual(MINIMAL.givens)
    expect(puzzle.values!.filter(Boolean)).toHaveLength(50)
  })

  it('that are neat enough to pass for print are told by their pen', () => {
    const changes = {
      ...played(OPEN.slice(1, 20), { handwritten: 1, ink: BLUE }),
      ...played([0], { handwritten: 0.1, ink: BLUE }),
    }
    const { puzzle } = read(seen(MINIMAL, changes, false))
    expect([puzzle.givens, puzzle.values![0]]).toEqual([MINIMAL.givens, SOLUTION[0]])
  })

  it('do not stand in for a given that was missed', () => {
    const changes = {
      ...played(OPEN.slice(0, 50), { handwritten: 1 }),
      7: { symbols: symbols({ 0: 1 }) },
    }
    const { puzzle, warning } = read(seen(MINIMAL, changes, false))
    expect(puzzle.givens).toEqual(MINIMAL.givens.with(7, 0))
    expect(warning).toContain('several solutions')
  })

  it('are the givens of a puzzle that was copied out by hand', () => {
    const copied = played(
      range(81).filter((cell) => MINIMAL.givens[cell]),
      { handwritten: 1 },
    )
    expect(read(seen(MINIMAL, copied, false)).puzzle).toEqual(MINIMAL)
  })
})

describe('on paper', () => {
  const ink = (grey: number) => ({ handwritten: 1, ink: [grey, grey, grey] as const })
  const digitsBeside = (count: number, grey: number, first: Partial<CellEvidence>) => {
    const blank = Object.fromEntries(OPEN.map((cell) => [cell, ink(250)]))
    const changes = { ...blank, ...played(OPEN.slice(1, 1 + count), ink(grey)), 0: first }
    return read(seen(MINIMAL, changes, false)).puzzle.values?.[0] ?? 0
  }

  it.each([
    ['shows through the page, where nothing is written', 0, 0, 0],
    ['was rubbed out, beside firm digits', 9, 60, 0],
    ['is a digit, beside others as light', 9, 200, SOLUTION[0]],
  ])('what is faint %s', (_, count, grey, digit) => {
    const faint = { ...ink(215), symbols: symbols({ [SOLUTION[0]]: 0.8, 0: 0.2 }) }
    expect(digitsBeside(count, grey, faint)).toBe(digit)
  })

  it.each([
    ['a mark early in a game', 9, 0],
    ['a digit in a full grid', OPEN.length - 1, SOLUTION[0]],
  ])('what is small is %s', (_, count, digit) => {
    const small = { ...ink(60), symbols: symbols({ [SOLUTION[0]]: 0.2, 0: 0.8 }) }
    expect(digitsBeside(count, 60, small)).toBe(digit)
  })

  it('a smudged given stays one though the puzzle could do without it, and is marked', () => {
    const puzzle = { ...MINIMAL, givens: MINIMAL.givens.with(0, SOLUTION[0]) }
    const reading = read(seen(puzzle, { 0: { handwritten: 0.6 } }, false))
    expect(reading).toEqual({ puzzle, doubtful: [0], repairs: [] })
  })
})

describe('a Killer', () => {
  const cages = KILLER.cages!.map(({ sum, cells }) => ({
    sum,
    cells: cells.toSorted((a, b) => a - b),
  })).sort((a, b) => a.cells[0] - b.cells[0])
  const {
    sum,
    cells: [first, second],
  } = cages.find(({ cells }) => cells.length === 3)!

  it('has a doubtful sum repaired', () => {
    const reading = read(
      seen(KILLER, { [first]: { sums: chances(100, { [sum! + 1]: 0.6, [sum!]: 0.4 }) } }),
    )
    expect(reading).toMatchObject({
      puzzle: { cages },
      doubtful: [first],
      repairs: [{ cell: first, part: 'sum', seen: sum! + 1, chosen: sum }],
    })
  })

  it('is not split by a speck that looks like a sum', () => {
    const reading = read(seen(KILLER, { [second]: { sums: chances(100, { 1: 0.8, 0: 0.2 }) } }))
    expect(reading).toMatchObject({ puzzle: { cages }, doubtful: [second] })
  })

  it('may have only some cells in cages', () => {
    const some = cages.filter((_, i) => i % 3 === 0)
    expect(read(seen({ ...KILLER, cages: some })).puzzle.cages).toEqual(some)
  })

  it('may show its cages by colour alone', () => {
    const grounds = cages.flatMap(({ cells }, i) =>
      cells.map((cell) => [
        cell,
        { walls: [0, 0, 0, 0], ground: [255, 250 - 20 * (i % 6), 250 - 20 * Math.floor(i / 6)] },
      ]),
    )
    expect(read(seen(KILLER, Object.fromEntries(grounds))).puzzle.cages).toEqual(cages)
  })
})

it('doubts a pencil mark that is not plain', () => {
  const reading = read(
    seen(MINIMAL, { 0: { marks: chances(9, { [SOLUTION[0] - 1]: 1, [SOLUTION[0] % 9]: 0.6 }) } }),
  )
  expect([reading.marks![0].length, reading.doubtful, reading.puzzle.candidates]).toEqual([
    2,
    [0],
    undefined,
  ])
})
