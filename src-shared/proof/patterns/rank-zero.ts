import { isSame } from '../../model/candidate'
import { boxOf, isLine } from '../../model/geometry'
import { digitCount, type RankZeroPattern, type Sector } from '../../model/patterns/rank-zero'
import type { Candidate, Cell } from '../../model/vocabulary'
import { type Account, areDistinct, type PatternChecks } from './account'

type Link = (candidate: Candidate) => boolean

/** A link for each digit of each sector. */
function linksOf(sectors: readonly Sector[], account: Account): Link[] {
  account.require(areDistinct(sectors.map(({ house }) => house)))
  return sectors.flatMap(({ house, digits }) => {
    const { cells } = account.house(house)
    account.require(digits.length > 0 && areDistinct(digits))
    return digits.map(
      (digit): Link =>
        (each) =>
          each[1] === digit && cells.includes(each[0]),
    )
  })
}

/**
 * Truths that share no candidate need a link each. With none to spare, every link is used by a truth,
 * and no truth can use two.
 */
function countOff(
  truths: readonly (readonly Candidate[])[],
  links: readonly Link[],
  account: Account,
): void {
  const inside = truths.flat()
  const depthOf = (candidate: Candidate): number => links.filter((link) => link(candidate)).length
  account.require(links.length === truths.length)
  account.require(inside.every((candidate) => depthOf(candidate) > 0))
  account.require(links.every((link) => inside.some(link)))
  account.removes((victim) => {
    const isInside = inside.some((each) => isSame(each, victim))
    return depthOf(victim) > (isInside ? 1 : 0)
  })
}

function lockCells(cells: readonly Cell[], links: readonly Sector[], account: Account): void {
  account.digitsIn(cells)
  const truths = cells.map((cell) => account.position.candidatesIn([cell]))
  countOff(truths, linksOf(links, account), account)
}

export const rankZeroChecks: PatternChecks<RankZeroPattern> = {
  msls: ({ cells, links }, account) => lockCells(cells, links, account),

  'sk-loop'({ dominoes, links }, account) {
    account.require(dominoes.length === 8 && links.length === 8)
    lockCells(dominoes.flat(), links, account)
    dominoes.forEach((cells, index) => {
      const ends = [links[index], links[(index + 1) % links.length]]
      const [here, next] = ends.map(({ house }) => account.house(house))
      account.require(cells.length > 0 && isLine(here) !== isLine(next))
      for (const { house } of ends) account.lieIn(house, cells)
      const shared = ends.flatMap(({ digits }) => digits)
      account.require(account.digitsIn(cells).every((digit) => shared.includes(digit)))
    })
  },

  'multi-fish'({ bases, links, cells }, account) {
    const lines = bases.map(({ house }) => account.house(house))
    // Parallel lines share no candidate.
    account.require(lines.every((line) => isLine(line) && line.kind === lines[0].kind))
    account.require(areDistinct([...bases, ...links].map(({ house }) => house)))
    account.require(areDistinct(cells) && bases.every(({ digits }) => areDistinct(digits)))
    const truths = bases.flatMap(({ house, digits }) =>
      digits.map((digit) => account.candidates(account.placesIn(house, digit), digit)),
    )
    account.require(truths.length === digitCount(links) + cells.length)
    const cellLinks = cells.map(
      (cell): Link =>
        (each) =>
          each[0] === cell,
    )
    countOff(truths, [...linksOf(links, account), ...cellLinks], account)
  },

  fireworks({ fireworks, wings }, account) {
    const { geometry, digits: filled } = account.position
    const cells = [...fireworks.map(({ corner }) => corner), ...wings]
    const all = fireworks.flatMap(({ digits }) => digits)
    account.require(cells.every((cell) => filled[cell] === 0) && areDistinct(cells))
    account.require(wings.length === 2 && all.length === cells.length && areDistinct(all))
    for (const { corner, digits } of fireworks) {
      account.require(digits.length > 1)
      const box = account.house(boxOf(geometry, corner) ?? -1).cells
      const lines = geometry.housesOf[corner].slice(0, 2).map((id) => account.house(id))
      for (const line of lines) {
        const wing = wings.filter((cell) => line.cells.includes(cell) && !box.includes(cell))
        account.require(wing.length === 1)
        for (const digit of digits) account.fitsOnlyIn(line.id, digit, [...box, ...wing])
      }
      account.removes(([cell, digit]) => cell === corner && !digits.includes(digit))
      account.useUp(
        box,
        lines.flatMap((line) => line.cells),
        digits,
      )
    }
    account.removes(([cell, digit]) => wings.includes(cell) && !all.includes(digit))
  },
}
