import type { GenerationOptions } from '../../model/generation'
import { type BoxShape, shapeFault, sizeFault } from '../../model/geometry'
import { listOf } from '../../model/notation'
import { emptyPuzzle, type Puzzle, puzzleFault } from '../../model/puzzle'
import type { RuleSet } from '../../model/rules'
import { hasRectangularBoxes, regionsOf } from '../../model/rules/boxes'
import {
  hasAllGiven,
  JIGSAW,
  mayBeEasy,
  MOST_VARIANTS,
  type Variant,
  variantNameFault,
  variantsNamed,
} from '../../model/variants'
import type { Fault } from '../../model/vocabulary'
import { Random } from '../random'
import { layClues } from './clues'
import { fullGrid, rulesEverywhere, withRegions } from './grid'
import { firstGridSearch } from './solution'

/** Logic grades every draft, and in a larger grid that takes too long. */
const LARGEST_VARIANT = 16

/** So many grids are tried for one on which every rule finds a place. */
const SAMPLES = 20

const namesOf = (variants: readonly Variant[]): string => listOf(variants.map(({ id }) => id))

/** Why no puzzle of this size has these rules. It may search for some seconds. */
export function mixFault(options: GenerationOptions): Fault {
  const { box, level, variants: names = [] } = options
  const size = box[0] * box[1]
  const variants = variantsNamed(names)
  const uneasy = level === 'easy' ? variants.filter((each) => !mayBeEasy(each)) : []
  return (
    names.map(variantNameFault).find(Boolean) ??
    (variants.includes(JIGSAW) && box[0] === 1 ? sizeFault(size) : shapeFault(size, box)) ??
    (size > LARGEST_VARIANT
      ? `variants are generated up to ${LARGEST_VARIANT}x${LARGEST_VARIANT}`
      : undefined) ??
    (variants.length > MOST_VARIANTS ? `at most ${MOST_VARIANTS} rules can be mixed` : undefined) ??
    overlapFault(variants) ??
    (uneasy.length > 0
      ? `every use of ${namesOf(uneasy)} is rated above easy, so ask for medium`
      : undefined) ??
    gridFault({ ...emptyPuzzle(box), rules: rulesEverywhere(variants) }, variants) ??
    (sampleOf(options)
      ? undefined
      : `no room turned up for ${namesOf(variants)} in any of ${SAMPLES} grids of ${size}x${size}`)
  )
}

function overlapFault(variants: readonly Variant[]): Fault {
  const allGiven = variants.filter(hasAllGiven)
  if (allGiven.length > 1)
    return `only one rule can have all its marks given, as those of ${namesOf(allGiven)} would share edges`
  const twice = variants.filter(
    (variant) => allGiven.length > 0 && variant.forms.at(0)?.kind === allGiven[0].forms[0].kind,
  )
  return twice.length > 1 ? `${namesOf(twice)} are the same rule, so choose one` : undefined
}

function gridFault(boxed: Puzzle, variants: readonly Variant[]): Fault {
  const { size } = boxed
  const isJigsaw = variants.includes(JIGSAW)
  const misfit = puzzleFault(isJigsaw ? withRegions(boxed, regionsOf(boxed)) : boxed)
  if (misfit || !boxed.rules?.length) return misfit
  const found = firstGridSearch(boxed)
  if (found?.count) return undefined
  const culprits = variants.filter((variant) => rulesEverywhere([variant]).length > 0)
  const grid = `${size}x${size} grid${isJigsaw && hasRectangularBoxes(boxed) ? ' with boxes, from which a jigsaw is made,' : ''}`
  const obeys = `obeys ${namesOf(culprits)}${culprits.length > 1 ? ' together' : ''}`
  return found ? `no ${grid} ${obeys}` : `a long search found no ${grid} that ${obeys}`
}

let last: { key: string; sample: RuleSet | undefined } | undefined

/** A grid with the rules asked for, if one turns up. It tells which techniques could apply. */
export function sampleOf({ box, killer, variants: names }: GenerationOptions): RuleSet | undefined {
  const key = JSON.stringify([box, names])
  if (last?.key !== key) last = { key, sample: firstLaidOut(box, variantsNamed(names)) }
  return last.sample && { ...last.sample, cages: killer ? [{ cells: [0] }] : undefined }
}

function firstLaidOut(box: BoxShape, variants: readonly Variant[]): RuleSet | undefined {
  if (variants.length === 0) return emptyPuzzle(box)
  const random = new Random(0)
  for (let tries = 0; tries < SAMPLES; tries++) {
    const grid = fullGrid(box, variants, random)
    const laid = grid && layClues(grid, { variants }, random)
    if (laid)
      return {
        ...grid.empty,
        rules: [...(grid.empty.rules ?? []), ...laid.clues.map(({ rule }) => rule)],
      }
  }
  return undefined
}
