// Where a clue of any rule can stand, and whether a finished grid obeys it.
import { pairsApart, unmarkedEdges } from '../model/adjacency'
import { range } from '../model/geometry'
import { digitBit } from '../model/mask'
import { definitionOf, type Rule } from '../model/rules'
import type { GridShape } from '../model/rules/definition'
import type { ClueForm } from '../model/rules/form'
import type { Cell, Digit } from '../model/vocabulary'

/** Whether a rule that adds no house fits a grid, and holds in its solution. */
export function isTrueOf(rule: Rule, grid: GridShape, solution: readonly Digit[]): boolean {
  const definition = definitionOf(rule.kind)
  if (definition.fault?.([rule], grid)) return false
  const { constraints = [], candidates = [] } = definition.compile([rule], grid)
  return (
    constraints.every((each) => each.allows(each.cells.map((cell) => solution[cell]))) &&
    candidates.every(({ cell, digits }) => digits & digitBit(solution[cell]))
  )
}

/** Every cell, edge or corner at which a form can stand. It has none if it goes elsewhere. */
export function markSites(form: ClueForm<Rule>, size: number): (readonly Cell[])[] {
  switch (form.site) {
    case 'cell':
      return range(size * size).map((cell) => [cell])
    case 'edge':
      return unmarkedEdges(size).flatMap(([a, b]) =>
        form.order
          ? [
              [a, b],
              [b, a],
            ]
          : [[a, b]],
      )
    case 'corner':
      return pairsApart(size, [[1, 1]]).map(([first, last]) => [first, first + 1, last - 1, last])
    default:
      return []
  }
}
