import { candidateAt, keyOf } from '../../../model/candidate'
import { digitsOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell } from '../../../model/vocabulary'
import { type Als, alsIndexOf, plainSet, truthsOfSets } from '../../links/als-index'
import { common, nodesOf, overlap } from '../../links/nodes'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { alsTechnique } from './technique'

export const deathBlossom: Technique = alsTechnique(findings, {
  id: 'death-blossom',
  name: 'Death Blossom',
  rating: 7.5,
  names: patternsOf('death-blossom'),
  idea: 'Whichever digit a stem cell takes, it locks an almost locked set, so a digit that all those sets share lies in one of them.',
  lesson:
    'Pick a stem cell, and for each of its candidates find a petal: an almost locked set in which every place for that digit sees the stem. Whatever the stem takes, one petal loses a digit and is locked. A digit that all the petals share then lies in one of them, and leaves the cells that see all its places there.',
})

const MAX_PETALS = 6
/** The most blossoms kept for one stem. */
const MAX_BLOSSOMS = 64

interface Blossom {
  /** A set for each of the stem's candidates so far. */
  readonly petals: readonly Als[]
  readonly cellCount: number
  /** The keys of the candidates that see all of their digit's places in every petal. */
  readonly victims: readonly number[]
}

function* findings(position: Position): Generator<Finding> {
  const { candidates, size } = position
  const { sets } = alsIndexOf(position)
  const victimsOf = sets.map(({ digits, nodes }) => {
    const victims: number[] = []
    for (const digit of digits)
      for (const cell of nodes[digit].seen) victims.push(keyOf(cell, digit))
    return victims
  })
  const reach = new Uint8Array(keyOf(candidates.length, 0))
  const found = [...candidates.keys()].flatMap((stem) =>
    blossomsAt(position, stem, victimsOf, reach).map((blossom) => ({ ...blossom, stem })),
  )
  for (const { stem, petals, victims } of found.sort(bySize)) {
    const links = digitsOf(candidates[stem])
    const eliminate = victims.map(candidateAt)
    yield {
      eliminate,
      pattern: {
        kind: 'death-blossom',
        stem,
        digits: [...new Set(eliminate.map(([, digit]) => digit))],
        petals: petals.map((set, i) => ({ link: links[i], set: plainSet(set) })),
      },
      because: truthsOfSets(size, [{ cells: [stem] }, ...petals]),
    }
  }
}

const bySize = (a: Blossom, b: Blossom): number => a.cellCount - b.cellCount

function blossomsAt(
  position: Position,
  stem: Cell,
  victimsOf: readonly number[][],
  reach: Uint8Array,
): Blossom[] {
  const links = digitsOf(position.candidates[stem])
  if (links.length < 2 || links.length > MAX_PETALS) return []
  const [index, nodes] = [alsIndexOf(position), nodesOf(position)]
  const choices = links.map((link) => index.weakenedBy(nodes[link].single(stem)))

  const victims = reachedByAll(choices, victimsOf, reach.fill(0)).filter(
    (key) => !links.includes(candidateAt(key)[1]),
  )
  if (victims.length === 0) return []
  return choices.reduce<Blossom[]>(
    (blossoms, sets) => withPetal(blossoms, sets, victimsOf),
    [{ petals: [], cellCount: 0, victims }],
  )
}

/** The candidates that some set of each list would rule out. Most stems have none. */
function reachedByAll(
  choices: readonly Als[][],
  victimsOf: readonly number[][],
  reach: Uint8Array,
): number[] {
  const reached: number[] = []
  choices.forEach((sets, earlier) => {
    for (const { id } of sets) {
      for (const victim of victimsOf[id]) {
        if (reach[victim] === earlier && ++reach[victim] === choices.length) reached.push(victim)
      }
    }
  })
  return reached
}

/** Adds a petal in every way, and keeps the smallest blossom for each choice of eliminations. */
function withPetal(
  blossoms: readonly Blossom[],
  sets: readonly Als[],
  victimsOf: readonly number[][],
): Blossom[] {
  const smallest = new Map<string, Blossom>()
  for (const blossom of blossoms) {
    for (const set of sets) {
      if (!overlap(blossom.victims, victimsOf[set.id])) continue
      const victims = common(victimsOf[set.id], blossom.victims)
      const cellCount = blossom.cellCount + set.cells.length
      const key = victims.join()
      if (cellCount >= (smallest.get(key)?.cellCount ?? Infinity)) continue
      smallest.set(key, { petals: [...blossom.petals, set], cellCount, victims })
    }
  }
  return [...smallest.values()].sort(bySize).slice(0, MAX_BLOSSOMS)
}
