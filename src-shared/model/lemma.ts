import * as v from 'valibot'
import { isSame } from './candidate'
import { arrayOf, CandidateSchema, CellSchema, DigitSchema } from './schemas'
import type { TechniqueId } from './technique'
import type { Candidate, Cell, Digit, Truth } from './vocabulary'

/** What a lemma says, in its pattern's terms. Its words come from this. */
export type Claim =
  /** The candidates without which a pattern could not be filled. */
  | { readonly kind: 'guardians'; readonly of: (typeof GUARDED_PATTERNS)[number] }
  /** If this candidate of an Exocet's base holds, a target has its digit; or the other way round. */
  | { readonly kind: 'base' | 'target'; readonly at: Candidate }
  /** An Exocet's two targets do not both have this digit. */
  | { readonly kind: 'unequal'; readonly digit: Digit; readonly cells: readonly Cell[] }

const GUARDED_PATTERNS = ['tridagon', 'bivalue-oddagon', 'broken-wing'] as const

/** A derived truth: a step proves once that one of these candidates holds, and later steps cite it. */
export interface Lemma {
  /** `L1`, `L2` and so on, in the order in which a path proves them. */
  readonly name: Truth
  readonly oneOf: readonly Candidate[]
  readonly claim: Claim
  /** The technique of the step that proved it. */
  readonly technique: TechniqueId
}

export function isSameClaim(a: Claim, b: Claim): boolean {
  if (a.kind === 'guardians') return b.kind === a.kind && a.of === b.of
  if (a.kind !== 'unequal') return b.kind === a.kind && isSame(a.at, b.at)
  return b.kind === a.kind && a.digit === b.digit && a.cells.join() === b.cells.join()
}

/** A lemma's options fit in one mask, as every other truth's do. */
export const MAX_OPTIONS = 25

/** The name of the lemma that comes after `count` others. */
export const lemmaName = (count: number): Truth => `L${count + 1}`

export const isLemmaName = (truth: Truth): boolean => truth.startsWith('L')

/** Whether a placed digit meets the lemma, after which it has nothing more to say. */
export const isLemmaMet = ({ oneOf }: Lemma, digits: ArrayLike<Digit>): boolean =>
  oneOf.some(([cell, digit]) => digits[cell] === digit)

export const LemmaSchema: v.GenericSchema<unknown, Lemma> = v.object({
  name: v.pipe(v.string(), v.regex(/^L[1-9]\d{0,3}$/)),
  oneOf: arrayOf(CandidateSchema, MAX_OPTIONS),
  claim: v.variant('kind', [
    v.object({ kind: v.literal('guardians'), of: v.picklist(GUARDED_PATTERNS) }),
    v.object({ kind: v.picklist(['base', 'target']), at: CandidateSchema }),
    v.object({ kind: v.literal('unequal'), digit: DigitSchema, cells: arrayOf(CellSchema, 2) }),
  ]),
  technique: v.pipe(v.string(), v.maxLength(200)),
})
