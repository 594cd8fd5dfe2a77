import * as v from 'valibot'
import { type Puzzle, PUZZLE_FIELDS, puzzleFault } from '../model/puzzle'
import { arrayOf } from '../model/schemas'
import type { TechniqueId } from '../model/technique'

/** For each of `Methods`, the schema that its request must pass before a handler sees it. */
export type Schemas<Methods> = {
  readonly [Name in keyof Methods]: v.GenericSchema<unknown, RequestOf<Methods[Name]>>
}

export type RequestOf<Method> = Method extends (...args: infer Args) => unknown ? Args[0] : never

/** An id is a file's name, so nothing that could be a path passes for one. */
export const IdSchema: v.GenericSchema<string> = v.pipe(v.string(), v.uuid())

export const TechniquesSchema: v.GenericSchema<unknown, TechniqueId[]> = arrayOf(v.string(), 500)

export const PuzzleSchema: v.GenericSchema<unknown, Puzzle> = v.pipe(
  v.object(PUZZLE_FIELDS),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? puzzleFault(dataset.value) : undefined
    if (message) addIssue({ message })
  }),
)
