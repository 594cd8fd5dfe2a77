// The names that other programs give to variants.
import { isKiller, type Puzzle } from '../../model/puzzle'
import type { Rule } from '../../model/rules'
import { BOTH_DIAGONALS } from '../../model/rules/diagonal'

export interface Variant {
  /** For a name in the form that `bareName` gives. */
  readonly pattern: RegExp
  readonly name: string
  /** How a record states it, if it is a rule that we have. */
  readonly written?: string
  isIn?(puzzle: Puzzle): boolean
}

const listed = (pattern: RegExp, name: string, ...rules: Rule[]): Variant => ({
  pattern,
  name,
  written: `"rules": ${JSON.stringify(rules)}`,
  isIn: (puzzle) =>
    (puzzle.rules ?? []).filter(({ kind }) => kind === rules[0].kind).length >= rules.length,
})

const LACKING: Readonly<Record<string, RegExp>> = {
  'little killer sums': /^littlekiller/,
  'anti-knight': /^(anti|no)knight|^knights?(moves?)?$|^antichess$/,
  'anti-king': /^(anti|no)king|^kings?(moves?)?$|^(notouch|touchless)$/,
  'anti-queen': /^antiqueen/,
  'non-consecutive neighbours': /^(no[nt]?|anti)consec|^noncon$/,
  'consecutive neighbours': /^consecutive(bars?|neighbou?rs)?$/,
  'odd or even cells': /^(odd|even|oddeven|evenodd|parity)s?$/,
  'greater-than signs': /^(greaterthan|lessthan|inequalit|futoshiki)|^comparisons?$/,
  'fortress cells': /^fortress|^(maximum|minimum)s?$/,
  'Kropki dots (difference or ratio)': /kropki|^(difference|ratio|(white|black)dot)s?$/,
  'XV sums': /^(strict|negative)?(xv|vx)(sum|negative)?s?$/,
  'negative constraints': /^negatives?$/,
  'sandwich sums': /^sandwich/,
  'X-sums': /^xsums?$/,
  skyscrapers: /^skyscraper/,
  thermometers: /^(slow)?thermo/,
  arrows: /^(pill|sum)?arrow(sum)?s?$/,
  'double arrows': /^doublearrows?$/,
  'renban lines': /^renban/,
  'nabner lines': /^nabner/,
  whispers: /^(german|dutch)?whisper/,
  palindromes: /^palindrom/,
  'region-sum lines': /^(region|equal)sum/,
  'between lines': /^(in)?between$/,
  'lockout lines': /^lockout/,
  'zipper lines': /^zipper/,
  'entropic lines': /^entropic/,
  'modular lines': /^modular$/,
  quadruples: /^quad(ruple)?s?$/,
  clones: /^cloned?(region)?s?$/,
  indexers: /^(row|col|column|box)index(er|ing)s?$|^index(ers?|ing)$/,
  'Samurai grids': /^(samurai|gattai)/,
}

/** The regions of a jigsaw. In prose the word also means plain boxes. */
export const REGIONS: Variant = {
  pattern: /^(jigsaw|irregular|squiggly|nonomino)|^region(s|map|ids|layout)$/,
  name: 'regions',
  written: '"regions", with a number for each cell',
  isIn: ({ regions }) => regions !== undefined,
}

const SUDOKU_X = listed(
  /^(anti|main|positive|negative|both)diagonal|^diagonal(?!s?$)/,
  'diagonals',
  ...BOTH_DIAGONALS,
)

const VARIANTS: readonly Variant[] = [
  {
    pattern: /^(killer|(killer)?cage)(sum)?s?$/,
    name: 'cages',
    written: '"cages": [{"sum":3,"cells":[0,1]}]',
    isIn: isKiller,
  },
  REGIONS,
  {
    pattern: /^areas$/,
    name: 'regions or cages',
    written: '"regions", with a number for each cell, or as "cages"',
  },
  SUDOKU_X,
  {
    ...SUDOKU_X,
    pattern: /^diag(onal)?s?$/,
    isIn: ({ rules = [] }) => rules.some(({ kind }) => kind === 'diagonal'),
  },
  listed(/^windoku|^(hyper|nrc)$/, 'Windoku', { kind: 'windoku' }),
  listed(/^disjoint/, 'disjoint groups', { kind: 'disjoint-groups' }),
  listed(
    /^(extra(region|house|group)|alldifferent)|^(asterisk|girandola|cent(er|re)dot|argyle)$/,
    'extra regions',
    { kind: 'extra-region', cells: [0, 10, 20] },
  ),
  listed(/^(nobox(es)?|latinsquare)$/, 'a grid without boxes', { kind: 'no-boxes' }),
  ...Object.entries(LACKING).map(([name, pattern]) => ({ pattern, name })),
]

/** Names that are everyday words, such as `entropy`, but for the marks that they end in. */
const MARKED: Readonly<Record<string, string>> = {
  entropyline: 'entropic',
  modline: 'modular',
  mincell: 'minimum',
  maxcell: 'maximum',
  dot: 'kropki',
}

/** `antiKnight`, `has_anti_knight` and `Anti-Knight Sudoku` are one name. */
function bareName(text: string): string {
  const letters = text
    .slice(0, 100)
    .toLowerCase()
    .replace(/^diagonal[+-]$/, 'antidiagonal')
    .replace(/[^a-z]/g, '')
    .replace(/^(is|has|uses?|with|enabled?)|enabled$/g, '')
  const singular = letters.replace(/s$/, '')
  if (Object.hasOwn(MARKED, singular)) return MARKED[singular]
  return letters
    .replace(/^(sudokux|xsudoku)$/, 'bothdiagonals')
    .replace(/sudoku|(?<!^(white|black|center|centre))dots?$/g, '')
    .replace(/(line|cell|clue|pair|constraint|rule|circle|(?<!latin)square|mark(er)?|mode)s?$/, '')
}

/** Too short to be taken for a variant, unless they are a label or a flag. */
const ABBREVIATIONS = new Map([
  ['x', 'Sudoku X'],
  ['isx', 'Sudoku X'],
  ['cs', 'consecutive'],
  ['nc', 'non-consecutive'],
  ['gt', 'greater than'],
  ['oe', 'odd even'],
])

export const spelledOut = (text: string): string =>
  ABBREVIATIONS.get(text.toLowerCase().replace('_', '')) ?? text

export function variantNamed(text: string): Variant | undefined {
  const name = bareName(text)
  return name.includes('symmetr') ? undefined : VARIANTS.find(({ pattern }) => pattern.test(name))
}

/** The variants in a label such as `Killer X`, `anti-king, thermo` or `killer_diagonal`. */
export function variantsInLabel(label: string): Variant[] {
  const named = (text: string): Variant | undefined => variantNamed(spelledOut(text))
  const inParts = (text: string, [gap, ...finer]: readonly RegExp[]): Variant[] =>
    text.split(gap).flatMap((part) => named(part) ?? (finer.length > 0 ? inParts(part, finer) : []))
  // Techniques and sizes have an X too.
  const text = label.replace(/x[ _-]?(wing|chain|cycle)|\d ?x ?\d|diagonal\w*.symmetr/gi, ' ')
  return inParts(text, [/[,;/+&.\n]/, / /, /[_-]|(?<=[a-z])(?=[A-Z])/])
}

/** Whether a statement of the rules says no more than that they are the usual ones. */
export const isUsualRules = (rules: unknown): boolean =>
  [rules]
    .flat()
    .every(
      (text) =>
        typeof text === 'string' &&
        /^(classic|standard|normal)( sudoku)?( rules( apply)?)?\.?$/i.test(text.trim()),
    )
