import { excludes, isSame } from '../../model/candidate'
import { digitsOf, maskOf } from '../../model/mask'
import type { UniquenessPattern } from '../../model/patterns/uniqueness'
import type { Candidate, Cell, Digit, HouseId } from '../../model/vocabulary'
import { escapesOf } from '../deadly'
import { type Account, areDistinct, areSame, areSameOptions, type PatternChecks } from './account'

export const uniquenessChecks: PatternChecks<UniquenessPattern> = {
  deadly(pattern, account) {
    const { position, step } = account
    const { deadly = [] } = step
    const { pair, escapes } = pattern
    account.require(areSameOptions(escapes, escapesOf(position, deadly, pattern)))
    // A grave is said to take in every empty cell.
    const empty = [...position.digits.keys()].filter((cell) => !position.digits[cell])
    account.require(pair ? areSame(pair, digitsOf(maskOf(pair))) : areSame(deadly, empty))
    checkWayOut(pattern, account)
  },
}

/** From "one of the escapes holds" to the conclusions. */
function checkWayOut({ pair = [], escapes, way }: UniquenessPattern, account: Account): void {
  const roof = [...new Set(escapes.map(([cell]) => cell))]
  const extras = [...new Set(escapes.map(([, digit]) => digit))]
  const isEscape = (candidate: Candidate): boolean =>
    escapes.some((each) => isSame(each, candidate))

  account.require(!('houses' in way) || areDistinct(way.houses))
  switch (way.by) {
    case 'lone-cell':
      account.require(roof.length === 1)
      account.placesIfAlone(escapes)
      return account.oneOf(escapes)
    case 'shared-digit':
      account.require(extras.length === 1)
      return account.oneOf(escapes)
    case 'crossed-escapes':
      account.require(roof.length === 2)
      account.seeEachOther(roof)
      return account.oneOf(escapes)
    case 'naked-subset': {
      const cells = [...roof, ...way.cells]
      const digits = [...new Set([...extras, ...account.digitsIn(way.cells)])]
      account.require(
        areDistinct(cells) && areSame(way.digits, digits) && digits.length === way.cells.length + 1,
      )
      return way.houses.forEach((house) => {
        account.lieIn(house, cells)
        account.useUp(account.house(house).cells, cells, digits)
      })
    }
    case 'hidden-subset': {
      // One roof cell takes an escape, which is none of the digits, so the roof has room for just one.
      const cells = [...roof, ...way.cells]
      account.require(roof.length === 2 && way.houses.length === 1 && areDistinct(cells))
      account.require(
        areDistinct([...way.digits, ...extras]) && way.digits.length === way.cells.length + 1,
      )
      account.lieIn(way.houses[0], cells)
      for (const digit of way.digits) account.fitsOnlyIn(way.houses[0], digit, cells)
      return account.removes(
        ([cell, digit]) => way.cells.includes(cell) && !way.digits.includes(digit),
      )
    }
    case 'strong-link':
      account.require(roof.length === 2 && way.houses.length === 1)
      account.require(
        !account
          .conjugates({ house: way.houses[0], cells: [roof[0], roof[1]] }, way.digit)
          .some(isEscape),
      )
      return account.removes(
        (victim) => roof.includes(victim[0]) && victim[1] !== way.digit && !isEscape(victim),
      )
    case 'x-wing':
    case 'hidden-corner': {
      // Each victim keeps its own cell to the pair, and forces the digit on the rest of the roof.
      const { deadly = [], eliminate } = account.step
      account.require(pair.includes(way.digit))
      account.require(way.by === 'x-wing' ? roof.length === 2 : eliminate.length === 1)
      for (const house of way.houses) account.fitsOnlyIn(house, way.digit, deadly)
      const fillsRoof = (supposed: Candidate): boolean =>
        roof.every(
          (cell) =>
            cell === supposed[0] ||
            way.houses.some((house) => leavesOnly(supposed, house, way.digit, cell, account)),
        )
      if (way.by === 'x-wing') {
        account.require(roof.every((cell) => fillsRoof([cell, way.digit])))
        return account.useUp(roof, [], [way.digit])
      }
      return account.removes(
        ([cell, digit]) =>
          deadly.includes(cell) &&
          pair.includes(digit) &&
          digit !== way.digit &&
          fillsRoof([cell, digit]),
      )
    }
  }
}

/** Whether a candidate would leave a house just one cell for a digit. */
function leavesOnly(
  candidate: Candidate,
  house: HouseId,
  digit: Digit,
  cell: Cell,
  account: Account,
): boolean {
  const left = account
    .placesIn(house, digit)
    .filter((place) => !excludes(account.position.layout, candidate, [place, digit]))
  return left.every((place) => place === cell)
}
