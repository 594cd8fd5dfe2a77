import { distinct } from '../../../model/candidate'
import { range } from '../../../model/geometry'
import type { Candidate } from '../../../model/vocabulary'
import { withLengthBonus } from '../../length-bonus'
import { strongComponents } from '../../links/components'
import type { Edge, LinkGraph } from '../../links/graph'
import type { LinkNode } from '../../links/nodes'
import { plainLink, truthsOfLinks } from '../../links/strong-links'
import { edgesOf, linksOf, MAX_LINKS, type Walk, walksByLength } from '../../links/walks'
import type { Finding } from '../../technique'
import { SeenConclusions, tightFirst } from '../../trim'

/** Continuous loops, shortest first. */
export function* loops(graph: LinkGraph, rating: number): Generator<Finding> {
  const { position, weak } = graph
  const concluded = new SeenConclusions()
  function* findings(walks: readonly Walk[]): Generator<Finding> {
    for (const walk of walks) {
      const eliminate = eliminationsOf(graph, edgesOf(walk))
      if (!concluded.isNew({ eliminate })) continue
      const links = linksOf(graph, walk)
      yield {
        eliminate,
        rating: withLengthBonus(rating, 2 * links.length),
        pattern: { kind: 'loop', links: links.map(plainLink) },
        because: truthsOfLinks(position, links),
      }
    }
  }
  const starts = loopStarts(graph)
  const closes = ({ start, edge }: Walk): boolean => weak.includes(start, edge.to)
  for (const walks of walksByLength(graph, { least: 2, most: MAX_LINKS }, () => starts, closes)) {
    yield* tightFirst(position, findings(walks), concluded)
  }
}

/** The nodes with a link that lies on some loop and would eliminate something there. */
function loopStarts(graph: LinkGraph): number[] {
  const { strong, weak, victims } = graph
  // Vertex i says that node i is false, and vertex count + i that it is true.
  const { count } = strong
  const label = strongComponents(strong.map((to) => count + to).concat(weak))
  const isOnLoop = (node: number, other: number): boolean => label[node] === label[count + other]
  const locksOnLoop = (edge: Edge): boolean =>
    isOnLoop(edge.from, edge.to) && lockedBy(edge).some(({ seen }) => seen.length > 0)
  return range(count).filter((node) => {
    for (let i = weak.starts[node]; i < weak.starts[node + 1]; i++) {
      if (isOnLoop(node, weak.items[i]) && victims.overlap(node, weak.items[i])) return true
    }
    for (let i = strong.starts[node]; graph.hasSets && i < strong.starts[node + 1]; i++) {
      if (isOnLoop(node, strong.items[i])) return graph.edgesFrom(node).some(locksOnLoop)
    }
    return false
  })
}

/** On a loop a set goes without one of its two linked digits, so it holds each of the others. */
function lockedBy({ link: { from, to, within } }: Edge): LinkNode[] {
  if (within.kind !== 'set') return []
  const { digits, nodes } = within.set
  return digits.map((digit) => nodes[digit]).filter((node) => node !== from && node !== to)
}

/** On a loop, one end of every weak link is true. */
function eliminationsOf(graph: LinkGraph, edges: readonly Edge[]): Candidate[] {
  return distinct(
    edges.flatMap((edge, i) => [
      ...graph.victimsOfBoth(edge.to, edges[(i + 1) % edges.length].from),
      ...lockedBy(edge).flatMap(({ seen, digit }) => seen.map((cell): Candidate => [cell, digit])),
    ]),
  )
}
