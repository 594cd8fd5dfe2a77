// What the patterns that count have in common. Truths that share no candidate each use up a link, so
// with as many links as truths, no link is left for anything else.
import { keyOf } from '../../../model/candidate'
import { ascending } from '../../../model/geometry'
import { bitsOf } from '../../../model/mask'
import type { Sector } from '../../../model/patterns/rank-zero'
import type { Position } from '../../../model/position'
import type { Candidate, Cell, Digit, HouseId } from '../../../model/vocabulary'
import type { Finding } from '../../technique'
import { tightFirst, tightOnly } from '../../trim'

/** A digit in a house, or a cell: at most one of its candidates is true. */
export type Link = HouseLink | { readonly cell: Cell }

export interface HouseLink {
  readonly house: HouseId
  readonly digit: Digit
}

/** A set of truths fits in a mask. */
export const MOST_TRUTHS = 30

const candidatesOn = (position: Position, link: Link): Candidate[] =>
  'cell' in link
    ? position.candidatesIn([link.cell])
    : position.cellsWith(link.house, link.digit).map((cell) => [cell, link.digit])

/** The links' candidates outside the truths, and those inside that would use up two links. */
export function victimsOf(
  position: Position,
  truths: readonly (readonly Candidate[])[],
  links: readonly Link[],
): Candidate[] {
  const spared = new Set(truths.flat().map((candidate) => keyOf(...candidate)))
  const victims = new Map<number, Candidate>()
  for (const candidate of links.flatMap((link) => candidatesOn(position, link))) {
    const key = keyOf(...candidate)
    if (!spared.delete(key)) victims.set(key, candidate)
  }
  return [...victims].sort(([a], [b]) => a - b).map(([, candidate]) => candidate)
}

interface Part<L extends Link> {
  /** As indices. */
  readonly truths: readonly number[]
  readonly links: readonly L[]
  readonly eliminate: readonly Candidate[]
}

/**
 * The parts of a pattern that have rank 0 by themselves, and remove something that no smaller one
 * does. This is the Dulmage-Mendelsohn decomposition: match each truth with a link, and a part is a
 * truth with the owners of its links, and theirs in turn.
 */
export function partsOf<L extends Link>(
  position: Position,
  truths: readonly (readonly Candidate[])[],
  links: readonly L[],
): Part<L>[] {
  const { housesOf } = position.geometry
  const isOn = (link: Link, [cell, digit]: Candidate): boolean =>
    'cell' in link
      ? link.cell === cell
      : link.digit === digit && housesOf[cell].includes(link.house)
  const linksOf = truths.map((truth) =>
    links.flatMap((link, index) => (truth.some((each) => isOn(link, each)) ? index : [])),
  )
  const owners = ownersOf(linksOf)
  if (!owners) return []
  const reach = (truth: number, seen: number): number =>
    seen & (1 << truth)
      ? seen
      : linksOf[truth].reduce((all, link) => reach(owners[link], all), seen | (1 << truth))

  const parts: Part<L>[] = []
  const removed = new Set<number>()
  // A subset's mask is the lower, so smaller parts come first.
  for (const mask of ascending([...new Set(truths.map((_, truth) => reach(truth, 0)))])) {
    const own = links.filter((_, link) => mask & (1 << owners[link]))
    const indices = bitsOf(mask)
    const eliminate = victimsOf(
      position,
      indices.map((index) => truths[index]),
      own,
    )
    const known = removed.size
    for (const victim of eliminate) removed.add(keyOf(...victim))
    if (removed.size > known) parts.push({ truths: indices, links: own, eliminate })
  }
  return parts
}

/** Each link's truth in a perfect matching. Only a position with no solution has none. */
function ownersOf(linksOf: readonly (readonly number[])[]): number[] | undefined {
  const owners = linksOf.map(() => -1)
  const augment = (truth: number, tried: Set<number>): boolean =>
    linksOf[truth].some((link) => {
      if (tried.has(link)) return false
      tried.add(link)
      if (owners[link] >= 0 && !augment(owners[link], tried)) return false
      owners[link] = truth
      return true
    })
  return linksOf.every((_, truth) => augment(truth, new Set())) ? owners : undefined
}

/** The links, house by house. */
export const sectorsOf = (links: readonly HouseLink[]): Sector[] =>
  ascending([...new Set(links.map(({ house }) => house))]).map((house) => ({
    house,
    digits: ascending(links.flatMap((link) => (link.house === house ? link.digit : []))),
  }))

/** Each finding takes milliseconds to test for spare truths. */
const MOST_FINDINGS = 40

/** A search, with the findings that remove most for each truth first, and none that has a spare one. */
export const bestFirst =
  (search: (position: Position) => Iterable<Finding>) =>
  (position: Position): Iterable<Finding> => {
    const yieldOf = ({ eliminate = [], because }: Finding): number =>
      eliminate.length / because.length
    // Several starting points can come down to one part.
    const distinct = new Map<string, Finding>()
    for (const finding of search(position)) {
      if (finding.eliminate?.length) distinct.set(JSON.stringify(finding.pattern), finding)
    }
    const best = [...distinct.values()].sort((a, b) => yieldOf(b) - yieldOf(a))
    return tightFirst(position, tightOnly(position, best.slice(0, MOST_FINDINGS)))
  }
