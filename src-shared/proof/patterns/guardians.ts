import { boxOf } from '../../model/geometry'
import { guardiansOf, isFalling } from '../../model/guardians'
import type { GuardedPattern } from '../../model/patterns/guardians'
import type { Cell } from '../../model/vocabulary'
import { type Account, areDistinct, areSame, type PatternChecks } from './account'

export const guardianChecks: PatternChecks<GuardedPattern> = {
  tridagon(pattern, account) {
    const { geometry, size } = account.position
    const { boxes, digits } = pattern
    const held = account.digitsIn(boxes.flat())
    account.require(
      digits.length === 3 && areDistinct(digits) && digits.every((digit) => held.includes(digit)),
    )
    account.require(boxes.length === 4)
    boxes.forEach((cells, i) => {
      account.require(cells.length === 3 && cells[0] < cells[1] && cells[1] < cells[2])
      account.lieIn(boxOf(geometry, cells[0]) ?? -1, cells)
      const linesOf = (some: readonly Cell[]): number[] =>
        some.map((cell) => geometry.housesOf[cell][i % 2])
      account.require(areSame(linesOf(cells), linesOf(boxes[(i + 1) % 4])))
    })
    account.require(boxes.filter((cells) => isFalling(size, cells)).length % 2 === 1)
    guard(pattern, account)
  },

  'bivalue-oddagon'(pattern, account) {
    const { cells, digits } = pattern
    account.digitsIn(cells)
    account.require(digits.length === 2 && areDistinct(digits) && isOddRing(cells))
    for (const digit of digits) account.candidates(cells, digit)
    cells.forEach((cell, i) => account.see([cell], [cells[(i + 1) % cells.length]]))
    guard(pattern, account)
  },

  'broken-wing'(pattern, account) {
    const { digit, cells, houses } = pattern
    account.require(isOddRing(cells) && houses.length === cells.length && areDistinct(houses))
    account.candidates(cells, digit)
    houses.forEach((house, i) => {
      account.placesIn(house, digit)
      account.lieIn(house, [cells[i], cells[(i + 1) % cells.length]])
    })
    guard(pattern, account)
  },
}

const isOddRing = (cells: readonly Cell[]): boolean =>
  cells.length >= 5 && cells.length % 2 === 1 && areDistinct(cells)

function guard(pattern: GuardedPattern, account: Account): void {
  const guardians = guardiansOf(account.position, pattern)
  account.oneOf(guardians)
  account.placesIfAlone(guardians)
  account.proves({ kind: 'guardians', of: pattern.kind }, guardians)
}
