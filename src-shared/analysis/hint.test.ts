import { describe, expect, test } from 'vitest'
import { nudgeToward } from '../explain/nudge'
import { plainText } from '../explain/words'
import { generate } from '../generate/generate'
import { Position } from '../model/position'
import type { Move } from '../play/game'
import { PlayGrid } from '../play/play-grid'
import { puzzleOf, randomPuzzle } from '../testing/puzzles'
import { hintFor } from './hint'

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

describe('mistakes', () => {
  test.each([
    [
      'a wrong digit',
      [digit(34, 8), digit(0, 6), mark('corner', 4, true, 1)],
      { wrongDigits: [[0, 6]], backTo: 1 },
    ],
    ['one made twice', [digit(0, 6), digit(0, 0), digit(0, 6)], { backTo: 2 }],
    ['a struck true candidate', [mark('struck', 9)], { wronglyStruck: [[0, 9]], backTo: 0 }],
    [
      'the answer rubbed out of a complete list',
      [mark('centre', 6), mark('centre', 9), mark('centre', 9, false)],
      { wronglyStruck: [[0, 9]], backTo: 2 },
    ],
  ])('%s', (_, moves, expected) => {
    expect(hintFor(P, moves)).toMatchObject({ kind: 'mistake', ...expected })
  })

  test.each([
    ['partial notes without the answer', [mark('centre', 6)]],
    ['the answer rubbed out of partial notes', [mark('corner', 9), mark('corner', 9, false)]],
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
    const { place, eliminate } = hint.step
    expect(eliminate.filter((candidate) => eliminated.has(candidate.join()))).toEqual([])
    for (const candidate of eliminate) eliminated.add(candidate.join())
    const position = Position.of(new PlayGrid(puzzle, moves).position())
    expect(plainText(nudgeToward(hint.step, position, 'numbers').words)).toMatch(/^Look at .*\d\.$/)
    moves.push({ kind: 'step', place, eliminate })
  }
  expect(hintFor(puzzle, moves)).toEqual({ kind: 'none', reason: 'The puzzle is solved.' })
})
