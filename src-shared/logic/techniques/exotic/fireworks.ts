import { ascending, boxOf } from '../../../model/geometry'
import { countBits, digitBit, digitsOf, lowestBit, maskOf } from '../../../model/mask'
import type { Firework } from '../../../model/patterns/rank-zero'
import type { Position } from '../../../model/position'
import { houseTruth } from '../../../model/truth'
import type { Cell, Digit, HouseId, Mask } from '../../../model/vocabulary'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { bestFirst } from './rank-zero'

/** A corner, with every digit that must be in it or in these two wings. */
interface Corner {
  readonly corner: Cell
  readonly wings: readonly Cell[]
  readonly digits: Mask
}

/** The cells of a line outside a box, each with the digits that have no other place out there. */
function wingsOf(position: Position, line: HouseId, box: HouseId): Map<Cell, Mask> {
  const { geometry } = position
  const { cells } = geometry.houses[line]
  const inBox = cells.reduce(
    (slots, cell, slot) => (boxOf(geometry, cell) === box ? slots | (1 << slot) : slots),
    0,
  )
  const wings = new Map<Cell, Mask>()
  let confined = 0
  for (let digit = 1; digit <= position.size; digit++) {
    const places = position.places(line, digit)
    const outside = places & ~inBox
    if (places && !outside) confined |= digitBit(digit)
    if (countBits(outside) !== 1) continue
    const wing = cells[lowestBit(outside)]
    wings.set(wing, (wings.get(wing) ?? 0) | digitBit(digit))
  }
  for (const [wing, digits] of wings) wings.set(wing, digits | confined)
  return wings
}

function cornersOf(position: Position): Corner[] {
  const { geometry, candidates } = position
  const corners: Corner[] = []
  for (const box of geometry.boxes) {
    const known: Map<Cell, Mask>[] = []
    const wingsIn = (line: HouseId): Map<Cell, Mask> =>
      (known[line] ??= wingsOf(position, line, box.id))
    for (const corner of box.cells) {
      if (!candidates[corner]) continue
      const [row, column] = geometry.housesOf[corner]
      for (const [across, some] of wingsIn(row)) {
        if (countBits(some) < 2) continue
        for (const [down, others] of wingsIn(column)) {
          const digits = some & others
          if (countBits(digits) > 1)
            corners.push({ corner, wings: ascending([across, down]), digits })
        }
      }
    }
  }
  return corners
}

const pairsOf = (mask: Mask): Digit[][] =>
  digitsOf(mask).flatMap((a, index, all) => all.slice(index + 1).map((b) => [a, b]))

function* allFireworks(position: Position): Generator<Finding> {
  const corners = cornersOf(position)
  for (const [index, { corner, wings, digits }] of corners.entries()) {
    if (countBits(digits) === 3) {
      yield findingOf(position, [{ corner, digits: digitsOf(digits) }], wings)
    }
    for (const other of corners.slice(index + 1)) {
      if (other.wings[0] !== wings[0] || other.wings[1] !== wings[1]) continue
      for (const own of pairsOf(digits)) {
        for (const rest of pairsOf(other.digits & ~maskOf(own))) {
          const both = [
            { corner, digits: own },
            { corner: other.corner, digits: rest },
          ]
          yield findingOf(position, both, wings)
        }
      }
    }
  }
}

function findingOf(
  position: Position,
  fireworks: readonly Firework[],
  wings: readonly Cell[],
): Finding {
  const { houses, housesOf } = position.geometry
  const eliminate = position.candidatesIn(wings, ~maskOf(fireworks.flatMap(({ digits }) => digits)))
  const because: string[] = []
  for (const { corner, digits } of fireworks) {
    const [row, column, box] = housesOf[corner]
    const offLines = houses[box].cells.filter(
      (cell) => housesOf[cell][0] !== row && housesOf[cell][1] !== column,
    )
    eliminate.push(
      ...position.candidatesIn([corner], ~maskOf(digits)),
      ...position.candidatesIn(offLines, maskOf(digits)),
    )
    for (const digit of digits) {
      // One line says it all if it has no other places, unless the digit is to leave the box too.
      const lone = [row, column].find((line) =>
        position.cellsWith(line, digit).every((cell) => cell === corner || wings.includes(cell)),
      )
      const isInBox = offLines.some((cell) => position.has(cell, digit))
      for (const line of lone === undefined || isInBox ? [row, column] : [lone]) {
        because.push(houseTruth(houses[line], digit))
      }
    }
  }
  return { eliminate, because, pattern: { kind: 'fireworks', fireworks, wings } }
}

export const fireworks: Technique = {
  id: 'fireworks',
  name: 'Fireworks',
  family: 'exotic',
  rating: 7.8,
  requires: ['boxes'],
  idea: 'Digits that a row and a column can put outside their box only in two cells fill those and the corner.',
  lesson:
    'A row and a column cross at a corner, and outside the corner’s box a digit fits in just one cell of each, the wings. The digit is then in the corner or a wing, or else the row and the column would each put it in the box. Three such digits fill those three cells, which lose their other candidates, and the three leave the cells of the box that are on neither line. Two opposite corners with the same wings and two digits each fill four cells in the same way.',
  find: bestFirst(allFireworks),
  names: patternsOf('fireworks'),
}
