import type { Candidate } from '../../model/vocabulary'
import { cellsOfNode, type WrittenNode } from '../../model/written'
import type { LinkVerdict } from '../../proof/argument/verdict'
import { nodeShapes } from '../nodes'
import type { Phrases } from '../phrases'
import { discs, type Role, type Shape } from '../shapes'
import { candidatesOfNode, isSet } from './nodes'

/** A player's nodes and links, as a step's own are drawn. A link that does not hold is crossed out. */
export function linksPicture(links: readonly LinkVerdict[], phrases: Phrases): Shape[] {
  /** Where arrows meet a node. In a set, that is at the digit by which a weak link joins it. */
  const endOf = (node: WrittenNode): readonly Candidate[] => {
    const sides = links.flatMap(({ from, to, reason }) =>
      reason?.by === 'rivals' && (from === node || to === node)
        ? [reason.sides[from === node ? 0 : 1]]
        : [],
    )
    return (node.parts.some(isSet) && sides.at(0)) || candidatesOfNode(node, phrases)
  }
  const roles = new Map<WrittenNode, Role>()
  for (const { from, to, isStrong } of links) {
    if (!roles.has(from)) roles.set(from, isStrong ? 'off' : 'on')
    roles.set(to, isStrong ? 'on' : 'off')
  }
  const sets = links.flatMap(({ from, to, reason }) => {
    if (reason?.by === 'deadly') return reason.deadly ? [reason.deadly.cells] : []
    const cells = cellsOfNode(from)
    const isShared = cells.length > 1 && cells.join() === cellsOfNode(to).join()
    return reason?.by === 'set' ? [reason.cells] : isShared ? [cells] : []
  })
  return [
    ...sets.map((cells, tint): Shape => ({ kind: 'set', cells, tint })),
    ...links.flatMap(({ from, to, isStrong, fault }): Shape[] => {
      const [a, b] = [endOf(from), endOf(to)]
      if (a.length === 0 || b.length === 0) return []
      const strength = isStrong ? 'strong' : 'weak'
      return [{ kind: 'link', from: a, to: b, strength, isFailed: fault !== undefined }]
    }),
    ...[...roles].flatMap(([node, role]) => optionShapes(endOf(node), role, phrases)),
  ]
}

/** Discs, or a capsule round one digit's places where a line crosses a box. */
export function optionShapes(options: readonly Candidate[], role: Role, phrases: Phrases): Shape[] {
  if (options.length < 2 || options.some(([, digit]) => digit !== options[0][1]))
    return discs(options, role)
  const cells = options.map(([cell]) => cell)
  return nodeShapes({ digit: options[0][1], cells }, role, phrases)
}
