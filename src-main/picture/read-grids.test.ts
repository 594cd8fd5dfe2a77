import { describe, expect, it } from 'vitest'
import { generate } from '../../src-shared/generate/generate'
import { range } from '../../src-shared/model/geometry'
import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import { search } from '../../src-shared/search/search'
import { puzzleOf, randomSolution, seeded } from '../../src-shared/testing/puzzles'
import { DARK, LIGHT, photograph, screenshot, tiled } from '../testing/pictures'
import { type GridRequest, readGrids } from './read-grids'

const CLASSIC = puzzleOf(
  '530070000600195000098000060800060003400803001700020006060000280000419005000080079',
)
const OTHER = puzzleOf(
  '003020600900305001001806400008102900700000008006708200002609500800203009005010300',
)
const [SOLUTION] = search(CLASSIC).solutions

/** Every fifth open cell is filled in, and r1c3 wrongly. */
const values = SOLUTION.map((digit, cell) =>
  cell === 2 ? 1 : !CLASSIC.givens[cell] && cell % 5 === 0 ? digit : 0,
)
const PLAYED: Puzzle = { ...CLASSIC, values }

async function read(picture, request?: GridRequest) {
  const grids = await readGrids(await picture, request)
  expect(grids).toHaveLength(1)
  return grids[0].reading
}

describe('a screenshot', () => {
  it.each([
    ['light', {}],
    ['dark, with highlights', { theme: DARK, highlighted: [...range(9), 13, 22, 31, 40] }],
    ['with no border', { hasBorder: false }],
    ['cut close', { margin: 0 }],
    ['small', { cell: 28, margin: 200 }],
  ])('keeps a player’s digits apart, mistake and all: %s', async (_, drawing) => {
    expect(await read(screenshot(PLAYED, drawing))).toMatchObject({ puzzle: PLAYED, repairs: [] })
  })

  it('says where the grid is, and gives it straightened', async () => {
    const [{ reading, straightened }] = await readGrids(
      await screenshot(CLASSIC, { cell: 50, margin: 75 }),
    )
    const expected = [0.125, 0.125, 0.875, 0.125, 0.875, 0.875, 0.125, 0.875]
    expect(reading.corners.flat()).toEqual(expected.map((at) => expect.closeTo(at, 2)))
    expect(reading.doubtful).toEqual([])
    expect((await read(straightened)).puzzle).toEqual(CLASSIC)
  })

  const random = seeded(3)
  const marks = SOLUTION.map((answer, cell) =>
    CLASSIC.givens[cell]
      ? []
      : range(9)
          .map((i) => i + 1)
          .filter((digit) => digit === answer || random(3) === 0),
  )

  it('takes marks in every empty cell as candidates', async () => {
    const reading = await read(screenshot({ ...CLASSIC, candidates: marks }, { theme: DARK }))
    expect(reading.puzzle).toEqual({ ...CLASSIC, candidates: marks })
  })

  it('keeps marks in only some cells as marks', async () => {
    const some = marks.map((digits, cell) => (cell < 27 ? digits : []))
    const reading = await read(screenshot({ ...CLASSIC, candidates: some }))
    expect([reading.puzzle, reading.marks]).toEqual([CLASSIC, some])
  })

  it.each([
    [9, [3, 3]],
    [6, [2, 3]],
  ] as const)('reads the cages and sums of a Killer of size %d', async (_, box) => {
    const killer = generate({ box, killer: true, seed: 1 })!
    const { puzzle, marks } = await read(screenshot(killer, { cell: 72 }))
    const sorted = ({ cages }: Puzzle) =>
      cages!.map(({ sum, cells }) => `${cells.toSorted((a, b) => a - b)}: ${sum}`).sort()
    expect([sorted(puzzle), puzzle.givens, puzzle.box, marks]).toEqual([
      sorted(killer),
      killer.givens,
      box,
      undefined,
    ])
  })

  it.each([
    [[2, 2], undefined],
    [[2, 3], undefined],
    [[3, 2], undefined],
    [[3, 4], undefined],
    [[4, 4], undefined],
    [[4, 4], 'hex'],
    [[4, 4], 'letters'],
    [[5, 5], 'letters'],
  ] as const)('reads boxes of %j, in the symbols %s', async (box, symbols) => {
    const random = seeded(2)
    const givens = randomSolution(box, 1).map((digit) => (random(5) < 3 ? digit : 0))
    const puzzle = { size: box[0] * box[1], box, givens, symbols }
    expect((await read(screenshot(puzzle, { cell: 44 }))).puzzle).toEqual(puzzle)
  })

  it('says that a small, unsound grid at the picture’s edge may be cut off', async () => {
    const givens = randomSolution([2, 3], 1).map((digit, cell) => (cell < 12 ? digit : 0))
    const warning = async (margin: number) =>
      (await read(screenshot({ size: 6, box: [2, 3], givens }, { margin }))).warning
    expect(await warning(4)).toContain('run off the picture')
    expect(await warning(100)).not.toContain('run off the picture')
  })

  it('warns of givens that clash, marks them, and does not repair what is plain', async () => {
    const clashing = { ...CLASSIC, givens: CLASSIC.givens.with(2, 5) }
    const reading = await read(screenshot(clashing))
    expect(reading).toMatchObject({ puzzle: clashing, doubtful: [0, 2], repairs: [] })
    expect(reading.warning).toContain('no solution')
  })
})

describe('a photograph', () => {
  const ANGLED = [
    [0.3, 0.15],
    [0.72, 0.1],
    [0.92, 0.88],
    [0.1, 0.92],
  ] as const
  const turnedBy = (turns: number) => range(4).map((i) => ANGLED[(i + turns) % 4])

  it.each([
    ['at an angle', { corners: ANGLED }],
    ['on its side', { corners: turnedBy(1) }],
    ['upside down', { corners: turnedBy(2) }],
    ['on its other side', { corners: turnedBy(3) }],
    [
      'askew',
      {
        corners: [
          [0.42, 0.03],
          [0.88, 0.4],
          [0.58, 0.97],
          [0.12, 0.6],
        ] as const,
      },
    ],
    ['of a curved page', { curl: 0.045 }],
    ['in poor light', { light: 0.12 }],
  ])('is read %s', async (_, shot) => {
    const { puzzle } = await read(photograph(await screenshot(CLASSIC), shot))
    expect(puzzle).toEqual(CLASSIC)
  })

  it.each([
    ['pen', 60],
    ['pencil', 170],
    ['light pencil', 228],
  ])('has a player’s digits in %s', async (_, grey) => {
    const theme = { ...LIGHT, line: LIGHT.given, value: [grey, grey, grey] }
    const { puzzle } = await read(photograph(await screenshot(PLAYED, { theme, isByHand: true })))
    expect(puzzle).toEqual(PLAYED)
  })

  it('of a screen keeps a player’s digits apart', async () => {
    expect((await read(photograph(await screenshot(PLAYED)))).puzzle).toEqual(PLAYED)
  })
})

describe('several grids', () => {
  const solved = { ...CLASSIC, givens: SOLUTION }
  const page = async () =>
    tiled(
      await Promise.all(
        [CLASSIC, OTHER, solved].map((it) => screenshot(it, { cell: 40, margin: 20 })),
      ),
      2,
    )

  it('are all read, in reading order', async () => {
    const grids = await readGrids(await page(), { all: true })
    expect(grids.map(({ reading }) => filledDigits(reading.puzzle))).toEqual([
      CLASSIC.givens,
      OTHER.givens,
      SOLUTION,
    ])
  })

  it('are not taken for one that straddles two, however small', async () => {
    const small = ['0003010000204000', '0103000000004010'].map((line) => ({
      size: 4,
      box: [2, 2] as const,
      givens: [...line].map(Number),
    }))
    const pictures = await Promise.all(small.map((it) => screenshot(it, { cell: 120, margin: 24 })))
    const grids = await readGrids(tiled(pictures, 2), { all: true })
    expect(grids.map(({ reading }) => reading.puzzle)).toEqual(small)
  })

  it('give the largest where one is wanted', async () => {
    const pictures = [
      screenshot(solved, { cell: 30, margin: 135 }),
      screenshot(OTHER, { cell: 56, margin: 18 }),
    ]
    expect((await read(tiled(await Promise.all(pictures), 2))).puzzle).toEqual(OTHER)
  })

  it('give the one that a person outlines, roughly and from any corner', async () => {
    const corners = [
      [0.985, 0.465],
      [0.985, 0.015],
      [0.515, 0.035],
      [0.535, 0.485],
    ] as const
    expect((await read(page(), { corners })).puzzle).toEqual(OTHER)
  })
})

describe('a page’s text', () => {
  const glyphsOf = (digits: readonly number[]) =>
    digits.flatMap((digit, cell) => {
      const [x, y] = [cell % 9, Math.floor(cell / 9)]
      return digit
        ? {
            text: `${digit}`,
            topLeft: [(x + 1.35) / 11, (y + 1.25) / 11] as const,
            bottomRight: [(x + 1.65) / 11, (y + 1.75) / 11] as const,
          }
        : []
    })
  const picture = () => screenshot(CLASSIC, { cell: 50, margin: 50 })

  it('is taken before the pixels, and stays open to repair where they disagree', async () => {
    const givens = CLASSIC.givens.with(0, 1)
    const reading = await read(picture(), { glyphs: glyphsOf(givens) })
    expect(reading.repairs).toEqual([{ cell: 0, part: 'given', seen: 1, chosen: 5 }])
  })

  it.each([
    ['is not drawn', SOLUTION],
    ['is in a font with codes of its own', CLASSIC.givens.map((digit) => digit && (digit % 9) + 1)],
  ])('is left out where it %s', async (_, digits) => {
    expect((await read(picture(), { glyphs: glyphsOf(digits) })).puzzle).toEqual(CLASSIC)
  })
})

describe('no Sudoku', () => {
  const plain = (width: number, height: number, level: (i: number) => number) => ({
    width,
    height,
    data: new Uint8Array(4 * width * height).map((_, i) => (i % 4 === 3 ? 255 : level(i >> 2))),
  })
  const random = seeded(1)

  it.each([
    ['a blank', () => plain(400, 300, () => 255)],
    ['noise', () => plain(400, 300, () => random(256))],
    ['one pixel', () => plain(1, 1, () => 0)],
    ['a strip', () => plain(6000, 3, (i) => i % 256)],
    ['an empty grid', () => screenshot({ ...CLASSIC, givens: CLASSIC.givens.map(() => 0) })],
    [
      'a table of figures',
      () => screenshot({ ...CLASSIC, givens: range(81).map(() => 1 + random(9)) }),
    ],
  ])('is found in %s', async (_, picture) => {
    expect(await readGrids(await picture())).toEqual([])
  })

  it.each([
    [
      'around nothing',
      [
        [0.1, 0.1],
        [0.9, 0.1],
        [0.9, 0.9],
        [0.1, 0.9],
      ],
    ],
    [
      'on one spot',
      [
        [0.5, 0.5],
        [0.5, 0.5],
        [0.5, 0.5],
        [0.5, 0.5],
      ],
    ],
    [
      'in a line',
      [
        [0, 0],
        [0.3, 0.3],
        [0.6, 0.6],
        [1, 1],
      ],
    ],
  ] as const)('still gives a grid to fill in, for corners %s', async (_, corners) => {
    const { puzzle, warning } = await read(
      plain(400, 300, () => 255),
      { corners, size: 6 },
    )
    expect(puzzle.givens).toEqual(range(36).map(() => 0))
    expect(warning).toContain('several solutions')
  })
})
