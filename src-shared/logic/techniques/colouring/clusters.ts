import { keyOf } from '../../../model/candidate'
import { countBits, digitBit, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Candidate, Cell, Digit, HouseId, Mask } from '../../../model/vocabulary'
import { conjugatesOf } from '../../conjugates'

/** A candidate, and those that hold exactly when it does not. */
export interface ColourNode {
  readonly at: Candidate
  readonly links: { readonly to: ColourNode; readonly house?: HouseId }[]
  /** Its colour within its cluster, 0 or 1, or -1 before it has one. */
  side: number
}

/** Candidates that hold or fail together. */
export class Colour {
  private losses: Mask[] | undefined

  constructor(
    private readonly position: Position,
    readonly nodes: readonly ColourNode[],
  ) {}

  /** For each cell, the digits that it would lose if they held. Most colours are never asked. */
  get removes(): readonly Mask[] {
    if (this.losses) return this.losses
    const { candidates, layout } = this.position
    const losses = new Array<Mask>(candidates.length).fill(0)
    for (const { at } of this.nodes) {
      const bit = digitBit(at[1])
      losses[at[0]] |= candidates[at[0]] & ~bit
      for (const peer of layout.peers[at[0]]) losses[peer] |= candidates[peer] & bit
    }
    return (this.losses = losses)
  }
}

/** Two colours, of which exactly one holds. */
export type Cluster = readonly [Colour, Colour]

/** The clusters of some digits. Those of different digits join in cells with two candidates. */
export function clustersOf(position: Position, digits: readonly Digit[]): Cluster[] {
  const clusters: Cluster[] = []
  for (const start of linkedNodes(position, digits)) {
    if (start.side >= 0) continue
    const members = [start]
    start.side = 0
    // A ring of odd length has no two-colouring, and its position no solution.
    let isSound = true
    for (const node of members) {
      for (const { to } of node.links) {
        if (to.side === node.side) isSound = false
        if (to.side >= 0) continue
        to.side = 1 - node.side
        members.push(to)
      }
    }
    const colour = (side: number): Colour =>
      new Colour(
        position,
        members.filter((node) => node.side === side),
      )
    if (isSound) clusters.push([colour(0), colour(1)])
  }
  return clusters
}

function linkedNodes(position: Position, digits: readonly Digit[]): Iterable<ColourNode> {
  const nodes = new Map<number, ColourNode>()
  const nodeAt = (cell: Cell, digit: Digit): ColourNode => {
    let node = nodes.get(keyOf(cell, digit))
    if (!node) nodes.set(keyOf(cell, digit), (node = { at: [cell, digit], links: [], side: -1 }))
    return node
  }
  const join = (a: ColourNode, b: ColourNode, house?: HouseId): void => {
    a.links.push({ to: b, house })
    b.links.push({ to: a, house })
  }
  for (const digit of digits) {
    for (const { house, cells } of conjugatesOf(position, digit)) {
      join(nodeAt(cells[0], digit), nodeAt(cells[1], digit), house)
    }
  }
  for (let cell = 0; digits.length > 1 && cell < position.candidates.length; cell++) {
    const pair = position.candidates[cell]
    if (countBits(pair) !== 2) continue
    join(nodeAt(cell, lowestDigit(pair)), nodeAt(cell, lowestDigit(pair & (pair - 1))))
  }
  return nodes.values()
}
