import * as v from 'valibot'
import { MAX_SIZE } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import { arrayOf, DigitSchema, wholeNumber } from '../model/schemas'
import type { SumQuestion } from '../sums/calculator'
import type { CombinationPage, PageRequest } from '../sums/page'
import { PuzzleSchema, type Schemas } from './schemas'

export interface KillerJobs {
  combinations(request: { puzzle: Puzzle; cage: number } & PageRequest): CombinationPage
  sumCombinations(request: SumQuestion & PageRequest): CombinationPage
}

const digits = arrayOf(v.pipe(DigitSchema, v.minValue(1)), MAX_SIZE)

const page = {
  from: v.optional(wholeNumber()),
  limit: wholeNumber(1000),
  crossedOut: v.optional(arrayOf(digits, 150_000)),
}

export const killerJobs: Schemas<KillerJobs> = {
  combinations: v.pipe(
    v.object({ puzzle: PuzzleSchema, cage: wholeNumber(), ...page }),
    v.check(({ puzzle, cage }) => cage < (puzzle.cages?.length ?? 0), 'there is no such cage'),
  ),
  sumCombinations: v.pipe(
    v.object({
      size: wholeNumber(MAX_SIZE),
      cells: wholeNumber(MAX_SIZE),
      sum: wholeNumber(MAX_SIZE ** 2),
      required: digits,
      barred: digits,
      mayRepeat: v.boolean(),
      ...page,
    }),
    v.check(
      ({ size, required }) => required.every((digit) => digit <= size),
      'a required digit is too high for the grid',
    ),
  ),
}
