// The variants that the generator can be asked for. They are read off the rules' forms, so a new
// rule is one of them as soon as it is registered.
import type { BoxShape } from './geometry'
import { LEVELS } from './level'
import { listOf } from './notation'
import {
  CLUE_FORMS,
  definitionOf,
  type Rule,
  RULE_KINDS,
  type RuleKind,
  type RuleSet,
} from './rules'
import { jigsaw } from './rules/boxes'
import { textOf } from './rules/listed'
import type { Fault } from './vocabulary'

export type KindedForm = (typeof CLUE_FORMS)[number]

export interface Variant {
  /** Kebab-case. Scripts and saved settings rely on it. */
  readonly id: string
  readonly name: string
  /** All of one kind. Jigsaw has none, as its regions are no listed rule. */
  readonly forms: readonly KindedForm[]
}

export const JIGSAW: Variant = { id: 'jigsaw', name: jigsaw.name([]), forms: [] }

/** The most rules that one generated puzzle mixes. */
export const MOST_VARIANTS = 4

const isEverywhere = ({ site }: KindedForm): boolean => site === 'grid'

/** A form that holds everywhere, of a rule that also has marks, says that all of those are given. */
export const isAllGiven = (form: KindedForm): boolean =>
  isEverywhere(form) && CLUE_FORMS.some((each) => each.kind === form.kind && !isEverywhere(each))

export const hasAllGiven = ({ forms }: Variant): boolean => forms.some(isAllGiven)

/** Whether its clues stand at places of their own, as dots, lines and outside numbers do. */
export const hasClues = ({ forms }: Variant): boolean =>
  forms.some((form) => isAllGiven(form) || !['grid', 'cells'].includes(form.site))

/** Rules with no cells, which serve for a name or a sentence. A puzzle has several of each. */
const standInsFor = (forms: readonly KindedForm[]): Rule[] =>
  [...forms, ...forms].map((form) => form.make([], []))

function variantsOfKind(kind: RuleKind): Variant[] {
  const all = CLUE_FORMS.filter((form) => form.kind === kind)
  const allGiven = all.filter(isAllGiven)
  // Marks come in sets, such as both colours of dot. Other lines than a rule's first are rare.
  const forms = all.filter((form, i) => !allGiven.includes(form) && (form.site !== 'path' || !i))
  if (forms.length === 0) return []
  const name = definitionOf(kind).name(standInsFor(forms))
  return [
    { id: kind, name, forms },
    ...(allGiven.length > 0
      ? [{ id: `${kind}-all`, name: `${name} (all given)`, forms: allGiven }]
      : []),
  ]
}

export const VARIANTS: readonly Variant[] = [JIGSAW, ...RULE_KINDS.flatMap(variantsOfKind)]

/** A single form can be asked for too, such as one colour of dot. */
export const NARROW_VARIANTS: readonly Variant[] = CLUE_FORMS.filter(
  (form) => !VARIANTS.some(({ forms }) => forms.length === 1 && forms[0] === form),
).map((form) => ({ id: form.id, name: form.label, forms: [form] }))

const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '')

/** By its id, its name or its only form's label, in any case and with any punctuation. */
export const variantNamed = (text: string): Variant | undefined =>
  [...VARIANTS, ...NARROW_VARIANTS].find(({ id, name, forms }) =>
    [id, name, ...(forms.length === 1 ? [forms[0].label] : [])].some((each) =>
      [squeezed(each), `${squeezed(each)}s`].includes(squeezed(text)),
    ),
  )

/** Those that are known, each once, in an order that does not depend on how they were asked for. */
export function variantsNamed(names: readonly string[] = []): Variant[] {
  const named = names.map(variantNamed)
  return [...VARIANTS, ...NARROW_VARIANTS].filter((variant) => named.includes(variant))
}

export function variantNameFault(name: string): Fault {
  const ids = VARIANTS.map(({ id }) => id)
  return variantNamed(name) ? undefined : `there is no rule "${name}": choose ${listOf(ids, 'or')}`
}

/** A grid that has the name and the sentences of those with these variants, and is no puzzle. */
export const standInWith = (box: BoxShape, variants: readonly Variant[]): RuleSet => ({
  size: box[0] * box[1],
  box,
  regions: variants.includes(JIGSAW) ? [] : undefined,
  rules: variants.flatMap(({ forms }) => standInsFor(forms)),
})

/** Those that are most like a puzzle's rules, unless it has a rule that is never generated. */
export function variantsOf({ regions, rules = [] }: RuleSet): Variant[] | undefined {
  const texts = new Set(rules.map(textOf))
  const isStated = (form: KindedForm): boolean => texts.has(textOf(form.make([], [])))
  const kinds = new Set(rules.map(({ kind }) => kind))
  const found = [...kinds].flatMap((kind) => {
    const own = VARIANTS.filter(({ forms }) => forms.at(0)?.kind === kind)
    return own.find(({ forms }) => forms.filter(isAllGiven).some(isStated)) ?? own.slice(0, 1)
  })
  if (found.length < kinds.size) return undefined
  return VARIANTS.filter((each) => (each === JIGSAW ? regions : found.includes(each)))
}

/**
 * Whether the steps of the easiest level can use it. Singles see houses and exclusions, but a rule
 * that has neither needs an easy deduction of its own.
 */
export function mayBeEasy({ forms }: Variant): boolean {
  return forms.every((form) => {
    const { compile, deductions = [] } = definitionOf(form.kind)
    const rule = form.make([0, 1, 2, 3].slice(0, form.site === 'edge' ? 2 : 4), [1])
    const { constraints = [], exclusions = [] } = compile([rule], { size: 9, box: [3, 3] })
    return (
      constraints.length === 0 ||
      exclusions.length > 0 ||
      deductions.some(({ rating }) => rating <= LEVELS[0].upTo)
    )
  })
}
