import { cellsFault } from '../geometry'
import { cellName } from '../notation'
import type { Cell, Fault, Truth } from '../vocabulary'
import type { Constraint, RuleDefinition } from './definition'
import { times } from './equation'

/** Cells in which no digit repeats, and which add up to `sum` where there is one. */
export interface Cage {
  readonly sum?: number
  readonly cells: readonly Cell[]
}

/** The least and the most that `count` different digits add up to. */
export function sumBounds(size: number, count: number): [least: number, most: number] {
  const least = (count * (count + 1)) / 2
  return [least, least + count * (size - count)]
}

/** The "45" of a grid of this size. */
export const houseTotal = (size: number): number => sumBounds(size, size)[0]

/** Where cages with sums cover the grid and miss its total: what they add up to, and what is due. */
export function wrongTotalOf(
  size: number,
  cages: readonly Cage[] = [],
): { total: number; due: number } | undefined {
  const summed = cages.filter(({ sum }) => sum)
  if (summed.flatMap(({ cells }) => cells).length < size * size) return undefined
  const total = summed.reduce((all, { sum = 0 }) => all + sum, 0)
  const due = size * houseTotal(size)
  return total === due ? undefined : { total, due }
}

/** A cage as a player finds it, by its sum and its first cell: `the 17 cage at r1c2`. */
export function cageName(size: number, { sum, cells }: Cage): string {
  return `the ${sum === undefined ? '' : `${sum} `}cage at ${cellName(size, Math.min(...cells))}`
}

/** The first cage that lies off the grid, overlaps another or has an impossible sum. */
function cagesFault(size: number, cages: readonly Cage[]): Fault {
  const owners = new Map<Cell, Cage>()
  for (const [index, cage] of cages.entries()) {
    const { sum, cells } = cage
    const misplaced = cellsFault(size, `cage ${index + 1}`, cells)
    if (misplaced) return misplaced
    if (cells.length > size) {
      return `cage ${index + 1} has ${cells.length} cells, but there are only ${size} different digits`
    }
    const name = `cage ${index + 1} (${cageName(size, cage)})`
    for (const cell of cells) {
      const owner = owners.get(cell)
      if (owner === cage) return `${name} lists ${cellName(size, cell)} twice`
      if (owner) return `${name} overlaps ${cageName(size, owner)} in ${cellName(size, cell)}`
      owners.set(cell, cage)
    }
    const [least, most] = sumBounds(size, cells.length)
    if (sum !== undefined && !(Number.isInteger(sum) && sum >= least && sum <= most)) {
      const totals = least === most ? `exactly ${least}` : `${least} to ${most}`
      return `${name} has an impossible sum: a ${cells.length}-cell cage adds up to ${totals}`
    }
  }
  return undefined
}

export const cageTruth = (cage: number): Truth => `k${cage + 1}`

function constraintOf(size: number, cage: Cage, index: number): Constraint & Cage {
  const { sum, cells } = cage
  return {
    kind: 'cage',
    code: cageTruth(index),
    name: cageName(size, cage),
    cells,
    sum,
    allows: (digits) =>
      sum === undefined || digits.includes(0) || digits.reduce((a, b) => a + b) === sum,
    equations: sum === undefined ? undefined : [{ terms: times(cells, 1), total: sum }],
  }
}

export const isCage = (constraint: Constraint): constraint is Constraint & Cage =>
  constraint.kind === 'cage'

export const killer: RuleDefinition<Cage> = {
  fault: (cages, { size }) => cagesFault(size, cages),
  compile(cages, { size }) {
    const constraints = cages.map((cage, index) => constraintOf(size, cage, index))
    return { exclusions: constraints, constraints }
  },
  name: () => 'Killer',
  sentence: () => 'No digit repeats in a cage, and its digits add up to the sum in its corner.',
}
