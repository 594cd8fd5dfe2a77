import { numberWord } from '../../../model/notation'
import type { Sum } from '../../../model/patterns/killer'
import type { Cell } from '../../../model/vocabulary'
import { houseTotal } from '../../../model/rules/cage'
import type { Equation } from '../../../sums/equation'
import type { Scene } from '../../scene'
import { BLOCK_TINTS, blockShapes, frames, outlines, type Shape } from '../../shapes'
import { capital, list, type Mention, say, type Words } from '../../words'
import { arithmetic, formula, negated, placedIn } from './phrases'

/** More innies or outies are only counted, as the formula goes on to name them. */
const MAX_NAMED = 2

/** How the total of some houses gives the total of their innies and outies. */
export function ruleOf45(
  scene: Scene,
  { houses, cages: cited }: Sum,
  equation: Equation,
): { lead: Words; endsOnFormula: boolean; shapes: Shape[] } {
  const { layout } = scene.position
  const block = houses.flatMap((house) => scene.geometry.houses[house].cells)
  const isInside = (cell: Cell): boolean => block.includes(cell)
  const { cages, caged, inside, outside } = countedIn(scene, block, cited)
  const innies = equation.cells.filter(isInside)
  const outies = equation.cells.filter((cell) => !isInside(cell))

  const whole = houses.length * houseTotal(scene.geometry.size)
  const counted = [
    ...cages.map((cage) => {
      const { sum = 0, cells } = layout.cages[cage]
      return [
        sum,
        ...negated(
          placedIn(
            scene,
            cells.filter((cell) => !isInside(cell)),
          ),
        ),
      ]
    }),
    ...placedIn(scene, inside).map((digit) => [digit]),
  ]
  const terms = isInside(equation.cells[0])
    ? [whole, ...counted.map(negated)]
    : [...counted, -whole]

  const known = list([
    ...(cages.length > 0 ? [say`${the('marked cage', cages.length, caged)}${less(outside)}`] : []),
    ...(inside.length > 0 ? [the('placed digit', inside.length, inside)] : []),
  ])
  const rest = [
    ...strays(scene, innies, 'innie', ['is left over', 'are left over']),
    ...strays(scene, outies, 'outie', ['sticks out', 'stick out']),
  ]
  const tinted = (cell: Cell): Words =>
    scene.tintedCells([cell], isInside(cell) ? BLOCK_TINTS.innie : BLOCK_TINTS.outie)
  const opening = say`${capital(scene.houses(houses))} ${houses.length > 1 ? 'add' : 'adds'} up to ${whole}`
  const start = known.length > 0 ? say`After counting ${known},` : 'Here'
  const sets = blockShapes(
    block.filter((cell) => !innies.includes(cell)),
    innies,
    outies,
  )
  const splitting = split(scene, equation)
  return {
    endsOnFormula: splitting.length === 0,
    lead: say`${opening}. ${start} ${list(rest, 'while')}, so ${formula(scene, equation, tinted)} = ${arithmetic(terms)}.${splitting}`,
    shapes: [...sets, ...outlines(cages), ...frames([...inside, ...outside], 'pattern')],
  }
}

/** What the rule of 45 counts: whole cages, and the digits placed in its other cells. */
function countedIn({ position }: Scene, block: readonly Cell[], cited: readonly number[]) {
  const { layout, digits } = position
  // A full cage needs no citing, but its sum is quicker to read than its digits.
  const cages = [...new Set([...block.map((cell) => layout.cageOf[cell]), ...cited])].filter(
    (cage) =>
      cited.includes(cage) ||
      (layout.cages[cage]?.sum !== undefined &&
        layout.cages[cage].cells.every((cell) => digits[cell] && block.includes(cell))),
  )
  const caged = cages.flatMap((cage) => layout.cages[cage].cells)
  return {
    cages,
    caged,
    inside: block.filter((cell) => digits[cell] && !caged.includes(cell)),
    outside: caged.filter((cell) => digits[cell] && !block.includes(cell)),
  }
}

const the = (noun: string, count: number, cells: readonly Cell[]): Mention => ({
  text: `the ${noun}${count > 1 ? 's' : ''}`,
  cells,
})

const less = (outside: readonly Cell[]): Words =>
  outside.length > 0 ? say` (less ${the('digit', outside.length, outside)} outside)` : []

/** `r1c9 is left over`, `three outies stick out`, or nothing. */
function strays(
  scene: Scene,
  cells: readonly Cell[],
  kind: 'innie' | 'outie',
  [singular, plural]: readonly [string, string],
): Words[] {
  if (cells.length === 0) return []
  const tint = BLOCK_TINTS[kind]
  const subject =
    cells.length > MAX_NAMED
      ? { text: `${numberWord(cells.length)} ${kind}s`, cells, tint }
      : scene.tintedCells(cells, tint)
  return [say`${subject} ${cells.length > 1 ? plural : singular}`]
}

/** Says so where the cells are one part of a single cage. */
function split(scene: Scene, { cells, isCage, total = 0 }: Equation): Words {
  const { cageOf, cages } = scene.position.layout
  const cage = cageOf[cells[0]]
  const { sum, cells: all = [] } = cages[cage] ?? {}
  const isPart = isCage && cells.length > 1 && cells.every((cell) => all.includes(cell))
  if (!isPart || sum === undefined || cells.length === all.length) return []
  return say` That splits ${scene.cage(cage)} into ${total} and ${sum - total}.`
}
