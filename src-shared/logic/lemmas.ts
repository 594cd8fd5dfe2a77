import { excludes, isSame } from '../model/candidate'
import type { Layout } from '../model/layout'
import { type Lemma, lemmaName } from '../model/lemma'
import { digitsOf } from '../model/mask'
import type { Position } from '../model/position'
import type { Conclusions } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { lemmasInForce, optionsLeft } from '../model/truth'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import { perPosition } from './memo'
import { patternsOf, type Technique } from './technique'

/** The lemmas that no placed digit meets, each with only the options that it has left. */
export const openLemmas: (position: Position) => readonly Lemma[] = perPosition((position) =>
  lemmasInForce(position).map((lemma) => ({ ...lemma, oneOf: optionsLeft(lemma, position) })),
)

/** The claims that say something new, named as the position's next lemmas. */
export function newLemmas(
  position: Position,
  technique: TechniqueId,
  claims: readonly Pick<Lemma, 'claim' | 'oneOf'>[],
): Lemma[] {
  const isKnown = (options: readonly Candidate[]): boolean =>
    openLemmas(position).some(({ oneOf }) =>
      oneOf.every((own) => options.some((option) => isSame(option, own))),
    )
  return claims
    .filter(({ oneOf }) => oneOf.length > 1 && !isKnown(oneOf))
    .map((each, i) => ({ name: lemmaName(position.lemmas.length + i), ...each, technique }))
}

/** The candidates that every one of the options excludes. */
export function excludedByAll(
  layout: Layout,
  options: readonly Candidate[],
  candidatesAt: (cell: Cell) => Mask,
): Candidate[] {
  const [[first, own]] = options
  const victims: Candidate[] = []
  // Without ties, options of several digits can share a victim only in one of their own cells.
  const isLocal = !layout.hasTies && options.some(([, digit]) => digit !== own)
  const cells = isLocal
    ? options.map(([cell]) => cell)
    : [first, ...layout.peers[first], ...layout.ties[first].map((tie) => tie.cell)]
  for (const cell of new Set(cells)) {
    const mask = candidatesAt(cell) & (cell === first ? -1 : layout.barredIn(cell, ...options[0]))
    if (mask === 0) continue
    for (const digit of digitsOf(mask)) {
      if (options.every((option) => excludes(layout, option, [cell, digit])))
        victims.push([cell, digit])
    }
  }
  return victims
}

/** What follows at once from the need for one of some candidates. */
export const conclusionsOfAny = (position: Position, options: readonly Candidate[]): Conclusions =>
  options.length === 1
    ? { place: options, eliminate: [] }
    : {
        place: [],
        eliminate: excludedByAll(position.layout, options, (cell) => position.candidates[cell]),
      }

export const byLemma: Technique = {
  id: 'lemma',
  name: 'Lemma',
  family: 'exotic',
  rating: 4.0,
  idea: 'A lemma that an earlier step proved has one option left, or its options all rule out the same candidate.',
  lesson:
    'A lemma is a set of candidates of which at least one is true. Treat it as you would the candidates of a cell. If one is left it is true, and whatever all that are left rule out is false.',
  isImplied: true,
  names: patternsOf('lemma'),
  *find(position) {
    for (const { name, oneOf } of openLemmas(position)) {
      if (oneOf.length === 0) continue
      const { place, eliminate } = conclusionsOfAny(position, oneOf)
      if (place.length + eliminate.length === 0) continue
      yield { place, eliminate, pattern: { kind: 'lemma', lemma: name }, because: [name] }
    }
  },
}
