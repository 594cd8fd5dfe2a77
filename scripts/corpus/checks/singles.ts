import { collect, pathOf } from '../../../src-shared/analysis/path'
import type { TechniqueId } from '../../../src-shared/model/technique'
import { type Check, codinGameInputs } from '../check'
import { corpusPuzzles } from '../puzzles'

/** The number of cells found, where the puzzle is not solved and the number is published. */
type Result = 'solved' | 'unsolved' | number

const S = 'solved'
const U = 'unsolved'
const NAKED = ['naked-single']
const BOTH = ['naked-single', 'hidden-single']

/** What singles alone make of CodinGame's tests, in the order of their files. */
const PUBLISHED: readonly (readonly [folder: string, only: TechniqueId[], results: Result[]])[] = [
  ['sudoku-solver', NAKED, [S, U, U, U]],
  ['sudoku-solver', BOTH, [S, S, 12, 0]],
  ['16x16-sudoku', NAKED, [S, S, U, U, U, U]],
  ['16x16-sudoku', BOTH, [S, S, 49, 14, 41, 56]],
  ['25x25-sudoku', NAKED, [77, U]],
  ['25x25-sudoku', BOTH, [S, 66]],
  ['mini-sudoku-solver', NAKED, [S, S, S, S]],
  ['mini-sudoku-solver', BOTH, [S, S, S, S]],
]

export const singles: Check = function* () {
  for (const [folder, only, expected] of PUBLISHED) {
    const results = codinGameInputs(folder)
      .flatMap(corpusPuzzles)
      .map((puzzle): Result => {
        const { status, steps } = collect(pathOf(puzzle, only))
        return status === 'solved' ? S : steps.flatMap((step) => step.place).length
      })
    const agrees = (result: Result, index: number): boolean =>
      expected[index] === U ? result !== S : result === expected[index]
    const passed = results.length === expected.length && results.every(agrees)
    const detail = results.join(', ') + (passed ? '' : `, not ${expected.join(', ')}`)
    yield { name: `${folder} by ${only.join(' and ')}`, passed, detail }
  }
}
