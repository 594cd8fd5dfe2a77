import { perGeometry, type House } from './geometry'
import type { Layout } from './layout'
import { cellName } from './notation'
import type { Position } from './position'
import type { Constraint } from './rules/definition'
import type { Candidate, Cell, Digit, Truth } from './vocabulary'

export type ParsedTruth =
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'house'; readonly house: House; readonly digit: Digit }
  | { readonly kind: 'constraint'; readonly constraint: Constraint }
  | { readonly kind: 'total'; readonly house: House }

/** A truth that is a set of candidates of which one must hold. */
export type CoverTruth = Extract<ParsedTruth, { kind: 'cell' | 'house' }>

export const cellTruth: (size: number, cell: Cell) => Truth = cellName

export const houseTruth = (house: House, digit: Digit): Truth => `${digit}${house.code}`

export const totalTruth = (house: House): Truth => house.code

export const isCoverTruth = (truth: ParsedTruth): truth is CoverTruth =>
  truth.kind === 'cell' || truth.kind === 'house'

const CELL = /^r([1-9]\d*)c([1-9]\d*)$/
const DIGIT_AND_CODE = /^([1-9]\d*)?([a-z]+\d+)$/

const housesByCode = perGeometry(({ houses }) => new Map(houses.map((each) => [each.code, each])))

/** Undefined unless the text names a truth of this layout. */
export function parseTruth(
  { geometry, constraints }: Layout,
  truth: Truth,
): ParsedTruth | undefined {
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

/** The candidates that could still meet a truth. */
export function candidatesOf(position: Position, truth: CoverTruth): Candidate[] {
  if (truth.kind === 'cell') return position.candidatesIn([truth.cell])
  return position.cellsWith(truth.house.id, truth.digit).map((cell) => [cell, truth.digit])
}

/** Whether a placed digit meets a truth already. */
export function isMet({ digits }: Position, truth: CoverTruth): boolean {
  if (truth.kind === 'cell') return digits[truth.cell] !== 0
  return truth.house.cells.some((cell) => digits[cell] === truth.digit)
}
