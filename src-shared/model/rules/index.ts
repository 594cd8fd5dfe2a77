import * as v from 'valibot'
import type { Fault } from '../vocabulary'
import { antiKing } from './anti-king'
import { antiKnight } from './anti-knight'
import { arrow } from './arrow'
import { between } from './between'
import { jigsaw, noBoxes } from './boxes'
import { killer, type Cage } from './cage'
import type { GridShape, RuleDefinition, RuleParts } from './definition'
import { diagonal } from './diagonal'
import { disjointGroups } from './disjoint-groups'
import { extraRegion } from './extra-region'
import type { ClueForm } from './form'
import { greaterThan } from './greater-than'
import { kropki } from './kropki'
import { littleKiller } from './little-killer'
import { nonConsecutive } from './non-consecutive'
import { oddEven } from './odd-even'
import { palindrome } from './palindrome'
import { quadruple } from './quadruple'
import { regionSum } from './region-sum'
import type { RegisteredRule } from './registration'
import { renban } from './renban'
import { sandwich } from './sandwich'
import type { RuleShape } from './shape'
import { thermometer } from './thermometer'
import { whisper } from './whisper'
import { windoku } from './windoku'
import { xv } from './xv'

/** Every rule that a puzzle can list, by its `kind`. Their houses are numbered in this order. */
const LISTED = {
  'no-boxes': noBoxes,
  diagonal,
  windoku,
  'disjoint-groups': disjointGroups,
  'extra-region': extraRegion,
  'anti-knight': antiKnight,
  'anti-king': antiKing,
  'non-consecutive': nonConsecutive,
  kropki,
  xv,
  'greater-than': greaterThan,
  'odd-even': oddEven,
  quadruple,
  thermometer,
  arrow,
  renban,
  whisper,
  palindrome,
  'region-sum': regionSum,
  between,
  'little-killer': littleKiller,
  sandwich,
}

export type RuleKind = keyof typeof LISTED

export type Rule = v.InferOutput<(typeof LISTED)[RuleKind]['schema']>

export const RULE_KINDS = Object.keys(LISTED) as readonly RuleKind[]

export const isRuleKind = (kind: unknown): kind is RuleKind =>
  RULE_KINDS.some((known) => known === kind)

export const definitionOf = (kind: RuleKind): RegisteredRule<Rule> => LISTED[kind]

/** Every way to add a rule to a grid, with the kind that it adds. */
export const CLUE_FORMS: readonly (ClueForm<Rule> & { readonly kind: RuleKind })[] =
  RULE_KINDS.flatMap((kind) => (definitionOf(kind).forms ?? []).map((form) => ({ ...form, kind })))

const KindSchema = v.object({ kind: v.picklist(RULE_KINDS) })

export const RuleSchema: v.GenericSchema<unknown, Rule> = v.lazy((input) =>
  v.is(KindSchema, input)
    ? definitionOf(input.kind).schema
    : v.never(`is no rule of the kinds ${RULE_KINDS.join(', ')}`),
)

/** A bound on what any one puzzle can cost. */
export const MAX_RULES = 1500

/** The fields of a puzzle that say what its rules are. */
export interface RuleSet extends GridShape {
  readonly rules?: readonly Rule[]
  readonly cages?: readonly Cage[]
}

/** A puzzle's listed rules, a kind at a time, each kind with its registration. */
export function byKind({ rules }: Pick<RuleSet, 'rules'>): [RegisteredRule<Rule>, Rule[]][] {
  if (!rules) return []
  return RULE_KINDS.map((kind): [RegisteredRule<Rule>, Rule[]] => [
    definitionOf(kind),
    rules.filter((rule) => rule.kind === kind),
  ]).filter(([, own]) => own.length > 0)
}

/** A puzzle's rules of one kind, with their definition applied to them. */
interface AppliedRule {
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
  for (const [definition, rules] of byKind(grid)) apply(definition, rules)
  return applied
}

/** Rows, columns and rectangular boxes, and no other rule. What is sound only there asks this. */
export const isClassic = ({ regions, rules, cages }: RuleSet): boolean =>
  !regions && !rules?.length && !cages?.length

/** Whether some rule adds, compares or names digits, so that they are numbers and no mere symbols. */
export const usesValues = ({ rules = [], cages = [] }: RuleSet): boolean =>
  cages.length > 0 || rules.some(({ kind }) => definitionOf(kind).usesValues)

/** Whether jigsaw regions, or nothing at all, take the place of the boxes. */
export const replacesBoxes = ({ regions, rules }: Pick<RuleSet, 'regions' | 'rules'>): boolean =>
  regions !== undefined || (rules?.some(({ kind }) => kind === 'no-boxes') ?? false)

/** `9x9`, `9x9 Killer X`, `7x7 Jigsaw`. */
export const kindName = (grid: RuleSet): string =>
  [`${grid.size}x${grid.size}`, ...rulesOf(grid).map((rule) => rule.name())].join(' ')
