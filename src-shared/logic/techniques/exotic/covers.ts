import { digitsOf, lowestBit, unionOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Digit, HouseId } from '../../../model/vocabulary'
import type { HouseLink } from './rank-zero'

/** The ways to take in all of a digit's places among some cells with the fewest houses. */
export interface Covers {
  readonly digit: Digit
  readonly ways: readonly (readonly HouseId[])[]
}

/** For each digit in up to 30 cells, its covers. Undefined if they take over `most` links in all. */
export function coversOf(
  position: Position,
  cells: readonly Cell[],
  most: number,
  housesOf: (cell: Cell) => readonly HouseId[] = (cell) => position.geometry.housesOf[cell],
): Covers[] | undefined {
  const houses = cells.map(housesOf)
  // From here on, a mask stands for some of `cells`.
  const inHouse = new Array<number>(position.geometry.houses.length).fill(0)
  houses.forEach((own, index) => own.forEach((house) => (inHouse[house] |= 1 << index)))

  const digits = digitsOf(unionOf(cells.map((cell) => position.candidates[cell])))
  const places = digits.map((digit) =>
    cells.reduce(
      (mask, cell, index) => (position.has(cell, digit) ? mask | (1 << index) : mask),
      0,
    ),
  )
  const firstOf = (mask: number): readonly HouseId[] => houses[lowestBit(mask)]

  /** Places that share no house need a link each. */
  const leastFor = (mask: number): number => {
    let count = 0
    for (let rest = mask; rest; count++) for (const house of firstOf(rest)) rest &= ~inHouse[house]
    return count
  }
  const chosen: HouseId[] = []
  const gather = (rest: number, left: number, ways: HouseId[][]): void => {
    if (!rest) ways.push([...chosen])
    else if (leastFor(rest) <= left) {
      for (const house of firstOf(rest)) {
        chosen.push(house)
        gather(rest & ~inHouse[house], left - 1, ways)
        chosen.pop()
      }
    }
  }

  const least = places.map(leastFor)
  let spare = most - least.reduce((sum, count) => sum + count, 0)
  const covers: Covers[] = []
  for (const [index, digit] of digits.entries()) {
    const ways: HouseId[][] = []
    for (let count = least[index]; ; count++, spare--) {
      if (spare < 0) return undefined
      gather(places[index], count, ways)
      if (ways.length > 0) break
    }
    covers.push({ digit, ways })
  }
  return covers
}

export const linkCount = (covers: readonly Covers[]): number =>
  covers.reduce((count, { ways }) => count + ways[0].length, 0)

/** For each digit, the cover that takes in the most candidates, and so removes the most. */
export const widestLinks = (position: Position, covers: readonly Covers[]): HouseLink[] =>
  covers.flatMap(({ digit, ways }) => {
    const widthOf = (way: readonly HouseId[]): number =>
      way.reduce((count, house) => count + position.cellsWith(house, digit).length, 0)
    const widest = ways.reduce((best, way) => (widthOf(way) > widthOf(best) ? way : best))
    return widest.map((house) => ({ house, digit }))
  })
