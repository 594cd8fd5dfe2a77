import { demandsOf } from '../../../src-shared/analysis/need'
import { rate } from '../../../src-shared/analysis/rate'
import type { Grade, RatingResult } from '../../../src-shared/library/rating-table'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import { yieldToWindow } from './priority'
import type { RatingTask } from './rater'

yieldToWindow()

function gradeOf(puzzle: Puzzle): Grade {
  const { status, rating, hardest } = rate(puzzle)
  return { verdict: status, rating, hardest }
}

export default function work({ puzzle, only, grade = gradeOf(puzzle) }: RatingTask): RatingResult {
  const hasPath = grade.verdict === 'solved' || grade.verdict === 'stuck'
  return { ...grade, ...(hasPath ? demandsOf({ puzzle, only }) : { techniques: [] }) }
}
