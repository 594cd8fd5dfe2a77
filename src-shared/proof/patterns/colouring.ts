import { isSame, keyOf } from '../../model/candidate'
import type { Coloured, ColouringPattern, Rivals } from '../../model/patterns/colouring'
import type { Candidate } from '../../model/vocabulary'
import { type Account, areSame, type PatternChecks } from './account'

const COLOURS = [0, 1, 2, 3]

const oppositeOf = (colour: number): number => colour ^ 1
const clusterOf = (colour: number): number => colour >> 1

/** A candidate's colour, or -1. */
type ColourOf = (candidate: Candidate) => number

export const colouringChecks: PatternChecks<ColouringPattern> = {
  colouring({ coloured, verdict, rivals }, account) {
    const colourOf = checkColours(coloured, account)
    account.require(rivals.length > 0)
    for (const [from, [cell, digit]] of rivals) {
      account.require(colourOf(from) >= 0)
      account.exclude([from], account.candidates([cell], digit))
    }
    const [sources, targets] = [0, 1].map((end) => rivals.map((pair) => colourOf(pair[end])))
    const removeFirstColour = (): void => account.removes((victim) => colourOf(victim) === 0)

    switch (verdict.by) {
      case 'trap':
        return trap(rivals, [0, 1], colourOf, account)
      case 'clash':
        account.require(rivals.length === 1 && sources[0] === 0 && targets[0] === 0)
        return removeFirstColour()
      case 'emptied-cell':
        account.require(rivals.every(([, [cell]], i) => sources[i] === 0 && cell === verdict.cell))
        account.holdOnly(
          [verdict.cell],
          rivals.map(([, [, digit]]) => digit),
        )
        return removeFirstColour()
      case 'bridge': {
        const starts = targets.flatMap((colour, i) => (colour < 0 ? [] : i))
        account.require(starts[0] === 0)
        return starts.forEach((start, i) => {
          const ends = [sources[start], targets[start]]
          account.require(clusterOf(ends[0]) !== clusterOf(ends[1]))
          trap(rivals.slice(start + 1, starts.at(i + 1)), ends.map(oppositeOf), colourOf, account)
        })
      }
      case 'double-bridge':
        account.require(areSame(targets.slice(0, 2), [2, 3]))
        account.require(sources.every((colour, i) => colour === (i < 2 ? 0 : 1)))
        for (const [from] of rivals.slice(2)) account.oneOf([from])
        return removeFirstColour()
    }
  },
}

/** Each cluster grows from one candidate, by pairs of which exactly one holds. */
function checkColours(coloured: readonly Coloured[], account: Account): ColourOf {
  const colours = new Map<number, number>()
  const colourOf: ColourOf = (candidate) => colours.get(keyOf(...candidate)) ?? -1
  const begun = new Set<number>()
  for (const { at, colour, from, house } of coloured) {
    const [cell, digit] = at
    account.candidates([cell], digit)
    account.require(COLOURS.includes(colour) && colourOf(at) < 0)
    account.require(from ? colourOf(from) === oppositeOf(colour) : !begun.has(clusterOf(colour)))
    if (from && house === undefined) {
      account.require(from[0] === cell)
      account.holdOnly([cell], [from[1], digit])
    } else if (from && house !== undefined) {
      account.require(from[1] === digit)
      account.conjugates({ house, cells: [from[0], cell] }, digit)
    }
    begun.add(clusterOf(colour))
    colours.set(keyOf(cell, digit), colour)
  }
  return colourOf
}

/** One of two colours is true, and the rivals come in twos: a victim's in each of them. */
function trap(
  rivals: readonly Rivals[],
  colours: readonly number[],
  colourOf: ColourOf,
  account: Account,
): void {
  account.require(rivals.length > 0 && rivals.length % 2 === 0)
  for (let i = 0; i < rivals.length; i += 2) {
    const [[first, victim], [second, same]] = rivals.slice(i)
    account.require(isSame(victim, same) && areSame([first, second].map(colourOf), colours))
    account.require(account.step.eliminate.some((each) => isSame(each, victim)))
    account.removes((candidate) => isSame(candidate, victim))
  }
}
