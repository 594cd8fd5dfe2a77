import { excludes } from '../../../model/candidate'
import type { Coloured, ColouringVerdict, Rivals } from '../../../model/patterns/colouring'
import type { Position } from '../../../model/position'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Candidate } from '../../../model/vocabulary'
import { MAX_TRUTHS } from '../../../proof/check'
import type { Finding } from '../../technique'
import { withoutSpareTruths } from '../../trim'
import type { Colour, ColourNode } from './clusters'

/** Past this many coloured candidates, further eliminations are left to another step. */
const READABLE = 24

/** The part of one or two clusters that an argument needs, grown along shortest paths. */
export class PartialColouring {
  private readonly coloured = new Map<ColourNode, Coloured>()
  private readonly rivals: Rivals[] = []

  constructor(private readonly position: Position) {}

  get size(): number {
    return this.coloured.size
  }

  /** The candidates drawn in a colour. */
  inColour(colour: number): Candidate[] {
    return [...this.coloured.values()].filter((each) => each.colour === colour).map(({ at }) => at)
  }

  /** Begins a cluster. */
  start(node: ColourNode, colour: number): this {
    this.coloured.set(node, { at: node.at, colour })
    return this
  }

  /** Colours a path to the nearest of `targets`, which must be in a cluster already begun. */
  reach(targets: readonly ColourNode[]): ColourNode {
    const paths = new Map<ColourNode, [ColourNode, Coloured][]>()
    for (const entry of this.coloured) paths.set(entry[0], [entry])
    for (const [node, path] of paths) {
      if (targets.includes(node)) {
        for (const entry of path) this.coloured.set(...entry)
        return node
      }
      const colour = path[path.length - 1][1].colour ^ 1
      for (const { to, house } of node.links) {
        if (paths.has(to)) continue
        const step = { at: to.at, colour, from: node.at, ...(house === undefined ? {} : { house }) }
        paths.set(to, [...path, [to, step]])
      }
    }
    throw new Error('A colour lies outside its cluster.')
  }

  /** Colours a path to a member of `colour` that would remove `victim`. */
  reachRivalOf(victim: Candidate, colour: Colour): this {
    this.rivals.push([this.reach(rivalsOf(this.position, victim, colour)).at, victim])
    return this
  }

  /** Makes each addition that leaves the colouring readable, and returns those made. */
  addWhileSmall<T>(items: readonly T[], add: (item: T) => unknown): T[] {
    return items.filter((item) => {
      const [size, rivals] = [this.size, this.rivals.length]
      add(item)
      if (this.size <= Math.max(READABLE, size)) return true
      for (const node of [...this.coloured.keys()].slice(size)) this.coloured.delete(node)
      this.rivals.length = rivals
      return false
    })
  }

  /** Nothing, where the argument is too long to cite as one pattern. */
  *findings(verdict: ColouringVerdict, eliminate: readonly Candidate[]): Generator<Finding> {
    const { size, geometry } = this.position
    if (this.size > MAX_TRUTHS) return
    const coloured = [...this.coloured.values()].sort((a, b) => (a.colour >> 1) - (b.colour >> 1))
    const because = coloured
      .filter(({ from }) => from)
      .map(({ at: [cell, digit], house }) =>
        house === undefined ? cellTruth(size, cell) : houseTruth(geometry.houses[house], digit),
      )
    if (verdict.by === 'emptied-cell') because.push(cellTruth(size, verdict.cell))
    // Half of the links only keep two candidates apart, which needs no truth.
    yield withoutSpareTruths(this.position, {
      eliminate,
      pattern: { kind: 'colouring', coloured, verdict, rivals: this.rivals },
      because,
    })
  }
}

/** The members of `colour` that cannot hold together with `victim`. */
export const rivalsOf = ({ layout }: Position, victim: Candidate, colour: Colour): ColourNode[] =>
  colour.nodes.filter(({ at }) => excludes(layout, at, victim))

export const smallestColouring = (colourings: readonly PartialColouring[]): PartialColouring =>
  colourings.reduce((best, colouring) => (colouring.size < best.size ? colouring : best))
