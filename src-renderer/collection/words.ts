import type {
  DuplicateFilter,
  Query,
  Sort,
  Stage,
  RatingVerdict,
} from '../../src-shared/library/query'
import type { TechniqueId } from '../../src-shared/model/technique'

export const VERDICT_NAMES: Readonly<Record<RatingVerdict, string>> = {
  solved: 'Solved by logic',
  stuck: 'Logic is stuck',
  'many-solutions': 'Several solutions',
  'no-solution': 'No solution',
  invalid: 'Breaks a rule',
  failed: 'Could not be rated',
  unreadable: 'Unreadable',
}

export const SORT_NAMES: Readonly<Record<Sort, string>> = {
  easiest: 'Easiest first',
  hardest: 'Hardest first',
  'fewest-clues': 'Fewest clues',
  'most-clues': 'Most clues',
  title: 'By title',
}

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  new: 'Not started',
  started: 'Started',
  solved: 'Solved by you',
}

export const DUPLICATE_NAMES: Readonly<Record<DuplicateFilter, string>> = {
  only: 'Only duplicates',
  hidden: 'Hide repeats',
}

function span(name: string, low?: string | number, high?: string | number): string | undefined {
  if (low === undefined) return high === undefined ? undefined : `${name} up to ${high}`
  if (low === high) return `${name} ${low}`
  return high === undefined ? `${name} ${low} and up` : `${name} ${low} to ${high}`
}

/** `Rated 2.0 to 2.4`, or nothing if there is no bound. */
export const ratingSpan = (low?: number, high?: number): string | undefined =>
  span('Rated', low?.toFixed(1), high?.toFixed(1))

/** `Key steps 1 to 3`, or nothing if there is no bound. */
export const keyStepSpan = (low?: number, high?: number): string | undefined =>
  span('Key steps', low, high)

/** What a query asks for, apart from its text, which is always on show. */
export function filterNames(query: Query, nameOf: (id: TechniqueId) => string): string[] {
  const { technique, nothingHarder, verdict, progress, duplicates, sort } = query
  return [
    technique &&
      (nothingHarder ? `Needs ${nameOf(technique)}, nothing harder` : `Uses ${nameOf(technique)}`),
    keyStepSpan(query.minKeySteps, query.maxKeySteps),
    ratingSpan(query.minRating, query.maxRating),
    span('Clues', query.minClues, query.maxClues),
    verdict && VERDICT_NAMES[verdict],
    progress && STAGE_NAMES[progress],
    duplicates && DUPLICATE_NAMES[duplicates],
    sort && SORT_NAMES[sort],
  ].filter((name) => name !== undefined)
}
