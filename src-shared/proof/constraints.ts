// Proofs from constraints of any kind. They read only a constraint's plain test or its equations.
import { countBits, digitBit, digitsOf, loneDigit, maskOf } from '../model/mask'
import type { Position } from '../model/position'
import type { Constraint, LinearEquation } from '../model/rules/definition'
import { assumedCandidate, type Assumption, type Conclusions, type Step } from '../model/step'
import { candidatesOf, isCoverTruth, isMet, type ParsedTruth } from '../model/truth'
import type { Cell, Digit, Mask } from '../model/vocabulary'
import type { Options } from './counting'
import { denialsOf } from './cover'
import { type ProofBudget, refuse } from './fault'
import { canAllHold, type Total } from './totals'

/** An equation over the empty cells alone. */
export function totalOf({ digits }: Position, { terms, total }: LinearEquation): Total {
  return {
    terms: terms.filter(([cell]) => !digits[cell]),
    value: terms.reduce((rest, [cell, weight]) => rest - weight * digits[cell], total),
  }
}

/**
 * Whether the cells of some constraints can be filled as they allow, with a candidate of each of
 * `sets` true and no two digits excluding each other. By backtracking with forward checking.
 */
export function canAllBeKept(
  position: Position,
  constraints: readonly Constraint[],
  sets: readonly Options[],
  budget: ProofBudget,
  assumption?: Assumption,
): boolean {
  const { layout, digits, candidates } = position
  const sums = constraints.map((each) => sumsOf(position, each))
  if (sums.every((each) => each !== undefined)) {
    const demands = [...sums.flat(), ...sets.map((options) => ({ options }))]
    return canAllHold(position, demands, budget, assumption)
  }

  const own = [...new Set(constraints.flatMap(({ cells }) => cells))].filter(
    (cell) => !digits[cell],
  )
  const [assumedCell, assumedDigit] = assumption ? assumedCandidate(assumption) : []
  const cells = [...new Set([...own, ...sets.flat().map(([cell]) => cell), assumedCell ?? own[0]])]
  const slotOf = new Map(cells.map((cell, slot) => [cell, slot]))
  const maskIn = (masks: readonly Mask[], cell: Cell): Mask =>
    digits[cell] ? digitBit(digits[cell]) : masks[slotOf.get(cell) ?? -1]
  const choosing = (masks: readonly Mask[], cell: Cell, digit: Digit): Mask[] =>
    masks.map((mask, slot) =>
      cells[slot] === cell ? digitBit(digit) : mask & ~layout.barredIn(cells[slot], cell, digit),
    )

  /** Drops each digit that a constraint refuses beside those that are known. */
  function isConsistent(masks: Mask[]): boolean {
    return constraints.every((constraint) => {
      const known = constraint.cells.map((cell) => loneDigit(maskIn(masks, cell)))
      return (
        constraint.allows(known) &&
        constraint.cells.every((cell, i) => {
          if (known[i]) return true
          const slot = slotOf.get(cell) ?? -1
          masks[slot] = maskOf(
            digitsOf(masks[slot]).filter((d) => constraint.allows(known.with(i, d))),
          )
          return masks[slot] !== 0
        })
      )
    })
  }

  function canExtend(masks: Mask[], set: number, open: readonly number[]): boolean {
    budget.spend(1 + open.length)
    if (!isConsistent(masks)) return false
    if (set < sets.length) {
      return sets[set].some(
        ([cell, digit]) =>
          maskIn(masks, cell) & digitBit(digit) &&
          canExtend(choosing(masks, cell, digit), set + 1, open),
      )
    }
    if (open.length === 0) return true
    const slot = open.reduce((a, b) => (countBits(masks[b]) < countBits(masks[a]) ? b : a))
    const rest = open.filter((other) => other !== slot)
    return digitsOf(masks[slot]).some((digit) =>
      canExtend(choosing(masks, cells[slot], digit), set, rest),
    )
  }

  let masks = cells.map((cell) => candidates[cell])
  if (assumption && assumedCell !== undefined && assumedDigit !== undefined) {
    if ('place' in assumption) masks = choosing(masks, assumedCell, assumedDigit)
    else masks[cells.indexOf(assumedCell)] &= ~digitBit(assumedDigit)
  }
  return canExtend(masks, 0, [...own.keys()])
}

/** A constraint as totals over all its empty cells, where it is nothing more. */
function sumsOf(position: Position, { equations, cells }: Constraint): Total[] | undefined {
  const totals = equations?.map((equation) => totalOf(position, equation))
  const isSummed = (cell: Cell): boolean =>
    totals?.some(({ terms }) => terms.some(([each]) => each === cell)) ?? false
  return cells.every((cell) => position.digits[cell] || isSummed(cell)) ? totals : undefined
}

/** A conclusion that could be false with all of the truths met. */
function unforcedBy(
  position: Position,
  truths: readonly ParsedTruth[],
  conclusions: Conclusions,
  budget: ProofBudget,
): Assumption | undefined {
  const constraints = truths.flatMap((truth) =>
    truth.kind === 'constraint' ? truth.constraint : [],
  )
  const sets = truths.filter(isCoverTruth).map((truth) => candidatesOf(position, truth))
  // What one constraint forces alone is seen far sooner than among all of them.
  const isForcedByOne = (denial: Assumption): boolean =>
    constraints.length > 1 &&
    constraints.some(
      (each) =>
        each.cells.includes(assumedCandidate(denial)[0]) &&
        !canAllBeKept(position, [each], [], budget, denial),
    )
  return denialsOf(conclusions).find(
    (denial) => !isForcedByOne(denial) && canAllBeKept(position, constraints, sets, budget, denial),
  )
}

/** Denies each conclusion, and finds that the cited truths cannot then all be met, and that none is spare. */
export function proveByConstraints(
  position: Position,
  step: Step,
  truths: readonly ParsedTruth[],
  budget: ProofBudget,
): void {
  const { because } = step
  truths.forEach((truth, i) => {
    if (because.indexOf(because[i]) < i) refuse({ code: 'repeated-truth', truth: because[i] })
    if (truth.kind === 'total') refuse({ code: 'spare-truth', truth: because[i] })
    if (
      truth.kind === 'constraint'
        ? !position.hasEmpty(truth.constraint.cells)
        : isMet(position, truth)
    )
      refuse({ code: 'met-truth', truth: because[i] })
  })
  const open = unforcedBy(position, truths, step, budget)
  if (open) refuse({ code: 'not-forced', candidate: assumedCandidate(open) })
  const spare = truths.findIndex((truth, i) => {
    const others = truths.toSpliced(i, 1)
    return (
      !joinsCellsOf(position, truth, others, step) && !unforcedBy(position, others, step, budget)
    )
  })
  if (spare >= 0) refuse({ code: 'spare-truth', truth: because[spare] })
}

/**
 * Exclusions hold whether or not they are cited. So a clue counts as used if one of its own joins two
 * cells of the rest of the step, even where the proof would go through without its name.
 */
function joinsCellsOf(
  position: Position,
  truth: ParsedTruth,
  others: readonly ParsedTruth[],
  { place, eliminate }: Conclusions,
): boolean {
  if (truth.kind !== 'constraint' || !others.some(isCoverTruth)) return false
  const options = others.filter(isCoverTruth).flatMap((each) => candidatesOf(position, each))
  const used = new Set([...place, ...eliminate, ...options].map(([cell]) => cell))
  return position.layout.exclusions.some(
    ({ code, cells }) =>
      code === truth.constraint.code && cells.filter((cell) => used.has(cell)).length > 1,
  )
}
