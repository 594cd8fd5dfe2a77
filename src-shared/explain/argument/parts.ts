// The review of a pattern's cells and houses.

import type { PatternParts } from '../../model/argument'
import { cellsAmong } from '../../model/candidate-lists'
import type { Constraint } from '../../model/rules/definition'
import type { Conclusions } from '../../model/step'
import type { CoverTruth } from '../../model/truth'
import type { Cell, HouseId } from '../../model/vocabulary'
import { isEmpty, together } from '../../proof/argument/statement'
import type { Total } from '../../proof/totals'
import { sharing } from '../conclusion'
import { conclusionWords } from '../conclusion-words'
import type { Explanation } from '../explanation'
import type { Phrases } from '../phrases'
import type { Remark } from '../review'
import { bands, conclusionDiscs, frames, ruleShapes, type Shape } from '../shapes'
import { capital, clauses, list, say, sentences, type Words } from '../words'

/** What the parts were found to show. */
interface PartsShown {
  /** The known pattern that uses most of them. */
  readonly main?: Explanation
  /** The other known patterns, each with what only it gives. */
  readonly others: readonly ({ readonly name: string } & Conclusions)[]
  /** What no known pattern gives, with the truths and totals that it needs. */
  readonly unnamed: Conclusions & {
    readonly truths: readonly CoverTruth[]
    readonly totals: readonly Total[]
    readonly clues: readonly Constraint[]
  }
  readonly spare: { readonly cells: readonly Cell[]; readonly houses: readonly HouseId[] }
  /** Some candidates were too hard to decide. */
  readonly isPartial: boolean
  /** The name of the pattern that they make, where it has nothing left to remove. */
  readonly spent?: string
}

const MOST_NAMED = 6
const MOST_SPELT_OUT = 12

export const partsPicture = ({ cells, houses }: PatternParts): Shape[] => [
  ...bands(houses, 'base'),
  ...frames(cells, 'pattern'),
]

export function describeParts(
  parts: PatternParts,
  shown: PartsShown,
  all: Conclusions,
  phrases: Phrases,
): Remark {
  const { main, spare, isPartial, spent } = shown
  const partial = isPartial ? say`They were too large to try in full, so more may follow.` : []
  if (isEmpty(all)) {
    const isBare = parts.cells.length + parts.houses.length + shown.unnamed.clues.length === 0
    const nothing = spent
      ? say`${spent}: the pattern is there, but it has nothing left to remove.`
      : isBare
        ? say`Nothing is chosen.`
        : say`Nothing follows from these alone.`
    return { words: sentences(nothing, partial), shapes: partsPicture(parts) }
  }
  const idle = [
    ...spare.cells.map((cell) => phrases.cell(cell)),
    ...spare.houses.map((house) => phrases.house(house)),
  ]
  return {
    words: sentences(
      main?.words ?? [],
      ...moreWords(shown, phrases),
      idle.length > 0
        ? say`${capital(idle.length > MOST_NAMED ? say`${idle.length} of the chosen parts` : list(idle))} ${idle.length > 1 ? 'are' : 'is'} not needed.`
        : [],
      partial,
    ),
    shapes: [
      ...shown.unnamed.clues.flatMap((clue) => ruleShapes(phrases.position.layout, clue)),
      ...(main?.shapes ?? partsPicture(parts)),
      ...conclusionDiscs(all),
    ],
  }
}

/** What follows beyond the main pattern. */
function moreWords({ main, others, unnamed }: PartsShown, phrases: Phrases): Words[] {
  const names = [...new Set(others.map(({ name }) => name))]
  const { place, eliminate } = together([...others, unnamed])
  const count = place.length + eliminate.length
  if (main && count > MOST_SPELT_OUT) {
    const means = [...names, ...(isEmpty(unnamed) ? [] : ['trying every way to fill them'])]
    const cells = cellsAmong([...place, ...eliminate])
    return [say`${{ text: `${count} more results`, cells }} follow, by ${list(means)}.`]
  }
  return [
    ...names.map((name) => {
      const own = together(others.filter((each) => each.name === name))
      return say`${name} also shows that ${conclusionWords(own, phrases)}.`
    }),
    isEmpty(unnamed) ? [] : unnamedWords(unnamed, main !== undefined, phrases),
  ]
}

function unnamedWords(unnamed: PartsShown['unnamed'], isMore: boolean, phrases: Phrases): Words {
  const conclusion = conclusionWords(unnamed, phrases)
  if (isMore) return say`Trying every way to fill them also shows that ${conclusion}.`
  const sums = unnamed.totals.flatMap(({ terms, value }) => {
    const [added, taken] = [1, -1].map((sign) =>
      terms.flatMap(([cell, weight]) => (weight * Math.sign(value || 1) * sign > 0 ? cell : [])),
    )
    if (value === undefined || added.length === 0) return []
    const less = taken.length > 0 ? say`, less ${phrases.cells(taken)},` : []
    return [say`${phrases.cells(added)}${less} must make ${Math.abs(value)}`]
  })
  const cells = unnamed.truths.flatMap((truth) => (truth.kind === 'cell' ? truth.cell : []))
  const places = unnamed.truths.flatMap((truth) =>
    truth.kind === 'house' ? [[truth.digit, truth.house.id] as const] : [],
  )
  const filled = [
    ...unnamed.clues.map((clue) => phrases.rule(clue)),
    ...cells.map((cell) => phrases.cell(cell)),
  ]
  const ways = [
    ...(filled.length > 0 ? [say`fill ${list(filled)}`] : []),
    ...sharing(places).map(
      ([digits, houses]) => say`put ${phrases.digits(digits)} in ${phrases.houses(houses)}`,
    ),
  ]
  if (unnamed.clues.length > 0) return say`However you ${clauses(ways)}, ${conclusion}.`
  return sums.length > 0
    ? say`By the totals of cages and houses, ${clauses(sums)}. However that is done, ${conclusion}.`
    : say`However you ${clauses(ways)}, ${conclusion}. That is proved, though by no pattern that has a name here.`
}
