// Why some cells cannot make their total.
import { range } from '../../../model/geometry'
import { bitsOf, countBits, digitBit, digitsOf, highestDigit, unionOf } from '../../../model/mask'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'
import { canBeMet, combinationsOf } from '../../../sums/arrangements'
import { type Equation, equationOf, makeEquation, masksOf } from '../../../sums/equation'
import type { Scene } from '../../scene'
import { list, say, type Words } from '../../words'
import { arithmetic, formula, inTurn, MAX_INLINE, placedIn, setCode } from './phrases'

/** Why a set of digits cannot fill the cells, by the fewest cells that are short of digits. */
export function misfit(
  scene: Scene,
  cells: readonly Cell[],
  masks: readonly Mask[],
  set: Mask,
): Words {
  const offered = (some: Mask): Mask => unionOf(bitsOf(some).map((i) => masks[i])) & set
  const short = range(1 << cells.length)
    .filter((some) => countBits(offered(some)) < countBits(some))
    .reduce((a, b) => (countBits(b) < countBits(a) ? b : a))
  const names = scene.cells(bitsOf(short).map((i) => cells[i]))
  const digits = offered(short) ? say`only ${scene.digits(digitsOf(offered(short)))}` : 'no digit'
  return say`${setCode(scene, set)} has ${digits} for ${names}`
}

/** What the other cells could not do if one held this digit. */
export function trial(scene: Scene, equation: Equation, [cell, digit]: Candidate): Words {
  const { layout, candidates } = scene.position
  const rest = equationWithout(scene, equation, [cell, digit])
  const masks = rest.cells.map((c) => candidates[c] & ~(layout.sees(c, cell) ? digitBit(digit) : 0))
  const supposed = say`${scene.aDigit(digit)} in ${scene.cell(cell, 'eliminated')}`
  const starved = rest.cells.find((_, i) => !masks[i])
  if (starved !== undefined) return say`${supposed} would leave nothing for ${scene.cell(starved)}`
  if (rest.total === undefined) {
    return say`${supposed} would leave too few digits for ${scene.cells(rest.cells)}`
  }
  const need = say`${supposed} would need ${formula(scene, rest)} = ${rest.total}`
  const isRepeat =
    rest.cells.length === 1 && rest.total === digit && layout.sees(cell, rest.cells[0])
  return say`${need}, ${isRepeat ? 'which repeats the digit' : unmet(scene, rest, masks, rest.total)}`
}

/** Why a cage cannot be filled in the scene's position. */
export function whyUnfilled(scene: Scene, cage: number): Words {
  const { position } = scene
  const equation = equationOf(position, { houses: [], cages: [cage] })
  const { cells, total } = equation
  if (cells.length === 0) {
    return say`its digits make ${arithmetic(placedIn(scene, position.layout.cages[cage].cells))}`
  }
  if (total === undefined) return say`too few digits are left for ${scene.cells(cells)}`
  return say`it needs ${formula(scene, equation)} = ${total}, ${unmet(scene, equation, masksOf(position, equation), total)}`
}

/** What follows "it needs r1c1 + r1c2 = 9". */
function unmet(scene: Scene, equation: Equation, masks: readonly Mask[], total: number): Words {
  const { cells } = equation
  if (cells.length === 1) return say`which is not a candidate there`
  const sets = combinationsOf(equation, masks)
  if (sets?.length === 0) return say`which no set of their remaining digits makes`
  if (sets && sets.length <= MAX_INLINE) {
    return say`but ${inTurn(sets.map((set) => misfit(scene, cells, masks, set)))}`
  }
  const nearest = nearestTotals(equation, masks, total)
  return nearest.length > 0
    ? say`but the nearest that their candidates come is ${list(nearest, 'or')}`
    : say`but those cells could not be filled at all`
}

/** The equation of the other cells, once one holds a digit. */
export function equationWithout(
  { position }: Scene,
  { cells, added, total }: Equation,
  [cell, digit]: Candidate,
): Equation {
  const [plus, minus] = [cells.slice(0, added), cells.slice(added)].map((side) =>
    side.filter((other) => other !== cell),
  )
  const left = total === undefined ? total : total + (cells.indexOf(cell) < added ? -digit : digit)
  return plus.length > 0
    ? makeEquation(position.layout, plus, minus, left)
    : makeEquation(position.layout, minus, [], left && -left)
}

function nearestTotals(equation: Equation, masks: readonly Mask[], total: number): number[] {
  const span = range(masks.length * highestDigit(unionOf(masks)) + Math.abs(total) + 1)
  return [-1, 1].flatMap((way) => {
    const gap = span.find((each) => canBeMet({ ...equation, total: total + way * each }, masks))
    return gap === undefined ? [] : [total + way * gap]
  })
}
