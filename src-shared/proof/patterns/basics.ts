import type { BasicPattern } from '../../model/patterns/basics'
import type { Candidate, HouseId } from '../../model/vocabulary'
import { type Account, areDistinct, type PatternChecks } from './account'

export const basicChecks: PatternChecks<BasicPattern> = {
  'full-house'({ house }, account) {
    hiddenSingle(house, account)
    const empty = account.house(house).cells.filter((cell) => !account.position.digits[cell])
    account.require(empty.length === 1)
  },

  'hidden-single': ({ house }, account) => hiddenSingle(house, account),

  'naked-single'(_, account) {
    const [cell, digit] = single(account)
    account.holdOnly([cell], [digit])
  },

  'locked-candidates'({ digit, base, cover }, account) {
    const places = account.placesIn(base, digit)
    account.lieIn(cover, places)
    account.useUp(account.house(cover).cells, places, [digit])
  },

  'common-peers'({ digit, house }, account) {
    account.digitIn(account.candidates(account.placesIn(house, digit), digit))
  },

  'naked-subset'({ cells, digits, houses }, account) {
    account.holdOnly(cells, digits)
    account.require(cells.length === digits.length && areDistinct(houses))
    for (const house of houses) {
      account.lieIn(house, cells)
      account.useUp(account.house(house).cells, cells, digits)
    }
  },

  'hidden-subset'({ cells, digits, house }, account) {
    account.require(cells.length === digits.length && areDistinct(cells) && areDistinct(digits))
    account.lieIn(house, cells)
    for (const digit of digits) account.fitsOnlyIn(house, digit, cells)
    account.removes(([cell, digit]) => cells.includes(cell) && !digits.includes(digit))
  },
}

/** A single's pattern leaves its one placement to the step. */
function single(account: Account): Candidate {
  const { place } = account.step
  account.require(place.length === 1)
  account.places(place[0])
  return place[0]
}

function hiddenSingle(house: HouseId, account: Account): void {
  const [cell, digit] = single(account)
  account.lieIn(house, [cell])
  account.fitsOnlyIn(house, digit, [cell])
}
