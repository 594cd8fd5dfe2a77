import type { FishPattern, LeftoversPattern } from '../../model/patterns/fish'
import type { TurbotPattern } from '../../model/patterns/turbots'
import type { Cell, HouseId } from '../../model/vocabulary'
import { type Account, areDistinct, areSame, type PatternChecks } from './account'

const cellsOf = (houses: readonly HouseId[], account: Account): Cell[] =>
  houses.flatMap((house) => account.house(house).cells)

export const singleDigitChecks: PatternChecks<FishPattern | LeftoversPattern | TurbotPattern> = {
  fish({ digit, bases, covers, fins }, account) {
    account.require(bases.length === covers.length && areDistinct([...bases, ...covers]))
    const covered = cellsOf(covers, account)
    const places = bases.flatMap((base) => account.placesIn(base, digit))
    // A place in two bases could serve both, which spoils the count as much as one in no cover.
    const spoilers = places.filter((cell, i) => !covered.includes(cell) || places.indexOf(cell) < i)
    account.require(areSame(fins, [...new Set(spoilers)]))
    account.removes(
      ([cell, lost]) =>
        lost === digit &&
        covered.includes(cell) &&
        !places.includes(cell) &&
        fins.every((fin) => account.position.layout.sees(fin, cell)),
      () => fins,
    )
  },

  leftovers({ houses, others, digits, by }, account) {
    const { position } = account
    const [own, rest] = [houses, others].map((ids) => cellsOf(ids, account))
    account.require(houses.length === others.length && [own, rest, digits].every(areDistinct))
    const source = own.filter((cell) => !rest.includes(cell))
    const target = rest.filter((cell) => !own.includes(cell))
    for (const digit of digits) {
      const isIn = (cells: readonly Cell[]): boolean =>
        cells.some((cell) => position.digits[cell] === digit)
      // The houses of the side that must supply the digit are the bases of a fish.
      for (const house of by === 'absence' ? houses : others) {
        if (!isIn(account.house(house).cells)) account.placesIn(house, digit)
      }
      if (by === 'absence') {
        account.require(!isIn(source) && !source.some((cell) => position.has(cell, digit)))
        account.useUp(target, [], [digit])
        account.require(account.step.eliminate.some((victim) => victim[1] === digit))
      } else {
        account.require(digits.length === 1 && isIn(source) && !isIn(target))
        const places = account.placesAmong(target, digit)
        if (places.length === 1) account.places(places[0])
        else account.digitIn(places)
      }
    }
  },

  turbot({ digit, pairs }, account) {
    const [[firstInner, firstOuter], [secondInner, secondOuter]] = pairs.map((pair) =>
      account.conjugates(pair, digit),
    )
    account.exclude([firstInner], [secondInner])
    account.digitIn([firstOuter, secondOuter])
  },

  'empty-rectangle'({ digit, box, entry, exit, pair }, account) {
    const [near, far] = account.conjugates(pair, digit)
    const places = account.placesIn(box, digit)
    const entering = places.filter((cell) => account.house(entry).cells.includes(cell))
    const leaving = places.filter((cell) => !entering.includes(cell))
    account.lieIn(entry, [near[0]])
    account.lieIn(exit, leaving)
    account.lieIn(
      exit,
      account.step.eliminate.map(([cell]) => cell),
    )
    account.exclude([near], account.candidates(entering, digit))
    account.digitIn([far, ...account.candidates(leaving, digit)])
  },
}
