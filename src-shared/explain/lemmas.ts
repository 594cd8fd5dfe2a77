// The words and shapes for a lemma, wherever it is proved, listed or cited.
import { cellsAmong } from '../model/candidate-lists'
import type { Lemma } from '../model/lemma'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import { optionsLeft, parseTruth } from '../model/truth'
import type { Candidate, Cell, Truth } from '../model/vocabulary'
import { inBatches } from './conclusion'
import { termOf } from './eureka'
import type { Phrases } from './phrases'
import { discs, type Role, type Shape, type Tint } from './shapes'
import { list, type Mention, say, type Words } from './words'

export function lemmaNamed(position: Position, name: Truth): Lemma {
  const truth = parseTruth(position, name)
  if (truth?.kind !== 'lemma') throw new Error(`${name} is not a lemma here.`)
  return truth.lemma
}

/** The technique to learn for a step. One that follows from a lemma alone is taught with what proved it. */
export const lessonFor = ({ pattern, technique }: Step, position: Position): TechniqueId =>
  pattern.kind === 'lemma' ? lemmaNamed(position, pattern.lemma).technique : technique

/** `L1`. */
export const lemmaMention = ({ name, oneOf }: Lemma): Mention => ({
  text: name,
  cells: cellsAmong(oneOf),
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

const TINTS = { base: 0, target: 1, guardians: 3 }

const SIDES = { base: ['base cell', 'target'], target: ['target', 'base cell'] }

const OWNERS = {
  tridagon: 'the tridagon’s',
  'bivalue-oddagon': 'the oddagon’s',
  'broken-wing': 'the broken wing’s',
}

/** `one of the tridagon’s guardians must hold`, `if base cell r1c1 is 5, so is target r2c4 or r3c7`. */
export function claimWords({ claim, oneOf }: Lemma, phrases: Phrases): Words {
  if (claim.kind === 'guardians') return say`one of ${OWNERS[claim.of]} guardians must hold`
  if (claim.kind === 'unequal')
    return say`the Exocet’s targets ${phrases.cells(claim.cells)} cannot both be ${phrases.digit(claim.digit)}`
  const [cell, digit] = claim.at
  const others = oneOf.map(([other]) => other).filter((other) => other !== cell)
  const [from, to] = SIDES[claim.kind]
  return say`if the Exocet’s ${from} ${phrases.cell(cell)} is ${phrases.digit(digit)}, so is ${to} ${phrases.cells(others, 'fin', 'or')}`
}

/** The claim with its name, as a later step cites it. */
export const citation = (lemma: Lemma, phrases: Phrases): Words =>
  say`${claimWords(lemma, phrases)} (${lemmaMention(lemma)})`

/** `the tridagon’s guardians (L1)`: what a lemma is about, without what it says. */
export function subjectOf(lemma: Lemma): Words {
  const { claim } = lemma
  const what =
    claim.kind === 'guardians' ? `${OWNERS[claim.of]} guardians` : 'the Exocet’s base and targets'
  return say`${what} (${lemmaMention(lemma)})`
}

/** That a lemma has no option left, which cannot be. */
export function denial(lemma: Lemma, phrases: Phrases): Words {
  const { claim } = lemma
  if (claim.kind === 'guardians')
    return say`none of ${OWNERS[claim.of]} guardians is left (${lemmaMention(lemma)})`
  if (claim.kind === 'unequal')
    return say`both of the Exocet’s targets must be ${phrases.digit(claim.digit)}, though they differ (${lemmaMention(lemma)})`
  const [cell, digit] = claim.at
  const [from, to] = SIDES[claim.kind]
  return say`the Exocet’s ${from} ${phrases.cell(cell, 'fin')} must be ${phrases.digit(digit)} while no ${to} can be, though base and targets match (${lemmaMention(lemma)})`
}

/** `L1: (7)r8c1|(2)r7c6`: the options that it has left. */
export const lemmaCode = (lemma: Lemma, phrases: Phrases): string =>
  `${lemma.name}: ${termOf(phrases, optionsLeft(lemma, phrases.position)).code}`

/** What a lemma says of the position now, as it is listed beside the board. */
export function statement(lemma: Lemma, phrases: Phrases): Words {
  const claim = claimWords(lemma, phrases)
  if (lemma.claim.kind !== 'guardians') return claim
  return say`${claim}: ${anyOf(optionsLeft(lemma, phrases.position), phrases)}`
}

/** The cells that some lemmas are about. An Exocet's have the tints of the step that showed it. */
export function lemmaShading(lemmas: readonly Lemma[], position: Position): Shape[] {
  const cellsIn = new Map<Tint, Set<Cell>>()
  for (const lemma of lemmas) {
    const { claim, oneOf } = lemma
    const options = 'at' in claim ? [claim.at, ...oneOf] : optionsLeft(lemma, position)
    for (const [cell] of options) {
      const isBase = 'at' in claim && (cell === claim.at[0]) === (claim.kind === 'base')
      const tint = TINTS[claim.kind === 'guardians' ? 'guardians' : isBase ? 'base' : 'target']
      cellsIn.set(tint, (cellsIn.get(tint) ?? new Set()).add(cell))
    }
  }
  return [...cellsIn].map(([tint, cells]) => ({ kind: 'set', cells: [...cells], tint }))
}

/** Its options that are left, of an Exocet's only those that the claim names. */
export function lemmaShapes(lemma: Lemma, position: Position): Shape[] {
  const options = optionsLeft(lemma, position)
  const shading = lemmaShading([lemma], position)
  if (!('at' in lemma.claim)) return [...shading, ...discs(options, 'fin')]
  const { at } = lemma.claim
  return [
    ...shading,
    ...discs(position.has(...at) ? [at] : [], 'pattern'),
    ...discs(
      options.filter(([cell]) => cell !== at[0]),
      'fin',
    ),
  ]
}
