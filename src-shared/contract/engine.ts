import * as v from 'valibot'
import type { Diagnosis } from '../model/diagnosis'
import type { Puzzle } from '../model/puzzle'
import { CellSchema, DigitSchema, wholeNumber } from '../model/schemas'
import type { Step } from '../model/step'
import type { TechniqueId, TechniqueInfo } from '../model/technique'
import type { Conflict, Outcome, Rating, Solvability, WhyNot } from '../model/verdict'
import type { Candidate, Digit } from '../model/vocabulary'
import { PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

export interface EngineCalls {
  validate(puzzle: Puzzle): readonly Conflict[]
  techniques(): readonly TechniqueInfo[]
}

export const engineCalls: Schemas<EngineCalls> = {
  validate: PuzzleSchema,
  techniques: v.undefined(),
}

/** A position, and the techniques that may be used on it: all of them unless `only` is given. */
export interface Question {
  readonly puzzle: Puzzle
  readonly only?: readonly TechniqueId[]
}

export interface EngineJobs {
  solve(puzzle: Puzzle): Solvability
  /** Null where it would take more than a moment. */
  solveBriefly(puzzle: Puzzle): Solvability | null
  diagnose(puzzle: Puzzle): Diagnosis
  rate(puzzle: Puzzle): Rating
  path(question: Question): Generator<Step, Outcome>
  openSteps(question: Question & { limit: number }): Generator<Step, Outcome>
  whyNot(question: Question & { candidate: Candidate }): WhyNot
  combinations(request: { puzzle: Puzzle; cage: number; limit: number }): {
    count: number
    combinations: Digit[][]
  }
}

const question = { puzzle: PuzzleSchema, only: v.optional(TechniquesSchema) }

export const engineJobs: Schemas<EngineJobs> = {
  solve: PuzzleSchema,
  solveBriefly: PuzzleSchema,
  diagnose: PuzzleSchema,
  rate: PuzzleSchema,
  path: v.object(question),
  openSteps: v.object({ ...question, limit: wholeNumber(1000) }),
  whyNot: v.pipe(
    v.object({ ...question, candidate: v.tuple([CellSchema, DigitSchema]) }),
    v.check(
      ({ puzzle: { size }, candidate: [cell, digit] }) =>
        cell < size ** 2 && digit > 0 && digit <= size,
      'the candidate is not on the grid',
    ),
  ),
  combinations: v.pipe(
    v.object({ puzzle: PuzzleSchema, cage: wholeNumber(), limit: wholeNumber(1000) }),
    v.check(({ puzzle, cage }) => cage < (puzzle.cages?.length ?? 0), 'there is no such cage'),
  ),
}
