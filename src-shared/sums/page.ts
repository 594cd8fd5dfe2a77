// A list of combinations may be far too long to send, so it goes a page at a time, with what is true of it all.
import type { Digit } from '../model/vocabulary'

/** Which part of a list to show, and which of its combinations to leave out of account. */
export interface PageRequest {
  readonly from?: number
  readonly limit: number
  readonly crossedOut?: readonly (readonly Digit[])[]
}

export interface CombinationPage {
  /** Of the whole list. */
  readonly count: number
  /** Where the page starts. It is the last page, if the one asked for lay past the end. */
  readonly from: number
  /** Each in ascending order, and the lowest first. */
  readonly combinations: Digit[][]
  /** How many are not crossed out. */
  readonly left: number
  /** The digits that are in all of those, and the digits that are in only some. */
  readonly must: Digit[]
  readonly may: Digit[]
}

export const pageStart = (count: number, { from = 0, limit }: PageRequest): number =>
  from < count ? from : Math.max(0, Math.ceil(count / Math.max(1, limit)) - 1) * limit

/** `holding` says for each digit, from 1, how many of the combinations that are `left` have it. */
export function summaryOf(
  left: number,
  holding: readonly number[],
): Pick<CombinationPage, 'left' | 'must' | 'may'> {
  const held = holding.flatMap((count, i) => (count > 0 ? i + 1 : []))
  return {
    left,
    must: held.filter((digit) => holding[digit - 1] === left),
    may: held.filter((digit) => holding[digit - 1] < left),
  }
}
