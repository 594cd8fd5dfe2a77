import { isClassic, type RuleSet } from '../../src-shared/model/rules'

export interface RatingBasis {
  /** What the rating can be compared with. */
  readonly note: string
  /** Which step it is the value of. */
  readonly source: string
}

export function ratingBasis(puzzle: RuleSet): RatingBasis {
  return {
    note:
      puzzle.size === 9 && isClassic(puzzle)
        ? 'By Sudoku Explainer, whose steps may differ'
        : 'Not comparable with classic 9x9 ratings',
    source: isClassic(puzzle)
      ? 'The hardest step that Sudoku Explainer would take. The path here knows more techniques, and may be easier.'
      : 'The hardest step of this app’s own path, with every technique switched on.',
  }
}
