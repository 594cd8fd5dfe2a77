import { neededPath } from '../../../src-shared/analysis/paths'
import { rate } from '../../../src-shared/analysis/rate'
import type { Grade, RatingResult } from '../../../src-shared/library/rating-table'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { TechniqueId } from '../../../src-shared/model/technique'
import { yieldToWindow } from './priority'
import type { RatingTask } from './rater'

yieldToWindow()

function gradeOf(puzzle: Puzzle): Grade {
  const { status, rating, hardest } = rate(puzzle)
  return { verdict: status, rating, hardest }
}

export default function work({ puzzle, only, grade = gradeOf(puzzle) }: RatingTask): RatingResult {
  const techniques = new Set<TechniqueId>()
  if (grade.verdict === 'solved' || grade.verdict === 'stuck') {
    for (const step of neededPath({ puzzle, only, lemmas: [] })) techniques.add(step.technique)
  }
  return { ...grade, techniques: [...techniques] }
}
