// The words and shapes for a lemma, wherever it is proved, listed or cited.
import { isLemmaMet, type Lemma } from '../model/lemma'
import type { Position } from '../model/position'
import { parseTruth } from '../model/truth'
import type { Candidate, Truth } from '../model/vocabulary'
import { inBatches } from './conclusion'
import type { Phrases } from './phrases'
import { discs, frames, type Role, type Shape } from './shapes'
import { list, type Mention, say, type Words } from './words'

export function lemmaNamed(position: Position, name: Truth): Lemma {
  const truth = parseTruth(position, name)
  if (truth?.kind !== 'lemma') throw new Error(`${name} is not a lemma here.`)
  return truth.lemma
}

/** The lemmas that no placed digit meets yet. */
export const lemmasInForce = ({ lemmas, digits }: Position): Lemma[] =>
  lemmas.filter((lemma) => !isLemmaMet(lemma, digits))

export const optionsLeft = ({ oneOf }: Lemma, position: Position): Candidate[] =>
  oneOf.filter((option) => position.has(...option))

/** `L1`. */
export const lemmaMention = ({ name, oneOf }: Lemma): Mention => ({
  text: name,
  cells: [...new Set(oneOf.map(([cell]) => cell))],
})

/** `r8c1 is 7 or r7c6 is 2`. */
export const anyOf = (options: readonly Candidate[], phrases: Phrases, role: Role = 'fin'): Words =>
  list(
    inBatches(options).map(
      ({ cells, digits }) =>
        say`${phrases.cells(cells, role, 'or')} is ${phrases.digits(digits, 'or')}`,
    ),
    'or',
  )

const OWNERS = {
  tridagon: 'the tridagon’s',
  'bivalue-oddagon': 'the oddagon’s',
  'broken-wing': 'the broken wing’s',
}

/** `one of the tridagon’s guardians must hold`, `if base cell r1c1 is 5, so is target r2c4 or r3c7`. */
export function claimWords({ claim, oneOf }: Lemma, phrases: Phrases): Words {
  if (claim.kind === 'guardians') return say`one of ${OWNERS[claim.of]} guardians must hold`
  const [cell, digit] = claim.at
  const others = oneOf.map(([other]) => other).filter((other) => other !== cell)
  const [from, to] = claim.kind === 'base' ? ['base cell', 'target'] : ['target', 'base cell']
  return say`if the Exocet’s ${from} ${phrases.cell(cell)} is ${phrases.digit(digit)}, so is ${to} ${phrases.cells(others, 'fin', 'or')}`
}

/** The claim with its name, as a later step cites it. */
export const citation = (lemma: Lemma, phrases: Phrases): Words =>
  say`${claimWords(lemma, phrases)} (${lemmaMention(lemma)})`

/** What a lemma says of the position now, as it is listed beside the board. */
export function statement(lemma: Lemma, phrases: Phrases): Words {
  const claim = claimWords(lemma, phrases)
  if (lemma.claim.kind !== 'guardians') return claim
  return say`${claim}: ${anyOf(optionsLeft(lemma, phrases.position), phrases)}`
}

/** Its options that are left, of an Exocet's only those that the claim names. */
export function lemmaShapes(lemma: Lemma, position: Position): Shape[] {
  const options = optionsLeft(lemma, position)
  if (lemma.claim.kind === 'guardians') return discs(options, 'fin')
  const { at } = lemma.claim
  return [
    ...frames(lemmaMention(lemma).cells, 'pattern'),
    ...discs(position.has(...at) ? [at] : [], 'pattern'),
    ...discs(
      options.filter(([cell]) => cell !== at[0]),
      'fin',
    ),
  ]
}
