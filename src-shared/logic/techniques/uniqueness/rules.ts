import { excludes } from '../../../model/candidate'
import { commonHouses, type House, range } from '../../../model/geometry'
import { bitsOf, countBits, digitBit, digitsOf, isSingle, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell, Digit, HouseId } from '../../../model/vocabulary'
import { cellsAt } from '../../links/nodes'
import { lockedSets } from '../../locked-sets'
import type { DeadlySet, EscapeResult, EscapeRule } from './deadly-set'

/** Type 1: the only cell with an escape must take one. */
export const loneCell: EscapeRule = function* (position, { roof, escapes, extras, pair }) {
  if (roof.length !== 1) return
  const way = { by: 'lone-cell' } as const
  // Players expect a grave to give a digit, and a rectangle to lose its pair.
  if (!pair && escapes.length === 1) yield { way, place: escapes }
  else yield { way, eliminate: position.candidatesIn(roof, ~extras) }
}

/** Types 2 and 5: the escapes are all one digit, which leaves the cells that see them all. */
export const sharedDigit: EscapeRule = function* (position, { roof, extras }) {
  if (roof.length < 2 || !isSingle(extras)) return
  yield { way: { by: 'shared-digit' }, eliminate: position.seenByAll(roof, lowestDigit(extras)) }
}

const MAX_LOOP_SUBSET = 4
const MAX_GRAVE_SUBSET = 6

/** Type 3: a roof within one house acts as a single cell of a subset there. */
export const subset: EscapeRule = function* (position, set) {
  if (set.roof.length < 2 || isSingle(set.extras)) return
  for (const house of commonHouses(position.geometry, set.roof)) {
    const empty = house.cells.filter((cell) => position.candidates[cell]).length
    for (let count = 2; count <= (set.pair ? MAX_LOOP_SUBSET : MAX_GRAVE_SUBSET); count++) {
      // The two forms are complements within the house, so only the smaller is worth showing.
      if (!set.pair || count * 2 <= empty) yield* nakedSubsets(position, set, house, count)
      if (set.pair && count * 2 < empty) yield* hiddenSubsets(position, set, house, count)
    }
  }
}

function* nakedSubsets(
  position: Position,
  { roof, extras }: DeadlySet,
  house: House,
  count: number,
): Generator<EscapeResult> {
  if (countBits(extras) > count) return
  const others = house.cells.filter((cell) => !roof.includes(cell))
  const masks = [extras, ...others.map((cell) => position.candidates[cell])]
  for (const { members, union } of lockedSets(masks, count)) {
    if ((members & 1) === 0) continue
    const cells = bitsOf(members >> 1).map((index) => others[index])
    const all = [...roof, ...cells]
    const shared = commonHouses(position.geometry, all)
    if (shared[0] !== house) continue
    const digits = digitsOf(union)
    const eliminate = digits.flatMap((digit) => position.seenByAll(all, digit))
    const houses = shared
      .filter((each) => eliminate.some(([cell]) => each.cells.includes(cell)))
      .map(({ id }) => id)
    yield { way: { by: 'naked-subset', houses, cells, digits }, eliminate, surcharge: count - 1 }
  }
}

function* hiddenSubsets(
  position: Position,
  { roof, extras, pair }: DeadlySet,
  house: House,
  count: number,
): Generator<EscapeResult> {
  // The roof has room for only one digit of the pair, so its two cells count as one place.
  const [kept, dropped] = roof.map((cell) => 1 << house.cells.indexOf(cell))
  const masks = range(position.size).map((bit) => {
    const places = extras & (1 << bit) ? 0 : position.places(house.id, bit + 1)
    return places & dropped ? (places & ~dropped) | kept : places
  })
  for (const { members, union } of lockedSets(masks, count)) {
    if ((members & pair) !== pair) continue
    const cells = cellsAt(house, union & ~kept)
    yield {
      way: { by: 'hidden-subset', houses: [house.id], cells, digits: digitsOf(members) },
      eliminate: position.candidatesIn(cells, ~members),
      surcharge: count - 2,
    }
  }
}

/** Type 4: one roof cell must take a digit of the pattern, so the other must escape. */
export const strongLink: EscapeRule = function* (position, { roof, escapes }) {
  if (roof.length !== 2) return
  const pairs = roof.map((cell) =>
    escapes.reduce(
      (digits, [at, digit]) => (at === cell ? digits & ~digitBit(digit) : digits),
      position.candidates[cell],
    ),
  )
  for (const digit of digitsOf(pairs[0] & pairs[1])) {
    const house = commonHouses(position.geometry, roof).find(({ id }) =>
      fitsOnlyIn(position, id, digit, roof),
    )
    if (!house) continue
    const eliminate = roof.flatMap((cell, i) =>
      position.candidatesIn([cell], pairs[i] & ~digitBit(digit)),
    )
    // In a grave, what one cell loses may be the other's escape, and then the link plays no part.
    const isCrossed = eliminate.every((victim) =>
      escapes.every((escape) => excludes(position.layout, victim, escape)),
    )
    yield {
      way: isCrossed ? { by: 'crossed-escapes' } : { by: 'strong-link', houses: [house.id], digit },
      eliminate,
    }
  }
}

/** Type 6: an X-Wing on the rectangle puts its digit in both roof corners or in neither. */
export const diagonalXWing: EscapeRule = function* (position, { cells, roof, pair }) {
  const { housesOf } = position.geometry
  if (roof.length !== 2 || commonHouses(position.geometry, roof).length > 0) return
  for (const digit of digitsOf(pair)) {
    const houses = [0, 1]
      .map((kind) => roof.map((cell) => housesOf[cell][kind]).sort((a, b) => a - b))
      .find((lines) => lines.every((line) => fitsOnlyIn(position, line, digit, cells)))
    if (!houses) continue
    const eliminate = position.candidatesIn(roof, digitBit(digit))
    yield { way: { by: 'x-wing', houses, digit }, eliminate }
  }
}

/** The hidden rectangle: one digit in a corner would force the other into both its neighbours. */
export const hiddenCorner: EscapeRule = function* (position, { cells, roof, pair }) {
  const { housesOf, houses: allHouses } = position.geometry
  for (const corner of cells) {
    const lines = housesOf[corner].slice(0, 2)
    const others = roof.filter((cell) => cell !== corner)
    const houses = lines.filter((id) => others.some((cell) => allHouses[id].cells.includes(cell)))
    if (others.length === 0 || houses.length < others.length) continue
    for (const digit of digitsOf(pair)) {
      if (!lines.every((line) => fitsOnlyIn(position, line, digit, cells))) continue
      const eliminate = position.candidatesIn([corner], pair & ~digitBit(digit))
      yield { way: { by: 'hidden-corner', houses, digit }, eliminate }
    }
  }
}

function fitsOnlyIn(
  position: Position,
  house: HouseId,
  digit: Digit,
  cells: readonly Cell[],
): boolean {
  if (countBits(position.places(house, digit)) !== 2) return false
  return position.cellsWith(house, digit).every((cell) => cells.includes(cell))
}
