import { cageCombinations } from '../../src-shared/analysis/cage-combinations'
import { diagnose } from '../../src-shared/analysis/diagnosis'
import { hintFor } from '../../src-shared/analysis/hint'
import { playerPosition } from '../../src-shared/analysis/hint-position'
import { outlooksIn } from '../../src-shared/analysis/outlook'
import { firstStep, neededPath, shortPath } from '../../src-shared/analysis/paths'
import { rate } from '../../src-shared/analysis/rate'
import { review } from '../../src-shared/analysis/review'
import { applyRoutine } from '../../src-shared/analysis/routine'
import { briefSolvability, solvability } from '../../src-shared/analysis/solvability'
import { whatIf } from '../../src-shared/analysis/what-if'
import { whyNot } from '../../src-shared/analysis/why-not'
import { generationFault } from '../../src-shared/generate/generate'
import { generateNeeding } from '../../src-shared/generate/needing'
import { exampleOf } from '../../src-shared/guide/examples'
import { judge } from '../../src-shared/guide/judge'
import type { Jobs } from '../../src-shared/ipc'
import { seedAt } from './seeds'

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
  example: ({ technique, turn }) => exampleOf(technique, turn),
  judge: ({ puzzle, technique, marks }) => judge(puzzle, technique, marks),
  *generate({ recipe, seed, count }) {
    const fault = generationFault({ ...recipe, seed: 0 })
    if (fault) throw new Error(`No puzzle can be made: ${fault}.`)
    for (let i = 0; i < count; i++)
      yield generateNeeding({ ...recipe, seed: seedAt(seed, i) }) ?? null
  },
  combinations: ({ puzzle, cage, limit }) => cageCombinations(puzzle, cage, limit),
}
