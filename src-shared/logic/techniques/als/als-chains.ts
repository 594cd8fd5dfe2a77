import { digitsOf, maskOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Candidate, Digit } from '../../../model/vocabulary'
import { withLengthBonus } from '../../length-bonus'
import { type Als, alsIndexOf, plainSet, truthsOfSets } from '../../links/als-index'
import { linkGraph, type LinkGraph } from '../../links/graph'
import { common, type LinkNode } from '../../links/nodes'
import { cellLinks, type Link, setLinks } from '../../links/strong-links'
import { type Lengths, linksOf, openChains, type Walk } from '../../links/walks'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { SeenConclusions, tightFirst } from '../../trim'

export const alsXyWing: Technique = {
  id: 'als-xy-wing',
  name: 'ALS-XY-Wing',
  family: 'als',
  rating: 7.3,
  idea: 'Two almost locked sets are each linked to a third by a different digit, so a digit that they share lies in one of them.',
  lesson:
    'This is an XY-Wing made of almost locked sets: a pivot set is linked to one set by X and to another by Y. The pivot can do without only one digit, so it holds X or Y, and that locks one of the other two. A digit Z that those two share lies in one of them, and leaves the cells that see every Z in both.',
  mayBeLoose: true,
  names: patternsOf('als-chain', ({ sets }) => sets.length === 3),
  find: (position) => setChains(graphOf(position), { least: 3, most: 3 }, () => alsXyWing.rating),
}

export const alsChain: Technique = {
  id: 'als-chain',
  name: 'ALS Chain',
  family: 'als',
  rating: 7.4,
  idea: 'Four or more almost locked sets are linked in a row, so a digit that the first and last share lies in one of them.',
  lesson:
    'Link four or more almost locked sets in a row, each to the next by a digit that they cannot both hold. If the first set lacks Z it is locked, which takes the linking digit from the second and locks that, and so on to the last. So the first or the last holds Z, and Z leaves the cells that see every Z in both.',
  mayBeLoose: true,
  names: patternsOf('als-chain', ({ sets }) => sets.length > 3),
  find: (position) =>
    setChains(graphOf(position), { least: 4, most: 10 }, (sets) =>
      withLengthBonus(alsChain.rating, 2 * sets - 2),
    ),
}

const graphOf = linkGraph({ strong: [cellLinks, setLinks], withinCells: false })

function* setChains(
  graph: LinkGraph,
  lengths: Lengths,
  ratingOf: (sets: number) => number,
): Generator<Finding> {
  const { position } = graph
  const concluded = new SeenConclusions()
  function* findings(walks: readonly Walk[]): Generator<Finding> {
    for (const walk of walks) {
      const links = linksOf(graph, walk)
      const digits = links.slice(1).map(({ from }) => from.digit)
      for (const sets of rowsOfSets(position, links)) {
        if (new Set(sets).size < sets.length) continue
        if (!concluded.isNew({ eliminate: eliminationsOf(sets, digits) })) continue
        yield { ...chainOfSets(position, sets, digits), rating: ratingOf(sets.length) }
      }
    }
  }
  for (const walks of openChains(graph, lengths))
    yield* tightFirst(position, findings(walks), concluded)
}

/** The links' own sets, and then the same with larger sets at the ends, which share more digits. */
function* rowsOfSets(position: Position, links: readonly Link[]): Generator<Als[]> {
  const sets = links.map((link) => setOf(position, link))
  const around = (end: Als, neighbour: LinkNode): Als[] =>
    alsIndexOf(position)
      .weakenedBy(neighbour)
      .filter(({ cells }) => end.cells.every((cell) => cells.includes(cell)))
      .sort((a, b) => a.id - b.id)
  const lasts = around(sets[sets.length - 1], links[links.length - 2].to)
  for (const first of around(sets[0], links[1].from)) {
    for (const last of lasts) yield [first, ...sets.slice(1, -1), last]
  }
}

/** A cell with two candidates is the smallest almost locked set. */
function setOf(position: Position, { from, within }: Link): Als {
  if (within.kind === 'set') return within.set
  return alsIndexOf(position).ofCell[from.cells[0]]
}

/** The candidates for a digit that see all of its places in two sets. */
export const seenByBoth = (a: Als, b: Als, digit: Digit): Candidate[] =>
  common(a.nodes[digit].seen, b.nodes[digit].seen).map((cell) => [cell, digit])

function eliminationsOf(sets: readonly Als[], links: readonly Digit[]): Candidate[] {
  const [first, last] = [sets[0], sets[sets.length - 1]]
  const digits = digitsOf(first.mask & last.mask & ~maskOf([links[0], links[links.length - 1]]))
  return digits.flatMap((digit) => seenByBoth(first, last, digit))
}

/** The step made by sets in a row, with a digit between each two that they cannot both hold. */
export function chainOfSets(
  { size }: Position,
  sets: readonly Als[],
  links: readonly Digit[],
): Finding {
  const eliminate = eliminationsOf(sets, links)
  const digits = [...new Set(eliminate.map(([, digit]) => digit))]
  return {
    eliminate,
    pattern: { kind: 'als-chain', sets: sets.map(plainSet), links, digits },
    because: truthsOfSets(size, sets),
  }
}
