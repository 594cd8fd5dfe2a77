import { distinct } from '../../../model/candidate'
import { digitBit, digitsOf, isSingle, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Candidate, Digit, Mask } from '../../../model/vocabulary'
import { type Als, alsIndexOf, plainSet, truthsOfSets } from '../../links/als-index'
import { shareVictim } from '../../links/nodes'
import type { Finding, Technique } from '../../technique'
import { chainOfSets, seenByBoth } from './als-chains'
import { alsTechnique } from './technique'

export const alsXz: Technique = alsTechnique(findings, {
  id: 'als-xz',
  name: 'ALS-XZ',
  rating: 7.2,
  names: ({ pattern }) =>
    pattern.kind === 'als-chain' ? pattern.sets.length === 2 : pattern.kind === 'doubly-linked-als',
  idea: 'Two almost locked sets cannot both hold one digit, so any other digit that they share lies in one of them.',
  lesson:
    'Look for two almost locked sets that share a digit X, where every X in one sees every X in the other. At most one set holds X, so the other is locked and holds all its remaining digits. If they also share a digit Z, one of them holds it, and Z leaves the cells that see every Z in both.',
})

interface Pair {
  readonly sets: readonly [Als, Als]
  /** The digits that the two sets cannot both hold. */
  readonly links: Mask
}

function* findings(position: Position): Generator<Finding> {
  const cellCount = ({ sets: [a, b] }: Pair): number => a.cells.length + b.cells.length
  for (const { sets, links } of fruitfulPairs(position).sort(
    (a, b) => cellCount(a) - cellCount(b),
  )) {
    yield (isSingle(links) ? chainOfSets : doublyLinked)(position, sets, digitsOf(links))
  }
}

function fruitfulPairs(position: Position): Pair[] {
  const index = alsIndexOf(position)
  const linksTo = new Int32Array(index.sets.length)
  const linked = new Int32Array(index.sets.length)
  const pairs: Pair[] = []
  for (const a of index.sets) {
    let count = 0
    for (const digit of a.digits) {
      for (const { sets } of index.rivalsOf(a.nodes[digit])) {
        for (let i = 0; i < sets.length && sets[i].id < a.id; i++) {
          const { id } = sets[i]
          if (linksTo[id] === 0) linked[count++] = id
          linksTo[id] |= digitBit(digit)
        }
      }
    }
    for (let i = 0; i < count; i++) {
      const b = index.sets[linked[i]]
      const links = linksTo[b.id]
      linksTo[b.id] = 0
      const isFruitful = isSingle(links)
        ? sharesVictimOf(a, b, a.mask & b.mask & ~links)
        : sharesVictimOf(a, b, links) || hasVictim(a, ~links) || hasVictim(b, ~links)
      if (isFruitful) pairs.push({ sets: [b, a], links })
    }
  }
  return pairs
}

function sharesVictimOf(a: Als, b: Als, digits: Mask): boolean {
  for (let rest = digits; rest; rest &= rest - 1) {
    if (shareVictim(a.nodes[lowestDigit(rest)], b.nodes[lowestDigit(rest)])) return true
  }
  return false
}

const hasVictim = (set: Als, digits: Mask): boolean => sharesVictimOf(set, set, set.mask & digits)

/** Each set goes without one link, so each link is in one of them and every other digit is locked. */
function doublyLinked({ size }: Position, sets: readonly Als[], links: readonly Digit[]): Finding {
  const locked = sets.flatMap((set): Candidate[] =>
    set.digits.flatMap((digit) => (links.includes(digit) ? [] : seenByBoth(set, set, digit))),
  )
  return {
    eliminate: distinct([
      ...links.flatMap((link) => seenByBoth(sets[0], sets[1], link)),
      ...locked,
    ]),
    pattern: { kind: 'doubly-linked-als', sets: sets.map(plainSet), links },
    because: truthsOfSets(size, sets),
  }
}
