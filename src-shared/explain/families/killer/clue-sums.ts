// The words for a sum that has clues among its terms.
import { isAmong } from '../../../model/candidate'
import { markedGrid } from '../../../model/deductions'
import type { Sum } from '../../../model/patterns/killer'
import type { LinearEquation } from '../../../model/rules/definition'
import type { Cell } from '../../../model/vocabulary'
import {
  addedTogether,
  clueOf,
  linearOf,
  partsOf,
  remainderOf,
  scaled,
  uprightSign,
} from '../../../sums/clue-sums'
import { narrowingsOf, sidesOf } from '../../../sums/sides'
import type { Scene } from '../../scene'
import { BLOCK_TINTS, blockShapes, frames, outlines, type Shape } from '../../shapes'
import { capital, list, type Mention, type Phrase, say, sentences, type Words } from '../../words'
import { withMentions } from '../../mentions'
import { arithmetic } from './phrases'

type Terms = LinearEquation['terms']

/** `r1c1 + 2 × r1c2 - r2c3`, with what is added first. */
const weightedFormula = (terms: Terms, name: (cell: Cell) => Phrase): Words =>
  terms
    .toSorted(([, a], [, b]) => Math.sign(b) - Math.sign(a))
    .flatMap(([cell, weight], i) => {
      const count = Math.abs(weight) > 1 ? `${Math.abs(weight)} × ` : ''
      return say`${i === 0 ? '' : weight > 0 ? ' + ' : ' - '}${count}${name(cell)}`
    })

interface NamedPart extends LinearEquation {
  readonly name: Mention
}

/** Whether it is no more than the sum of all the cells of its cage or clue. */
const isWhole = ({ terms, name }: NamedPart): boolean =>
  terms.length === name.cells.length &&
  terms.every(([, weight]) => Math.abs(weight) === 1 && weight === terms[0][1])

const namesOf = (parts: readonly NamedPart[]): Words =>
  list([...new Map(parts.map(({ name }) => [name.text, name])).values()])

/** How houses, cages and clues together give the total of the cells that do not cancel. */
export function withClues(
  scene: Scene,
  sum: Sum,
): { lead: Words; endsOnFormula: boolean; shapes: Shape[] } {
  const { position } = scene
  const { houses, cages, clues = [] } = sum
  const all = partsOf(position, sum)
  const whole = addedTogether(all)
  const sign = uprightSign(remainderOf(position, whole))
  const names = [
    ...cages.map((cage) => scene.cage(cage)),
    ...clues.map((term) => scene.rule(clueOf(position, term))),
  ]
  // Houses are always added, and the result is turned round at the end if need be.
  const parts = names.map((name, i): NamedPart => ({
    name,
    ...scaled(all[houses.length + i], houses.length > 0 ? 1 : sign),
  }))
  const block = houses.flatMap((house) => scene.geometry.houses[house].cells)
  const housesTotal = addedTogether(all.slice(0, houses.length)).total
  const placed = whole.terms.filter(([cell]) => position.digits[cell])
  const numbers = [
    housesTotal,
    ...all.slice(houses.length).map(({ total }) => total),
    ...placed.map(([cell, weight]) => -weight * position.digits[cell]),
  ]
    .map((number) => sign * number)
    .filter(Boolean)
    .sort((a, b) => Math.sign(b) - Math.sign(a))
  const { terms, total } = linearOf(position, sum)
  const cells = terms.map(([cell]) => cell)
  const tintOf = (cell: Cell): number =>
    terms.some(([each, weight]) => each === cell && weight > 0) ===
    (houses.length === 0 || sign > 0)
      ? BLOCK_TINTS.innie
      : BLOCK_TINTS.outie
  const formula = weightedFormula(terms, (cell) => scene.tintedCells([cell], tintOf(cell)))
  const digits: Mention = {
    text: `the placed digit${placed.length > 1 ? 's' : ''}`,
    cells: placed.map(([cell]) => cell),
  }
  return {
    endsOnFormula: true,
    lead: sentences(
      houses.length > 0
        ? say`${capital(scene.houses(houses))} ${houses.length > 1 ? 'add' : 'adds'} up to ${housesTotal}.`
        : [],
      ...operations(scene, parts, block),
      say`${placed.length > 0 ? say`With ${digits} counted, that` : 'That'} leaves ${formula} = ${numbers.length > 1 ? arithmetic(numbers) : total}.`,
    ),
    shapes: [
      ...blockShapes(
        block.filter((cell) => !cells.includes(cell)),
        cells.filter((cell) => tintOf(cell) === BLOCK_TINTS.innie),
        cells.filter((cell) => tintOf(cell) === BLOCK_TINTS.outie),
      ),
      ...outlines(cages),
      ...[...new Set(clues.map(({ code }) => code))].map((code): Shape => ({ kind: 'clue', code })),
      ...frames(digits.cells, 'pattern'),
    ],
  }
}

/** The cells that an equation adds, and those that it takes away. */
const sidesIn = (scene: Scene, part: LinearEquation): Words[] =>
  [1, -1].map((sign) =>
    weightedFormula(
      scaled(part, sign).terms.filter(([, weight]) => weight > 0),
      (cell) => scene.cell(cell),
    ),
  )

/** What one equation does to a running total, which has the cells in `counted`. */
function change(scene: Scene, part: NamedPart, counted: readonly Cell[]): Words {
  const [plus, minus] = sidesIn(scene, part)
  const { name, total } = part
  if (minus.length === 0) return say`Add ${plus}, which is ${total} by ${name}.`
  if (plus.length === 0) return say`Take away ${minus}, which is ${-total} by ${name}.`
  if (part.terms.some(([cell, weight]) => weight < 0 && !counted.includes(cell)))
    return say`Add ${plus} and take away ${minus}, which by ${name} ${total ? `changes the total by ${total}` : 'are equal'}.`
  return say`By ${name}, swap ${minus} for ${plus}${offset(-total)}.`
}

const offset = (by: number): string => (by ? ` ${by > 0 ? '+' : '-'} ${Math.abs(by)}` : '')

/** What is done with each cage and clue. One that is more than a plain sum is written out. */
function operations(scene: Scene, parts: readonly NamedPart[], block: readonly Cell[]): Words[] {
  const hasHouses = block.length > 0
  const wholes = parts.filter(isWhole)
  const [added, taken] = [1, -1].map((way) => wholes.filter(({ total }) => way * total > 0))
  const others = parts.filter((part) => !isWhole(part))
  const adding = hasHouses ? 'Add' : added.length > 1 ? 'Add up' : 'Start from'
  const taking = taken.length > 0 ? say`Take away ${namesOf(taken)}.` : []
  if (hasHouses || added.length > 0) {
    const start = added.length > 0 ? say`${adding} ${namesOf(added)}.` : []
    const countedBefore = (place: number): Cell[] => [
      ...block,
      ...[...added, ...others.slice(0, place)].flatMap(({ terms }) =>
        terms.flatMap(([cell, weight]) => (weight > 0 ? cell : [])),
      ),
    ]
    return [start, taking, ...others.map((part, i) => change(scene, part, countedBefore(i)))]
  }
  const stated = others.map((part) => {
    const [plus, minus] = sidesIn(scene, part)
    if (plus.length === 0) return say`By ${part.name}, ${-part.total} = ${minus}.`
    return say`By ${part.name}, ${plus} = ${minus.length > 0 ? say`${minus}${offset(part.total)}` : part.total}.`
  })
  return [...stated, stated.length > 1 ? ['Add these up, side by side.'] : [], taking]
}

/** Why a long or weighted sum takes the step's candidates. */
export function reasonBySides(scene: Scene, sum: Sum): Words {
  const { position, step } = scene
  const grid = markedGrid(position)
  for (const { eliminate, reason } of narrowingsOf(grid, sidesOf(grid, linearOf(position, sum)))) {
    if (step.eliminate.every((gone) => isAmong(gone, eliminate)))
      return say`${withMentions(reason(step.eliminate), position.layout)} So ${scene.conclusion()}.`
  }
  return say`No choice from their candidates makes that otherwise, so ${scene.conclusion()}.`
}
