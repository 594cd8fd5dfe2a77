import { range } from '../../src-shared/model/geometry'
import { Position } from '../../src-shared/model/position'
import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import { kindName } from '../../src-shared/model/rules'
import type { Solvability } from '../../src-shared/model/verdict'
import type { BoardState } from '../board/board-state'
import { ruleSentences } from '../board/rule-sentences'

/** How many puzzles can go on a page, and in how many columns. */
export const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2 } as const

export type PerPage = keyof typeof COLUMNS

/** A grid on paper, with its words. */
export interface Figure {
  readonly title: string
  readonly note?: string
  readonly board: BoardState
  /** Below the grid. */
  readonly rules?: { readonly kind: string; readonly text: string }
}

/** A puzzle as its file has it, with any entered digits and pencil marks. */
export function puzzleFigure(puzzle: Puzzle): Figure {
  const text = ruleSentences(puzzle).join(' ')
  return {
    rules: text ? { kind: kindName(puzzle), text } : undefined,
    title: puzzle.title ?? '',
    note: puzzle.author && `by ${puzzle.author}`,
    board: {
      puzzle,
      symbols: puzzle.symbols ?? 'numbers',
      digits: filledDigits(puzzle),
      marks: puzzle.candidates && Position.of(puzzle).candidates,
    },
  }
}

export function solutionFigure(puzzle: Puzzle, { solutions, solution }: Solvability): Figure {
  const { title, board } = puzzleFigure(puzzle)
  return {
    title,
    note: ['No solution', 'Solution', 'One of several solutions'][solutions],
    board: solution ? { ...board, digits: solution, marks: undefined } : board,
  }
}

export const paginate = (figures: readonly Figure[], perPage: PerPage): Figure[][] =>
  range(Math.ceil(figures.length / perPage)).map((page) =>
    figures.slice(page * perPage, (page + 1) * perPage),
  )
