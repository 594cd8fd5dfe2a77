import { answersTo } from '../../../src-shared/analysis/answers'
import { diagnose } from '../../../src-shared/analysis/diagnosis'
import { hintFor } from '../../../src-shared/analysis/hint'
import { playerPosition } from '../../../src-shared/analysis/hint-position'
import { outlooksIn } from '../../../src-shared/analysis/outlook'
import { firstStep, neededPath, shortPath } from '../../../src-shared/analysis/paths'
import { rate } from '../../../src-shared/analysis/rate'
import { review } from '../../../src-shared/analysis/review'
import { applyRoutine } from '../../../src-shared/analysis/routine'
import { briefSolvability, solvability } from '../../../src-shared/analysis/solvability'
import { whatIf } from '../../../src-shared/analysis/what-if'
import { whyNot } from '../../../src-shared/analysis/why-not'
import type { Jobs } from '../../../src-shared/ipc'
import { COURSE_HANDLERS } from './course'
import { KILLER_HANDLERS } from './killer'
import { MAKE_HANDLERS } from './make'
import { SETTER_HANDLERS } from './setter'

export const JOB_HANDLERS: Jobs = {
  solve: solvability,
  solveBriefly: briefSolvability,
  diagnose,
  rate,
  path: neededPath,
  firstStep,
  shortPath,
  openSteps: (question) => outlooksIn(question, question.limit),
  whyNot: ({ puzzle, candidate, only, lemmas }) => whyNot(puzzle, candidate, only, lemmas),
  hint: ({ puzzle, moves, ...options }) => hintFor(puzzle, moves, options),
  playerPosition,
  review: ({ puzzle, argument }) => review(puzzle, argument),
  routine: ({ puzzle, routine }) => applyRoutine(puzzle, routine),
  whatIf: ({ puzzle, candidate }) => whatIf(puzzle, candidate),
  answers: ({ puzzle, entries }) => answersTo(puzzle, entries),
  ...COURSE_HANDLERS,
  ...KILLER_HANDLERS,
  ...MAKE_HANDLERS,
  ...SETTER_HANDLERS,
}
