import { digitBit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Candidate } from '../../../model/vocabulary'
import type { Finding } from '../../technique'
import type { Cluster, Colour, ColourNode } from './clusters'
import { PartialColouring, rivalsOf, smallestColouring } from './partial'

/** The members of `colour` that `by` would remove. */
const removedFrom = (colour: Colour, by: Colour): ColourNode[] =>
  colour.nodes.filter(({ at: [cell, digit] }) => by.removes[cell] & digitBit(digit))

/** The candidates that both colours would remove, outside `clusters`. */
function trapped(position: Position, a: Colour, b: Colour, clusters: Cluster[]): Candidate[] {
  const [first, second] = [a.removes, b.removes]
  const victims: Candidate[] = []
  for (let cell = 0; cell < first.length; cell++) {
    const digits = first[cell] & second[cell]
    if (digits) victims.push(...position.candidatesIn([cell], digits))
  }
  return victims.filter(([cell, digit]) =>
    clusters.every((cluster) =>
      cluster.every(({ nodes }) => nodes.every(({ at }) => at[0] !== cell || at[1] !== digit)),
    ),
  )
}

/** A candidate that either colour would remove is false. */
export function* traps(position: Position, cluster: Cluster): Generator<Finding> {
  const [first, second] = cluster
  const victims = trapped(position, first, second, [cluster])
  if (victims.length === 0) return
  const starts = victims.flatMap((victim) =>
    rivalsOf(position, victim, first).map((root) => {
      const probe = new PartialColouring(position).start(root, 0).reachRivalOf(victim, second)
      return { victim, root, size: probe.size }
    }),
  )
  starts.sort((a, b) => a.size - b.size)
  const colouring = new PartialColouring(position).start(starts[0].root, 0)
  const nearestFirst = [...new Set(starts.map(({ victim }) => victim))]
  const eliminate = colouring.addWhileSmall(nearestFirst, (victim) =>
    colouring.reachRivalOf(victim, first).reachRivalOf(victim, second),
  )
  if (eliminate.length > 0) yield* colouring.findings({ by: 'trap' }, eliminate)
}

/** A colour that would remove one of its own members is false. */
export function* clashes(position: Position, cluster: Cluster): Generator<Finding> {
  for (const colour of cluster) {
    const roots = removedFrom(colour, colour)
    if (roots.length === 0) continue
    const colouring = smallestColouring(
      roots.map((root) =>
        new PartialColouring(position).start(root, 0).reachRivalOf(root.at, colour),
      ),
    )
    yield* colouring.findings({ by: 'clash' }, falseColour(colouring, colour))
  }
}

/** A colour that would leave a cell with nothing is false. */
export function* emptiedCells(position: Position, cluster: Cluster): Generator<Finding> {
  for (const colour of cluster) {
    const { removes } = colour
    const cell = position.candidates.findIndex(
      (digits, at) =>
        digits !== 0 &&
        digits === removes[at] &&
        cluster.every(({ nodes }) => nodes.every((node) => node.at[0] !== at)),
    )
    if (cell < 0) continue
    const lost = position.candidatesIn([cell])
    const colouring = smallestColouring(
      rivalsOf(position, lost[0], colour).map((root) =>
        lost.reduce(
          (grown, victim) => grown.reachRivalOf(victim, colour),
          new PartialColouring(position).start(root, 0),
        ),
      ),
    )
    yield* colouring.findings({ by: 'emptied-cell', cell }, falseColour(colouring, colour))
  }
}

/** Where colours of two clusters exclude each other, one of their opposites holds. */
export function* bridges(position: Position, one: Cluster, other: Cluster): Generator<Finding> {
  // Colours 0 and 2 may be bridged while 1 and 3 are too, which makes one pattern.
  for (const partners of [other, [other[1], other[0]] as const]) {
    const spans = [0, 1].flatMap((side) => {
      const ends = removedFrom(partners[side], one[side])
      if (ends.length === 0) return []
      const victims = trapped(position, one[1 - side], partners[1 - side], [one, other])
      return victims.length > 0 ? [{ side, ends, victims }] : []
    })
    if (spans.length === 0) continue
    const {
      side: first,
      ends: [firstEnd],
    } = spans[0]
    const [root] = rivalsOf(position, firstEnd.at, one[first])
    const colouring = new PartialColouring(position).start(root, 0).start(firstEnd, 2)
    const eliminate: Candidate[] = []
    for (const { side, ends, victims } of spans) {
      const fresh = victims.filter(([cell]) => eliminate.every(([taken]) => taken !== cell))
      for (const victim of fresh) {
        const added = colouring.addWhileSmall([victim], () => {
          const isBridged = eliminate.some((each) => fresh.includes(each))
          if (!isBridged) colouring.reachRivalOf(colouring.reach(ends).at, one[side])
          colouring.reachRivalOf(victim, one[1 - side]).reachRivalOf(victim, partners[1 - side])
        })
        eliminate.push(...added)
      }
    }
    if (eliminate.length > 0) yield* colouring.findings({ by: 'bridge' }, eliminate)
  }
}

/** A colour that would remove both colours of another cluster is false, and its opposite true. */
export function* doubleBridges(
  position: Position,
  one: Cluster,
  other: Cluster,
): Generator<Finding> {
  for (const [side, colour] of one.entries()) {
    const [ends, oppositeEnds] = other.map((side) => removedFrom(side, colour))
    if (ends.length === 0 || oppositeEnds.length === 0) continue
    const colouring = smallestColouring(
      ends.map((end) => {
        const [root] = rivalsOf(position, end.at, colour)
        const grown = new PartialColouring(position)
          .start(root, 0)
          .start(end, 2)
          .reachRivalOf(end.at, colour)
        return grown.reachRivalOf(grown.reach(oppositeEnds).at, colour)
      }),
    )
    const opposite = one[1 - side]
    const digit = ends[0].at[1]
    const outsiders = colouring.addWhileSmall(
      trapped(position, opposite, opposite, [one, other]).filter((at) => at[1] === digit),
      (victim) => colouring.reachRivalOf(victim, opposite),
    )
    yield* colouring.findings({ by: 'double-bridge' }, [
      ...falseColour(colouring, colour),
      ...outsiders,
    ])
  }
}

/**
 * What a false colour loses. One digit's colour is followed as far as is readable; a Medusa's would
 * fill the board, and singles finish it anyway.
 */
function falseColour(colouring: PartialColouring, { nodes }: Colour): Candidate[] {
  if (nodes.every(({ at }) => at[1] === nodes[0].at[1])) {
    colouring.addWhileSmall(nodes, (node) => colouring.reach([node]))
  }
  return colouring.inColour(0)
}
