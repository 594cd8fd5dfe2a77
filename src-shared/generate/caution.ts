// What the generator can be asked for, but is slow to make or will hardly find. These are
// measurements, not proofs, so they refuse nothing. `npm run bench -- generate` takes them again.
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { GenerationOptions } from '../model/generation'
import { floorOf, type Level, placeOfLevel } from '../model/level'
import { isForVariants, type TechniqueId, type TechniqueInfo } from '../model/technique'
import { hasAllGiven, variantsNamed } from '../model/variants'

type Recipe = Omit<GenerationOptions, 'seed'>

const HOPELESS = 'The search may take a minute or more, and none is likely to turn up.'
const RARE = 'Each puzzle may take half a minute or more, and none may turn up.'
const SLOW = 'Each may take from ten seconds to several minutes.'

const idsOf = (text: string): ReadonlySet<TechniqueId> => new Set(text.trim().split(/\s+/))

/** At every size, an easier technique nearly always does their work first. */
const RARE_AT_ANY_SIZE = idsOf(`
  jellyfish sashimi-jellyfish franken-fish mutant-fish remote-pairs unique-rectangle-5
  avoidable-rectangle bug-2 bug-3 bug-4 aligned-pair-exclusion aligned-triple-exclusion
  death-blossom grouped-aic-loop als-aic als-aic-loop nishio contradiction-forcing-chain
  dynamic-net dynamic-net-plus nested-net cage-subset split-cage killer-triple
  fireworks bivalue-oddagon broken-wing`)

/** A 6x6 has no room for these, and a large grid has easier ways. */
const RARE_OUTSIDE_8_TO_12 = idsOf(`
  naked-quad swordfish sashimi-x-wing finned-swordfish sashimi-swordfish finned-jellyfish
  unique-rectangle-2 unique-rectangle-4 unique-rectangle-6 unique-loop simple-colouring
  multi-colouring x-chain sue-de-coq grouped-aic als-xz als-xy-wing als-chain cell-forcing-chain
  house-forcing-chain`)

const RARE_ABOVE_9 = idsOf('turbot-fish 3d-medusa x-chain bug-1')

const RARE_IN_6X6_KILLERS = idsOf('naked-triple cage-blocks-combination combined-cages')

/** These turn up, but a puzzle that has one mostly needs something harder too. */
const RARE_AS_HARDEST_IN_6X6 = idsOf('naked-pair hidden-pair naked-triple x-wing empty-rectangle')

const NEEDED_BY_4X4S = idsOf(`
  full-house hidden-single pointing cage-last-cell rule-of-45 cage-combinations cage-hidden-single
  cage-pointing`)

/** Of the classic patterns, those taught after this one are rare in Killers. */
const LAST_USUAL_IN_KILLERS = 'naked-triple'

const placeOf = (id: TechniqueId): number => TEACHING_LADDER.findIndex((each) => each.id === id)

/** A warning where the options can be tried, but the search is likely to be long or in vain. */
export function generationCaution(recipe: Recipe): string | undefined {
  const { box, level, killer = false } = recipe
  const size = box[0] * box[1]
  if (recipe.variants?.length) return variantCaution(recipe, size)
  const kind = `${size}x${size} ${killer ? 'Killers' : 'puzzles'}`
  const technique = TEACHING_LADDER.find(({ id }) => id === recipe.technique)
  // The least rating that is asked for.
  const rating = Math.max(floorOf(level), technique?.rating ?? 0)

  if (size === 4 && technique && !NEEDED_BY_4X4S.has(technique.id)) {
    return `${kind} hardly ever need ${technique.name}. ${HOPELESS}`
  }
  if (floorOf(level) >= hardestUsualRating(size, killer)) {
    return `${kind} are hardly ever ${level}. ${HOPELESS}`
  }
  if (technique?.family === 'exotic' && !RARE_AT_ANY_SIZE.has(technique.id)) {
    return `${technique.name} belongs to puzzles that are built round it, and random ${kind} hardly ever need it. ${HOPELESS}`
  }
  if (technique && killer && isLeftToSums(technique, size)) {
    return `A Killer seldom needs ${technique.name}, as its sums get there first. ${RARE}`
  }
  if (technique && isRare(technique.id, size, killer)) {
    return `${kind} seldom need ${technique.name}. ${RARE}`
  }
  if (rating >= leastSlowRating(size, killer)) {
    return `${rating > 0 ? 'Such ' : ''}${kind} are slow to make. ${SLOW}`
  }
  return pathCaution(recipe, size, kind)
}

function variantCaution({ level, technique, variants }: Recipe, size: number): string | undefined {
  const isBeyond = (id: Level['id']): boolean => placeOfLevel(level) > placeOfLevel(id)
  const kind = `${size}x${size} variants`
  if (size > 9) return `${kind} are slow to make. ${SLOW}`
  if (size < 6 && isBeyond('hard')) return `${kind} are hardly ever ${level}. ${RARE}`
  if (level === 'expert' && variantsNamed(variants).some(hasAllGiven))
    return `With all their marks given, ${kind} are seldom expert. ${RARE}`
  if (isBeyond('expert')) return `Such ${kind} are slow to make. ${SLOW}`
  const asked = TEACHING_LADDER.find(({ id }) => id === technique)
  return asked && !isForVariants(asked) && isLeftToSums(asked, size)
    ? `A variant seldom needs ${asked.name}, as its own rules get there first. ${RARE}`
    : undefined
}

/** For what is asked of the needed path. */
function pathCaution(recipe: Recipe, size: number, kind: string): string | undefined {
  const { killer = false, level, nothingHarder, minKeySteps = 0, maxKeySteps } = recipe
  const hardest = TEACHING_LADDER.find(({ id }) => nothingHarder && id === recipe.technique)
  if (hardest && isRareAsHardest(hardest.id, size)) {
    return `${kind} seldom need ${hardest.name} and nothing harder. ${RARE}`
  }
  if (minKeySteps > mostUsualKeySteps(hardest, size, killer)) {
    return `${hardest ? 'Such ' : ''}${kind} seldom have so many key steps. ${RARE}`
  }
  if (maxKeySteps === 0 && level === 'expert') {
    return `Expert ${kind} nearly always have a key step. ${RARE}`
  }
  if (hardest && level) {
    return `${hardest.name} with nothing harder all but settles the level. If that is not ${level}, none may turn up.`
  }
  return undefined
}

function isRareAsHardest(id: TechniqueId, size: number): boolean {
  if (size === 4) return id === 'naked-single' || id === 'rule-of-45'
  return size < 8 && RARE_AS_HARDEST_IN_6X6.has(id)
}

/** The fewer the techniques that make key steps, the fewer of them a path has. */
function mostUsualKeySteps(
  hardest: TechniqueInfo | undefined,
  size: number,
  killer: boolean,
): number {
  const most = size < 8 ? 4 : 10
  if (!hardest || killer) return most
  if (hardest.family === 'subsets') return 0
  if (hardest.id === 'x-wing') return 2
  return Math.min(most, hardest.family === 'turbots' ? 3 : 5)
}

function hardestUsualRating(size: number, killer: boolean): number {
  if (size === 4) return 4
  return size === 6 && !killer ? 8.5 : Infinity
}

function isLeftToSums({ id, family }: TechniqueInfo, size: number): boolean {
  if (family === 'killer') return false
  return placeOf(id) > placeOf(LAST_USUAL_IN_KILLERS) || (family === 'subsets' && size > 10)
}

function isRare(id: TechniqueId, size: number, killer: boolean): boolean {
  if (RARE_AT_ANY_SIZE.has(id)) return true
  if (killer) return size === 6 && RARE_IN_6X6_KILLERS.has(id)
  if (size > 9 && RARE_ABOVE_9.has(id)) return true
  return (size < 8 || size > 12) && RARE_OUTSIDE_8_TO_12.has(id)
}

/** In a large grid every puzzle that is tried costs much, however soon one fits. */
function leastSlowRating(size: number, killer: boolean): number {
  if (!killer) return size > 20 ? 4 : Infinity
  return size > 20 ? 0 : size > 12 ? 2.7 : size > 9 ? 6.9 : Infinity
}
