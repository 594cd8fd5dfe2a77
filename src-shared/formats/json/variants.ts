// The names that other programs give to variants. A field with such a name is never passed over.
import { isKiller, type Puzzle } from '../../model/puzzle'
import type { Rule } from '../../model/rules'
import { BOTH_DIAGONALS } from '../../model/rules/diagonal'
import { isPuzzle, lacksRule, quoted, refusal, type PuzzleOrFault } from '../format'
import { isSet, quotedValue, type JsonObject } from './fields'

interface Variant {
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
  isIn: (puzzle) => puzzle.rules?.some(({ kind }) => kind === rules[0].kind) ?? false,
})

const CAGES: Variant = {
  pattern: /^(killer|(killer)?cage)s?$/,
  name: 'cages',
  written: '"cages": [{"sum":3,"cells":[0,1]}]',
  isIn: isKiller,
}

const LACKING: Readonly<Record<string, RegExp>> = {
  'little killer sums': /^littlekiller/,
  'anti-knight': /^(anti|no)knight|^knights?(move)?$/,
  'anti-king': /^(anti|no)king|^kings?move$/,
  'anti-queen': /^antiqueen/,
  'non-consecutive neighbours': /^(non|anti)consecutive/,
  'consecutive neighbours': /^consecutive/,
  'odd or even cells': /^(odds?|evens?|oddeven|evenodd|parity)$/,
  'greater-than signs': /^(greaterthan|lessthan|inequalit|futoshiki)/,
  'fortress cells': /^(fortress|maximum|minimum)$/,
  'Kropki dots (difference or ratio)': /^(difference|ratio|(strict)?kropki|(white|black)dot)s?$/,
  'XV sums': /^(strict)?xv$/,
  'negative constraints': /^negative$/,
  'sandwich sums': /^sandwich/,
  'X-sums': /^xsums?$/,
  skyscrapers: /^skyscraper/,
  thermometers: /^(slow)?thermo/,
  arrows: /^(pill)?arrows?$/,
  'double arrows': /^doublearrows?$/,
  'renban lines': /^renban/,
  whispers: /^(german|dutch)?whisper/,
  palindromes: /^palindrom/,
  'region-sum lines': /^regionsum/,
  'between lines': /^between$/,
  'lockout lines': /^lockout/,
  'zipper lines': /^zipper/,
  'entropic lines': /^entropic/,
  'modular lines': /^modular$/,
  quadruples: /^quad(ruple)?s?$/,
  clones: /^clones?$/,
  indexers: /^(row|col|column|box)index(er|ing)s?$|^indexers?$/,
  'Samurai grids': /^samurai/,
}

const VARIANTS: readonly Variant[] = [
  CAGES,
  {
    pattern: /^(jigsaw|irregular|squiggly)|^regions$/,
    name: 'regions',
    written: '"regions", with a number for each cell',
    isIn: ({ regions }) => regions !== undefined,
  },
  {
    pattern: /^areas$/,
    name: 'regions or cages',
    written: '"regions", with a number for each cell, or as "cages"',
  },
  listed(/^(anti|main|positive|negative)?diagonal/, 'diagonals', ...BOTH_DIAGONALS),
  listed(/^(windoku|hyper$)/, 'Windoku', { kind: 'windoku' }),
  listed(/^disjoint/, 'disjoint groups', { kind: 'disjoint-groups' }),
  listed(/^(extra(region|house)|alldifferent)/, 'extra regions', {
    kind: 'extra-region',
    cells: [0, 10, 20],
  }),
  listed(/^(nobox(es)?|latinsquare)$/, 'a grid without boxes', { kind: 'no-boxes' }),
  ...Object.entries(LACKING).map(([name, pattern]) => ({ pattern, name })),
]

/** `antiKnight`, `has_anti_knight` and `Anti-Knight Sudoku` are one name. */
const bareName = (text: string): string =>
  text
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/^(is|has|uses?)?(sudokux|xsudoku)$/, 'diagonal')
    .replace(/^(is|has|uses?)|sudoku|(?<!^(white|black))dots?$/g, '')
    .replace(/(line|cell|clue|pair|constraint|rule)s?$/, '')

export function variantNamed(text: string): Variant | undefined {
  const name = bareName(text)
  return VARIANTS.find(({ pattern }) => pattern.test(name))
}

/** Fields whose value says what kind of puzzle it is: `"variant": "diagonal"`. */
const LABEL = /^(puzzle_?)?(variants?|type|kind|rules?|constraints?)$/i

/** Too short to be taken for a variant as the name of a field. */
const ABBREVIATIONS = new Map([
  ['x', 'diagonal'],
  ['cs', 'consecutive'],
  ['gt', 'greater than'],
  ['oe', 'odd even'],
])

function variantsInLabel(label: unknown): Variant[] {
  const named = (text: string): Variant | undefined =>
    variantNamed(ABBREVIATIONS.get(text.toLowerCase()) ?? text)
  return [label]
    .flat()
    .flatMap((text) => (typeof text === 'string' ? text.slice(0, 200).split(/[,;/+&]/) : []))
    .flatMap((part) => named(part) ?? part.split(' ').flatMap((word) => named(word) ?? []))
}

/** Why a puzzle cannot be read as if these variants were not there. `place` is where one stands. */
export function variantRefusal(
  found: readonly { variant: Variant; place: string }[],
): string | undefined {
  const lacking = found.filter(({ variant }) => !variant.written).map(({ variant }) => variant.name)
  if (found.length === 0) return undefined
  const { variant, place } = found.find(({ variant }) => !variant.written) ?? found[0]
  return lacking.length > 0
    ? `${lacksRule([...new Set(lacking)].slice(0, 4).join(' with '))} (see ${place})`
    : refusal(`${place} names ${variant.name}, which a record states as ${variant.written}`)
}

/**
 * The refusal for fields that no reader took, if any of them names a variant. A label may name one
 * that the puzzle has. `label` is one more, such as the key of the list that the puzzle stands in.
 */
export function variantFault(
  unread: JsonObject,
  parsed?: PuzzleOrFault,
  label = '',
): string | undefined {
  const isMissing = (variant: Variant): boolean => !(isPuzzle(parsed) && variant.isIn?.(parsed))
  const labelled = (text: unknown, place: string): { variant: Variant; place: string }[] =>
    variantsInLabel(text)
      .filter(isMissing)
      .map((variant) => ({ variant, place }))
  const found = Object.entries(unread).flatMap(([key, value]) => {
    if (!isSet(value)) return []
    const place = `its field ${quoted(key)}`
    // Prose names many things that are not its rules.
    if (/^rules$/i.test(key) && !Array.isArray(value)) return []
    if (LABEL.test(key)) return labelled(value, place)
    const variant = variantNamed(key)
    const isLabel = variant === CAGES && value === true && !isMissing(variant)
    return variant && !isLabel ? { variant, place } : []
  })
  return (
    variantRefusal([...found, ...labelled(label, `the label ${quoted(label)}`)]) ??
    strayRules(unread)
  )
}

function strayRules(unread: JsonObject): string | undefined {
  const key = Object.keys(unread).find((own) => /^rules$/i.test(own) && isSet(unread[own]))
  const only = `only a list of "rules" in a puzzle's own record is read`
  return key && refusal(`its field ${quoted(key)} is ${quotedValue(unread[key])}, and ${only}`)
}
