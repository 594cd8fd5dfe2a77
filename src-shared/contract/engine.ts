import * as v from 'valibot'
import type { Diagnosis } from '../model/diagnosis'
import { LemmaSchema } from '../model/lemma'
import type { OpenStep, SearchProgress } from '../model/path'
import type { Puzzle } from '../model/puzzle'
import type { Question } from '../model/question'
import { arrayOf, CellSchema, DigitSchema, wholeNumber } from '../model/schemas'
import type { Step } from '../model/step'
import type { TechniqueInfo } from '../model/technique'
import type { Conflict, Outcome, Rating, Solvability, WhyNot } from '../model/verdict'
import type { Candidate } from '../model/vocabulary'
import { PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

export interface EngineCalls {
  validate(puzzle: Puzzle): readonly Conflict[]
  techniques(): readonly TechniqueInfo[]
}

export const engineCalls: Schemas<EngineCalls> = {
  validate: PuzzleSchema,
  techniques: v.undefined(),
}

export interface EngineJobs {
  solve(puzzle: Puzzle): Solvability
  /** Null where it would take more than a moment. */
  solveBriefly(puzzle: Puzzle): Solvability | null
  diagnose(puzzle: Puzzle): Diagnosis
  rate(puzzle: Puzzle): Rating
  /** The needed path. Its opening basics come at once, and the rest when all of it is known. */
  path(question: Question): Generator<Step, Outcome>
  /** The easiest step open, for when the needed path is slow to begin. */
  firstStep(question: Question): Step | null
  shortPath(question: Question): Generator<SearchProgress, Outcome & { steps: Step[] }>
  openSteps(question: Question & { limit: number }): Generator<OpenStep, Outcome>
  whyNot(question: Question & { candidate: Candidate }): WhyNot
}

const question = {
  puzzle: PuzzleSchema,
  only: v.optional(TechniquesSchema),
  lemmas: v.optional(arrayOf(LemmaSchema, 1000)),
}

export const engineJobs: Schemas<EngineJobs> = {
  solve: PuzzleSchema,
  solveBriefly: PuzzleSchema,
  diagnose: PuzzleSchema,
  rate: PuzzleSchema,
  path: v.object(question),
  firstStep: v.object(question),
  shortPath: v.object(question),
  openSteps: v.object({ ...question, limit: wholeNumber(1000) }),
  whyNot: v.pipe(
    v.object({ ...question, candidate: v.tuple([CellSchema, DigitSchema]) }),
    v.check(
      ({ puzzle: { size }, candidate: [cell, digit] }) =>
        cell < size ** 2 && digit > 0 && digit <= size,
      'the candidate is not on the grid',
    ),
  ),
}
