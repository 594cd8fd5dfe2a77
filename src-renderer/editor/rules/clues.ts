// A puzzle's listed rules as the editor sees them: each with the form that makes it, and its site.
import { ascending } from '../../../src-shared/model/geometry'
import { cellName } from '../../../src-shared/model/notation'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import { CLUE_FORMS, definitionOf, type Rule } from '../../../src-shared/model/rules'
import { formOf, numbersOf, siteOf } from '../../../src-shared/model/rules/form'
import { withRules } from '../../../src-shared/model/rules/normalise'
import type { Cell } from '../../../src-shared/model/vocabulary'

export type Form = (typeof CLUE_FORMS)[number]

export interface Placed {
  readonly rule: Rule
  readonly form: Form
  readonly cells: readonly Cell[]
  readonly numbers: readonly number[]
}

/** Rules that go and rules that come, as one step to undo. */
export interface ClueEdit {
  readonly remove?: readonly Rule[]
  readonly add?: readonly Rule[]
}

const formsOf = ({ kind }: Rule): Form[] => CLUE_FORMS.filter((form) => form.kind === kind)

export function placed(rule: Rule): Placed | undefined {
  const form = formOf(formsOf(rule), rule)
  return form && { rule, form, cells: siteOf(rule), numbers: numbersOf(form, rule) }
}

export const cluesOf = ({ rules = [] }: Puzzle): Placed[] =>
  rules.flatMap((rule) => placed(rule) ?? [])

/** As a step would name it: `the thermometer from r1c1 to r2c3`. */
export function clueName(puzzle: Puzzle, { rule, form, cells }: Placed): string {
  if (cells.length === 0) return `“${form.label}”`
  const name = definitionOf(rule.kind).compile([rule], puzzle).constraints?.at(0)?.name
  return name ?? `the ${form.label.toLowerCase()} at ${cellName(puzzle.size, Math.min(...cells))}`
}

/** The result may not fit the grid: `puzzleFault` says. */
export function withEdit(puzzle: Puzzle, { remove = [], add = [] }: ClueEdit): Puzzle {
  const { regions, rules = [], ...rest } = puzzle
  const kept = rules.filter((rule) => !remove.includes(rule))
  return withRules(rest, { regions, rules: [...kept, ...add] })
}

export const removing = (clues: readonly Placed[]): ClueEdit => ({
  remove: clues.map(({ rule }) => rule),
})

const isSameSet = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  String(ascending(a)) === String(ascending(b))

/** What already has the place of a form's clue on these cells, in whatever order. */
export const cluesAt = (clues: readonly Placed[], form: Form, cells: readonly Cell[]): Placed[] =>
  clues.filter((clue) => clue.form.site === form.site && isSameSet(clue.cells, cells))

/** A clue, in place of whatever stood there. */
export const putting = (
  clues: readonly Placed[],
  form: Form,
  cells: readonly Cell[],
  numbers: readonly number[] = [],
): ClueEdit => ({ ...removing(cluesAt(clues, form, cells)), add: [form.make(cells, numbers)] })

/**
 * What asking for a clue does, where it may be there already: it comes, and then it goes. One whose
 * order matters turns round in between.
 */
export function toggling(clues: readonly Placed[], form: Form, cells: readonly Cell[]): ClueEdit {
  const here = cluesAt(clues, form, cells).filter(
    (clue) => form.site !== 'grid' || clue.form === form,
  )
  const same = here.find((clue) => clue.form === form)
  if (!same) return { ...removing(here), add: [form.make(cells, [])] }
  const turns = form.order !== undefined && same.cells[0] === cells[0]
  return turns ? putting(clues, form, cells.toReversed()) : removing([same])
}

/** Numbers what an edit adds. A clue that it would toggle off stays, if that gives it a new number. */
export function withOption(edit: ClueEdit, { option }: Form, value: number | undefined): ClueEdit {
  if (!option || value === undefined) return edit
  const { add = [], remove = [] } = edit
  const numbered = (add.length > 0 ? add : remove).map((rule) => option.set(rule, value))
  const isNew = add.length > 0 || JSON.stringify(numbered) !== JSON.stringify(remove)
  return isNew ? { remove, add: numbered } : edit
}
