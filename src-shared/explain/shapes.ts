import type { Layout } from '../model/layout'
import type { Position } from '../model/position'
import type { Constraint, Exclusion } from '../model/rules/definition'
import type { Conclusions } from '../model/step'
import type { Candidate, Cell, Digit, HouseId, Truth } from '../model/vocabulary'

/** The part that a candidate or cell plays in a step. Each has its own colour and outline. */
export type Role = 'pattern' | 'on' | 'off' | 'fin' | 'placed' | 'eliminated'

/** One of a few tints, for telling sets or colours apart. Any whole number will do. */
export type Tint = number

/** Shared by the rule of 45 and the Law of Leftovers, which is its form for digits. */
export const BLOCK_TINTS = { counted: 0, innie: 1, outie: 3 } as const

/** What a step draws. The board decides how each kind looks. */
export type Shape =
  /** A disc behind a candidate. With a tint, it stands for one colour of a colouring. */
  | {
      readonly kind: 'candidate'
      readonly at: Candidate
      readonly role: Role
      readonly tint?: Tint
    }
  /** A capsule round one digit in several cells. */
  | {
      readonly kind: 'group'
      readonly cells: readonly Cell[]
      readonly digit: Digit
      readonly role: Role
    }
  /** A frame round a cell: a pivot, a filled cell that matters, or a cell left with nothing. */
  | { readonly kind: 'cell'; readonly cell: Cell; readonly role: Role }
  /** A band: `base` where something must lie, `cover` where that has an effect. */
  | { readonly kind: 'house'; readonly house: HouseId; readonly role: 'base' | 'cover' }
  /** Tinted cells: an almost locked set, a deadly pattern, a summed block. */
  | { readonly kind: 'set'; readonly cells: readonly Cell[]; readonly tint: Tint }
  /** A cage whose outline and sum stand out. */
  | { readonly kind: 'cage'; readonly cage: number }
  /** A dot, line or outside clue that stands out, by its constraint's code. */
  | { readonly kind: 'clue'; readonly code: Truth }
  /** An arrow, solid when strong and dashed when weak, between the nearest of each end. */
  | {
      readonly kind: 'link'
      readonly from: readonly Candidate[]
      readonly to: readonly Candidate[]
      readonly strength: 'strong' | 'weak'
      /** A player's link that does not hold. It is crossed out. */
      readonly isFailed?: boolean
    }
  /** An arrow from one result of a net to another that it leads to. The main ones are bolder. */
  | {
      readonly kind: 'flow'
      readonly from: readonly Candidate[]
      readonly to: readonly Candidate[]
      readonly isMain: boolean
      readonly tint?: Tint
    }
  /** A tag beside a candidate, which gives its place in a net's order. */
  | { readonly kind: 'tag'; readonly at: Candidate; readonly text: string; readonly tint?: Tint }
  /** What a supposition has done so far: the cells that it filled, and the candidates that it took. */
  | {
      readonly kind: 'supposed'
      readonly filled: readonly Cell[]
      readonly removed: readonly Candidate[]
    }
  /** The cells of the truth that a supposition breaks. */
  | { readonly kind: 'broken'; readonly cells: readonly Cell[] }

export const discs = (candidates: readonly Candidate[], role: Role): Shape[] =>
  candidates.map((at) => ({ kind: 'candidate', at, role }))

export const bands = (houses: readonly HouseId[], role: 'base' | 'cover'): Shape[] =>
  houses.map((house) => ({ kind: 'house', house, role }))

export const frames = (cells: readonly Cell[], role: Role): Shape[] =>
  cells.map((cell) => ({ kind: 'cell', cell, role }))

export const outlines = (cages: readonly number[]): Shape[] =>
  cages.map((cage) => ({ kind: 'cage', cage }))

/** A block of houses: the cells that are accounted for, its innies and its outies. */
export const blockShapes = (
  counted: readonly Cell[],
  innies: readonly Cell[],
  outies: readonly Cell[],
): Shape[] => [
  { kind: 'set', cells: counted, tint: BLOCK_TINTS.counted },
  { kind: 'set', cells: innies, tint: BLOCK_TINTS.innie },
  { kind: 'set', cells: outies, tint: BLOCK_TINTS.outie },
]

/** An exclusion or a constraint: a cage by its outline, a clue as it is drawn, any other by its cells. */
export function ruleShapes({ cages, constraints }: Layout, rule: Exclusion | Constraint): Shape[] {
  const cage = cages.indexOf(rule)
  if (cage >= 0) return outlines([cage])
  const isDrawn = constraints.some(({ code }) => code === rule.code)
  return [
    isDrawn && rule.code
      ? { kind: 'clue', code: rule.code }
      : { kind: 'set', cells: rule.cells, tint: 0 },
  ]
}

/** A clue, and once it is known which of its cells make its sum, as in a sandwich, those cells. */
export function clueShapesIn({ layout, digits }: Position, clue: Constraint): Shape[] {
  const { terms = [] } = clue.equationGiven?.(clue.cells.map((cell) => digits[cell])) ?? {}
  const summed: Shape = { kind: 'set', cells: terms.map(([cell]) => cell), tint: 0 }
  return [...ruleShapes(layout, clue), ...(terms.length > 0 ? [summed] : [])]
}

export const tintedDisc = (at: Candidate, tint: Tint): Shape => ({
  kind: 'candidate',
  at,
  role: 'pattern',
  tint,
})

export const arrow = (
  from: readonly Candidate[],
  to: readonly Candidate[],
  strength: 'strong' | 'weak',
): Shape => ({ kind: 'link', from, to, strength })

export const conclusionDiscs = ({ place, eliminate }: Conclusions): Shape[] => [
  ...discs(eliminate, 'eliminated'),
  ...discs(place, 'placed'),
]

/** One digit in each of some cells. */
export const spots = (cells: readonly Cell[], digit: Digit): Candidate[] =>
  cells.map((cell) => [cell, digit])
