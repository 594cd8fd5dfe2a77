import * as v from 'valibot'
import { MAX_SIZE } from './geometry'
import { arrayOf, CellSchema, DigitSchema, MAX_CELLS, wholeNumber } from './schemas'
import type { Cell, Digit, HouseId } from './vocabulary'

/**
 * Eureka's `(5)r1c23`: each of the digits lies in one of the cells. With more digits than cells,
 * each of the cells holds one of the digits. Two nodes in a row with the same cells make an almost
 * locked set, as in `(5=2)r1c234`.
 */
export interface DrawnNode {
  readonly digits: readonly Digit[]
  readonly cells: readonly Cell[]
}

/** The cells and houses of a pattern. */
export interface PatternParts {
  readonly cells: readonly Cell[]
  readonly houses: readonly HouseId[]
  /** The digits that matter in the houses. With none, all of them. */
  readonly digits: readonly Digit[]
}

/** A player's own reasoning, which has yet to be checked. */
export type Argument =
  /** Its links alternate, and the first is strong. */
  | { readonly kind: 'chain'; readonly nodes: readonly DrawnNode[] }
  | { readonly kind: 'text'; readonly text: string }
  | ({ readonly kind: 'pattern' } & PatternParts)

export const MAX_CHAIN_NODES = 200
export const MAX_ARGUMENT_LENGTH = 100_000

const digits = arrayOf(DigitSchema, MAX_SIZE)
const cells = arrayOf(CellSchema, MAX_CELLS)

export const ArgumentSchema: v.GenericSchema<unknown, Argument> = v.variant('kind', [
  v.object({
    kind: v.literal('chain'),
    nodes: arrayOf(v.object({ digits, cells }), MAX_CHAIN_NODES),
  }),
  v.object({
    kind: v.literal('text'),
    text: v.pipe(v.string(), v.maxLength(MAX_ARGUMENT_LENGTH)),
  }),
  v.object({
    kind: v.literal('pattern'),
    cells,
    houses: arrayOf(wholeNumber(1000), 1000),
    digits,
  }),
])

/** Whether every cell, digit and house that an argument names is on the grid. */
export function argumentFits(argument: Argument, size: number, houseCount: number): boolean {
  const isOn = ({ digits, cells }: DrawnNode): boolean =>
    digits.every((digit) => digit > 0 && digit <= size) && cells.every((cell) => cell < size ** 2)
  if (argument.kind === 'text') return true
  if (argument.kind === 'pattern')
    return isOn(argument) && argument.houses.every((house) => house < houseCount)
  return argument.nodes.every((node) => isOn(node) && node.digits.length * node.cells.length > 0)
}
