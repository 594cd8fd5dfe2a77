// The rules' own deductions, applied to a position. Logic finds steps with them, and `explain` their words.
import { isAmong, isSame } from './candidate'
import type { Layout } from './layout'
import { digitBit } from './mask'
import type { Position } from './position'
import { definitionOf, type Rule, RULE_KINDS, type RuleKind } from './rules'
import { type Clue, isClue } from './rules/clue'
import type { Consequence, Deduction, MarkedGrid } from './rules/deduction'
import type { Step } from './step'

export interface RuleDeduction extends Deduction<Rule> {
  readonly kind: RuleKind
}

export const DEDUCTIONS: readonly RuleDeduction[] = RULE_KINDS.flatMap((kind) =>
  (definitionOf(kind).deductions ?? []).map((deduction) => ({ ...deduction, kind })),
)

export const markedGrid = ({ geometry, digits, candidates, layout }: Position): MarkedGrid => ({
  geometry,
  digits,
  options: (cell) => (digits[cell] ? digitBit(digits[cell]) : candidates[cell]),
  sees: (a, b) => layout.sees(a, b),
  barredIn: (other, cell, digit) => layout.barredIn(other, cell, digit),
  rules: layout.rules,
})

export const cluesOfKind = ({ constraints }: Layout, kind: string): Clue<Rule>[] =>
  constraints.filter((each): each is Clue<Rule> => each.kind === kind && isClue(each))

/** What a step's deduction finds that gives all its conclusions from the truths that it cites. */
export function consequenceOf(step: Step, position: Position): Consequence | undefined {
  const { pattern, because, place, eliminate } = step
  const deduction = DEDUCTIONS.find(({ id }) => pattern.kind === 'deduction' && id === pattern.id)
  if (!deduction) return undefined
  const cited = cluesOfKind(position.layout, deduction.kind).filter(({ code }) =>
    because.includes(code),
  )
  for (const found of deduction.find(cited, markedGrid(position))) {
    const isIt =
      because.length === found.because.length &&
      because.every((truth) => found.because.includes(truth)) &&
      place.every((placed) => found.place && isSame(placed, found.place)) &&
      eliminate.every((gone) => isAmong(gone, found.eliminate))
    if (isIt) return found
  }
  return undefined
}

/** A step that says one thing of several clues, as a step for each. Any other stays whole. */
export function stepsByClue(step: Step, position: Position): Step[] {
  const { pattern, because, eliminate } = step
  const deduction = DEDUCTIONS.find(({ id }) => pattern.kind === 'deduction' && id === pattern.id)
  if (!deduction || because.length < 2) return [step]
  const parts = cluesOfKind(position.layout, deduction.kind)
    .filter(({ code }) => because.includes(code))
    .flatMap((clue): Step[] => {
      const found = [...deduction.find([clue], markedGrid(position))].at(0)
      const own =
        found?.because.length === 1
          ? eliminate.filter((gone) => isAmong(gone, found.eliminate))
          : []
      return own.length > 0 ? [{ ...step, because: [clue.code], eliminate: own }] : []
    })
  const covered = parts.flatMap((part) => part.eliminate)
  return eliminate.every((gone) => isAmong(gone, covered)) ? parts : [step]
}
