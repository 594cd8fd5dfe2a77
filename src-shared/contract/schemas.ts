import * as v from 'valibot'
import { MAX_SIZE } from '../model/geometry'
import { puzzleFault, type Puzzle } from '../model/puzzle'
import { SYMBOL_SETS } from '../model/symbols'
import type { TechniqueId } from '../model/technique'

/** For each of `Methods`, the schema that its request must pass before a handler sees it. */
export type Schemas<Methods> = {
  readonly [Name in keyof Methods]: v.GenericSchema<unknown, RequestOf<Methods[Name]>>
}

export type RequestOf<Method> = Method extends (...args: infer Args) => unknown ? Args[0] : never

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

/** An id is a file's name, so nothing that could be a path passes for one. */
export const IdSchema: v.GenericSchema<string> = v.pipe(v.string(), v.uuid())

const MAX_CELLS = MAX_SIZE ** 2

export const DigitSchema: v.GenericSchema<number> = wholeNumber(MAX_SIZE)

export const CellSchema: v.GenericSchema<number> = wholeNumber(MAX_CELLS - 1)

export const TechniquesSchema: v.GenericSchema<unknown, TechniqueId[]> = arrayOf(v.string(), 500)

export const PuzzleSchema: v.GenericSchema<unknown, Puzzle> = v.pipe(
  v.object({
    size: DigitSchema,
    box: v.tuple([DigitSchema, DigitSchema]),
    givens: arrayOf(DigitSchema, MAX_CELLS),
    title: v.optional(v.string()),
    author: v.optional(v.string()),
    symbols: v.optional(v.picklist(SYMBOL_SETS)),
    cages: v.optional(
      arrayOf(
        v.object({ sum: v.optional(wholeNumber()), cells: arrayOf(CellSchema, MAX_SIZE) }),
        MAX_CELLS,
      ),
    ),
    values: v.optional(arrayOf(DigitSchema, MAX_CELLS)),
    candidates: v.optional(arrayOf(arrayOf(DigitSchema, MAX_SIZE), MAX_CELLS)),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? puzzleFault(dataset.value) : undefined
    if (message) addIssue({ message })
  }),
)
