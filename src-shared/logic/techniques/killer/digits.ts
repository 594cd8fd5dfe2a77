import { keptBy } from '../../../sums/arrangements'
import type { House } from '../../../model/geometry'
import { bitsOf, countBits, digitBit, digitsOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Cell, Digit } from '../../../model/vocabulary'
import { lockedSets } from '../../locked-sets'
import type { Finding } from '../../technique'
import { tightSearch } from '../../trim'
import { lostBetween, neededBy, truthsOf, type ListedGroup } from './groups'

const placesIn = (position: Position, cells: readonly Cell[], digit: Digit): Cell[] =>
  cells.filter((cell) => position.has(cell, digit))

/** A digit that a group needs and has one place for. */
export function* hiddenSingles(
  position: Position,
  groups: readonly ListedGroup[],
): Generator<Finding> {
  for (const group of groups) {
    for (const digit of digitsOf(neededBy(group))) {
      const places = placesIn(position, group.equation.cells, digit)
      if (places.length !== 1) continue
      yield {
        place: [[places[0], digit]],
        pattern: { kind: 'needed-digits', sums: [group.sum], digits: [digit] },
        because: truthsOf(position, [group.sum]),
      }
    }
  }
}

/** The digits that a group needs leave the cells that see all their places. */
export function* pointings(position: Position, groups: readonly ListedGroup[]): Generator<Finding> {
  for (const group of groups) {
    const needed = neededBy(group)
    if (!needed) continue
    const eliminate = digitsOf(needed).flatMap((digit) => {
      const places = placesIn(position, group.equation.cells, digit)
      return places.length > 1 ? position.seenByAll(places, digit) : []
    })
    if (eliminate.length === 0) continue
    const digits = [...new Set(eliminate.map(([, digit]) => digit))]
    yield {
      eliminate,
      pattern: { kind: 'needed-digits', sums: [group.sum], digits },
      because: truthsOf(position, [group.sum]),
    }
  }
}

/** Each house and digit whose places, two or more, all lie among `cells`. */
function* lockedIn(position: Position, cells: readonly Cell[]): Generator<[House, Digit]> {
  const { houses, housesOf, slotsOf } = position.geometry
  const slots = new Map<number, number>()
  for (const cell of cells) {
    housesOf[cell].forEach((id, kind) =>
      slots.set(id, (slots.get(id) ?? 0) | (1 << slotsOf[cell][kind])),
    )
  }
  for (const [id, own] of slots) {
    if (countBits(own) < 2) continue
    for (let digit = 1; digit <= position.size; digit++) {
      const places = position.places(id, digit)
      if (!(places & ~own) && countBits(places) > 1) yield [houses[id], digit]
    }
  }
}

/** A house puts a digit in a cage, so the digit leaves the rest of the cage. */
export function* lockedInCages(position: Position): Generator<Finding> {
  for (const [cage, { cells }] of position.layout.cages.entries()) {
    for (const [house, digit] of lockedIn(position, cells)) {
      const others = cells.filter((cell) => !house.cells.includes(cell))
      const eliminate = position.candidatesIn(others, digitBit(digit))
      if (eliminate.length === 0) continue
      yield {
        eliminate,
        pattern: { kind: 'locked-in-cage', cage, digit, house: house.id },
        because: [houseTruth(house, digit)],
      }
    }
  }
}

/** A house puts a digit in a group, so the combinations without it go. */
export function* claimings(position: Position, groups: readonly ListedGroup[]): Generator<Finding> {
  for (const group of groups) {
    const { sum, equation, sets, masks, kept } = group
    if (sets.length < 2) continue
    for (const [house, digit] of lockedIn(position, equation.cells)) {
      const bit = digitBit(digit)
      const holding = sets.filter((set) => set & bit)
      if (holding.length === sets.length || holding.length === 0) continue
      const eliminate = lostBetween(equation, kept, keptBy(holding, masks))
      if (eliminate.length === 0) continue
      yield {
        eliminate,
        pattern: { kind: 'claimed-digit', sums: [sum], digit, house: house.id },
        because: [...truthsOf(position, [sum]), houseTruth(house, digit)],
      }
    }
  }
}

const MAX_SUBSET = 4

export const cageSubsets: (position: Position) => Iterable<Finding> = tightSearch(subsetsOfCages)

function* subsetsOfCages(position: Position): Generator<Finding> {
  for (let count = 2; count <= MAX_SUBSET; count++) {
    for (const [cage, { cells: all }] of position.layout.cages.entries()) {
      if (all.length <= count) continue
      const masks = all.map((cell) => position.candidates[cell])
      for (const { members, union } of lockedSets(masks, count)) {
        const cells = bitsOf(members).map((slot) => all[slot])
        const others = all.filter((cell) => !cells.includes(cell))
        const eliminate = position.candidatesIn(others, union)
        if (eliminate.length === 0) continue
        yield {
          eliminate,
          pattern: { kind: 'cage-subset', cage, cells, digits: digitsOf(union) },
          because: cells.map((cell) => cellTruth(position.size, cell)),
        }
      }
    }
  }
}
