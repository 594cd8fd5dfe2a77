import type {
  DuplicateFilter,
  Query,
  Sort,
  Stage,
  RatingVerdict,
} from '../../src-shared/library/query'
import { isBasic } from '../../src-shared/model/path'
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

/** The likely cause of an empty list, where two of its filters pull against each other. */
export function clashIn(query: Query, nameOf: (id: TechniqueId) => string): string | undefined {
  const { technique, nothingHarder, minKeySteps = 0, maxKeySteps } = query
  const ranges = [
    ['Key steps', minKeySteps, maxKeySteps],
    ['Rating', query.minRating, query.maxRating],
    ['Clues', query.minClues, query.maxClues],
  ] as const
  const reversed = ranges.find(([, low = 0, high = Infinity]) => low > high)
  if (reversed) return `Under ${reversed[0]}, the first number is more than the second.`
  if (!technique) return undefined
  if (isBasic(technique) && nothingHarder && minKeySteps > 0)
    return `${nameOf(technique)} is a basic, so it does not count as a key step. Leave Key steps blank.`
  if (!isBasic(technique) && maxKeySteps === 0)
    return `${nameOf(technique)} is a key step, so a puzzle that uses it has at least one.`
  return undefined
}

/** What a query asks for, apart from its text, which is always on show. */
export function filterNames(query: Query, nameOf: (id: TechniqueId) => string): string[] {
  const { technique, nothingHarder, verdict, progress, duplicates, sort } = query
  return [
    query.rule,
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

export const NOTHING_HARDER_MEANS =
  'Easier techniques cannot finish the puzzle, and with this one they can.'
