import * as v from 'valibot'
import { unmarkedEdges } from '../../adjacency'
import { ascending } from '../../geometry'
import { wholeNumber } from '../../schemas'
import type { Cell, Digit } from '../../vocabulary'
import { byClue, CellsSchema, edgeFault, edgeName, pairwise } from '../clue'
import type { Exclusion, ListedRuleDefinition } from '../definition'
import type { ClueForm } from '../form'
import { edgeLabels, middleOf, type RuleShape } from '../shape'

const COLOURS = ['white', 'black'] as const

export type DotColour = (typeof COLOURS)[number]

export interface Dot {
  readonly kind: 'kropki'
  readonly dot: DotColour
  readonly cells: readonly Cell[]
  /** The difference across a white dot if it is not 1, or the ratio across a black one if not 2. */
  readonly value?: number
}

/** Neighbours with no dot of either colour are not as a plain dot of this colour would have them. */
interface AllDots {
  readonly kind: 'kropki'
  readonly dot: DotColour
  readonly allGiven: true
}

export type Kropki = Dot | AllDots

const USUAL = { white: 1, black: 2 } as const

export const isDot = (rule: Kropki): rule is Dot => 'cells' in rule

export const valueOf = ({ dot, value }: Pick<Dot, 'dot' | 'value'>): number => value ?? USUAL[dot]

/** Whether a dot has the usual difference or ratio. */
export const isPlain = (rule: Pick<Dot, 'dot' | 'value'>): boolean =>
  valueOf(rule) === USUAL[rule.dot]

function fitsDot(rule: Pick<Dot, 'dot' | 'value'>, a: Digit, b: Digit): boolean {
  const value = valueOf(rule)
  return rule.dot === 'white' ? Math.abs(a - b) === value : a === b * value || b === a * value
}

function demandOf(rule: Dot): string {
  const value = valueOf(rule)
  if (rule.dot === 'white')
    return value === 1 ? 'its digits must be consecutive' : `its digits must differ by ${value}`
  return `one digit must be ${value === 2 ? 'twice' : `${value} times`} the other`
}

/** An unusual difference or ratio is written on the dot. */
function shapes(size: number, rule: Dot): RuleShape[] {
  const { dot, cells, value } = rule
  const at = middleOf(size, cells)
  if (isPlain(rule)) {
    return [
      { kind: 'circle', at, radius: 0.1, fill: dot, outline: 'ink' },
      ...edgeLabels(size, cells, `${dot} dot`),
    ]
  }
  const isWhite = dot === 'white'
  return [
    { kind: 'circle', at, radius: 0.13, fill: dot, outline: 'ink' },
    { kind: 'text', at, text: `${value}`, height: 0.19, colour: isWhite ? 'black' : 'white' },
    ...edgeLabels(size, cells, `${dot} dot of ${isWhite ? 'difference' : 'ratio'} ${value}`),
  ]
}

const dots = byClue<Dot>({
  letters: 'kd',
  noun: ({ dot }) => `${dot} dot`,
  place: ({ dot, cells }, size) => edgeName(`${dot} dot`, size, cells),
  demand: demandOf,
  fault(rule, { size }) {
    const [least, most] = rule.dot === 'white' ? [1, size - 1] : [2, size]
    const value = valueOf(rule)
    return value < least || value > most
      ? `has the number ${value}, which must be ${least} to ${most}`
      : edgeFault(size, rule.cells)
  },
  meaning: (rule) =>
    pairwise([{ cells: rule.cells, clash: (a, b) => !fitsDot(rule, a, b) }], rule.cells),
  shapes: (rule, { size }) => shapes(size, rule),
})

const allGiven = (rules: readonly Kropki[]): DotColour[] =>
  COLOURS.filter((colour) => rules.some((rule) => !isDot(rule) && rule.dot === colour))

const NOT_AS: Record<DotColour, string> = { white: 'consecutive', black: 'one twice the other' }

function missingDots(rules: readonly Kropki[], size: number): Exclusion[] {
  const colours = allGiven(rules)
  if (colours.length === 0) return []
  const demand = `neighbours with no dot must not be ${colours.map((dot) => NOT_AS[dot]).join(', or ')}`
  return unmarkedEdges(size, rules.filter(isDot)).map((cells) => ({
    name: 'the lack of a dot',
    demand,
    cells,
    clash: (a, b) => colours.some((dot) => fitsDot({ dot }, a, b)),
  }))
}

function sentence(rules: readonly Kropki[]): string {
  const has = (colour: DotColour): boolean => rules.some(({ dot }) => dot === colour)
  const colours = allGiven(rules)
  const isNumbered = rules.some((rule) => isDot(rule) && !isPlain(rule))
  return [
    has('white') && 'A white dot joins consecutive digits.',
    has('black') && 'A black dot joins two digits of which one is twice the other.',
    isNumbered && 'A dot with a number has that difference or ratio instead.',
    colours.length === 0
      ? 'A missing dot says nothing.'
      : `All ${colours.length === 1 ? `${colours[0]} ` : ''}dots are given: neighbours with no dot are never ${colours.map((dot) => NOT_AS[dot]).join(', or ')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const formsOf = (dot: DotColour, label: string): ClueForm<Kropki>[] => [
  {
    id: `${dot}-dot`,
    label,
    site: 'edge',
    option: {
      label: dot === 'white' ? 'Difference' : 'Ratio',
      usual: () => USUAL[dot],
      set: (rule, value) => ({ ...rule, value }),
    },
    make: (cells) => ({ kind: 'kropki', dot, cells }),
  },
  {
    id: `all-${dot}-dots`,
    label: `All ${dot} dots are given`,
    site: 'grid',
    make: () => ({ kind: 'kropki', dot, allGiven: true }),
  },
]

const COMMON = { kind: v.literal('kropki'), dot: v.picklist(COLOURS) }
const DotSchema = v.object({ ...COMMON, cells: CellsSchema, value: v.optional(wholeNumber()) })
const AllDotsSchema = v.object({ ...COMMON, allGiven: v.literal(true) })

export const definition: ListedRuleDefinition<Kropki> = {
  schema: v.lazy((input) =>
    v.is(v.object({ allGiven: v.unknown() }), input) ? AllDotsSchema : DotSchema,
  ),
  usesValues: true,
  canonical(rule) {
    if (!isDot(rule)) return rule
    const plain = { kind: rule.kind, dot: rule.dot, cells: ascending(rule.cells) }
    return isPlain(rule) ? plain : { ...plain, value: rule.value }
  },
  fault: (rules, grid) => dots.fault(rules.filter(isDot), grid),
  compile(rules, grid) {
    const { constraints, exclusions = [] } = dots.compile(rules.filter(isDot), grid)
    return { constraints, exclusions: [...exclusions, ...missingDots(rules, grid.size)] }
  },
  name: (rules) =>
    allGiven(rules).length > 0 && rules.every(({ dot }) => dot === 'white')
      ? 'Consecutive'
      : 'Kropki',
  sentence,
  shapes: (rules, grid) => dots.shapes(rules.filter(isDot), grid),
  forms: [...formsOf('white', 'White dot'), ...formsOf('black', 'Black dot')],
}
