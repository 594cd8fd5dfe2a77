import type { Geometry, House } from '../model/geometry'
import type { Position } from '../model/position'
import type { Digit, HouseId } from '../model/vocabulary'

type Work<T> = (position: Position, part: number) => T

let noteCount = 0

/** Gives each position a note of its own, made when it is first asked for. */
function noteOn<T>(blank: () => T): (position: Position) => T {
  const index = noteCount++
  return ({ notes }) => (notes[index] ??= blank()) as T
}

/** Lets several techniques share one piece of work, until the position changes. */
export function perPosition<T>(work: (position: Position) => T): (position: Position) => T {
  const memoOf = noteOn<{ known?: { version: number; result: T } }>(() => ({ known: undefined }))
  return (position) => {
    const memo = memoOf(position)
    if (memo.known?.version !== position.version) {
      memo.known = { version: position.version, result: work(position) }
    }
    return memo.known.result
  }
}

/** For work that depends on the filled cells alone, and so outlives eliminations. */
export function perFilling<T>(work: (position: Position) => T): (position: Position) => T {
  const results = new WeakMap<Position, { filled: number; result: T }>()
  return perPosition((position) => {
    const filled = position.digits.reduce((count, digit) => count + Math.sign(digit), 0)
    let known = results.get(position)
    if (known?.filled !== filled)
      results.set(position, (known = { filled, result: work(position) }))
    return known.result
  })
}

/** Keeps what is worked out for each part of a position, until that part's version changes. */
export function perPart<T>(versionOf: Work<number>, work: Work<T>): Work<T> {
  const memoOf = noteOn(() => ({ versions: [] as number[], results: [] as T[] }))
  return (position, part) => {
    const memo = memoOf(position)
    const version = versionOf(position, part)
    if (memo.versions[part] !== version) {
      memo.results[part] = work(position, part)
      memo.versions[part] = version
    }
    return memo.results[part]
  }
}

/** For work that looks only at one digit's places. A step leaves most digits as they were. */
export const perDigit = <T>(work: (position: Position, digit: Digit) => T): Work<T> =>
  perPart((position, digit) => position.digitVersion(digit), work)

/** For work that looks only at one house's candidates. */
export const perHouse = <T>(work: (position: Position, house: HouseId) => T): Work<T> =>
  perPart((position, house) => position.houseVersion(house), work)

/** All that a search of one digit at a time finds, searching again only the digits that changed. */
export function digitByDigit<T>(
  search: (position: Position, digit: Digit) => readonly T[],
): (position: Position) => T[] {
  const foundFor = perDigit(search)
  return (position) => {
    const found: T[] = []
    for (let digit = 1; digit <= position.size; digit++) {
      for (const each of foundFor(position, digit)) found.push(each)
    }
    return found
  }
}

/**
 * All that a search of one house at a time finds, where only a loss inside a house can make it find
 * more. A house that gave nothing is passed over until it changes.
 */
export function houseByHouse<T>(
  search: (position: Position, house: House) => readonly T[],
  housesIn = (geometry: Geometry): readonly House[] => geometry.houses,
): (position: Position) => Iterable<T> {
  const exhaustedAt = noteOn((): number[] => [])
  return function* (position) {
    const versions = exhaustedAt(position)
    const houses = housesIn(position.geometry)
    for (let i = 0; i < houses.length; i++) {
      const version = position.houseVersion(houses[i].id)
      if (versions[i] === version) continue
      const found = search(position, houses[i])
      versions[i] = found.length === 0 ? version : -1
      if (found.length > 0) yield* found
    }
  }
}
