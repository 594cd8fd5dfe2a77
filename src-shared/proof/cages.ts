import { candidateName } from '../model/notation'
import type { Sum } from '../model/patterns/killer'
import type { Position } from '../model/position'
import { assumedCandidate, type Assumption, type Conclusions, type Step } from '../model/step'
import {
  candidatesOf,
  isCoverTruth,
  isMet,
  parseTruth,
  totalTruth,
  type ParsedTruth,
} from '../model/truth'
import { cageTruth } from '../model/rules/cage'
import type { Cell, Fault, Truth } from '../model/vocabulary'
import { denialsOf } from './cover'
import { canAllHold, type Demand, type Total } from './totals'

type Claim = Pick<Step, 'place' | 'eliminate' | 'pattern' | 'because'>

/** A demand on the grid, with the truths that it comes from. */
interface Premise {
  readonly demand: Demand
  readonly truths: readonly Truth[]
}

/**
 * A step says which of its cages and houses to add up. The checker does the adding itself, denies
 * each conclusion, and finds that the totals and the other cited truths cannot then all be met.
 */
export function killerFault(position: Position, step: Step, truths: readonly ParsedTruth[]): Fault {
  const { because } = step
  const repeated = because.find((text, index) => because.indexOf(text) < index)
  if (repeated) return `${repeated} is cited twice`
  const met = truths.findIndex((truth) => isSettled(position, truth))
  if (met >= 0) return `${because[met]} is already met`
  for (const sum of sumsOf(step)) {
    const fault = sumFault(position, sum, because)
    if (fault) return fault
  }

  const open = openDenial(position, step, premisesOf(position, step))
  if (open) {
    return `the cited truths do not decide ${candidateName(position.size, assumedCandidate(open))}`
  }
  const spare = spareTruth(position, step)
  return spare && `${spare} is cited but not needed`
}

/** A cited truth that is in no sum, or whose sum or candidates the conclusions can do without. */
export function spareTruth(position: Position, claim: Claim): Truth | undefined {
  const premises = premisesOf(position, claim)
  const isNeeded = (premise: Premise): unknown =>
    openDenial(
      position,
      claim,
      premises.filter((other) => other !== premise),
    )
  return (
    claim.because.find((text) => !premises.some(({ truths }) => truths.includes(text))) ??
    premises.find((premise) => !isNeeded(premise))?.truths[0]
  )
}

const sumsOf = ({ pattern }: Claim): readonly Sum[] => ('sums' in pattern ? pattern.sums : [])

function premisesOf(position: Position, claim: Claim): Premise[] {
  const premises = sumsOf(claim).map((sum): Premise => ({
    demand: totalOf(position, sum),
    truths: termsOf(position, sum),
  }))
  for (const text of claim.because) {
    const truth = parseTruth(position.layout, text)
    if (!truth || !isCoverTruth(truth)) continue
    premises.push({ demand: { options: candidatesOf(position, truth) }, truths: [text] })
  }
  return premises
}

/** A conclusion that could be false with all the premises met. */
function openDenial(
  position: Position,
  claim: Claim,
  premises: readonly Premise[],
): Assumption | undefined {
  const demands = premises.map(({ demand }) => demand)
  return denialsOf(claim).find((denial) => canAllHold(position, demands, denial))
}

/** Whether one cage's sum forces all the conclusions. */
export function followsFromCage(
  position: Position,
  cage: number,
  conclusions: Conclusions,
): boolean {
  const total = totalOf(position, { houses: [], cages: [cage] })
  return denialsOf(conclusions).every((denial) => !canAllHold(position, [total], denial))
}

/** Whether a cage, or a house's total, can no longer be met by the digits and candidates. */
export function isCageBroken(position: Position, truth: ParsedTruth): boolean {
  if (isCoverTruth(truth)) return false
  const sum =
    truth.kind === 'constraint'
      ? { houses: [], cages: [position.layout.cages.indexOf(truth.constraint)] }
      : { houses: [truth.house.id], cages: [] }
  return !canAllHold(position, [totalOf(position, sum)])
}

function isSettled(position: Position, truth: ParsedTruth): boolean {
  if (isCoverTruth(truth)) return isMet(position, truth)
  const { cells } = truth.kind === 'constraint' ? truth.constraint : truth.house
  return !position.hasEmpty(cells)
}

const termsOf = ({ geometry }: Position, { houses, cages }: Sum): Truth[] => [
  ...houses.map((house) => totalTruth(geometry.houses[house])),
  ...cages.map(cageTruth),
]

function sumFault(position: Position, sum: Sum, because: readonly Truth[]): Fault {
  if (sum.houses.some((house) => !position.geometry.houses[house]))
    return 'it adds up a house that does not exist'
  const terms = termsOf(position, sum)
  if (terms.length === 0) return 'it adds up nothing'
  const uncited = terms.find((term) => !because.includes(term))
  if (uncited) return `${uncited} is added up but not cited`
  const blank = sum.cages.find((cage) => position.layout.cages[cage].sum === undefined)
  return blank !== undefined && terms.length > 1 ? `${cageTruth(blank)} has no sum` : undefined
}

/** The houses less the cages, cell by cell. Cells that count on both sides drop out. */
function totalOf({ layout, geometry, digits, size }: Position, { houses, cages }: Sum): Total {
  const weights = new Map<Cell, number>()
  let value = 0
  const count = (cells: readonly Cell[], sum: number, sign: number): void => {
    value += sign * sum
    for (const cell of cells) {
      if (digits[cell]) value -= sign * digits[cell]
      else weights.set(cell, (weights.get(cell) ?? 0) + sign)
    }
  }
  for (const house of houses) count(geometry.houses[house].cells, (size * (size + 1)) / 2, 1)
  for (const cage of cages) count(layout.cages[cage].cells, layout.cages[cage].sum ?? NaN, -1)
  const terms = [...weights].filter(([, weight]) => weight !== 0)
  return { terms, value: Number.isNaN(value) ? undefined : value }
}
