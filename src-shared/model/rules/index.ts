import * as v from 'valibot'
import type { Fault } from '../vocabulary'
import { jigsaw, noBoxes, type Regions } from './boxes'
import { killer, type Cage } from './cage'
import type {
  GridShape,
  ListedRuleDefinition,
  RuleDefinition,
  RuleParts,
  RuleShape,
} from './definition'
import { diagonal } from './diagonal'
import { disjointGroups } from './disjoint-groups'
import { extraRegion } from './extra-region'
import { windoku } from './windoku'

/** Every rule that a puzzle can list, by its `kind`. Their houses are numbered in this order. */
const LISTED = {
  'no-boxes': noBoxes,
  diagonal,
  windoku,
  'disjoint-groups': disjointGroups,
  'extra-region': extraRegion,
}

export type RuleKind = keyof typeof LISTED

export type Rule = v.InferOutput<(typeof LISTED)[RuleKind]['schema']>

export const RULE_KINDS = Object.keys(LISTED) as readonly RuleKind[]

export const isRuleKind = (kind: unknown): kind is RuleKind =>
  RULE_KINDS.some((known) => known === kind)

export const definitionOf = (kind: RuleKind): ListedRuleDefinition<Rule> => LISTED[kind]

const KindSchema = v.object({ kind: v.picklist(RULE_KINDS) })

export const RuleSchema: v.GenericSchema<unknown, Rule> = v.lazy((input) =>
  v.is(KindSchema, input)
    ? definitionOf(input.kind).schema
    : v.never(`is no rule of the kinds ${RULE_KINDS.join(', ')}`),
)

/** A bound on what any one puzzle can cost. */
export const MAX_RULES = 500

/** The fields of a puzzle that say what its rules are. */
export interface RuleSet extends GridShape {
  /** Jigsaw regions, which replace the boxes. */
  readonly regions?: Regions
  readonly rules?: readonly Rule[]
  readonly cages?: readonly Cage[]
}

/** A puzzle's rules of one kind, with their definition applied to them. */
export interface AppliedRule {
  fault(): Fault
  compile(): RuleParts
  name(): string
  sentence(): string
  shapes(): RuleShape[]
}

/** A puzzle's rules beyond rows, columns and rectangular boxes, a kind at a time. */
export function rulesOf(grid: RuleSet): AppliedRule[] {
  const applied: AppliedRule[] = []
  const apply = <R>(definition: RuleDefinition<R>, rules: readonly R[] = []): void => {
    if (rules.length === 0) return
    applied.push({
      fault: () => definition.fault?.(rules, grid),
      compile: () => definition.compile(rules, grid),
      name: () => definition.name(rules),
      sentence: () => definition.sentence(rules, grid),
      shapes: () => definition.shapes?.(rules, grid) ?? [],
    })
  }
  apply(killer, grid.cages)
  apply(jigsaw, grid.regions && [grid.regions])
  for (const kind of grid.rules ? RULE_KINDS : []) {
    apply(
      definitionOf(kind),
      grid.rules?.filter((rule) => rule.kind === kind),
    )
  }
  return applied
}

/** Rows, columns and rectangular boxes, and no other rule. What is sound only there asks this. */
export const isClassic = ({ regions, rules, cages }: RuleSet): boolean =>
  !regions && !rules?.length && !cages?.length

/** Whether jigsaw regions, or nothing at all, take the place of the boxes. */
export const replacesBoxes = ({ regions, rules }: Pick<RuleSet, 'regions' | 'rules'>): boolean =>
  regions !== undefined || (rules?.some(({ kind }) => kind === 'no-boxes') ?? false)

/** `9x9`, `9x9 Killer X`, `7x7 Jigsaw`. */
export const kindName = (grid: RuleSet): string =>
  [`${grid.size}x${grid.size}`, ...rulesOf(grid).map((rule) => rule.name())].join(' ')
