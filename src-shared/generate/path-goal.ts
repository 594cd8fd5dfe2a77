// The goal of a technique with nothing harder, or of so many key steps.
import { advance, demandsOf, easierThan, rankOf } from '../analysis/need'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { candidateCount, Means } from '../logic/paths/means'
import { nextStep } from '../logic/solve'
import type { Ladder } from '../logic/technique'
import type { GenerationOptions } from '../model/generation'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Premises, TechniqueId } from '../model/technique'
import type { Goal, GoalFit } from './fit'

const PREMISES: Premises = { unique: 'givens' }

/** A puzzle's nearness is that of the stage it has reached, and up to one more within it. */
const STAGES = ['lacks the technique', 'unfinished', 'wrong path'] as const

const nearnessOf = (stage: (typeof STAGES)[number], share: number): number =>
  (STAGES.indexOf(stage) + share) / STAGES.length

/** The needed path is dear to find, so a quick solve that checks nothing turns most puzzles away first. */
export function pathGoal(options: GenerationOptions): Goal {
  const { technique, minKeySteps = 0 } = options
  const allowed = new Means(ladderFor(options), PREMISES)
  const reach = technique === undefined ? undefined : reaching(technique)
  return (puzzle) => {
    const position = Position.of(puzzle)
    const { miss, keySteps = 0 } = reach?.(position) ?? {}
    if (miss) return miss
    const before = candidateCount(position)
    const taken = keySteps + advance(position, allowed).length
    if (!position.isFull) {
      const nearness = nearnessOf('unfinished', 1 - candidateCount(position) / before)
      return { isMet: false, isTooHard: true, isNearMiss: reach !== undefined, nearness }
    }
    // The needed path has only those of these steps that are not spare.
    if (taken < minKeySteps) {
      const nearness = nearnessOf('unfinished', taken / minKeySteps)
      return { isMet: false, isTooHard: false, nearness }
    }
    return fitOfPath(puzzle, options)
  }
}

/** What a puzzle may take. Nets are slow to find, so they are left out unless something calls for them. */
function ladderFor({ technique, nothingHarder, level, maxKeySteps }: GenerationOptions): Ladder {
  const least = technique === undefined ? -1 : rankOf(technique)
  const isUpTo = (id: TechniqueId): boolean => rankOf(id) <= least
  if (nothingHarder) return TEACHING_LADDER.filter(({ id }) => isUpTo(id))
  if (maxKeySteps === 0) return new Means(TEACHING_LADDER, PREMISES).basics
  if (level === 'fiendish' || level === 'extreme') return TEACHING_LADDER
  return TEACHING_LADDER.filter(
    ({ id, family }) => isUpTo(id) || (family !== 'nets' && family !== 'exotic'),
  )
}

/**
 * Advances a position by easier techniques, which must stop where this one is open. If they do not,
 * the puzzle is nearer the harder the step that it took, and nearer still if that hid an instance.
 */
function reaching(id: TechniqueId): (position: Position) => { miss?: GoalFit; keySteps?: number } {
  const easier = new Means(easierThan(id), PREMISES)
  const wanted = TEACHING_LADDER.filter((technique) => technique.id === id)
  const shareOf = (technique: TechniqueId): number => rankOf(technique) / rankOf(id)
  return (position) => {
    let keySteps = 0
    let reached = 0
    let hiddenBy = 0
    easier.applyBasics(position)
    for (const { technique } of easier.easiestKeySteps(position)) {
      keySteps++
      reached = Math.max(reached, shareOf(technique))
      if (shareOf(technique) > hiddenBy && nextStep(position, wanted, PREMISES)) {
        hiddenBy = shareOf(technique)
      }
    }
    const isTooHard = !position.isFull
    if (isTooHard && nextStep(position, wanted, PREMISES)) return { keySteps }
    const nearness = nearnessOf(
      'lacks the technique',
      (2 * hiddenBy + (isTooHard ? 1 : reached)) / 3,
    )
    return { miss: { isMet: false, isTooHard, nearness } }
  }
}

function fitOfPath(puzzle: Puzzle, options: GenerationOptions): GoalFit {
  const { technique, nothingHarder, minKeySteps = 0, maxKeySteps = Infinity } = options
  const { techniques, needs, keySteps = Infinity } = demandsOf({ puzzle })
  const hasTechnique =
    technique === undefined ||
    (nothingHarder ? needs === technique : techniques.includes(technique))
  const misses =
    Math.max(minKeySteps - keySteps, keySteps - maxKeySteps, 0) + (hasTechnique ? 0 : 1)
  const isTooHard = keySteps > maxKeySteps
  return {
    isMet: misses === 0,
    isTooHard,
    isNearMiss: isTooHard && technique !== undefined,
    nearness: nearnessOf('wrong path', 1 / (1 + misses)),
  }
}
