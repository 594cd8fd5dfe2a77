// The solver's own patterns among the cells and houses that a player has chosen.

import { openSteps } from '../logic/solve'
import { stepOf, type Technique } from '../logic/technique'
import { lockedSetsAmong, msls } from '../logic/techniques/exotic/msls'
import type { PatternParts } from '../model/argument'
import type { Position } from '../model/position'
import type { Conclusions, Step } from '../model/step'
import { candidatesOf, type CoverTruth, isCoverTruth, parseTruth, truthName } from '../model/truth'
import type { Cell } from '../model/vocabulary'
import { withoutRivals } from '../proof/argument/claims'
import { consequencesOfTruths } from '../proof/argument/parts'
import { beyond, isEmpty, NOTHING, together } from '../proof/argument/statement'
import type { Setting } from '../proof/argument/verdict'
import { termsOf, weightedTotal } from '../proof/cages'
import { caughtFault } from '../proof/fault'
import { sumsIn } from '../sums/equation'
import { checked, ladderOf } from './path'

const MOST_INSTANCES = 1000
/** From so many cells on, the largest patterns are tried before the small ones inside them. */
const MANY_CELLS = 9

export interface KnownPattern {
  readonly step: Step
  readonly name: string
}

type Used = Pick<PatternParts, 'cells' | 'houses'>

/**
 * The patterns within the parts that each give something new, the one that uses most of the parts
 * first. `truths` are those that the parts stand for, and `proved` is all that follows from them.
 */
export function knownPatterns(
  setting: Setting,
  parts: PatternParts,
  truths: readonly CoverTruth[],
  proved: Conclusions | undefined,
): KnownPattern[] {
  const { position } = setting
  const isWithin = withinTest(position, parts, truths)
  const isNew = (earlier: readonly KnownPattern[], conclusions: Conclusions): boolean =>
    !isEmpty(leftAfter(position, earlier, conclusions))
  const isSubsetLike = parts.houses.length === 0 && parts.digits.length !== 1
  /** A pair's cells may also point, and an MSLS has subsets inside it. The whole is what was meant. */
  const turnOf = ({ family }: Technique): number => {
    if (family === 'exotic' && parts.cells.length >= MANY_CELLS) return 0
    return family === 'subsets' && isSubsetLike ? 1 : 2
  }
  const ladder = ladderOf().filter(({ family }) => family !== 'nets')
  const found: KnownPattern[] = []
  for (const technique of ladder.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const { family, name } = technique
    // These rest on more than `truths`, so they may give what was not proved from those.
    const goesFurther =
      family === 'killer' || (parts.cells.length > 1 && ['uniqueness', 'exotic'].includes(family))
    if (!goesFurther && proved && !isNew(found, proved)) continue
    const premises = family === 'uniqueness' ? setting.premises() : {}
    // The solver looks for an MSLS only where one is likely.
    const empty = parts.cells.filter((cell) => !position.digits[cell])
    const steps =
      technique === msls
        ? lockedSetsAmong(position, empty).map((finding) => stepOf(msls, finding))
        : openSteps(position, [technique], premises, MOST_INSTANCES)
    for (const step of steps) {
      if (isWithin(step) && isNew(found, step))
        found.push({ name, step: checked(position, step, premises) })
    }
  }
  const reach = ({ step }: KnownPattern): number => partsUsed(position, parts, step)
  const sorted = found.toSorted((a, b) => reach(b) - reach(a))
  return sorted.filter(({ step }, i) => isNew(sorted.slice(0, i), step))
}

/**
 * The name of a pattern that all the parts make, though it has nothing left to remove. It is found by
 * giving back every candidate that the parts do not speak of.
 */
export function spentPattern(
  setting: Setting,
  parts: PatternParts,
  truths: readonly CoverTruth[],
): string | undefined {
  const position = setting.position.unmarked()
  for (const each of truths.flatMap((truth) => candidatesOf(position, truth))) {
    if (!setting.position.has(...each)) position.eliminate(...each)
  }
  let proved: Conclusions = NOTHING
  caughtFault(() => (proved = consequencesOfTruths(position, truths, setting.budget)))
  if (isEmpty(proved)) return undefined
  const unmarked = { ...setting, position, premises: () => ({}) }
  const main = knownPatterns(unmarked, parts, truths, withoutRivals(position, proved)).at(0)
  const count = parts.cells.length + parts.houses.length
  return main && partsUsed(position, parts, main.step) === count ? main.name : undefined
}

function partsUsed(position: Position, parts: PatternParts, step: Step): number {
  const { cells, houses } = partsOfStep(position, step)
  return [
    ...parts.cells.filter((cell) => cells.includes(cell)),
    ...parts.houses.filter((id) => houses.includes(id)),
  ].length
}

function withinTest(
  position: Position,
  parts: PatternParts,
  truths: readonly CoverTruth[],
): (step: Step) => boolean {
  const allowed = new Set(truths.map((truth) => truthName(position.size, truth)))
  const isChosen = (cell: Cell): boolean => parts.cells.includes(cell) || position.digits[cell] > 0
  const inHouses = new Set(parts.houses.flatMap((id) => position.geometry.houses[id].cells))
  const isAllowed = (name: string): boolean => {
    const truth = parseTruth(position, name)
    if (truth?.kind === 'total') return parts.houses.includes(truth.house.id)
    if (truth?.kind !== 'constraint') return allowed.has(name)
    const { cells } = truth.constraint
    return cells.every(isChosen) || cells.some((cell) => inHouses.has(cell))
  }
  return (step) => {
    const { because, pattern, deadly = [] } = step
    // Innies and outies are chosen as cells, whichever houses and cages give them their sum.
    if ('sums' in pattern && pattern.sums.length > 0) {
      const terms = pattern.sums.flatMap((sum) => weightedTotal(position, sum).terms)
      const summed = pattern.sums.flatMap((sum) => termsOf(position, sum))
      const isRest = (name: string): boolean => summed.includes(name) || isAllowed(name)
      if (terms.every(([cell]) => isChosen(cell)) && because.every(isRest)) return true
    }
    const isGrave = pattern.kind === 'deadly' && !pattern.pair
    const cells = isGrave ? pattern.escapes.map(([cell]) => cell) : deadly
    return keyCells(step)?.every(isChosen) ?? (because.every(isAllowed) && cells.every(isChosen))
  }
}

/** The few cells by which players know a pattern whose truths lie in whole lines. */
function keyCells({ pattern }: Step): readonly Cell[] | undefined {
  if (pattern.kind === 'fireworks')
    return [...pattern.fireworks.map(({ corner }) => corner), ...pattern.wings]
  if (pattern.kind === 'exocet')
    return pattern.exocets.flatMap(({ base, targets }) => [...base, ...targets])
  return undefined
}

/** What some conclusions add to those of some patterns. */
export function leftAfter(
  position: Position,
  patterns: readonly KnownPattern[],
  all: Conclusions,
): Conclusions {
  const given = together(patterns.map(({ step }) => step))
  const { eliminate } = withoutRivals(position, { ...all, place: [...given.place, ...all.place] })
  return beyond({ place: all.place, eliminate }, given)
}

export const partsOf = (position: Position, truths: readonly CoverTruth[]): Used => ({
  cells: truths.flatMap((truth) => candidatesOf(position, truth).map(([cell]) => cell)),
  houses: truths.flatMap((truth) => (truth.kind === 'house' ? truth.house.id : [])),
})

export function partsOfStep(position: Position, step: Step): Used {
  const { because, pattern, deadly = [] } = step
  const truths = because.flatMap((name) => parseTruth(position, name) ?? [])
  const { cells, houses } = partsOf(position, truths.filter(isCoverTruth))
  const caged = truths.flatMap((truth) =>
    truth.kind === 'constraint' ? truth.constraint.cells : [],
  )
  const summed = truths.flatMap((truth) => (truth.kind === 'total' ? truth.house.id : []))
  const terms = sumsIn(pattern).flatMap((sum) => weightedTotal(position, sum).terms)
  const others = [...terms.map(([cell]) => cell), ...deadly, ...(keyCells(step) ?? [])]
  return { cells: [...cells, ...caged, ...others], houses: [...houses, ...summed] }
}
