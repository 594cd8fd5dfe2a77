import { pathOf } from '../../../src-shared/analysis/path'
import { rate } from '../../../src-shared/analysis/rate'
import type { RatingResult } from '../../../src-shared/library/rating-table'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { TechniqueId } from '../../../src-shared/model/technique'
import { yieldToWindow } from './priority'

yieldToWindow()

export default function work(puzzle: Puzzle): RatingResult {
  const { status, rating, hardest } = rate(puzzle)
  const techniques = new Set<TechniqueId>()
  if (status === 'solved' || status === 'stuck') {
    for (const step of pathOf(puzzle)) techniques.add(step.technique)
  }
  return { verdict: status, rating, hardest, techniques: [...techniques] }
}
