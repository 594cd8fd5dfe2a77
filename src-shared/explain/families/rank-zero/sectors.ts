import { isAmong } from '../../../model/candidate'
import { digitCount, type Sector } from '../../../model/patterns/rank-zero'
import type { Candidate } from '../../../model/vocabulary'
import type { Inference } from '../../explanation'
import type { Scene } from '../../scene'
import { bands, discs, type Shape, type Tint, tintedDisc } from '../../shapes'
import { clauses, say, type Words } from '../../words'

/** A counted candidate takes the tint of the kind of house that counts it. */
const TINTS = { row: 0, column: 1, box: 2, extra: 3 } as const

const tintOf = ({ house }: Sector, { geometry }: Scene): Tint => TINTS[geometry.houses[house].kind]

/** Those of some candidates that a sector covers. */
export const within = (
  candidates: readonly Candidate[],
  { house, digits }: Sector,
  { geometry }: Scene,
): Candidate[] =>
  candidates.filter(
    ([cell, digit]) => digits.includes(digit) && geometry.housesOf[cell].includes(house),
  )

export const surviving = (candidates: readonly Candidate[], { step }: Scene): Candidate[] =>
  candidates.filter((candidate) => !isAmong(candidate, step.eliminate))

/** The conclusions, after a word on any that lie inside the pattern. */
export function outcome(inside: readonly Candidate[], scene: Scene): Words {
  const isCountedTwice = surviving(inside, scene).length < inside.length
  return say`${isCountedTwice ? 'A candidate that is counted twice would leave too few. ' : ''}So ${scene.conclusion()}.`
}

export const sectorDiscs = (inside: readonly Candidate[], sector: Sector, scene: Scene): Shape[] =>
  within(inside, sector, scene).map((at) => tintedDisc(at, tintOf(sector, scene)))

const tintedHouse = (sector: Sector, scene: Scene): Words => [
  { ...scene.house(sector.house), role: 'pattern', tint: tintOf(sector, scene) },
]

/** `1 and 3 in row 1; 2 in row 8; and 4 in column 3`. */
export function sectorList(sectors: readonly Sector[], scene: Scene, first?: Words): Words {
  const parts = sectors.map(
    (sector) => say`${scene.digits(sector.digits)} in ${tintedHouse(sector, scene)}`,
  )
  return clauses(first ? [first, ...parts] : parts, '; ')
}

/** `13r1 2r8 45c3`. */
export const sectorsCode = (sectors: readonly Sector[], scene: Scene): string =>
  sectors.map(({ house, digits }) => scene.digitsCode(digits) + scene.housesCode([house])).join(' ')

/** `one 1 and one 3`. */
const oneEach = ({ digits }: Sector, scene: Scene): Words =>
  digits.length > 2
    ? say`one each of ${scene.digits(digits)}`
    : [digits.map((digit) => `one ${scene.digit(digit)}`).join(' and ')]

/** A line for each sector, with the running total. `whom` is what the digits are counted for. */
export const countingLines = (
  inside: readonly Candidate[],
  sectors: readonly Sector[],
  whom: (sector: Sector) => Words,
  scene: Scene,
): Inference[] =>
  sectors.map((sector, index) => ({
    words: say`In ${tintedHouse(sector, scene)}, ${whom(sector)} can take at most ${oneEach(sector, scene)}. That makes ${digitCount(sectors.slice(0, index + 1))}${index < sectors.length - 1 ? ' so far' : ''}.`,
    shapes: sectorDiscs(inside, sector, scene),
    focus: bands([sector.house], 'cover'),
  }))

/** What each sector removes outside the pattern, and then what is counted twice inside it. */
export function removalLines(
  inside: readonly Candidate[],
  sectors: readonly Sector[],
  whose: string,
  scene: Scene,
): Inference[] {
  const isInside = (victim: Candidate): boolean => isAmong(victim, inside)
  let outside = scene.step.eliminate.filter((victim) => !isInside(victim))
  const lines = sectors.flatMap((sector): Inference[] => {
    const eliminate = within(outside, sector, scene)
    outside = outside.filter((victim) => !eliminate.includes(victim))
    if (eliminate.length === 0) return []
    const digits = sector.digits.filter((digit) => eliminate.some((each) => each[1] === digit))
    return [
      {
        words: say`The ${scene.digits(digits)} of ${tintedHouse(sector, scene)} ${digits.length > 1 ? 'are' : 'is'} in ${whose}, so ${scene.conclusion({ place: [], eliminate })}.`,
        shapes: discs(eliminate, 'eliminated'),
        focus: bands([sector.house], 'cover'),
      },
    ]
  })
  for (const victim of scene.step.eliminate.filter(isInside)) {
    const houses = sectors.flatMap((each) =>
      within([victim], each, scene).length ? each.house : [],
    )
    lines.push({
      words: say`The ${scene.digit(victim[1])} in ${scene.cell(victim[0])} is counted in ${scene.houses(houses)}. It would use up more than one of the count and leave too few, so ${scene.conclusion({ place: [], eliminate: [victim] })}.`,
      shapes: discs([victim], 'eliminated'),
      focus: bands(houses, 'cover'),
    })
  }
  return lines
}
