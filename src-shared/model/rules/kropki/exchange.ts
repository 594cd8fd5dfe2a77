import type { Exchange, FpuzzlesField, FpuzzlesSource, IssArguments } from '../exchange'
import { type Dot, type DotColour, isDot, isPlain, type Kropki } from './definition'

const kind = 'kropki'

const KEYS = { white: 'difference', black: 'ratio' } as const
const FLAGS = { white: 'nonconsecutive', black: 'negative.ratio' } as const
const TYPES = { white: 'WhiteDot', black: 'BlackDot' } as const

const allGiven = (dot: DotColour): Kropki => ({ kind, dot, allGiven: true })

/** With `negative`, f-puzzles' solvers bar each ratio that a dot shows, where we bar only 2. */
const isOtherRatio = (rule: Dot): boolean => rule.dot === 'black' && !isPlain(rule)

function readColour(source: FpuzzlesSource, dot: DotColour): Kropki[] {
  const areAllGiven = source.flag(FLAGS[dot])
  const dots = source.take(KEYS[dot], (clue) => {
    const plain: Dot = { kind, dot, cells: clue.cells() }
    const rule = { ...plain, value: clue.number() }
    if (areAllGiven && isOtherRatio(rule))
      clue.refuse(`says that all ratios of ${rule.value} are given, a rule that Ergo Sudoku lacks`)
    return [isPlain(rule) ? plain : rule]
  })
  return areAllGiven ? [...dots, allGiven(dot)] : dots
}

function fieldsOf(rule: Kropki, dots: readonly Dot[]): FpuzzlesField[] {
  if (isDot(rule))
    return [[KEYS[rule.dot], { cells: rule.cells, value: isPlain(rule) ? undefined : rule.value }]]
  return rule.dot === 'black' && dots.some(isOtherRatio) ? [] : [[FLAGS[rule.dot]]]
}

const issDots =
  (dot: DotColour) =>
  (args: IssArguments): Kropki[] =>
    args.edges().map((cells) => ({ kind, dot, cells }))

export const exchange: Exchange<Kropki> = {
  names: [
    {
      pattern: /kropki|^(difference|ratio|(white|black)dot)s?$/,
      name: 'Kropki dots',
      example: [{ kind, dot: 'black', cells: [0, 1] }],
    },
    {
      pattern: /^consecutive(bars?|neighbou?rs)?$/,
      name: 'consecutive neighbours',
      example: [{ kind, dot: 'white', cells: [0, 1] }, allGiven('white')],
    },
  ],
  fpuzzles: {
    read: (source) => [...readColour(source, 'white'), ...readColour(source, 'black')],
    write(rules) {
      const dots = rules.filter(isDot)
      return rules.flatMap((rule) => fieldsOf(rule, dots))
    },
  },
  iss: {
    read: {
      WhiteDot: issDots('white'),
      BlackDot: issDots('black'),
      StrictKropki: () => [allGiven('white'), allGiven('black')],
    },
    write(rules) {
      const dots = rules.filter(isDot)
      const complete = new Set(rules.filter((rule) => !isDot(rule)).map(({ dot }) => dot))
      return [
        ...dots.filter(isPlain).map(({ dot, cells }) => ({ type: TYPES[dot], cells })),
        ...(complete.size === 2 && dots.every(isPlain) ? [{ type: 'StrictKropki' }] : []),
      ]
    },
  },
}
