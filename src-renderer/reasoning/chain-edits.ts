// What each gesture makes of a chain's nodes.
import type { DrawnNode } from '../../src-shared/model/argument'
import { ascending } from '../../src-shared/model/geometry'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'

export type Nodes = readonly DrawnNode[]

/** Links alternate, and the first is strong. */
export const isStrongNext = (nodes: Nodes): boolean => nodes.length % 2 === 1

export const union = (a: readonly number[], b: readonly number[]): number[] =>
  ascending([...new Set([...a, ...b])])

/** Without the items if it has them all, and otherwise with them all. */
export const toggled = (list: readonly number[], items: readonly number[]): number[] =>
  items.every((item) => list.includes(item))
    ? list.filter((each) => !items.includes(each))
    : union(list, items)

const contains = (whole: DrawnNode, part: DrawnNode): boolean =>
  part.digits.every((digit) => whole.digits.includes(digit)) &&
  part.cells.every((cell) => whole.cells.includes(cell))

const isSame = (a: DrawnNode, b: DrawnNode): boolean => contains(a, b) && contains(b, a)

export const isLoop = (nodes: Nodes): boolean =>
  nodes.length > 3 && isSame(nodes[0], nodes[nodes.length - 1])

/** The last node, chosen again, is taken back. Any part of the first closes a loop. */
export function withNode(nodes: Nodes, node: DrawnNode): Nodes {
  const last = nodes.at(-1)
  if (last && isSame(last, node)) return nodes.slice(0, -1)
  if (isLoop(nodes) && contains(nodes[0], node)) return nodes.slice(0, -1)
  const closes = nodes.length > 2 && contains(nodes[0], node)
  return [...nodes, closes ? nodes[0] : node]
}

/** Candidates join the last node. Those of a group that are in it already leave it. */
export function withLargerNode(nodes: Nodes, more: DrawnNode): Nodes {
  const last = nodes.at(-1)
  if (!last) return [more]
  const digits = union(last.digits, more.digits)
  const cells = (digits.length === 1 ? toggled : union)(last.cells, more.cells)
  return cells.length > 0 ? nodes.with(-1, { digits, cells }) : nodes.slice(0, -1)
}

/**
 * The digits by which a chain enters an almost locked set, where its last node settles them. The
 * set's own link is strong, so it either starts at that node or lies a weak link further on.
 */
export function entryDigits(nodes: Nodes, inSet: readonly Digit[]): readonly Digit[] | undefined {
  const digits = nodes.at(-1)?.digits
  return isStrongNext(nodes) || (digits?.length === 1 && inSet.includes(digits[0]))
    ? digits
    : undefined
}

/** The two nodes of an almost locked set. */
export function withSet(
  nodes: Nodes,
  cells: readonly Cell[],
  entry: readonly Digit[],
  exit: Digit,
): Nodes {
  const before = isStrongNext(nodes) ? nodes.slice(0, -1) : nodes
  return [...before, { digits: entry, cells }, { digits: [exit], cells }]
}
