import type { Candidate } from '../../model/vocabulary'
import type { Edge, LinkGraph } from './graph'
import type { Link } from './strong-links'

/** Links that one search may follow. The first chains take a tiny part of it. */
const MAX_WORK = 30_000_000

/** Strong links joined by weak ones: if `start` is false, the last edge's `to` is true. */
export interface Walk {
  readonly start: number
  readonly edge: Edge
  readonly before?: Walk
  readonly weight: number
  /** Whether it has used one of the required links, or none is required. */
  readonly qualifies: boolean
}

/** How many strong links a chain may have. */
export interface Lengths {
  readonly least: number
  readonly most: number
}

/** A longer chain is no easier to follow than a net. */
export const MAX_LINKS = 16

export function edgesOf(walk: Walk): Edge[] {
  return walk.before ? [...edgesOf(walk.before), walk.edge] : [walk.edge]
}

export const linksOf = (graph: LinkGraph, walk: Walk): Link[] =>
  edgesOf(walk).map((edge) => graph.linkOf(edge))

/**
 * The wanted walks of each length in turn, lightest first. `starts` says, for a number of
 * strong links, which nodes are worth starting from.
 */
export function* walksByLength(
  graph: LinkGraph,
  { least, most }: Lengths,
  starts: (length: number) => readonly number[],
  isWanted: (walk: Walk) => boolean,
): Generator<Walk[]> {
  let walker: Walker | undefined
  const exhausted = new Set<number>()
  for (let length = least; length <= most; length++) {
    const open = starts(length).filter((start) => !exhausted.has(start))
    if (open.length === 0) continue
    walker ??= new Walker(graph, least)
    const found: Walk[] = []
    for (const start of open) {
      if (walker.work > MAX_WORK) break
      const walks = walker.walks(start, length)
      if (walks.length === 0) exhausted.add(start)
      for (const walk of walks) if (walk.qualifies && isWanted(walk)) found.push(walk)
    }
    yield found.sort(byWeight)
  }
}

const byWeight = (a: Walk, b: Walk): number => a.weight - b.weight

function passesThrough(walk: Walk | undefined, node: number): boolean {
  for (; walk; walk = walk.before) if (walk.edge.from === node || walk.edge.to === node) return true
  return false
}

/** A breadth-first search. It reaches a node once before using a required link, and once after. */
class Walker {
  work = 0
  /** Marks are numbers from `round`, so that a new search need not clear them. */
  private round = 0
  private firstRound = 0
  private readonly falseIn: Int32Array
  private readonly trueIn: Int32Array
  /** Where the walk that makes a node true stands among those of its round. */
  private readonly placeOf: Int32Array

  constructor(
    private readonly graph: LinkGraph,
    private readonly least: number,
  ) {
    this.falseIn = new Int32Array(graph.nodes.length * 2)
    this.trueIn = new Int32Array(graph.nodes.length * 2)
    this.placeOf = new Int32Array(graph.nodes.length * 2)
  }

  /** The lightest walk to each node that is first made true by `length` strong links. */
  walks(start: number, length: number): Walk[] {
    let walks: Walk[] = []
    this.firstRound = ++this.round
    this.followStrong(start, undefined, walks)
    for (let links = 2; links <= length; links++) {
      this.round++
      // A walk too short to count must not stand in the way of one that is long enough.
      if (links <= this.least) this.firstRound = this.round
      const longer: Walk[] = []
      for (const walk of walks.sort(byWeight)) this.followWeak(walk, longer)
      walks = longer
    }
    return walks
  }

  private followWeak(walk: Walk, longer: Walk[]): void {
    if (walk.edge.to === walk.start) return
    const { items, starts } = this.graph.weak
    const end = starts[walk.edge.to + 1]
    this.work += end - starts[walk.edge.to]
    for (let i = starts[walk.edge.to]; i < end; i++) {
      const node = items[i]
      const state = node * 2 + Number(walk.qualifies)
      if (this.falseIn[state] >= this.firstRound || passesThrough(walk, node)) continue
      this.falseIn[state] = this.round
      this.followStrong(node, walk, longer)
    }
  }

  private followStrong(node: number, before: Walk | undefined, longer: Walk[]): void {
    const { trueIn, placeOf, graph } = this
    const start = before?.start ?? node
    const edges = graph.edgesFrom(node)
    this.work += edges.length
    for (const edge of edges) {
      const qualifies = edge.isRequired || (before?.qualifies ?? !graph.rules.required)
      const state = edge.to * 2 + Number(qualifies)
      const weight = edge.weight + (before?.weight ?? 0)
      const isRival = trueIn[state] === this.round
      if (isRival ? longer[placeOf[state]].weight <= weight : trueIn[state] >= this.firstRound)
        continue
      if (edge.to !== start && passesThrough(before, edge.to)) continue
      if (!isRival) placeOf[state] = longer.length
      trueIn[state] = this.round
      longer[placeOf[state]] = { start, edge, before, weight, qualifies }
    }
  }
}

/** Walks whose two ends both rule out some candidate, a length at a time. */
export function openChains(graph: LinkGraph, lengths: Lengths): Generator<Walk[]> {
  const { victims, rules } = graph
  return walksByLength(
    graph,
    lengths,
    (length) => graph.endsWithin(length),
    ({ start, edge }) =>
      (rules.withinCells || start !== edge.to) && victims.overlap(start, edge.to),
  )
}

/** The same, of the walks whose two ends both rule out one candidate. */
export function chainsAgainst(
  graph: LinkGraph,
  lengths: Lengths,
  victim: Candidate,
): Generator<Walk[]> {
  const ends = graph.rivalsOf(victim)
  return walksByLength(
    graph,
    lengths,
    () => ends,
    ({ start, edge }) => (graph.rules.withinCells || start !== edge.to) && ends.includes(edge.to),
  )
}
