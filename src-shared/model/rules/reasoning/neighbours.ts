// Rules that forbid some pairs of digits in cells that share a side, unless a mark lies between them.
import { sideNeighbours } from '../../adjacency'
import { cellsAmong, digitsAmong } from '../../candidate-lists'
import { ascending, range } from '../../geometry'
import { countBits, digitBit, digitsOf } from '../../mask'

import { cellTruth, houseTruth } from '../../truth-codes'
import type { Candidate, Cell, Digit, Mask } from '../../vocabulary'
import type { Consequence, MarkedGrid } from '../deduction'
import { candidatesIn, marksOf } from './marks'
import { anyOf, named, sentences } from './wording'

export interface Ban {
  /** The digits that may not stand beside a digit. */
  beside(digit: Digit): Mask
  /** The dots or letters across which it does not hold. */
  readonly marks: readonly { readonly cells: readonly Cell[] }[]
  /** The rule, as a clause. */
  readonly words: string
}

const holdsBetween = ({ marks }: Ban, a: Cell, b: Cell): boolean =>
  !marks.some(({ cells }) => cells.includes(a) && cells.includes(b))

/** A cell's neighbours lose a digit that all of its candidates would bar. */
export function* barredByCell(grid: MarkedGrid, ban: Ban): Generator<Consequence> {
  const { size, cellCount } = grid.geometry
  for (let cell = 0; cell < cellCount; cell++) {
    const marks = marksOf(grid, cell)
    if (!marks) continue
    const barred = digitsOf(marks).reduce(
      (all, each) => all & (ban.beside(each) | digitBit(each)),
      -1,
    )
    if (!barred) continue
    const eliminate = candidatesIn(grid, sideNeighbours(size, cell), barred).filter(([other]) =>
      holdsBetween(ban, cell, other),
    )
    if (eliminate.length === 0) continue
    yield {
      because: [cellTruth(size, cell)],
      eliminate,
      shown: candidatesIn(grid, [cell]),
      reason: (lost) =>
        sentences(
          ban.words,
          `${named(grid, cell)} is ${anyOf(marks)}, and ${anyOf(digitsAmong(lost))} beside it would rule out ${['that digit', 'both'][countBits(marks) - 1] ?? 'all of them'}`,
        ),
    }
  }
}

/** No cell has more neighbours than this, with itself. */
const MOST_PLACES = 5

/** A cell loses a digit that would bar another from all of its places in a house. */
export function* barredByPlaces(grid: MarkedGrid, ban: Ban): Generator<Consequence> {
  const { size, houses } = grid.geometry
  const around = (cell: Cell): Cell[] => [cell, ...sideNeighbours(size, cell)]
  const marks = range(size * size).map((cell) => marksOf(grid, cell))
  for (const house of houses) {
    for (let digit = 1; digit <= size; digit++) {
      const places = house.cells.filter((cell) => marks[cell] & digitBit(digit))
      if (places.length < 2 || places.length > MOST_PLACES) continue
      const touching = around(places[0]).filter((cell) => {
        const near = around(cell)
        return places.every((place) => near.includes(place))
      })
      const eliminate = candidatesIn(grid, touching, ban.beside(digit) & ~digitBit(digit)).filter(
        ([cell]) => places.every((place) => place === cell || holdsBetween(ban, cell, place)),
      )
      if (eliminate.length === 0) continue
      yield {
        because: [houseTruth(house, digit)],
        eliminate,
        shown: places.map((cell): Candidate => [cell, digit]),
        reason(lost) {
          const cells = ascending(cellsAmong(lost))
          const inside = cells.filter((cell) => places.includes(cell))
          const outside = cells.filter((cell) => !places.includes(cell))
          const subject = (some: Cell[]): string =>
            `${named(grid, some)} will${some.length > 1 ? ' each' : ''}`
          const fates = [
            inside.length > 0 ? `${subject(inside)} be that ${digit} or lie beside it` : '',
            outside.length > 0 ? `${subject(outside)} lie beside it` : '',
          ]
          return sentences(
            ban.words,
            `in ${house.name}, ${digit} must go in ${named(grid, places, 'or')}`,
            `${places.length > 2 ? 'wherever it goes' : 'either way'}, ${fates.filter(Boolean).join(', and ')}`,
          )
        },
      }
    }
  }
}
