import * as v from 'valibot'
import { defaultBox, shapeFault, sizeFault } from '../../model/geometry'
import { type Puzzle, PUZZLE_FIELDS } from '../../model/puzzle'
import {
  definitionOf,
  isRuleKind,
  MAX_RULES,
  replacesBoxes,
  type Rule,
  RULE_KINDS,
} from '../../model/rules'
import { withRules } from '../../model/rules/normalise'
import { SYMBOL_SETS } from '../../model/symbols'
import { countFault } from '../cells'
import { captioned, lacksRule, type PuzzleOrFault, quoted, refusal } from '../format'
import { isUsualRules, withRulesText } from '../rules-text'
import {
  beyondNotes,
  ignoring,
  isObject,
  isSet,
  issueWords,
  type JsonObject,
  quotedValue,
  shaped,
  unreadIn,
  without,
} from './fields'
import { variantNamed } from './variant-names'
import { variantFault, variantRefusal } from './variants'

const FIELDS = Object.keys(PUZZLE_FIELDS) as (keyof Puzzle)[]

/** What the command line says of a picture. Without `doubtful`, they are another program's fields. */
const OF_PICTURES = ['doubtful', 'repairs', 'marks', 'warning']

const Numbers = v.array(v.number())
const Text = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '')

const Sum = v.nullish(v.number())

/** Other programs call the sum `total` or `value`, and a cage without it is another puzzle. */
const CAGE_FIELDS = { sum: Sum, total: Sum, value: Sum, cells: Numbers }
const CageRecord = v.pipe(
  v.object(CAGE_FIELDS),
  v.transform(({ sum, total, value, cells }) => ({ sum: sum ?? total ?? value, cells })),
)

const PuzzleRecord = v.object({
  size: v.nullish(v.number()),
  box: v.nullish(v.strictTuple([v.number(), v.number()])),
  givens: Numbers,
  title: Text,
  author: Text,
  rulesText: Text,
  symbols: v.fallback(v.optional(v.picklist(SYMBOL_SETS)), undefined),
  cages: v.nullish(v.array(CageRecord)),
  values: v.nullish(Numbers),
  candidates: v.nullish(v.array(Numbers)),
})

/** The record that the command line prints. */
export function parseRecord(data: JsonObject): PuzzleOrFault | undefined {
  if (isObject(data.error) && typeof data.error.message === 'string') {
    return `stands for an entry that could not be read: ${quoted(data.error.message)}`
  }
  if (!Array.isArray(data.givens) || Array.isArray(data.givens[0])) return undefined
  const rules = parseRules(data.rules)
  if (typeof rules === 'string') return rules
  const regions = isSet(data.regions) ? data.regions : undefined
  if (!v.is(v.optional(Numbers), regions)) {
    return refusal('its field "regions" should be one list, with a number for each cell')
  }
  const parsed = shaped(PuzzleRecord, data, (record) => puzzleOf(record, { regions, rules }))
  const unread = without(data, Array.isArray(data.doubtful) ? [...FIELDS, ...OF_PICTURES] : FIELDS)
  const ignored = [...beyondNotes(unread), ...unreadIn(data, 'cages', Object.keys(CAGE_FIELDS))]
  return variantFault(unread, parsed) ?? ignoring(parsed, ignored)
}

/** A record's rules, or the refusal for the first that is unknown or malformed. */
function parseRules(list: unknown): Rule[] | string {
  if (!isSet(list) || isUsualRules(list)) return []
  if (!Array.isArray(list)) {
    const found = quotedValue(list)
    return refusal(
      `its field "rules" is ${found}, but should be a list of rules, each with its "kind". Prose belongs in "rulesText"`,
    )
  }
  if (list.length > MAX_RULES)
    return refusal(`it has ${list.length} rules, and the most is ${MAX_RULES}`)
  const rules = list.map((item, index) => parseRule(item, `item ${index + 1} of "rules"`))
  return (
    rules.find((rule) => typeof rule === 'string') ??
    rules.filter((rule) => typeof rule !== 'string')
  )
}

function parseRule(item: unknown, place: string): Rule | string {
  if (isObject(item) && isRuleKind(item.kind)) {
    const named = `${place}, the ${item.kind} rule,`
    const result = v.safeParse(definitionOf(item.kind).schema, item, { abortEarly: true })
    if (!result.success) {
      const [issue] = result.issues
      return refusal(`in ${named} the field "${v.getDotPath(issue)}" ${issueWords(issue)}`)
    }
    const extra = Object.keys(without(item, Object.keys(result.output))).at(0)
    return extra === undefined
      ? result.output
      : refusal(`${named} has the unknown field ${quoted(extra)}`)
  }
  const name = isObject(item) ? (item.kind ?? item.type ?? item.name) : item
  if (typeof name !== 'string') {
    return refusal(
      `${place} is ${quotedValue(item)}, and needs a "kind", as in {"kind":"${RULE_KINDS[0]}"}`,
    )
  }
  const variant = variantNamed(name)
  const known = variant && variantRefusal([{ variant, place: `${quoted(name)} in ${place}` }])
  return known ?? `${lacksRule(quoted(name))} (see ${place})`
}

function puzzleOf(
  record: v.InferOutput<typeof PuzzleRecord>,
  stated: Pick<Puzzle, 'regions' | 'rules'>,
): PuzzleOrFault {
  const { givens, symbols, cages, values, candidates } = record
  const size = record.size ?? Math.sqrt(givens.length)
  if (typeof record.size !== 'number' && sizeFault(size)) return countFault(givens.length)
  // A size out of range gets a stand-in, and the check of every puzzle says what is wrong with it.
  const box = record.box ?? defaultBox(Math.min(size, 100)) ?? [1, size]
  if (box.includes(1) && !sizeFault(size) && !replacesBoxes(stated)) {
    const hint = 'a jigsaw needs "regions", and a Latin square "rules": [{"kind":"no-boxes"}]'
    return refusal(`${shapeFault(size, box)}: ${hint}`)
  }
  const puzzle: Puzzle = {
    size,
    box,
    givens,
    ...(symbols && { symbols }),
    ...(cages?.length && {
      cages: cages.map(({ sum, cells }) => (typeof sum === 'number' ? { sum, cells } : { cells })),
    }),
    ...(values && { values }),
    ...(candidates && { candidates }),
  }
  return captioned(withRulesText(withRules(puzzle, stated), record.rulesText), record)
}

/** A puzzle's own fields, in the order in which records list them. */
export function makeRecord(puzzle: Puzzle): Puzzle {
  const record: Partial<Record<keyof Puzzle, unknown>> = {}
  for (const field of FIELDS) if (puzzle[field] !== undefined) record[field] = puzzle[field]
  return record as Puzzle
}
