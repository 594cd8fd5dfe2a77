import type { HouseKind } from '../../../model/geometry'
import type { Position } from '../../../model/position'
import type { Cell, Digit, HouseId } from '../../../model/vocabulary'
import { perDigit } from '../../memo'

/** The kinds of house that may serve on each side of a fish. */
export interface FishSides {
  readonly bases: readonly HouseKind[]
  readonly covers: readonly HouseKind[]
}

/** Houses that each need a digit, with their places confined to one house fewer. */
interface Shortfall {
  readonly bases: readonly HouseId[]
  readonly covers: readonly HouseId[]
}

interface TriesLeft {
  tries: number
}

const placesOf = perDigit((position, digit) =>
  position.geometry.houses.map(({ id }) => position.cellsWith(id, digit)),
)

const FREE = 0
const TAKEN = 1
const BARRED = 2

/**
 * The shortfalls of `count` bases that a digit in `victim` would leave. With one of the victim's
 * own houses as the last cover, each is a fish whose fins the victim sees.
 *
 * The search grows one connected fish: it covers every place of the bases so far, then adds a base
 * that meets a cover. A house that has been tried is barred to later siblings, so no set recurs.
 */
export function shortfalls(
  position: Position,
  [victim, digit]: readonly [Cell, Digit],
  count: number,
  sides: FishSides,
  budget: TriesLeft,
): Shortfall[] {
  const { houses, housesOf } = position.geometry
  const all = placesOf(position, digit)
  /** For each house, the houses of each place that the victim would leave it. */
  const left = all.map((cells) => {
    const places: (readonly HouseId[])[] = []
    for (const cell of cells) if (!position.layout.sees(victim, cell)) places.push(housesOf[cell])
    return places
  })
  const choices: HouseId[] = []
  for (const { id, kind } of houses) {
    if (left[id].length === 0 || housesOf[victim].includes(id)) continue
    if (sides.bases.includes(kind)) choices.push(id)
  }
  const asBase = houses.map((): number => FREE)
  const asCover = houses.map(({ kind }): number => (sides.covers.includes(kind) ? FREE : BARRED))
  const bases: HouseId[] = []
  const covers: HouseId[] = []
  const found: Shortfall[] = []

  const isIn = (state: readonly number[], place: readonly HouseId[]): boolean => {
    for (let i = 0; i < place.length; i++) if (state[place[i]] === TAKEN) return true
    return false
  }

  const canJoin = (base: HouseId): boolean => {
    if (bases.length === 0) return left[base].length < all[base].length
    let meetsCover = false
    for (const place of left[base]) {
      if (isIn(asBase, place)) return false
      if (isIn(asCover, place)) meetsCover = true
      else if (covers.length === count - 1) return false
    }
    return meetsCover
  }

  const addBase = (): void => {
    const tried: HouseId[] = []
    for (const base of choices) {
      if (asBase[base] !== FREE || asCover[base] === TAKEN || !canJoin(base)) continue
      asBase[base] = TAKEN
      bases.push(base)
      coverFrom(left[base], 0)
      bases.pop()
      asBase[base] = BARRED
      tried.push(base)
    }
    for (const base of tried) asBase[base] = FREE
  }

  const coverFrom = (places: readonly (readonly HouseId[])[], from: number): void => {
    if (budget.tries-- <= 0) return
    let next = from
    while (next < places.length && isIn(asCover, places[next])) next++
    if (next === places.length) {
      if (covers.length >= bases.length) addBase()
      else if (bases.length === count) found.push({ bases: [...bases], covers: [...covers] })
      return
    }
    if (covers.length === count - 1) return
    const options = places[next].filter((id) => asCover[id] === FREE && asBase[id] !== TAKEN)
    for (const cover of options) {
      asCover[cover] = TAKEN
      covers.push(cover)
      coverFrom(places, next + 1)
      covers.pop()
      asCover[cover] = BARRED
    }
    for (const cover of options) asCover[cover] = FREE
  }

  addBase()
  return found
}
