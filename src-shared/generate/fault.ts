import { CATALOGUE } from '../analysis/catalogue'
import { easierThan } from '../analysis/need'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { type GenerationOptions, MOST_KEY_STEPS, SYMMETRIES } from '../model/generation'
import { shapeFault } from '../model/geometry'
import { layoutOf } from '../model/layout'
import { levelOf, LEVELS, placeOfLevel } from '../model/level'
import { listOf } from '../model/notation'
import { isBasic } from '../model/path'
import { type TechniqueId, unmetRequirement } from '../model/technique'
import { variantNamed } from '../model/variants'
import type { Fault } from '../model/vocabulary'
import { mixFault, sampleOf } from './variants/fault'

/** In a smaller grid an easier complement is taken first, or the boxes have too few rows. */
const LEAST_SIZES: Partial<Record<TechniqueId, number>> = {
  'hidden-triple': 8,
  'naked-quad': 8,
  jellyfish: 8,
  'hidden-quad': 9,
  tridagon: 9,
}

/** Why no puzzle can meet the options, where that is known without trying. */
export function generationFault(options: GenerationOptions): Fault {
  const { box, seed, symmetry, technique } = options
  if (!Number.isSafeInteger(seed)) return `the seed is ${seed}, but it must be a whole number`
  if (symmetry !== undefined && !SYMMETRIES.includes(symmetry)) {
    return `there is no symmetry "${symmetry}": choose ${listOf(SYMMETRIES, 'or')}`
  }
  return (
    (options.variants?.length ? mixFault(options) : shapeFault(box[0] * box[1], box)) ??
    levelFault(options) ??
    (technique === undefined ? undefined : techniqueFault(technique, options)) ??
    boundsFault(options) ??
    pathFault(options)
  )
}

const isClassic4x4 = ({ box, killer, variants }: GenerationOptions): boolean =>
  box[0] * box[1] === 4 && !killer && !variants?.length

function levelFault(options: GenerationOptions): Fault {
  const { level } = options
  if (level === undefined) return undefined
  const ids = LEVELS.map(({ id }) => id)
  if (!ids.includes(level)) return `there is no level "${level}": choose ${listOf(ids, 'or')}`
  if (isClassic4x4(options) && level !== 'easy') {
    return 'singles solve every classic 4x4 puzzle, so all of them are easy'
  }
  return undefined
}

function techniqueFault(id: TechniqueId, options: GenerationOptions): Fault {
  const { box, level } = options
  const size = box[0] * box[1]
  const technique = CATALOGUE.find((each) => each.id === id)
  if (!technique) return `there is no technique "${id}"`
  const { name, family, rating } = technique
  if (!TEACHING_LADDER.some((each) => each.id === id))
    return `${name} belongs to ratings, not to the teaching path`
  const layout = layoutOf(sampleOf(options) ?? { size, box })
  const lacking = unmetRequirement(technique, layout, { unique: 'givens' })
  if (lacking === 'cages') return `${name} needs cages, so ask for a Killer`
  if (lacking === 'classic' && options.variants?.length)
    return `${name} holds only under the classic rules, so no variant uses it`
  if (lacking === 'classic') return `${name} does not hold across cages, so no Killer uses it`
  if (lacking) {
    const rule = variantNamed(lacking)
    return `${name} is for variants, so ask for ${rule ? `the rule ${rule.id}` : 'a rule that has a use for it'}`
  }
  if (isClassic4x4(options) && family !== 'singles') {
    return `singles solve every classic 4x4 puzzle, so none needs ${name}`
  }
  if (size < (LEAST_SIZES[id] ?? 0))
    return `no ${size}x${size} puzzle needs ${name}: the grid is too small`
  if (rating > (LEVELS.find((each) => each.id === level)?.upTo ?? Infinity)) {
    return `${name} belongs to the ${levelOf(rating).id} level, which is above ${level}`
  }
  return undefined
}

function boundsFault({ minKeySteps = 0, maxKeySteps = MOST_KEY_STEPS }: GenerationOptions): Fault {
  const stray = [minKeySteps, maxKeySteps].find(
    (bound) => !Number.isInteger(bound) || bound < 0 || bound > MOST_KEY_STEPS,
  )
  if (stray !== undefined)
    return `key steps are counted in whole numbers from 0 to ${MOST_KEY_STEPS}, and ${stray} is not one`
  if (minKeySteps <= maxKeySteps) return undefined
  return `the fewest key steps, ${minKeySteps}, is more than the most, ${maxKeySteps}`
}

/** Where what is asked of the needed path is at odds with the technique, the level or the size. */
function pathFault(options: GenerationOptions): Fault {
  const { killer, level, nothingHarder, minKeySteps = 0, maxKeySteps } = options
  const technique = TEACHING_LADDER.find(({ id }) => id === options.technique)
  if (nothingHarder && !technique) return '"nothing harder" needs a technique to be harder than'
  if (technique && maxKeySteps === 0 && !isBasic(technique.id))
    return `${technique.name} is a key step, so the puzzle must have at least one`
  if (maxKeySteps === 0 && (level === 'fiendish' || level === 'extreme'))
    return `basics never solve a puzzle that is ${level}, so it has key steps`
  if (minKeySteps > 0 && isClassic4x4(options))
    return 'singles solve every classic 4x4 puzzle, so none has a key step'
  if (
    minKeySteps > 0 &&
    (level === 'easy' || (level === 'medium' && !killer && !options.variants?.length))
  )
    return `basics solve every ${level} puzzle, so none has a key step`
  if (!technique || !nothingHarder) return undefined
  if (killer && technique.id === 'full-house')
    return `a Killer has no givens, so ${technique.name} alone cannot start it`

  const allowed = [...easierThan(technique.id), technique]
  if (!allowed.every(({ id }) => isBasic(id))) return undefined
  if (minKeySteps > 0)
    return `${technique.name} and all that is easier are basics, so the puzzle has no key step`
  const hardest = levelOf(Math.max(...allowed.map(({ rating }) => rating)))
  return placeOfLevel(level) > placeOfLevel(hardest.id)
    ? `a puzzle that needs nothing harder than ${technique.name} is ${hardest.id} at most`
    : undefined
}
