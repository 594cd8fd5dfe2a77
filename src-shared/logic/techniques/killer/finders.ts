import type { Position } from '../../../model/position'
import { sumsIn } from '../../../sums/equation'
import { perPosition } from '../../memo'
import type { Finding } from '../../technique'
import { blockedByCells, blockedByGroups, combinedGroups, killerSubsets } from './clashes'
import { claimings, hiddenSingles, lockedInCages, pointings } from './digits'
import { cageGroups, listed, type ListedGroup, type SumGroup } from './groups'
import { type DerivedGroup, derivedGroups, type SumSides } from './innies'
import { byAnyMeans, byCombinations, lastCells, narrowings } from './sums'

type KillerSearch = (position: Position) => Iterable<Finding>

export const listedCages: (position: Position) => readonly ListedGroup[] = perPosition((position) =>
  listed(position, cageGroups(position)),
)

/** The rule of 45 where it leaves one cell. */
export const loneCells = (
  position: Position,
  test: (group: SumGroup) => boolean,
): Iterable<Finding> => lastCells(position, derivedGroups(position, 1, 'alike').filter(test))

/** The rule of 45 on each number of cells in turn. */
export function byRuleOf45(
  counts: readonly number[],
  sides: SumSides,
  test: (group: DerivedGroup) => boolean = ({ isSplit }) => !isSplit,
): KillerSearch {
  return function* (position) {
    for (const count of counts) {
      yield* narrowings(position, derivedGroups(position, count, sides).filter(test), byAnyMeans)
    }
  }
}

export function* cageClaimings(position: Position): Generator<Finding> {
  yield* lockedInCages(position)
  yield* claimings(position, listedCages(position))
}

export function* combinedCages(position: Position): Generator<Finding> {
  const groups = combinedGroups(position)
  yield* narrowings(position, groups, byCombinations)
  for (const find of [hiddenSingles, pointings]) yield* find(position, listed(position, groups))
}

/** All that cages do to their surroundings, done by innies or outies that see each other. */
export function* hiddenCages(position: Position): Generator<Finding> {
  const groups = [2, 3, 4, 5].flatMap((count) => derivedGroups(position, count, 'alike'))
  const real = new Set(cageGroups(position).map(({ equation }) => equation))
  const hidden = listed(position, groups).filter(({ equation }) => !real.has(equation))
  for (const find of [hiddenSingles, pointings, claimings, blockedByCells]) {
    yield* find(position, hidden)
  }
  const all = [...listedCages(position), ...hidden]
  yield* onHouses(blockedByGroups(position, all))
  yield* onHouses(killerSubsets(position, all, 2))
  yield* onHouses(killerSubsets(position, all, 3))
}

/** Leaves out what the real cages show by themselves. */
function* onHouses(findings: Iterable<Finding>): Generator<Finding> {
  for (const finding of findings) {
    if (sumsIn(finding.pattern).some(({ houses }) => houses.length > 0)) yield finding
  }
}
