// Sums that have clues among their terms. A cell may count more than once in those.
import type { ClueTerm, Sum } from '../model/patterns/killer'
import type { Position } from '../model/position'
import { houseTotal } from '../model/rules/cage'
import type { Constraint, LinearEquation } from '../model/rules/definition'
import { linearEquation, times } from '../model/rules/equation'

/** The sums that a clue is known to make, now that these digits are placed. */
export const equationsOf = ({ digits }: Position, clue: Constraint): readonly LinearEquation[] =>
  clue.equations ?? [clue.equationGiven?.(clue.cells.map((cell) => digits[cell])) ?? []].flat()

export function clueOf({ layout }: Position, { code }: ClueTerm): Constraint {
  const clue = layout.constraints.find((each) => each.code === code)
  if (!clue) throw new Error(`No clue is called ${code}.`)
  return clue
}

export const scaled = ({ terms, total }: LinearEquation, by: number): LinearEquation => ({
  terms: terms.map(([cell, weight]) => [cell, by * weight]),
  total: by * total + 0,
})

/** Each house, cage and clue of a sum in turn, with its sign. */
export function partsOf(position: Position, { houses, cages, clues = [] }: Sum): LinearEquation[] {
  const { layout, geometry, size } = position
  const whole = houseTotal(size)
  return [
    ...houses.map((house) => ({ terms: times(geometry.houses[house].cells, 1), total: whole })),
    ...cages.map((cage) => {
      const { cells, sum = NaN } = layout.cages[cage]
      return { terms: times(cells, -1), total: -sum }
    }),
    ...clues.map((term) =>
      scaled(equationsOf(position, clueOf(position, term))[term.equation], term.sign),
    ),
  ]
}

export const addedTogether = (parts: readonly LinearEquation[]): LinearEquation =>
  linearEquation(
    parts.flatMap(({ terms }) => terms),
    parts.reduce((sum, { total }) => sum + total, 0),
  )

/** An equation over its empty cells alone, in reading order. */
export const remainderOf = (
  { digits }: Position,
  { terms, total }: LinearEquation,
): LinearEquation => ({
  terms: terms.filter(([cell]) => !digits[cell]).sort(([a], [b]) => a - b),
  total: terms.reduce((rest, [cell, weight]) => rest - weight * digits[cell], total),
})

/** 1 or -1: the sign that makes the total positive, or where it is 0, the first cell's weight. */
export function uprightSign({ terms, total }: LinearEquation): number {
  const isOneSided = terms.every(([, weight]) => weight * terms[0][1] > 0)
  return Math.sign((!isOneSided && total) || (terms.at(0)?.[1] ?? 1))
}

export const upright = (equation: LinearEquation): LinearEquation =>
  scaled(equation, uprightSign(equation))

/** What a sum says of the empty cells. */
export const linearOf = (position: Position, sum: Sum): LinearEquation =>
  upright(remainderOf(position, addedTogether(partsOf(position, sum))))

/** Whether it is read as a Killer's innies and outies are, and not by groups: a few cells, each once. */
export function isShort({ terms }: LinearEquation): boolean {
  const most = terms.some(([, weight]) => weight < 0) ? 4 : 5
  return terms.length <= most && terms.every(([, weight]) => Math.abs(weight) === 1)
}
