import { commonHouses } from '../../../model/geometry'
import type { UniquenessPattern, WayOut } from '../../../model/patterns/uniqueness'
import type { Position } from '../../../model/position'
import type { Premises, TechniqueInfo } from '../../../model/technique'
import type { Cell } from '../../../model/vocabulary'
import { patternsOf, type Technique } from '../../technique'
import { type DeadlySet, type EscapeRule, findingsIn } from './deadly-set'
import { graves } from './graves'
import { uniqueLoops } from './loops'
import { avoidableRectangles, isComplete, openRectangles } from './rectangles'
import { diagonalXWing, hiddenCorner, loneCell, sharedDigit, strongLink, subset } from './rules'

/** One form of deadly pattern: where it is in a position, and whether some cells are of that form. */
interface DeadlyForm {
  find(position: Position, premises: Premises): readonly DeadlySet[]
  fits(cells: readonly Cell[], pattern: UniquenessPattern, position: Position): boolean
}

function technique(
  info: Omit<TechniqueInfo, 'family'>,
  form: DeadlyForm,
  rules: readonly EscapeRule[],
  ratingOf: (set: DeadlySet) => number = () => info.rating,
): Technique {
  return {
    ...info,
    family: 'uniqueness',
    // Swapping the digits of a deadly pattern could break a cage, or any other rule.
    requires: ['classic', 'one-solution'],
    names: patternsOf(
      'deadly',
      (pattern, position, { deadly = [] }) =>
        form.fits(deadly, pattern, position) &&
        rules.some((rule) => WAYS_OF.get(rule)?.includes(pattern.way.by)),
    ),
    find: (position, premises) =>
      findingsIn(position, form.find(position, premises), rules, ratingOf),
  }
}

const WAYS_OF = new Map<EscapeRule, readonly WayOut['by'][]>([
  [loneCell, ['lone-cell']],
  [sharedDigit, ['shared-digit']],
  [subset, ['naked-subset', 'hidden-subset']],
  [strongLink, ['strong-link', 'crossed-escapes']],
  [diagonalXWing, ['x-wing']],
  [hiddenCorner, ['hidden-corner']],
])

const areEmpty = (cells: readonly Cell[], { digits }: Position): boolean =>
  cells.every((cell) => !digits[cell])

const rectangles: DeadlyForm = {
  // A candidate may be missing because the puzzle began without it, which would forbid the swap.
  find: (position, { unique }) =>
    openRectangles(position).filter((set) => unique === 'givens' || isComplete(position, set)),
  fits: (cells, _, position) => cells.length === 4 && areEmpty(cells, position),
}

function roofInOneHouse(wanted: boolean): DeadlyForm {
  const isWanted = (roof: readonly Cell[], { geometry }: Position): boolean =>
    roof.length > 1 && commonHouses(geometry, roof).length > 0 === wanted
  return {
    find: (position, premises) =>
      rectangles.find(position, premises).filter(({ roof }) => isWanted(roof, position)),
    fits: (cells, pattern, position) =>
      rectangles.fits(cells, pattern, position) &&
      isWanted(
        pattern.escapes.map(([cell]) => cell),
        position,
      ),
  }
}

const avoidable: DeadlyForm = {
  find: (position, { unique }) => (unique === 'givens' ? avoidableRectangles(position) : []),
  fits: (cells, _, position) => cells.length === 4 && !areEmpty(cells, position),
}

const loops: DeadlyForm = {
  find: uniqueLoops,
  fits: (cells, { pair }) => cells.length > 4 && pair !== undefined,
}

const wholeGrid: DeadlyForm = {
  find: graves,
  fits: (cells, _, { digits }) => cells.length === digits.filter((digit) => !digit).length,
}

type Teaching = Pick<TechniqueInfo, 'idea' | 'lesson'>

const rectangle = (type: number, rule: EscapeRule, form: DeadlyForm, words: Teaching): Technique =>
  technique(
    {
      id: `unique-rectangle-${type}`,
      name: `Unique Rectangle Type ${type}`,
      rating: type === 6 ? 4.6 : 4.5,
      ...words,
    },
    form,
    [rule],
  )

const bug = (type: number, rule: EscapeRule, rating: number, words: Teaching): Technique =>
  technique(
    { id: `bug-${type}`, name: `BUG Type ${type}`, rating, ...words },
    wholeGrid,
    [rule],
    () =>
      // A subset adds a tenth for each cell beside the roof, and there is at least one.
      rule === subset ? rating - 0.1 : rating,
  )

/**
 * Sudoku Explainer's rectangles and loops; it counts type 5 as type 2. Given the premise
 * `position`, they keep to its forms, in which no candidate is missing.
 */
export const classicLoopTechniques: readonly Technique[] = [
  rectangle(1, loneCell, rectangles, {
    idea: 'Three corners of a rectangle hold only the same two digits, so the fourth holds neither, or there would be two solutions.',
    lesson:
      'Look for a rectangle, in two boxes, with three corners that hold only the same two candidates. If the fourth corner took either of them, the pattern would be deadly. So remove both from the fourth corner.',
  }),
  rectangle(2, sharedDigit, roofInOneHouse(true), {
    idea: 'Two neighbouring corners of a deadly rectangle have the same one extra digit, so it leaves the cells that see both.',
    lesson:
      'Look for a rectangle in which two corners hold only the pair, and the two on the other side each have the same one extra digit. One of those must take the extra digit, or the pattern would be deadly. So it leaves every cell that sees both.',
  }),
  rectangle(3, subset, rectangles, {
    idea: 'The extra digits of two corners of a deadly rectangle act as one cell, and form a subset with others in their house.',
    lesson:
      'Look for a rectangle in which two neighbouring corners have extra digits. At least one must take an extra, so think of them as a single cell that holds only the extras. If that cell makes a naked pair or triple with others in their house, those digits leave the rest of the house.',
  }),
  rectangle(4, strongLink, rectangles, {
    idea: 'One digit of a deadly rectangle must lie in one of the two corners with extras, so the other digit leaves both.',
    lesson:
      'Look for a rectangle in which two neighbouring corners have extra digits, and one digit of the pair has no other place in a house they share. One of the two corners takes that digit. If the other took the pair’s second digit, the pattern would be deadly, so the second digit leaves both.',
  }),
  rectangle(5, sharedDigit, roofInOneHouse(false), {
    idea: 'Opposite corners of a deadly rectangle, or three, have the same one extra digit, so it leaves the cells that see them all.',
    lesson:
      'Look for a rectangle whose only extra candidate is one digit, in two opposite corners or in three. One of those corners must take it, or the pattern would be deadly. So it leaves every cell that sees them all.',
  }),
  technique(
    {
      id: 'unique-loop',
      name: 'Unique Loop',
      rating: 4.6,
      idea: 'Six or more cells, two to a house, must not all be left with the same two digits; types 1 to 4 as for rectangles.',
      lesson:
        'A deadly pattern can be longer than a rectangle: six or more cells with the same pair, two in each row, column and box that they touch. The two digits could be swapped all the way round. So some cell must take an extra candidate, and you go on exactly as for a rectangle.',
    },
    loops,
    [loneCell, sharedDigit, subset, strongLink],
    ({ cells }) => (cells.length >= 10 ? 5.0 : cells.length >= 8 ? 4.7 : 4.6),
  ),
]

export const bugTechniques: readonly Technique[] = [
  bug(1, loneCell, 5.6, {
    idea: 'One cell alone keeps the grid from a bivalue universal grave, which has two solutions or none, so it takes its extra digit.',
    lesson:
      'Late in a puzzle, look for a grid in which every empty cell has two candidates, except one with more. Its extra candidate is the one that appears three times in its row, column and box. Without that, the grid would have two solutions or none, so the cell must take it.',
  }),
  bug(2, sharedDigit, 5.7, {
    idea: 'One digit, in several cells, keeps the grid from a grave, so it leaves the cells that see them all.',
    lesson:
      'Look for a grid in which every empty cell has two candidates, except a few that all have the same extra digit. Without the extras, the grid would have two solutions or none, so at least one is true. That digit leaves every cell that sees them all.',
  }),
  bug(3, subset, 5.8, {
    idea: 'The digits that keep the grid from a grave lie in one house, where they act as one cell of a naked subset.',
    lesson:
      'Look for a grid that would have two candidates in every cell, and two places for every digit, but for a few extras in one house. At least one extra is true, so think of them as a single cell. If it makes a naked subset with other cells there, those digits leave the rest of the house.',
  }),
  bug(4, strongLink, 5.7, {
    idea: 'Two cells keep the grid from a grave and one of them must hold a digit they share, so the other takes an extra digit.',
    lesson:
      'Look for a grid in which just two cells have more than two candidates, in a house where one digit fits only in those two. One of them takes that digit. The other must then take an extra candidate, or the grid would have two solutions or none, so their remaining ordinary candidates go.',
  }),
]

export const uniquenessTechniques: readonly Technique[] = [
  ...classicLoopTechniques,
  rectangle(6, diagonalXWing, rectangles, {
    idea: 'One digit of a deadly rectangle forms an X-Wing on it, so it leaves the two opposite corners that have extras.',
    lesson:
      'Look for a rectangle with extras in two opposite corners only, where one digit of the pair forms an X-Wing on the four cells. That digit takes one diagonal or the other. On the diagonal with the extras, it would force the second digit into both plain corners, which is deadly, so it leaves the corners with extras.',
  }),
  technique(
    {
      id: 'hidden-rectangle',
      name: 'Hidden Rectangle',
      rating: 4.7,
      idea: 'In a corner’s row and column one digit of a deadly rectangle fits nowhere else, so the other digit leaves that corner.',
      lesson:
        'Start from a corner that holds only the pair, X and Y, and look at the corner opposite. Suppose that in its row and in its column X fits nowhere outside the rectangle. Then a Y there would force X into both neighbours and Y into the first corner, which is deadly. So Y leaves the opposite corner.',
    },
    rectangles,
    [hiddenCorner],
  ),
  technique(
    {
      id: 'avoidable-rectangle',
      name: 'Avoidable Rectangle',
      rating: 4.7,
      idea: 'Cells already solved, but not given, must not become part of a rectangle whose two digits could be swapped.',
      lesson:
        'Digits that you placed yourself can be part of a deadly pattern too; only a given pins a cell down. Look for a rectangle, in two boxes, with no given and with two or three corners already solved. Remove any candidate that would finish it with just two digits, as those could then be swapped.',
    },
    avoidable,
    [loneCell, sharedDigit],
  ),
  ...bugTechniques,
]
