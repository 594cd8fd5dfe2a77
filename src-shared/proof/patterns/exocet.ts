import { isSame } from '../../model/candidate'
import { areDouble, claimsOf, deductionsOf, holdersOf, openPlaces } from '../../model/exocet'
import type { DigitCount, Exocet, ExocetPattern } from '../../model/patterns/exocet'
import { type Account, areDistinct, areSame, type PatternChecks } from './account'

export const exocetChecks: PatternChecks<ExocetPattern> = {
  exocet(pattern, account) {
    const { position } = account
    const [first, ...others] = pattern.exocets
    account.require(pattern.exocets.length > 0 && others.length <= 1)
    for (const exocet of pattern.exocets) checkExocet(exocet, account)
    account.require(others.every((other) => areDouble(position, first, other)))
    for (const { eliminate, needs } of deductionsOf(position, pattern)) {
      for (const [house, digit] of needs) account.placesIn(house, digit)
      account.removes((victim) => eliminate.some((each) => isSame(each, victim)))
    }
    if (others.length > 0) return
    for (const { claim, oneOf } of claimsOf(position, first)) account.proves(claim, oneOf)
  },
}

function checkExocet(exocet: Exocet, account: Account): void {
  const { position } = account
  const { base, targets, locks = [], counts } = exocet
  account.require(
    base.length === 2 && targets.length === 2 + locks.length && areDistinct([...base, ...targets]),
  )
  account.require(targets.every((cell) => position.candidates[cell] > 0))
  const digits = account.digitsIn(base)
  account.seeEachOther(base)
  account.require(areDistinct([...digits, ...locks.map(({ digit }) => digit)]))
  for (const { house, digit } of locks) account.fitsOnlyIn(house, digit, targets)
  account.require(counts.every(({ digit }) => digits.includes(digit)))
  for (const digit of digits) {
    const holders = holdersOf(position, base, digit)
    const own = counts.filter((count) => count.digit === digit)
    account.require(
      areSame(
        own.flatMap(({ from }) => from ?? holders),
        holders,
      ),
    )
    for (const count of own) checkCount(exocet, count, account)
  }
}

/** More houses need the digit than the covers can supply, so a target supplies one. */
function checkCount(exocet: Exocet, count: DigitCount, account: Account): void {
  const { digit, singles = [], houses, covers } = count
  singles.forEach(({ house, cell }, i) => {
    account.require(!account.placesIn(house, digit).some((place) => exocet.base.includes(place)))
    account.require(
      areSame(
        [cell],
        openPlaces(account.position, exocet, { ...count, singles: singles.slice(0, i) }, house),
      ),
    )
  })
  account.require(covers.length < houses.length && areDistinct([...houses, ...covers]))
  account.require(
    !houses
      .flatMap((house) => account.placesIn(house, digit))
      .some((cell) => exocet.base.includes(cell)),
  )
  const open = houses.flatMap((house) => openPlaces(account.position, exocet, count, house))
  const inTargets = houses.flatMap((house) =>
    holdersOf(account.position, exocet.targets, digit).filter((cell) =>
      account.house(house).cells.includes(cell),
    ),
  )
  // A place in two of the houses could serve both.
  account.require(areDistinct([...open, ...inTargets]))
  const covered = covers.map((cover) => account.house(cover).cells)
  account.require(open.every((cell) => covered.some((cells) => cells.includes(cell))))
  account.require(covered.every((cells) => open.some((cell) => cells.includes(cell))))
}
