import { type House, perGeometry } from './geometry'
import { isLemmaMet, isLemmaName, type Lemma } from './lemma'
import type { Position } from './position'
import type { Constraint } from './rules/definition'
import { cellTruth, houseTruth } from './truth-codes'
import type { Candidate, Cell, Digit, Truth } from './vocabulary'

export type ParsedTruth =
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'house'; readonly house: House; readonly digit: Digit }
  | { readonly kind: 'lemma'; readonly lemma: Lemma }
  | { readonly kind: 'constraint'; readonly constraint: Constraint }
  | { readonly kind: 'total'; readonly house: House }

/** A truth that is a set of candidates of which one must hold. */
export type CoverTruth = Extract<ParsedTruth, { kind: 'cell' | 'house' | 'lemma' }>

export { cellTruth, houseTruth }

export const truthName = (size: number, truth: CoverTruth): Truth =>
  truth.kind === 'house'
    ? houseTruth(truth.house, truth.digit)
    : truth.kind === 'cell'
      ? cellTruth(size, truth.cell)
      : truth.lemma.name
export const totalTruth = (house: House): Truth => house.code

export const isCoverTruth = (truth: ParsedTruth): truth is CoverTruth =>
  truth.kind === 'cell' || truth.kind === 'house' || truth.kind === 'lemma'

const CELL = /^r([1-9]\d*)c([1-9]\d*)$/
const DIGIT_AND_CODE = /^([1-9]\d*)?([a-z]+\d+)$/

const housesByCode = perGeometry(({ houses }) => new Map(houses.map((each) => [each.code, each])))

/** Undefined unless the text names a truth of this position. */
export function parseTruth(
  { layout: { geometry, constraints }, lemmas }: Position,
  truth: Truth,
): ParsedTruth | undefined {
  if (isLemmaName(truth)) {
    const lemma = lemmas.find(({ name }) => name === truth)
    return lemma && { kind: 'lemma', lemma }
  }
  const { size } = geometry
  const cell = CELL.exec(truth)
  if (cell) {
    const [row, column] = [Number(cell[1]) - 1, Number(cell[2]) - 1]
    return row < size && column < size ? { kind: 'cell', cell: row * size + column } : undefined
  }
  const [, digit, code = ''] = (DIGIT_AND_CODE.exec(truth) ?? []) as (string | undefined)[]
  const house = housesByCode(geometry).get(code)
  if (house && !digit) return { kind: 'total', house }
  if (house)
    return Number(digit) <= size ? { kind: 'house', house, digit: Number(digit) } : undefined
  const constraint = constraints.find((each) => each.code === truth)
  return constraint && { kind: 'constraint', constraint }
}

/** Those of the texts that name a truth of this position. */
export const parseTruths = (position: Position, truths: readonly Truth[]): ParsedTruth[] =>
  truths.flatMap((truth) => parseTruth(position, truth) ?? [])

/** The lemmas that no placed digit meets yet. */
export const lemmasInForce = ({ lemmas, digits }: Position): Lemma[] =>
  lemmas.filter((lemma) => !isLemmaMet(lemma, digits))

export const optionsLeft = ({ oneOf }: Lemma, position: Position): Candidate[] =>
  oneOf.filter((option) => position.has(...option))

/** The candidates that could still meet a truth. */
export function candidatesOf(position: Position, truth: CoverTruth): Candidate[] {
  if (truth.kind === 'cell') return position.candidatesIn([truth.cell])
  if (truth.kind === 'lemma') return optionsLeft(truth.lemma, position)
  return position.cellsWith(truth.house.id, truth.digit).map((cell) => [cell, truth.digit])
}

/** Whether a placed digit meets a truth already. */
export function isMet({ digits }: Position, truth: CoverTruth): boolean {
  if (truth.kind === 'cell') return digits[truth.cell] !== 0
  if (truth.kind === 'lemma') return isLemmaMet(truth.lemma, digits)
  return truth.house.cells.some((cell) => digits[cell] === truth.digit)
}
