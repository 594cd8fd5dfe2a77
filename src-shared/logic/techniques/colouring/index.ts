import { digitsOf } from '../../../model/mask'
import type { Coloured } from '../../../model/patterns/colouring'
import type { Position } from '../../../model/position'
import { perPosition } from '../../memo'
import type { Finding, Technique } from '../../technique'
import { templatesOf } from '../../templates'
import { type Cluster, clustersOf } from './clusters'
import { bridges, clashes, doubleBridges, emptiedCells, traps } from './verdicts'

const clustersByDigit = perPosition((position) =>
  digitsOf(position.geometry.allDigits)
    .filter((digit) => templatesOf(position, digit).victims.length > 0)
    .map((digit) => clustersOf(position, [digit])),
)

/** A single link gives no more than locked candidates do. */
const isMoreThanALink = ([first, second]: Cluster): boolean =>
  first.nodes.length + second.nodes.length > 2

const changesDigit = ([{ nodes }]: Cluster): boolean =>
  nodes.some(({ links }) => links.some(({ house }) => house === undefined))

const colouredIn = ({ pattern }: Finding): readonly Coloured[] =>
  pattern.kind === 'colouring' ? pattern.coloured : []

/** Smallest first, without those that a single truth would show. */
const simplestFirst = (findings: Finding[]): Finding[] =>
  findings
    .filter(({ because }) => because.length > 1)
    .sort((a, b) => colouredIn(a).length - colouredIn(b).length)

// Cut down to what it needs, a colouring may turn out to be a simple one.
const hasFourColours = (finding: Finding): boolean =>
  new Set(colouredIn(finding).map(({ colour }) => colour)).size === 4

const hasSeveralDigits = (finding: Finding): boolean =>
  new Set(colouredIn(finding).map(({ at }) => at[1])).size > 1

function simpleColourings(position: Position): Finding[] {
  const clusters = clustersByDigit(position).flat().filter(isMoreThanALink)
  return clusters.flatMap((cluster) => [...clashes(position, cluster), ...traps(position, cluster)])
}

function multiColourings(position: Position): Finding[] {
  return clustersByDigit(position).flatMap((clusters) =>
    clusters.flatMap((one, i) =>
      clusters
        .slice(i + 1)
        .flatMap((other) => [
          ...doubleBridges(position, one, other),
          ...doubleBridges(position, other, one),
          ...bridges(position, one, other),
        ]),
    ),
  )
}

function medusas(position: Position): Finding[] {
  const found: Finding[] = []
  for (const cluster of clustersOf(position, digitsOf(position.geometry.allDigits))) {
    if (!isMoreThanALink(cluster) || !changesDigit(cluster)) continue
    found.push(...clashes(position, cluster), ...traps(position, cluster))
    found.push(...emptiedCells(position, cluster))
  }
  return found
}

export const colouringTechniques: readonly Technique[] = [
  {
    id: 'simple-colouring',
    name: 'Simple Colouring',
    family: 'colouring',
    rating: 5.3,
    idea: 'Two colours alternate along the houses where a digit has two places, and one colour is true: a colour that sees itself goes, as does a candidate that sees both.',
    lesson:
      'Pick a digit, find a house where it has just two places, and give them opposite colours. Carry on through every such house that a coloured cell belongs to: one colour is wholly true, the other wholly false. If a colour appears twice in one house, it is the false one. And an uncoloured candidate that sees both colours goes, whichever is true.',
    names: (step) =>
      colouredIn(step).length > 0 && !hasFourColours(step) && !hasSeveralDigits(step),
    find: (position) => simplestFirst(simpleColourings(position)),
  },
  {
    id: 'multi-colouring',
    name: 'Multi-Colouring',
    family: 'colouring',
    rating: 6.1,
    idea: 'Two separate colourings of one digit see each other, which rules out a colour or a combination of two.',
    lesson:
      'Colour two separate clusters of one digit, each with its own two colours. If a colour of one cluster sees a colour of the other, they are not both true, so at least one of their opposites is. A candidate that sees both opposites goes. A colour that sees both colours of the other cluster is false outright.',
    names: hasFourColours,
    find: (position) => simplestFirst(multiColourings(position).filter(hasFourColours)),
  },
  {
    id: '3d-medusa',
    name: '3D Medusa',
    family: 'colouring',
    rating: 6.9,
    idea: 'A colouring that also passes from one digit to another, through cells with two candidates.',
    lesson:
      'Colour as in Simple Colouring, but also cross from one digit to another wherever a cell has just two candidates. One colour is still wholly true and the other wholly false. A colour is false if it clashes with itself or would empty a cell. An uncoloured candidate goes if each colour would rule it out.',
    names: hasSeveralDigits,
    find: (position) => simplestFirst(medusas(position).filter(hasSeveralDigits)),
  },
]
