import { expect, test } from 'vitest'
import { emptyPuzzle } from '../model/puzzle'
import type { CellEntry } from '../play/answers'
import { randomMarks, randomPuzzle } from '../testing/puzzles'
import { answersTo } from './answers'

const { puzzle, solution } = randomPuzzle([2, 3], 1)
const [a, b, c] = [...puzzle.givens.keys()].filter((cell) => !puzzle.givens[cell])
const given = puzzle.givens.findIndex(Boolean)
const notThe = (cell: number) => (solution[cell] % 6) + 1

test('sorts cells into right, wrong and empty, and leaves out givens', () => {
  const entries: CellEntry[] = [
    [a, solution[a]],
    [b, notThe(b)],
    [c, 0],
    [given, solution[given]],
  ]
  expect(answersTo(puzzle, entries)).toEqual({
    kind: 'answers',
    right: [[a, solution[a]]],
    wrong: [[b, solution[b]]],
    empty: [[c, solution[c]]],
  })
})

test('a wrong digit that came with the file is found like any other', () => {
  const values = puzzle.givens.map((_, cell) => (cell === b ? notThe(b) : 0))
  expect(answersTo({ ...puzzle, values }, [[b, notThe(b)]])).toMatchObject({
    wrong: [[b, solution[b]]],
  })
})

test('the marks of a pencil-mark puzzle are its clues', () => {
  const marked = randomMarks([2, 2], 1)
  const cell = marked.puzzle.givens.indexOf(0)
  expect(answersTo(marked.puzzle, [[cell, 0]])).toMatchObject({
    empty: [[cell, marked.solution[cell]]],
  })
})

test('gives no answer unless there is one solution', () => {
  expect(answersTo(emptyPuzzle([2, 2]), [[0, 1]])).toEqual({ kind: 'many-solutions' })
  const broken = { ...puzzle, givens: puzzle.givens.with(b, notThe(b)) }
  expect(answersTo(broken, [[a, 1]])).toEqual({ kind: 'no-solution' })
})
