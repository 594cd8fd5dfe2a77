import * as v from 'valibot'
import { SYMMETRIES } from '../model/generation'
import type { Puzzle } from '../model/puzzle'
import { MAX_RULES, RuleSchema } from '../model/rules'
import { arrayOf, CellSchema, MAX_CELLS, wholeNumber } from '../model/schemas'
import type { FillOutcome, FillRequest, Minimised, MinimiseRequest } from '../model/setting'
import type { WorkProgress, Survey, SurveyRequest } from '../model/setting'
import type { Cell } from '../model/vocabulary'
import { PuzzleSchema, type Schemas } from './schemas'

/** The highest limit to which solutions are counted. */
export const MOST_COUNTED = 1e12

export interface SetterJobs {
  survey(request: SurveyRequest): Generator<Survey, Survey>
  /** Null if the puzzle has no solution. */
  minimise(request: MinimiseRequest): Generator<WorkProgress, Minimised | null>
  fillPattern(request: FillRequest): Generator<WorkProgress, FillOutcome>
}

const masks = arrayOf(wholeNumber(), MAX_CELLS)
const clues = arrayOf(
  v.variant('kind', [
    v.object({ kind: v.picklist(['given', 'sum']), cell: CellSchema }),
    v.object({ kind: v.literal('drawn'), cell: CellSchema, rule: RuleSchema }),
  ]),
  2 * MAX_CELLS + MAX_RULES,
)

const SurveySchema = v.object({
  count: v.object({
    found: wholeNumber(MOST_COUNTED),
    bound: v.picklist(['exactly', 'at-least', 'more-than']),
  }),
  candidates: v.optional(v.object({ found: masks, undecided: masks })),
  spare: v.optional(v.object({ found: clues, undecided: clues })),
})

const areOnGrid = ({ givens }: Puzzle, cells: readonly Cell[]): boolean =>
  cells.every((cell) => cell < givens.length)

export const setterJobs: Schemas<SetterJobs> = {
  survey: v.object({
    puzzle: PuzzleSchema,
    limit: wholeNumber(MOST_COUNTED),
    wantsCandidates: v.boolean(),
    wantsSpare: v.boolean(),
    symmetry: v.optional(v.picklist(SYMMETRIES)),
    known: v.optional(SurveySchema),
  }),
  minimise: v.object({
    puzzle: PuzzleSchema,
    symmetry: v.picklist(SYMMETRIES),
    seed: wholeNumber(),
  }),
  fillPattern: v.pipe(
    v.object({ puzzle: PuzzleSchema, cells: arrayOf(CellSchema, MAX_CELLS), seed: wholeNumber() }),
    v.check(({ puzzle, cells }) => areOnGrid(puzzle, cells), 'the pattern lies off the grid'),
  ),
}
