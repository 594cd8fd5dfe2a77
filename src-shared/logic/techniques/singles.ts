import type { House } from '../../model/geometry'
import { isSingle, lowestBit, lowestDigit } from '../../model/mask'
import type { Position } from '../../model/position'
import { cellTruth, houseTruth } from '../../model/truth'
import { type Finding, patternsOf, type Technique } from '../technique'

export const fullHouse: Technique = {
  id: 'full-house',
  name: 'Full House',
  family: 'singles',
  rating: 1.0,
  idea: 'The last empty cell of a row, column or box takes the one digit that is missing.',
  lesson:
    'Look for a row, column or box with just one empty cell. Every house holds each digit once, so count through the digits and see which is missing. That digit goes in the gap.',
  names: patternsOf('full-house'),
  *find({ geometry, digits, candidates }) {
    for (const house of geometry.houses) {
      let empty = 0
      for (let slot = 0; slot < house.cells.length; slot++) {
        if (!digits[house.cells[slot]]) empty |= 1 << slot
      }
      if (!isSingle(empty)) continue
      const cell = house.cells[lowestBit(empty)]
      if (!candidates[cell]) continue
      const digit = lowestDigit(candidates[cell])
      yield {
        place: [[cell, digit]],
        pattern: { kind: 'full-house', house: house.id },
        because: [houseTruth(house, digit)],
      }
    }
  },
}

export const hiddenSingle: Technique = {
  id: 'hidden-single',
  name: 'Hidden Single',
  family: 'singles',
  rating: 1.2,
  idea: 'A digit has only one place left in a row, column or box.',
  lesson:
    'Pick a digit and a house that still needs it. Cross off each empty cell that already sees that digit somewhere else. If one cell is left, the digit goes there, however many other candidates the cell has.',
  names: patternsOf('hidden-single'),
  *find(position) {
    const { boxes, rows, columns, extras } = position.geometry
    for (const houses of [boxes, rows, columns, extras]) yield* hiddenSinglesIn(position, houses)
  },
}

/** A single is harder to spot along a line than in a box. */
export const hiddenSingleRating = ({ kind }: House): number =>
  kind === 'box' ? hiddenSingle.rating : 1.5

function* hiddenSinglesIn(position: Position, houses: readonly House[]): Generator<Finding> {
  for (const house of houses) {
    for (let digit = 1; digit <= position.size; digit++) {
      const places = position.places(house.id, digit)
      if (!isSingle(places)) continue
      yield {
        rating: hiddenSingleRating(house),
        place: [[house.cells[lowestBit(places)], digit]],
        pattern: { kind: 'hidden-single', house: house.id },
        because: [houseTruth(house, digit)],
      }
    }
  }
}

export const nakedSingle: Technique = {
  id: 'naked-single',
  name: 'Naked Single',
  family: 'singles',
  rating: 2.3,
  idea: 'A cell has only one candidate left.',
  lesson:
    'Pick an empty cell and run through the digits in its row, its column and its box. If between them they show every digit but one, the cell has no choice left. With pencil marks it is easy to spot: a cell with a single mark.',
  names: patternsOf('naked-single'),
  *find({ size, candidates }) {
    for (let cell = 0; cell < candidates.length; cell++) {
      if (!isSingle(candidates[cell])) continue
      yield {
        place: [[cell, lowestDigit(candidates[cell])]],
        pattern: { kind: 'naked-single' },
        because: [cellTruth(size, cell)],
      }
    }
  },
}
