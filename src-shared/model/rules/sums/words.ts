import { commonHouses } from '../../geometry'
import { digitsOf } from '../../mask'
import { listOf } from '../../notation'
import type { Cell, Mask } from '../../vocabulary'
import type { MarkedGrid } from '../deduction'
import { named } from '../reasoning/wording'
import { addedUp, type Group } from './tally'

/** `r1c1 + r1c2`, or `10 × r1c1`. */
export const formulaOf = (grid: MarkedGrid, { cells, weight }: Group): string =>
  cells.map((cell) => `${weight > 1 ? `${weight} × ` : ''}${named(grid, cell)}`).join(' + ')

/** `1 + 2 + 3 = 6`, or `6`. */
export const addition = (numbers: readonly number[]): string =>
  numbers.length > 1 ? `${numbers.join(' + ')} = ${addedUp(numbers)}` : `${addedUp(numbers)}`

/** `9 - 2 - 3 = 4`, or `9`. */
export const subtraction = (from: number, numbers: readonly number[]): string =>
  numbers.length > 0 ? `${[from, ...numbers].join(' - ')} = ${from - addedUp(numbers)}` : `${from}`

/** Ascending numbers as `3, 5 to 9 or 12`. */
export function choiceOf(numbers: readonly number[]): string {
  const runs: number[][] = []
  numbers.forEach((number, i) => {
    if (number === numbers[i - 1] + 1) runs[runs.length - 1].push(number)
    else runs.push([number])
  })
  return listOf(
    runs.flatMap((run) => (run.length > 3 ? `${run[0]} to ${run.at(-1)}` : run.map(String))),
    'or',
  )
}

/** `{1,5} or {2,4}`. */
export const setsOf = (sets: readonly Mask[]): string =>
  listOf(
    sets
      .map(digitsOf)
      .sort((a, b) => a.map((digit, i) => digit - b[i]).find(Boolean) ?? 0)
      .map((digits) => `{${digits}}`),
    'or',
  )

/** A list whose items may hold commas and an "and" of their own. */
export const inTurn = (parts: readonly string[]): string =>
  parts.length < 2
    ? parts.join('')
    : [...parts.slice(0, -1), `and ${parts.at(-1)}`].join(
        parts.length > 2 && parts.some((part) => part.includes(',')) ? '; ' : ', ',
      )

/** `r1c1 and r2c2 in box 1`, or where no house holds them, `r1c3 and r2c4, which see each other`. */
export function groupName(grid: MarkedGrid, cells: readonly Cell[]): string {
  if (cells.length === 1) return named(grid, cells[0])
  const house = commonHouses(grid.geometry, cells).at(-1)
  return `${named(grid, cells)}${house ? ` in ${house.name}` : ', which see each other'}`
}
