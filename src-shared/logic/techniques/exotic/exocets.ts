import { isSame } from '../../../model/candidate'
import { areDouble, baseDigits, claimsOf, deductionsOf, kindOfExocet } from '../../../model/exocet'
import type { Exocet, ExocetPattern } from '../../../model/patterns/exocet'
import type { Position } from '../../../model/position'
import type { Premises, TechniqueId, TechniqueInfo } from '../../../model/technique'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Digit, HouseId, Truth } from '../../../model/vocabulary'
import { MAX_TRUTHS } from '../../../proof/check'
import { newLemmas } from '../../lemmas'
import { perPosition } from '../../memo'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { basesAndTargets } from './exocet-cells'
import { onAnyHouses, onCrossLines } from './exocet-counts'

const MOST_GENERAL = 6

const suggested = perPosition((position) =>
  [...basesAndTargets(position)].map((cells) => ({
    cells,
    onLines: onCrossLines(position, cells),
  })),
)

const crossLined = (position: Position): Exocet[] =>
  suggested(position).flatMap(({ onLines }) => onLines ?? [])

/** Their counts are dear to find, so only a few that would remove something are sought. */
const general = (position: Position): Exocet[] =>
  suggested(position)
    .filter(
      ({ cells, onLines }) =>
        !onLines &&
        !cells.locks &&
        position.candidatesIn(cells.targets, ~baseDigits(position, cells)).length > 0,
    )
    .slice(0, MOST_GENERAL)
    .flatMap(({ cells }) => onAnyHouses(position, cells) ?? [])

function doubles(position: Position): Exocet[][] {
  const all = crossLined(position)
  return all.flatMap((a, i) =>
    all
      .slice(i + 1)
      .filter((b) => areDouble(position, a, b))
      .map((b) => [a, b]),
  )
}

function findingOf(
  position: Position,
  exocets: readonly Exocet[],
  id: TechniqueId,
  { keepsLemmas }: Premises,
): Finding | undefined {
  const { size, geometry } = position
  const pattern: ExocetPattern = { kind: 'exocet', exocets }
  const deductions = deductionsOf(position, pattern)
  const eliminate = deductions.flatMap((each) => each.eliminate)
  const claims = keepsLemmas && exocets.length === 1 ? claimsOf(position, exocets[0]) : []
  const proves = newLemmas(
    position,
    id,
    claims.filter(
      ({ claim }) => !eliminate.some((victim) => 'at' in claim && isSame(victim, claim.at)),
    ),
  )
  const truthOf = (house: HouseId, digit: Digit): Truth => houseTruth(geometry.houses[house], digit)
  const because = new Set([
    ...exocets.flatMap(({ base, locks = [], counts }) => [
      ...locks.map(({ house, digit }) => truthOf(house, digit)),
      ...base.map((cell) => cellTruth(size, cell)),
      ...counts.flatMap(({ singles = [], houses, digit }) =>
        [...singles.map(({ house }) => house), ...houses].map((house) => truthOf(house, digit)),
      ),
    ]),
    ...deductions.flatMap(({ needs }) => needs.map(([house, digit]) => truthOf(house, digit))),
  ])
  if (eliminate.length + proves.length === 0 || because.size > MAX_TRUTHS) return undefined
  return { eliminate, ...(proves.length > 0 && { proves }), pattern, because: [...because] }
}

type ExocetKind = ReturnType<typeof kindOfExocet> | 'double'

const kindOf = (position: Position, exocets: readonly Exocet[]): ExocetKind =>
  exocets.length > 1 ? 'double' : kindOfExocet(position, exocets[0])

function technique(kind: ExocetKind, info: Omit<TechniqueInfo, 'family'>): Technique {
  const search = (position: Position): Exocet[][] =>
    kind === 'double'
      ? doubles(position)
      : (kind === 'general' ? general : crossLined)(position).map((each) => [each])
  return {
    ...info,
    family: 'exotic',
    requires: ['boxes'],
    names: patternsOf('exocet', ({ exocets }, position) => kindOf(position, exocets) === kind),
    find: (position, premises) =>
      search(position)
        .filter((exocets) => kindOf(position, exocets) === kind)
        .flatMap((exocets) => findingOf(position, exocets, info.id, premises) ?? [])
        .sort((a, b) => (b.eliminate?.length ?? 0) - (a.eliminate?.length ?? 0)),
  }
}

export const exocetTechniques: readonly Technique[] = [
  technique('double', {
    id: 'double-exocet',
    name: 'Double Exocet',
    rating: 9.1,
    idea: 'Two Exocets on the same four digits share them out, so every one of the four is a true base digit.',
    lesson:
      'Look for two Exocets with the same four digits, placed so that no digit can be in both bases. Four base cells then hold all four digits, and so do the four targets. Each digit leaves the cells that see all its places in the bases, or all in the targets, and it leaves its cover houses outside the cross-lines.',
  }),
  technique('junior', {
    id: 'junior-exocet',
    name: 'Junior Exocet',
    rating: 9.1,
    idea: 'Whichever two digits fill two base cells also fill two targets in the other boxes of their band.',
    lesson:
      'Start from a base: two cells of one box and line, with three or four digits between them. Three cross-lines run across the band, one beside the base and one through a target in each other box, and each needs every base digit. If two cover houses hold a digit’s other places in them, then that digit in the base leaves only a target for the third line. So the targets hold the same two digits as the base: they lose all others, and the match stays true as a lemma.',
  }),
  technique('senior', {
    id: 'senior-exocet',
    name: 'Senior Exocet',
    rating: 9.5,
    idea: 'An Exocet whose targets lie anywhere on its cross-lines, outside the base’s band too.',
    lesson:
      'This is a Junior Exocet in which a target may lie anywhere on its cross-line. For each base digit, cross out the places that see the base, set the targets aside, and cover the rest with one house fewer than there are cross-lines. A digit in the base must then be in a target, so the targets hold the base’s two digits and no others.',
  }),
  technique('general', {
    id: 'exocet',
    name: 'Exocet',
    rating: 9.6,
    idea: 'Each digit of two base cells is forced into one of two targets, by a count of its own.',
    lesson:
      'In its general form an Exocet has no fixed cross-lines. Suppose that one base digit is in the base, and find some houses that need it and cannot all get it unless a target has it. If every base digit has such houses, the targets hold the same two digits as the base, and lose all others.',
  }),
]
