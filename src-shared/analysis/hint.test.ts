import { assert, describe, expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { hintScene } from '../explain/hint'
import { nudgeToward } from '../explain/nudge'
import { plainText } from '../explain/words'
import { generate } from '../generate/generate'
import { exampleOf } from '../guide/examples'
import { layoutOf } from '../model/layout'
import { countBits } from '../model/mask'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Move } from '../play/game'
import { HintMemory } from '../play/hint-memory'
import { applyingMove, mendingMove } from '../play/hint-moves'
import { markMove } from '../play/input'
import { PlayGrid } from '../play/play-grid'
import { stepFault } from '../proof/check'
import { search } from '../search/search'
import { NOTE_STYLES, playByNotes } from '../testing/note-taker'
import { named, puzzleOf, randomPuzzle } from '../testing/puzzles'
import { hintFor } from './hint'
import { playerPosition } from './hint-position'

const P = puzzleOf(
  '..3.15...7.2...3...............6.1..2.7.58.6.8........4....251.3....9..8..5...7.9',
)
const digit = (cell: number, digit: number): Move => ({ kind: 'digit', cells: [cell], digit })
const mark = (layer, digit: number, on = true, cell = 0): Move => ({
  kind: 'mark',
  layer,
  cells: [cell],
  digit,
  on,
})

const marks = (layer, cell: number, ...digits: number[]): Move[] =>
  digits.map((each) => mark(layer, each, true, cell))

function stepHint(...request: Parameters<typeof hintFor>) {
  const hint = hintFor(...request)
  assert(hint.kind === 'step')
  return hint
}

describe('mistakes', () => {
  test.each([
    [
      'a wrong digit',
      [digit(34, 8), digit(0, 6), mark('corner', 4, true, 1)],
      { wrongDigits: [[0, 6]], backTo: 1 },
    ],
    ['one made twice', [digit(0, 6), digit(0, 0), digit(0, 6)], { backTo: 2 }],
    ['a struck true candidate', [mark('struck', 9)], { wronglyStruck: [[0, 9]], backTo: 0 }],
  ])('%s', (_, moves, expected) => {
    expect(hintFor(P, moves)).toMatchObject({ kind: 'mistake', ...expected })
  })

  test.each([
    ['partial notes without the answer', [mark('centre', 6)]],
    ['the answer rubbed out of partial notes', [mark('corner', 9), mark('corner', 9, false)]],
    [
      'the answer rubbed out of a complete list',
      [mark('centre', 6), mark('centre', 9), mark('centre', 9, false)],
    ],
    ['a strike taken back', [mark('struck', 9), mark('struck', 9, false)]],
  ])('%s are no mistake', (_, moves) => {
    expect(hintFor(P, moves).kind).toBe('step')
  })

  test('a wrong digit that came with the file cannot be undone', () => {
    const values = P.givens.map((_, cell) => (cell === 0 ? 6 : 0))
    expect(hintFor({ ...P, values }, [])).toEqual({
      kind: 'mistake',
      wrongDigits: [[0, 6]],
      wronglyStruck: [],
    })
  })

  test('a note toggled in a cell with one candidate strikes nothing', () => {
    const [solution] = search(P, 1).solutions
    const moves = [...solution.keys()].slice(1).map((cell) => digit(cell, solution[cell]))
    const grid = new PlayGrid(P, moves)
    for (let press = 0; press < 2; press++) grid.apply(markMove(grid, [0], 'centre', 9)!)
    expect(grid.marks.struck[0]).toBe(0)
    expect(stepHint(P, [{ kind: 'jump', to: grid.marks }]).step.place).toEqual([[0, 9]])
  })

  test.each([[digit(0, 6)], [mark('struck', 9)]])('mending leaves later moves standing', (slip) => {
    const moves = [slip, digit(34, 8), mark('struck', 8, true, 1)]
    const mistake = hintFor(P, moves)
    assert(mistake.kind === 'mistake')
    const mended = new PlayGrid(P, [...moves, mendingMove(mistake, new PlayGrid(P, moves))!])
    expect(mended.marks).toEqual(new PlayGrid(P, moves.slice(1)).marks)
  })

  test('with several solutions, a digit is wrong only if it is in none', () => {
    const puzzle = puzzleOf('..34 3412 ..43 4321')
    const wrongAfter = (...moves: Move[]) => hintFor(puzzle, moves)
    expect(wrongAfter(digit(0, 3), digit(8, 1))).toMatchObject({ wrongDigits: [[0, 3]], backTo: 0 })
    expect(wrongAfter(digit(0, 1), digit(9, 2))).toMatchObject({ wrongDigits: [], backTo: 1 })
  })

  test('a broken puzzle is not blamed on the player', () => {
    expect(hintFor({ ...P, givens: P.givens.with(2, 9) }, [])).toMatchObject({
      reason: expect.stringContaining('puzzle itself'),
    })
  })
})

test.each([
  ['9x9', P],
  ['12x12', randomPuzzle([3, 4], 1).puzzle],
  ['Killer', generate({ box: [2, 3], seed: 1, killer: true })!],
])('hints alone finish a %s, and never repeat an elimination', (_, puzzle) => {
  const moves: Move[] = []
  const eliminated = new Set<string>()
  for (let hint = hintFor(puzzle, moves); hint.kind === 'step'; hint = hintFor(puzzle, moves)) {
    const { eliminate } = hint.step
    expect(eliminate.filter((candidate) => eliminated.has(candidate.join()))).toEqual([])
    for (const candidate of eliminate) eliminated.add(candidate.join())
    const grid = new PlayGrid(puzzle, moves)
    const { position } = hintScene(hint, grid, false, 'numbers')
    expect(plainText(nudgeToward(hint.step, position, 'numbers').words)).toMatch(/^Look at .*\d\.$/)
    moves.push(applyingMove(hint, grid))
  }
  expect(hintFor(puzzle, moves)).toMatchObject({ kind: 'none', reason: 'The puzzle is solved.' })
})

describe('notes', () => {
  /** Pointing then takes the 1 from r9c1 and r9c2, which leaves column 1 only r3c1 for it. */
  const STUCK = [digit(34, 8), digit(66, 5)]
  const [r3c1, r9c1, r9c2, r9c4, r9c6] = [18, 72, 73, 75, 77]

  test('without any, the way to the digit is counted', () => {
    const { step, stepsLeft, leansOn } = stepHint(P, STUCK)
    expect([named(9, step.eliminate), stepsLeft, leansOn]).toEqual([['1r9c1', '1r9c2'], 2, []])
  })

  test('centre marks are candidates, and are named only where the step needs them', () => {
    const idle = marks('centre', r9c2, 2, 6, 8)
    const hint = stepHint(P, [...STUCK, ...idle, ...marks('centre', r9c1, 6)])
    expect(hint).toMatchObject({ step: { place: [[r3c1, 1]] }, leansOn: [r9c1], stepsLeft: 1 })
    expect(stepHint(P, idle).leansOn).toEqual([])
  })

  test('notes that automatic candidates hide do not count', () => {
    const moves = [...STUCK, ...marks('centre', r9c1, 6), ...marks('centre', 0, 6)]
    const hint = stepHint(P, moves, { autoCandidates: true })
    expect(hint).toMatchObject({ stepsLeft: 2, doubts: [] })
  })

  test('a step that corner marks show is passed over, but they are no premise', () => {
    const snyder = [r9c4, r9c6].flatMap((cell) => marks('corner', cell, 1))
    expect(stepHint(P, [...STUCK, ...snyder])).toMatchObject({
      asides: [{ kind: 'corners', step: { technique: 'pointing' } }],
      step: { place: [[r3c1, 1]] },
      stepsLeft: 1,
    })
    for (const partial of [snyder.slice(1), marks('corner', r9c1, 6)]) {
      expect(stepHint(P, [...STUCK, ...partial]).step.technique).toBe('pointing')
    }
  })

  test('an elimination with no mark to rub out is known once a note of it is written', () => {
    const memory = new HintMemory(layoutOf(P))
    const after = (...more: Move[]) => {
      const moves = [...STUCK, ...more]
      return stepHint(P, moves, memory.recall(new PlayGrid(P, moves).marks))
    }
    memory.noteShown(after(), STUCK.length, new PlayGrid(P, STUCK).marks)
    const noted = marks('corner', r9c4, 1)
    expect(after().stepsLeft).toBe(2)
    expect(after(...marks('corner', 1, 4)).stepsLeft).toBe(2)
    expect(after(...noted)).toMatchObject({ stepsLeft: 1, recalls: [[r9c1, 1]], leansOn: [] })
    expect(after(...marks('centre', r9c1, 1, 6)).stepsLeft).toBe(2)
    memory.goBackTo(STUCK.length - 1)
    expect(after(...noted).stepsLeft).toBe(2)
  })

  test('marks without the answer are questioned once, and not used', () => {
    const memory = new HintMemory(layoutOf(P))
    const hint = stepHint(P, marks('centre', 0, 6))
    expect(hint.step).toEqual(stepHint(P, []).step)
    expect([memory.give(hint), memory.give(hint)]).toMatchObject([{ doubts: [0] }, { doubts: [] }])
    memory.questionAgain()
    expect(memory.give(hint)).toMatchObject({ doubts: [0] })
  })

  test('with several solutions, marks count for as long as one is left', () => {
    const puzzle = puzzleOf('..34 3412 ..43 4321')
    expect(hintFor(puzzle, [])).toMatchObject({ reason: expect.stringContaining('several') })
    for (const choice of [1, 2]) {
      const moves = [...marks('centre', 0, choice), ...marks('centre', 1, choice)]
      expect(stepHint(puzzle, moves)).toMatchObject({ leansOn: [0], doubts: [1] })
      const found = playerPosition({ puzzle, moves })
      assert(found.kind === 'position')
      expect(found.position.candidates?.slice(0, 2)).toEqual([[choice], [1, 2]])
    }
  })
})

const KILLER = generate({ box: [3, 3], seed: 3, killer: true })!
const HARD = puzzleOf(
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
)

describe.each<[string, Puzzle]>([
  ['a 9x9', P],
  ['an extreme 9x9', HARD],
  ['a Killer', KILLER],
  ['a 6x6 Killer', generate({ box: [2, 3], seed: 1, killer: true })!],
])('a player who only writes notes, in %s', (_, puzzle) => {
  test.each(NOTE_STYLES)('finishes with %s marks, and is told nothing twice', (style) => {
    const { hints, ...game } = playByNotes(puzzle, style)
    expect(game).toMatchObject({ isSolved: true, repeats: 0, setbacks: 0 })
    const techniques = hints.map(({ step }) => step.technique)
    expect(techniques.filter((id) => /^cage-(comb|lim|perm)/.test(id))).toEqual([])
  })
})

test.each([HARD, KILLER])('no step of a route can be left out', (puzzle) => {
  const moves: Move[] = []
  let longest = 0
  for (let hint = hintFor(puzzle, moves); hint.kind === 'step'; hint = hintFor(puzzle, moves)) {
    const { route, candidates } = hint
    const grid = new PlayGrid(puzzle, moves)
    for (let spare = 0; spare < route.length - 1; spare++) {
      const position = Position.of(grid.position((cell) => candidates[cell]))
      const faults = route.toSpliced(spare, 1).filter((step) => {
        const fault = stepFault(position, step, { unique: 'givens' })
        position.apply(step)
        return fault
      })
      expect(faults).not.toEqual([])
    }
    longest = Math.max(longest, route.length)
    moves.push(applyingMove(hint, grid))
  }
  expect(longest).toBeGreaterThan(2)
})

test('the marks that a hint writes in a Killer are ones that their cages can hold', () => {
  const grid = new PlayGrid(KILLER)
  const next = () => hintFor(KILLER, [{ kind: 'jump', to: grid.marks }])
  let written = 0
  for (let hint = next(); hint.kind === 'step'; hint = next()) {
    const before = [...grid.marks.centre]
    grid.apply(applyingMove(hint, grid))
    for (const [cell, marks] of grid.marks.centre.entries()) {
      if (before[cell] || !marks || grid.digit(cell)) continue
      written++
      expect(marks & ~grid.automatic(cell)).toBe(0)
    }
  }
  expect(written).toBeGreaterThan(0)
})

test('hints keep to the techniques in use, whatever route came before', () => {
  const moves = [digit(34, 8), digit(66, 5)]
  const { route } = stepHint(P, moves)
  expect(hintFor(P, moves, { only: ['hidden-single', 'naked-single'], route })).toMatchObject({
    reason: 'None of the techniques in use applies here.',
  })
})

describe('the picture', () => {
  function drawn(puzzle: Puzzle, moves: Move[], only?: string[]) {
    const hint = stepHint(puzzle, moves, { only })
    const scene = hintScene(hint, new PlayGrid(puzzle, moves), false, 'numbers')
    const shapes = [...scene.shapes, ...explain(hint.step, scene.position).shapes]
    const framed = shapes.flatMap((each) =>
      each.kind === 'cell' && each.role === 'pattern' ? scene.position.digits[each.cell] : [],
    )
    return { added: scene.used.reduce((sum, mask) => sum + countBits(mask), 0), framed }
  }

  test('of a single has digits, and no candidates', () => {
    expect(drawn(P, [])).toEqual({ added: 0, framed: [8, 8, 8] })
    const naked = drawn(puzzleOf('.23. .... 4... ....'), [], ['naked-single'])
    expect([naked.added, naked.framed.sort()]).toEqual([0, [2, 3, 4]])
    expect(drawn(KILLER, []).added).toBe(0)
  })

  test('of a single from centre marks frames only the digit that took the other mark', () => {
    const [r3c8, r4c8] = [25, 34]
    const answer = search(P, 1).solutions[0][r3c8]
    const moves = [...marks('centre', r3c8, answer, 8), digit(r4c8, 8)]
    const hint = stepHint(P, moves, { only: ['naked-single'] })
    const { shapes } = hintScene(hint, new PlayGrid(P, moves), false, 'numbers')
    expect(hint.step.place).toEqual([[r3c8, answer]])
    expect(shapes).toEqual([{ kind: 'cell', cell: r4c8, role: 'pattern' }])
  })

  test('of a single says which digit the player struck out, as no frame shows that', () => {
    const moves = [mark('struck', 6)]
    const hint = stepHint(P, moves, { only: ['naked-single'] })
    const { grounds } = hintScene(hint, new PlayGrid(P, moves), false, 'numbers')
    expect(grounds.map(plainText)).toEqual(['You have already struck 6 out of r1c1.'])
  })

  test.each([
    [
      { 12: 5, 24: 5 },
      [1, 2],
      'The framed 5s keep it out of some of the other cells. It is no longer a candidate in the rest.',
    ],
    [
      { 12: 5, 24: 5, 28: 5, 56: 5 },
      [],
      'The framed 5s keep it out of the other empty cells there.',
    ],
  ])('of a hidden single among %j says what its frames do', (fives, struck, note) => {
    const puzzle = { ...P, givens: P.givens.map((_, cell) => fives[cell] ?? 0) }
    const moves = struck.map((cell) => mark('struck', 5, true, cell))
    const hint = stepHint(puzzle, moves)
    const { position } = hintScene(hint, new PlayGrid(puzzle, moves), false, 'numbers')
    expect(plainText(explain(hint.step, position).pictureNote!)).toBe(note)
  })

  test('of a single from a cage names the digit that decides its order, and no other', () => {
    const [r6c4, r7c4] = [48, 57]
    const givens = P.givens
      .map(() => 0)
      .with(r6c4, 9)
      .with(r7c4, 2)
    const puzzle = { ...P, givens, cages: [{ sum: 16, cells: [2, 3] }] }
    const { cages, shapes } = hintScene(
      stepHint(puzzle, []),
      new PlayGrid(puzzle),
      false,
      'numbers',
    )
    expect(cages.map(plainText).join(' ')).toMatch(/Other ways clash with the 9 in r6c4\.$/)
    expect(shapes.filter(({ kind }) => kind !== 'cage')).toEqual([
      { kind: 'cell', cell: r6c4, role: 'pattern' },
    ])
  })

  test('of where to look has every line of a sum, and of a fish', () => {
    const columns = { ...exampleOf('rule-of-45', 0).step, because: ['c6', 'c7', 'c8', 'c9'] }
    const fish = exampleOf('jellyfish', 0)
    expect(nudgeToward(columns, Position.of(KILLER), 'numbers').shapes).toHaveLength(4)
    expect(nudgeToward(fish.step, Position.of(fish.puzzle), 'numbers').shapes).toHaveLength(4)
  })

  test('of a pattern has only its own candidates', () => {
    expect(drawn(P, [digit(34, 8), digit(66, 5)]).added).toBe(2)
  })
})
