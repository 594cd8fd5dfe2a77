import { EXPLAINER_LADDER } from '../logic/ladders/explainer'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { climb } from '../logic/rating/climb'
import { nextStep, solveByLogic } from '../logic/solve'
import type { Ladder } from '../logic/technique'
import { type GenerationOptions, isAboutNeededPath } from '../model/generation'
import { floorOf, type Level, LEVELS, placeOfLevel } from '../model/level'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { isClassic } from '../model/rules'
import { isForVariants, type Premises, type TechniqueId } from '../model/technique'
import type { Goal } from './fit'
import { pathGoal } from './path-goal'

const PREMISES: Premises = { unique: 'givens' }

/** About the least rating of a classic that has a key step. */
const FIRST_KEY_RATING = 4

/** The least rating that the options call for. */
export function ratingAsked({ level, technique, killer, minKeySteps }: GenerationOptions): number {
  return Math.max(
    floorOf(level),
    TEACHING_LADDER.find(({ id }) => id === technique)?.rating ?? 0,
    minKeySteps && !killer ? FIRST_KEY_RATING : 0,
  )
}

/** Undefined where any puzzle will do. */
export function goalOf(options: GenerationOptions): Goal | undefined {
  const { level, technique } = options
  const byLevel = level && levelGoal(level)
  if (isAboutNeededPath(options))
    return byLevel ? both(pathGoal(options), byLevel) : pathGoal(options)
  const byTechnique =
    technique === undefined
      ? undefined
      : techniqueGoal(technique, Boolean(options.variants?.length))
  if (!byLevel || !byTechnique) return byLevel ?? byTechnique
  return (puzzle) => {
    const used = byTechnique(puzzle)
    const rated = byLevel(puzzle)
    const nearness = (3 * used.nearness + rated.nearness) / 4
    return { isMet: used.isMet && rated.isMet, isTooHard: rated.isTooHard, nearness }
  }
}

function both(first: Goal, second: Goal): Goal {
  return (puzzle) => {
    const [a, b] = [first(puzzle), second(puzzle)]
    return {
      isMet: a.isMet && b.isMet,
      isTooHard: a.isTooHard || b.isTooHard,
      isNearMiss: a.isNearMiss,
      nearness: (3 * a.nearness + b.nearness) / 4,
    }
  }
}

/** Any puzzle that is rated no higher. */
export const ceilingGoal =
  (ceiling: number): Goal =>
  (puzzle) => {
    const isMet = ratingUpTo(puzzle, ceiling).rating <= ceiling
    return { isMet, isTooHard: !isMet, nearness: isMet ? 1 : 0 }
  }

function levelGoal(id: Level['id']): Goal {
  const floor = floorOf(id)
  const { upTo } = LEVELS[placeOfLevel(id)]
  return (puzzle) => {
    // The top level has no ceiling, so it is enough to see the level below it fail.
    const { rating, effort } = ratingUpTo(puzzle, upTo === Infinity ? floor : upTo)
    const isTooHard = rating > upTo
    const isMet = rating > floor && !isTooHard
    const nearness = isTooHard
      ? 0
      : isMet
        ? 1
        : (rating + effort / (effort + 100) / 10) / (floor + 1)
    return { isMet, isTooHard, nearness }
  }
}

/**
 * The puzzle's rating, or Infinity as soon as that is seen to pass the ceiling. `effort` weighs
 * its hard steps, to tell apart puzzles of one rating.
 */
function ratingUpTo(puzzle: Puzzle, ceiling: number): { rating: number; effort: number } {
  const position = Position.of(puzzle)
  // As in `rate`, the patterns of the hardest puzzles have no say in a rating.
  const ladder = TEACHING_LADDER.filter(
    ({ family, rating }) => family !== 'exotic' && rating <= ceiling,
  )
  const path = isClassic(puzzle)
    ? climb(position, EXPLAINER_LADDER, { unique: 'position' })
    : solveByLogic(position, ladder, PREMISES)
  const ratings: number[] = []
  for (const { rating } of path) {
    if (rating > ceiling) break
    ratings.push(rating)
  }
  const rating = position.isFull ? Math.max(...ratings, 0) : Infinity
  return { rating, effort: ratings.filter((each) => each > rating - 1).length }
}

/** The ladder as far as a technique. No puzzle starts with a Full House, so it has every single. */
function ladderTo(id: TechniqueId, isVariant: boolean): Ladder {
  const ladder = TEACHING_LADDER.filter((each) => isVariant || !isForVariants(each))
  const last = ladder.findLastIndex((each) => each.id === id || each.family === 'singles')
  return ladder.slice(0, last + 1)
}

/**
 * A puzzle is nearer the harder the step that hides an instance of the technique, and failing that,
 * if it gets as far as the technique at all.
 */
function techniqueGoal(id: TechniqueId, isVariant: boolean): Goal {
  const ladder = ladderTo(id, isVariant)
  const wanted = ladder.filter((technique) => technique.id === id)
  return (puzzle) => {
    const position = Position.of(puzzle)
    let isMet = false
    let hiddenBy = 0
    let reached = 0
    for (const step of solveByLogic(position, ladder, PREMISES)) {
      const place = ladder.findIndex((technique) => technique.id === step.technique)
      isMet ||= step.technique === id
      reached = Math.max(reached, place)
      if (isMet || place <= hiddenBy || ladder[place].family === 'singles') continue
      if (nextStep(position, wanted, PREMISES)) hiddenBy = place
    }
    if (!position.isFull) reached = ladder.length
    const nearness = isMet ? 1 : (2 * hiddenBy + reached) / (3 * ladder.length)
    return { isMet, isTooHard: !position.isFull, nearness }
  }
}
