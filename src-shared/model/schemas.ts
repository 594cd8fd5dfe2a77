import * as v from 'valibot'
import { MAX_SIZE } from './geometry'
import type { Candidate } from './vocabulary'

export const wholeNumber = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))

export const arrayOf = <T>(
  item: v.GenericSchema<unknown, T>,
  most: number,
): v.GenericSchema<unknown, T[]> =>
  // The length is checked first, so that a huge sparse array is never walked.
  v.pipe(
    v.custom<unknown[]>(
      (list) => Array.isArray(list) && list.length <= most,
      'too long, or no list',
    ),
    v.array(item),
  )

export const MAX_CELLS: number = MAX_SIZE ** 2

export const DigitSchema: v.GenericSchema<number> = wholeNumber(MAX_SIZE)

export const CellSchema: v.GenericSchema<number> = wholeNumber(MAX_CELLS - 1)

export const CandidateSchema: v.GenericSchema<unknown, Candidate> = v.tuple([
  CellSchema,
  DigitSchema,
])
