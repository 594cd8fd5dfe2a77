import { expect, it, vi } from 'vitest'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import { BOTH_DIAGONALS } from '../../src-shared/model/rules/diagonal'
import { JIGSAW, PRIME_JIGSAW, readOne } from '../../src-shared/testing/texts'
import { copy } from './clipboard'

const writeText = vi.hoisted(() => vi.fn())
vi.mock('electron', () => ({ clipboard: { writeText } }))

const X: Puzzle = { ...emptyPuzzle([2, 2]), givens: JIGSAW.givens, rules: BOTH_DIAGONALS }
const cages = [{ sum: 5, cells: [1, 2] }]

it.each([JIGSAW, PRIME_JIGSAW, X, { ...X, cages }, { ...JIGSAW, cages }])(
  'copies a text that reads back with its rules, %#',
  async (puzzle) => {
    for (const withMarks of [false, true]) {
      await copy(puzzle, withMarks)
      expect(readOne(writeText.mock.lastCall?.[0])).toEqual(puzzle)
    }
  },
)
