import { ascending, range } from '../../../model/geometry'
import { countBits, digitBit, digitsOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Mask } from '../../../model/vocabulary'
import { perPosition } from '../../memo'
import { deadlySet, type DeadlySet } from './deadly-set'

/** A corner, its neighbours along the row and the column, and the corner opposite. */
type Corners = readonly [Cell, Cell, Cell, Cell]

/** Rectangles of empty cells that could still hold a pair crosswise, one corner having no more. */
export const openRectangles: (position: Position) => DeadlySet[] = perPosition((position) => {
  const { candidates } = position
  const found: DeadlySet[] = []
  candidates.forEach((pair, anchor) => {
    if (countBits(pair) !== 2) return
    const fits = (cell: Cell): boolean =>
      (candidates[cell] & pair) !== 0 && (cell > anchor || candidates[cell] !== pair)
    for (const corners of rectanglesAt(position, anchor, fits)) {
      const [, across, down, opposite] = corners
      const canBeDeadly = digitsOf(pair).some(
        (digit) =>
          position.has(opposite, digit) &&
          candidates[across] & candidates[down] & pair & ~digitBit(digit),
      )
      if (fits(opposite) && canBeDeadly) found.push(rectangleOf(position, corners, pair))
    }
  })
  return found
})

/** Whether every corner still has both digits. */
export const isComplete = ({ candidates }: Position, { cells, pair }: DeadlySet): boolean =>
  cells.every((cell) => (candidates[cell] & pair) === pair)

/** Rectangles in which a player has filled some corners, and which could end up crosswise. */
export function avoidableRectangles(position: Position): DeadlySet[] {
  const { digits, givens, candidates } = position
  const found: DeadlySet[] = []
  const isEntered = (cell: Cell): boolean => digits[cell] !== 0 && givens[cell] === 0
  const held = (cell: Cell): Mask => (isEntered(cell) ? digitBit(digits[cell]) : candidates[cell])
  const holders = range(position.size + 1).map((): Cell[] => [])
  digits.forEach((_, cell) => {
    for (const digit of digitsOf(held(cell))) holders[digit].push(cell)
  })
  // The anchor is the first filled corner, and the corner opposite has to repeat its digit.
  for (let anchor = 0; anchor < digits.length; anchor++) {
    if (!isEntered(anchor)) continue
    for (const opposite of holders[digits[anchor]]) {
      const corners = cornersOf(position, anchor, opposite)
      if (!corners) continue
      for (const other of digitsOf(held(corners[1]) & held(corners[2]))) {
        if (corners.every(isEntered) || corners.some((at) => at < anchor && isEntered(at))) continue
        found.push(rectangleOf(position, corners, held(anchor) | digitBit(other)))
      }
    }
  }
  return found
}

function rectanglesAt(position: Position, anchor: Cell, fits: (cell: Cell) => boolean): Corners[] {
  const { houses, housesOf } = position.geometry
  const [row, column] = housesOf[anchor]
  const found: Corners[] = []
  const downs = houses[column].cells.filter(fits)
  for (const across of houses[row].cells.filter(fits)) {
    for (const down of downs) {
      const corners = cornersOf(position, anchor, across + down - anchor)
      if (corners) found.push(corners)
    }
  }
  return found
}

/** Undefined unless the rectangle lies in two rows, two columns and two boxes. */
function cornersOf(
  { size, geometry }: Position,
  corner: Cell,
  opposite: Cell,
): Corners | undefined {
  const shift = (opposite % size) - (corner % size)
  const across = corner + shift
  const down = opposite - shift
  if (across === corner || down === corner) return undefined
  const box = geometry.housesOf[corner][2]
  const isInTwoBoxes =
    (geometry.housesOf[across][2] === box) !== (geometry.housesOf[down][2] === box)
  return isInTwoBoxes ? [corner, across, down, opposite] : undefined
}

const rectangleOf = (position: Position, corners: Corners, pair: Mask): DeadlySet =>
  deadlySet(position, ascending(corners), [pair, pair, pair, pair])
