import { describe, expect, test } from 'vitest'
import type { Cage } from '../model/rules/cage'
import { emptyPuzzle } from '../model/puzzle'
import { BOXES, puzzleOf, randomSolution } from '../testing/puzzles'
import { findConflicts } from './conflicts'

const VALID = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79'

describe('houses', () => {
  test('reports every repeat, with its cells and house', () => {
    expect(findConflicts(puzzleOf(VALID))).toEqual([])
    expect(findConflicts(puzzleOf(VALID.replace('5', '8')))).toEqual([
      { cells: [0, 27], house: 9, message: 'There are two 8s in column 1: r1c1 and r4c1.' },
      { cells: [0, 20], house: 18, message: 'There are two 8s in box 1: r1c1 and r3c3.' },
    ])
  })

  test.each(BOXES.map((box) => ({ box })))('judges grids with boxes of $box', ({ box }) => {
    const empty = emptyPuzzle(box)
    const givens = randomSolution(box, 1)
    expect(findConflicts(empty)).toEqual([])
    expect(findConflicts({ ...empty, givens })).toEqual([])
    const houses = findConflicts({ ...empty, givens: givens.with(0, givens[1]) }).map(
      (c) => c.house,
    )
    expect(houses).toEqual([0, empty.size, 2 * empty.size])
  })

  test('does not ask whether there is a solution', () => {
    expect(findConflicts(puzzleOf('123. ...4 .... ....'))).toEqual([])
  })

  test('counts entered digits, and uses the symbols of the puzzle', () => {
    const values = puzzleOf('..22 .... .... ....').givens
    const [conflict] = findConflicts({
      ...puzzleOf('2... .... .... ....'),
      values,
      symbols: 'letters',
    })
    expect(conflict.message).toBe('There are three Bs in row 1: r1c1, r1c3 and r1c4.')
  })
})

describe('cages', () => {
  test.each<[string, string, Cage, string[]]>([
    ['a met total', '12..', { sum: 3, cells: [0, 1] }, []],
    ['a total still in reach', '1...', { sum: 8, cells: [0, 1, 2] }, []],
    ['no sum', '12..', { cells: [0, 1] }, []],
    [
      'a repeat',
      '.1.. ..1.',
      { cells: [1, 2, 6] },
      ['There are two 1s in the cage at r1c2: r1c2 and r2c3.'],
    ],
    [
      'a wrong total',
      '12..',
      { sum: 4, cells: [0, 1] },
      ['The digits in the 4 cage at r1c1 add up to 3, not 4.'],
    ],
    [
      'a total out of reach',
      '1...',
      { sum: 9, cells: [0, 1, 2] },
      [
        'The digits in the 9 cage at r1c1 add up to 1 so far, and its other two cells cannot bring that to 9.',
      ],
    ],
    [
      'a total that needs a repeat',
      '2...',
      { sum: 4, cells: [0, 1] },
      [
        'The digits in the 4 cage at r1c1 add up to 2 so far, and its last cell cannot bring that to 4.',
      ],
    ],
  ])('%s', (_, start, cage, messages) => {
    const puzzle = puzzleOf(start.replace(' ', '').padEnd(16, '.'))
    const conflicts = findConflicts({ ...puzzle, cages: [cage] })
    expect(conflicts).toMatchObject(messages.map((message) => ({ cage: 0, message })))
  })

  test('a full grid can still break a cage', () => {
    const full = puzzleOf('1234 3412 2143 4321')
    expect(findConflicts({ ...full, cages: [{ sum: 5, cells: [0, 4] }] })).toMatchObject([
      { cage: 0, cells: [0, 4] },
    ])
  })
})
