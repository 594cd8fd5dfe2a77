import type { ArgumentForm, RatedArgument } from './argument'
import { BOX, CELL, COLUMN, has, off, ROW } from './graph'
import type { LiveCandidates } from './live-candidates'
import type { ArgumentFinder } from './scratch'

/** The kind of the truths that a pattern rests on, and of those that it clears. */
type TruthKinds = readonly [base: number, cover: number]

/** Looks for a pattern that starts from the truth `base`, and adds what it removes to `found`. */
type Matcher = (
  state: LiveCandidates,
  base: number,
  shape: TruthKinds,
  found: RatedArgument[],
) => void

/** A pattern adds no nodes of its own to the chain that uses it. */
const PATTERN: ArgumentForm = { technique: 'dynamic-net-plus', base: 0 }

const finder =
  (
    match: Matcher,
    most: (state: LiveCandidates) => number,
    shapes: readonly TruthKinds[],
  ): ArgumentFinder =>
  (state, scratch) => {
    const { truthsPerKind } = state.graph
    const limit = most(state)
    const found: RatedArgument[] = []
    for (const shape of shapes) {
      const first = shape[0] * truthsPerKind
      for (let base = first; base < first + truthsPerKind; base++) {
        const left = state.left(base)
        if (left >= 2 && left <= limit) match(state, base, shape, found)
      }
    }
    scratch.spend((shapes.length * truthsPerKind) >> 2)
    return found
  }

/** One truth whose candidates all lie in another. */
const matchLocked: Matcher = (state, base, [, kind], found) => {
  const { graph, live } = state
  const cover = graph.truthOf(state.firstOf(base), kind)
  if (state.left(cover) <= state.left(base)) return
  for (const member of graph.members[base]) {
    if (has(live, member) && graph.truthOf(member, kind) !== cover) return
  }
  clear(state, [base], [cover], found)
}

/** Two truths of two candidates each, which all lie in two other truths. */
const matchPair: Matcher = (state, base, [baseKind, coverKind], found) => {
  const { graph, live } = state
  const first = state.firstOf(base)
  const near = graph.truthOf(first, coverKind)
  const far = graph.truthOf(state.partner(base, first), coverKind)
  if (state.left(near) + state.left(far) <= 4) return
  for (const member of graph.members[near]) {
    const other = graph.truthOf(member, baseKind)
    if (other <= base || state.left(other) !== 2 || !has(live, member)) continue
    if (graph.truthOf(state.partner(other, member), coverKind) !== far) continue
    clear(state, [base, other], [near, far], found)
  }
}

function clear(
  state: LiveCandidates,
  bases: number[],
  covers: number[],
  found: RatedArgument[],
): void {
  const { graph, live } = state
  const inBases = bases.flatMap((truth) => graph.members[truth])
  const inCovers = covers.flatMap((truth) => graph.members[truth])
  const premises = inBases.filter((member) => !inCovers.includes(member))
  for (const victim of inCovers) {
    if (!has(live, victim) || inBases.includes(victim)) continue
    found.push({ conclusion: off(victim), form: PATTERN, nodes: 0, premises, signature: 0 })
  }
}

const HOUSES = [BOX, COLUMN, ROW]

const pairs = (shapes: readonly TruthKinds[]): ArgumentFinder => finder(matchPair, () => 2, shapes)

/** Locked candidates, hidden pairs, naked pairs and X-Wings, as chains use them inside. */
export const INNER_PATTERNS: readonly ArgumentFinder[] = [
  finder(matchLocked, ({ graph }) => graph.boxSide, [
    [BOX, COLUMN],
    [BOX, ROW],
    [COLUMN, BOX],
    [ROW, BOX],
  ]),
  pairs(HOUSES.map((house) => [house, CELL])),
  pairs(HOUSES.map((house) => [CELL, house])),
  pairs([
    [COLUMN, ROW],
    [ROW, COLUMN],
  ]),
]
