import { ascending, boxOf, type Geometry, type House, perGeometry } from '../../model/geometry'
import { digitBit, digitsOf, maskOf, unionOf } from '../../model/mask'
import type { LeftoversPattern } from '../../model/patterns/fish'
import type { Position } from '../../model/position'
import { houseTruth, isMet } from '../../model/truth'
import type { Cell, Digit, Mask, Truth } from '../../model/vocabulary'
import { MAX_TRUTHS } from '../../proof/check'
import { runsOf } from '../../sums/blocks'
import { type Finding, patternsOf, type Technique } from '../technique'
import { withoutSpareTruths } from '../trim'

export const lawOfLeftovers: Technique = {
  id: 'law-of-leftovers',
  name: 'Law of Leftovers',
  family: 'intersections',
  rating: 3.3,
  idea: 'Some lines and as many regions hold the same digits, so the cells that each has beyond the other hold the same digits too.',
  lesson:
    'In a jigsaw, take some neighbouring rows or columns, and as many regions that nearly fill them. Both hold every digit the same number of times, so the innies, which the regions miss, hold the same digits as the outies, where the regions stick out. A digit that cannot be among the innies leaves the outies, and the other way round. A digit that is placed among either must be among the others as well.',
  requires: ['jigsaw'],
  names: patternsOf('leftovers'),
  *find(position) {
    for (const [lines, regions] of comparisonsOf(position.geometry)) {
      for (const [source, target] of [
        [lines, regions],
        [regions, lines],
      ]) {
        yield* byAbsence(position, source, target)
        yield* byPresence(position, source, target)
      }
    }
  },
}

/** Some houses, and their cells that the houses they are compared with do not have. */
interface Side {
  readonly houses: readonly House[]
  readonly leftovers: readonly Cell[]
}

/** With more leftovers than this on a side, there is hardly a digit that they lack. */
const MAX_LEFTOVERS = 8

/** Each run of lines with the regions that fill most of it. The fewest leftovers come first. */
const comparisonsOf = perGeometry((geometry) => {
  const { rows, columns, size } = geometry
  const seen = new Set<string>()
  return [rows, columns]
    .flatMap((lines) => runsOf(lines, size - 1))
    .map((lines) => compare(geometry, lines))
    .filter(([{ leftovers }]) => leftovers.length > 0 && leftovers.length <= MAX_LEFTOVERS)
    .sort(
      ([a], [b]) => a.leftovers.length - b.leftovers.length || a.houses.length - b.houses.length,
    )
    .filter((sides) => {
      // The lines above a border and those below it leave the same cells over.
      const key = sides
        .map(({ leftovers }) => leftovers.join())
        .sort()
        .join(';')
      return !seen.has(key) && seen.add(key)
    })
})

function compare(geometry: Geometry, lines: readonly House[]): readonly [Side, Side] {
  const inLines = lines.flatMap(({ cells }) => cells)
  const shareOf = ({ id }: House): number =>
    inLines.filter((cell) => boxOf(geometry, cell) === id).length
  const regions = geometry.boxes
    .toSorted((a, b) => shareOf(b) - shareOf(a))
    .slice(0, lines.length)
    .sort((a, b) => a.id - b.id)
  const inRegions = regions.flatMap(({ cells }) => cells)
  return [
    { houses: lines, leftovers: ascending(inLines.filter((cell) => !inRegions.includes(cell))) },
    { houses: regions, leftovers: ascending(inRegions.filter((cell) => !inLines.includes(cell))) },
  ]
}

const placedIn = ({ digits }: Position, { leftovers }: Side): Mask =>
  maskOf(leftovers.map((cell) => digits[cell]).filter(Boolean))

const openIn = ({ candidates }: Position, { leftovers }: Side): Mask =>
  unionOf(leftovers.map((cell) => candidates[cell]))

/** Digits that the source's leftovers cannot hold leave the target's. */
function* byAbsence(position: Position, source: Side, target: Side): Generator<Finding> {
  const absent = openIn(position, target) & ~openIn(position, source) & ~placedIn(position, source)
  if (!absent) return
  const digits = digitsOf(absent).slice(0, Math.floor(MAX_TRUTHS / source.houses.length))
  yield withoutSpareTruths(position, {
    eliminate: position.candidatesIn(target.leftovers, maskOf(digits)),
    pattern: patternOf(source, target, digits, 'absence'),
    because: digits.flatMap((digit) => truthsOf(position, source, digit)),
  })
}

/** A digit placed in the source's leftovers lies in the target's too. */
function* byPresence(position: Position, source: Side, target: Side): Generator<Finding> {
  for (const digit of digitsOf(placedIn(position, source) & ~placedIn(position, target))) {
    const places = position.candidatesIn(target.leftovers, digitBit(digit))
    if (places.length === 0) continue
    const cells = places.map(([cell]) => cell)
    const conclusions =
      places.length === 1 ? { place: places } : { eliminate: position.seenByAll(cells, digit) }
    if (conclusions.eliminate?.length === 0) continue
    yield withoutSpareTruths(position, {
      ...conclusions,
      pattern: patternOf(source, target, [digit], 'presence'),
      because: truthsOf(position, target, digit),
    })
  }
}

const patternOf = (
  source: Side,
  target: Side,
  digits: readonly Digit[],
  by: LeftoversPattern['by'],
): LeftoversPattern => ({
  kind: 'leftovers',
  houses: source.houses.map(({ id }) => id),
  others: target.houses.map(({ id }) => id),
  digits,
  by,
})

/** For each digit the law is a fish, whose bases are the houses of one side that still need it. */
const truthsOf = (position: Position, { houses }: Side, digit: Digit): Truth[] =>
  houses
    .filter((house) => !isMet(position, { kind: 'house', house, digit }))
    .map((house) => houseTruth(house, digit))
