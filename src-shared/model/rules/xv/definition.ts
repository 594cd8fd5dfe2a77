import * as v from 'valibot'
import { unmarkedEdges } from '../../adjacency'
import { ascending } from '../../geometry'
import type { Cell } from '../../vocabulary'
import { byClue, CellsSchema, edgeFault, edgeName, pairwise } from '../clue'
import type { Exclusion, ListedRuleDefinition } from '../definition'
import { linearEquation, times } from '../equation'
import { edgeLabels, middleOf } from '../shape'

const SUMS = [10, 5] as const

export interface XvMark {
  readonly kind: 'xv'
  readonly sum: (typeof SUMS)[number]
  readonly cells: readonly Cell[]
}

/** Neighbours with no mark add up to neither 5 nor 10. */
interface AllXv {
  readonly kind: 'xv'
  readonly allGiven: true
}

export type Xv = XvMark | AllXv

export const isMark = (rule: Xv): rule is XvMark => 'cells' in rule

export const numeralOf = ({ sum }: Pick<XvMark, 'sum'>): string => (sum === 10 ? 'X' : 'V')

const marks = byClue<XvMark>({
  letters: 'xv',
  noun: numeralOf,
  place: (rule, size) => edgeName(numeralOf(rule), size, rule.cells),
  demand: ({ sum }) => `its digits must add up to ${sum}`,
  fault: ({ cells }, { size }) => edgeFault(size, cells),
  meaning: ({ cells, sum }) => ({
    ...pairwise([{ cells, clash: (a, b) => a + b !== sum }], cells),
    equations: [linearEquation(times(cells, 1), sum)],
  }),
  shapes(rule, { size }) {
    const at = middleOf(size, rule.cells)
    return [
      { kind: 'circle', at, radius: 0.115, fill: 'paper' },
      { kind: 'text', at, text: numeralOf(rule), height: 0.25 },
      ...edgeLabels(size, rule.cells, numeralOf(rule)),
    ]
  },
})

const missingMarks = (rules: readonly Xv[], size: number): Exclusion[] =>
  (rules.every(isMark) ? [] : unmarkedEdges(size, rules.filter(isMark))).map((cells) => ({
    name: 'the lack of an X or V',
    demand: 'neighbours with no X or V must not add up to 5 or 10',
    cells,
    clash: (a, b) => a + b === 5 || a + b === 10,
  }))

const MarkSchema = v.object({ kind: v.literal('xv'), sum: v.picklist(SUMS), cells: CellsSchema })
const AllXvSchema = v.object({ kind: v.literal('xv'), allGiven: v.literal(true) })

export const definition: ListedRuleDefinition<Xv> = {
  schema: v.lazy((input) =>
    v.is(v.object({ allGiven: v.unknown() }), input) ? AllXvSchema : MarkSchema,
  ),
  usesValues: true,
  canonical: (rule) => (isMark(rule) ? { ...rule, cells: ascending(rule.cells) } : rule),
  fault: (rules, grid) => marks.fault(rules.filter(isMark), grid),
  compile(rules, grid) {
    const { constraints, exclusions = [] } = marks.compile(rules.filter(isMark), grid)
    return { constraints, exclusions: [...exclusions, ...missingMarks(rules, grid.size)] }
  },
  name: () => 'XV',
  sentence: (rules) =>
    `Digits joined by an X add up to 10, and by a V to 5. ${
      rules.every(isMark)
        ? 'A missing X or V says nothing.'
        : 'All are given: no other neighbours add up to 5 or 10.'
    }`,
  shapes: (rules, grid) => marks.shapes(rules.filter(isMark), grid),
  forms: [
    { id: 'x-pair', label: 'X', site: 'edge', make: (cells) => ({ kind: 'xv', sum: 10, cells }) },
    { id: 'v-pair', label: 'V', site: 'edge', make: (cells) => ({ kind: 'xv', sum: 5, cells }) },
    {
      id: 'all-xv',
      label: 'All Xs and Vs are given',
      site: 'grid',
      make: () => ({ kind: 'xv', allGiven: true }),
    },
  ],
}
