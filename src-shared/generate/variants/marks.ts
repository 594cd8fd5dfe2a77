// The clues that have fixed places: in a cell, on an edge or a corner, or outside the grid.
import { boxOf, range } from '../../model/geometry'
import { layoutOf } from '../../model/layout'
import { CLUE_FORMS, definitionOf, type Rule } from '../../model/rules'
import { outsideSites } from '../../model/rules/outside'
import { middleOf, type Point } from '../../model/rules/shape'
import { isAllGiven, type KindedForm } from '../../model/variants'
import type { Cell } from '../../model/vocabulary'
import type { Random } from '../random'
import { isTrueOf, markSites } from '../true-clues'
import type { FullGrid } from './grid'

export interface Mark {
  readonly rule: Rule
  readonly cells: readonly Cell[]
  /** Where it is drawn. */
  readonly at: Point
}

function placesFor(form: KindedForm, size: number): Omit<Mark, 'rule'>[] {
  const { site } = form
  if (site !== 'diagonal' && site !== 'row-or-column')
    return markSites(form, size).map((cells) => ({ cells, at: middleOf(size, cells) }))
  // Numbers for rows and columns stand above and to the left, and those for diagonals go clockwise.
  const isUsual = ({ at: [row, column], cells: [first, second] }: Omit<Mark, 'rule'>): boolean => {
    if (site === 'row-or-column') return first < second
    if (row < 0) return second - first === size + 1
    if (row > size) return first - second === size + 1
    return (column < 0 ? first - second : second - first) === size - 1
  }
  return outsideSites(size, site).filter((each) => each.cells.length > 1 && isUsual(each))
}

/** Every mark of a form that holds in the solution. */
export function trueMarks(form: KindedForm, { empty, solution }: FullGrid, random: Random): Mark[] {
  const numbersFor = (cells: readonly Cell[]): number[][] => {
    const digits = cells.map((cell) => solution[cell])
    if (form.takes === 'sum')
      return range(digits.reduce((a, b) => a + b) + 1)
        .map((sum) => [sum])
        .reverse()
    // Most list every digit, and some leave one or two out.
    return [
      form.takes
        ? random
            .shuffled(digits)
            .slice(random.pick([0, 0, 0, 0, 1, 1, 2]))
            .sort((a, b) => a - b)
        : [],
    ]
  }
  return placesFor(form, empty.size).flatMap(({ cells, at }) => {
    const rule = numbersFor(cells)
      .map((numbers) => form.make(cells, numbers))
      .find((each) => isTrueOf(each, empty, solution))
    return rule ? { rule, cells, at } : []
  })
}

/** The marks that make it true that all are given: one wherever the rule would be broken without. */
export function allMarks(forms: readonly KindedForm[], grid: FullGrid, random: Random): Mark[] {
  const { kind } = forms[0]
  const { exclusions = [] } = definitionOf(kind).compile(
    forms.map((form) => form.make([], [])),
    grid.empty,
  )
  const broken = new Set(
    exclusions
      .filter(({ cells: [a, b], clash }) => clash?.(grid.solution[a], grid.solution[b]))
      .map(({ cells }) => String(cells)),
  )
  const marks = CLUE_FORMS.filter((form) => form.kind === kind && !isAllGiven(form))
    .map((form) => trueMarks(form, grid, random))
    // A form with a mark anywhere else is not one of those that are all given.
    .filter((some) => some.every(({ cells }) => broken.has(String(cells))))
    .flat()
  return [...new Map(random.shuffled(marks).map((mark) => [String(mark.cells), mark])).values()]
}

/** The marks that lie within a box or a region. */
export function withinBoxes(marks: readonly Mark[], { empty }: FullGrid): Mark[] {
  const { geometry } = layoutOf(empty)
  return marks.filter(({ cells }) => new Set(cells.map((cell) => boxOf(geometry, cell))).size === 1)
}
