// The rule of 45 where clues are among the terms, and what those sums take from their cells.
import { markedGrid } from '../../../model/deductions'
import type { Sum } from '../../../model/patterns/killer'
import type { Position } from '../../../model/position'
import { isClue } from '../../../model/rules/clue'
import type { LinearEquation } from '../../../model/rules/definition'
import { times } from '../../../model/rules/equation'
import type { Candidate } from '../../../model/vocabulary'
import { MAX_TRUTHS } from '../../../proof/check'
import { equationsOf, isShort, linearOf, remainderOf, upright } from '../../../sums/clue-sums'
import { houseTotal } from '../../../model/rules/cage'
import { narrowingsOf, type Sides, sidesOf } from '../../../sums/sides'
import { perFilling } from '../../memo'
import type { Finding } from '../../technique'
import { blockedByCells } from './clashes'
import { sumsOfClues, sumsOnHouses } from './clue-terms'
import { claimings, hiddenSingles, pointings } from './digits'
import { groupOf, listed, type SumGroup } from './groups'
import { byAnyMeans, narrowings, sumFinding } from './sums'

/** A sum of clues and other terms, for as long as no digit is placed. */
class ClueSum {
  /** Where it is short. */
  readonly group: SumGroup | undefined
  private sides: Sides | undefined
  /** The candidates with which it last told nothing. */
  private silentWith: readonly number[] | undefined

  constructor(
    private readonly position: Position,
    readonly sum: Sum,
    private readonly linear: LinearEquation,
  ) {
    this.group = isShort(linear) ? groupOf(position, sum) : undefined
  }

  get cellCount(): number {
    return this.linear.terms.length
  }

  *findings(): Generator<Finding> {
    const { position, group, linear } = this
    if (this.cellCount === 1) {
      const [[cell, weight]] = linear.terms
      const place: Candidate = [cell, linear.total / weight]
      if (position.isCandidate(place)) yield sumFinding(position, this, { place: [place] })
      return
    }
    if (group) return yield* narrowings(position, [group], byAnyMeans)
    const masks = linear.terms.map(([cell]) => position.candidates[cell])
    if (masks.includes(0) || this.silentWith?.every((mask, i) => mask === masks[i])) return
    const grid = markedGrid(position)
    const found = [...narrowingsOf(grid, (this.sides ??= sidesOf(grid, linear)))]
    if (found.length === 0) this.silentWith = masks
    for (const { eliminate } of found) yield sumFinding(position, this, { eliminate })
  }
}

const termCount = ({ houses, cages, clues = [] }: Sum): number =>
  houses.length + cages.length + clues.length

const keyOf = ({ terms }: LinearEquation): string => terms.join(' ')

/** Each in its simplest form, the fewest cells first, and none that one house, cage or clue gives. */
function distinct(position: Position, sums: readonly Sum[]): ClueSum[] {
  const { layout, geometry, size } = position
  const given = [
    ...geometry.houses.map(({ cells }) => ({ terms: times(cells, 1), total: houseTotal(size) })),
    ...layout.cages.flatMap(({ cells, sum }) =>
      sum ? { terms: times(cells, 1), total: sum } : [],
    ),
    ...layout.constraints.filter(isClue).flatMap((clue) => equationsOf(position, clue)),
  ]
  const seen = new Set(given.map((each) => keyOf(upright(remainderOf(position, each)))))
  return sums
    .filter((sum) => termCount(sum) <= MAX_TRUTHS)
    .sort((a, b) => a.houses.length - b.houses.length || termCount(a) - termCount(b))
    .flatMap((sum) => {
      const linear = linearOf(position, sum)
      const key = keyOf(linear)
      return !seen.has(key) && seen.add(key) ? new ClueSum(position, sum, linear) : []
    })
    .sort((a, b) => a.cellCount - b.cellCount)
}

type ClueSums = (position: Position) => readonly ClueSum[]

export const onHouses: ClueSums = perFilling((position) =>
  distinct(position, sumsOnHouses(position)),
)

export const ofCluesAlone: ClueSums = perFilling((position) =>
  distinct(position, sumsOfClues(position)),
)

/** The short sums that clues take part in, the fewest cells first. They serve as `derivedGroups` do. */
export const clueGroups: (position: Position) => readonly SumGroup[] = perFilling((position) =>
  [...ofCluesAlone(position), ...onHouses(position)]
    .flatMap(({ group }) => group ?? [])
    .filter(({ equation }, i, all) => all.findIndex((each) => each.equation === equation) === i)
    .sort((a, b) => a.equation.cells.length - b.equation.cells.length),
)

/** What the sums of `fewest` to `most` cells take from those. */
export const bySumsOf = (sums: ClueSums, fewest = 1, most = Infinity) =>
  function* (position: Position): Generator<Finding> {
    for (const each of sums(position)) {
      if (each.cellCount >= fewest && each.cellCount <= most) yield* each.findings()
    }
  }

export function* hiddenClueCages(position: Position): Generator<Finding> {
  const hidden = listed(position, clueGroups(position))
  for (const find of [hiddenSingles, pointings, claimings, blockedByCells]) {
    yield* find(position, hidden)
  }
}
