// What follows from the cells and houses of a pattern, whatever it may be called.

import { range } from '../../model/geometry'
import type { Position } from '../../model/position'
import type { Constraint } from '../../model/rules/definition'
import { assumedCandidate, type Conclusions } from '../../model/step'
import { candidatesOf, type CoverTruth, isMet } from '../../model/truth'
import type { WrittenPattern } from '../../model/written'
import { weightedTotal } from '../cages'
import { MAX_TRUTHS } from '../check'
import { canAllBeKept } from '../constraints'
import { denialsOf, neededSets } from '../cover'
import { ProofBudget } from '../fault'
import { canAllHold, type Total } from '../totals'
import { consequencesOf, NOTHING } from './statement'
import type { Setting } from './verdict'
import { impliedValue, totalOf } from './written-sums'

interface PatternTruths {
  /** That each chosen cell is filled, and that each chosen house holds each chosen digit. */
  readonly chosen: readonly CoverTruth[]
  /** The other digits of houses whose places are all in the cells, as in a hidden subset or a fish. */
  readonly enclosed: readonly CoverTruth[]
  /** Of the cages whose empty cells are all chosen, of the written sums, and of all the cells together. */
  readonly totals: readonly Total[]
}

export function truthsOfParts(position: Position, parts: WrittenPattern): PatternTruths {
  const { geometry, layout, size } = position
  const cells = new Set(parts.cells.filter((cell) => !position.digits[cell]))
  const open = geometry.houses
    .flatMap((house) => range(size).map((i) => ({ kind: 'house', house, digit: i + 1 }) as const))
    .filter((truth) => !isMet(position, truth))
  const isChosen = ({ house, digit }: (typeof open)[number]): boolean =>
    parts.houses.includes(house.id) && (parts.digits.length === 0 || parts.digits.includes(digit))
  const isEnclosed = (places: readonly number[]): boolean =>
    places.length > 0 && places.every((cell) => cells.has(cell))
  const cages = range(layout.cages.length)
    .map((cage) => weightedTotal(position, { houses: [], cages: [cage] }))
    .filter(({ terms }) => isEnclosed(terms.map(([cell]) => cell)))
  // Innies and outies are chosen as cells, and the rule of 45 is what gives them a sum.
  const terms = [...cells].map((cell) => [cell, 1] as const)
  const isLoose = layout.cages.length > 0 && cages.flatMap((cage) => cage.terms).length < cells.size
  const value = isLoose ? impliedValue(position, terms) : undefined
  const whole = value === undefined ? [] : [{ terms, value }]
  const written = parts.sums?.map((sum) => totalOf(position, sum)) ?? []
  const totals = [...cages, ...(written.length > 0 ? written : whole)]
  return {
    chosen: [
      ...[...cells].map((cell) => ({ kind: 'cell', cell }) as const),
      ...open.filter(isChosen),
    ],
    enclosed: open.filter(
      (truth) => !isChosen(truth) && isEnclosed(position.cellsWith(truth.house.id, truth.digit)),
    ),
    totals: [...new Map(totals.map((total) => [JSON.stringify(total), total])).values()],
  }
}

/**
 * The truths that may be taken together, as the whole grid would prove anything. Houses that have
 * too many between them are taken a digit at a time, as in a fish. Undefined if they are still too many.
 */
export function groupsOf({ chosen, enclosed }: PatternTruths): CoverTruth[][] | undefined {
  if (chosen.length + enclosed.length <= MAX_TRUTHS) return [[...chosen, ...enclosed]]
  if (chosen.length <= MAX_TRUTHS) return [[...chosen]]
  const places = chosen.filter((truth) => truth.kind === 'house')
  const digits = [...new Set(places.map(({ digit }) => digit))]
  const groups = digits.map((digit) => places.filter((truth) => truth.digit === digit))
  const isSmall = groups.every(({ length }) => length <= MAX_TRUTHS)
  return places.length === chosen.length && isSmall ? groups : undefined
}

export const consequencesOfTruths = (
  position: Position,
  truths: readonly CoverTruth[],
  budget: ProofBudget,
): Conclusions =>
  consequencesOf(
    position,
    truths.map((truth) => candidatesOf(position, truth)),
    budget,
  )

/** What the totals add to the consequences of the truths alone. */
export function consequencesOfTotals(
  position: Position,
  truths: readonly CoverTruth[],
  totals: readonly Total[],
  budget: ProofBudget,
): Conclusions {
  const sets = truths.map((truth) => candidatesOf(position, truth))
  const caged = new Set(totals.flatMap(({ terms }) => terms.map(([cell]) => cell)))
  // A total already fills its own cells.
  const others = sets.filter((_, i) => {
    const truth = truths[i]
    return truth.kind === 'cell' ? !caged.has(truth.cell) : sets[i].some(([at]) => !caged.has(at))
  })
  const demands = [...totals, ...others.map((options) => ({ options }))]
  const near = [...new Set([...caged].flatMap((cell) => [cell, ...position.layout.peers[cell]]))]
  return {
    place: position
      .candidatesIn([...caged])
      .filter((each) => !canAllHold(position, demands, budget, { eliminate: each })),
    eliminate: position
      .candidatesIn(near)
      .filter((each) => !canAllHold(position, demands, budget, { place: each })),
  }
}

/** The work spent on what follows from clues beyond what is claimed. Each candidate takes a search. */
const UNCLAIMED_NODES = 30_000

/** What some clues add to the consequences of the truths alone, one at a time and those claimed first. */
export function* consequencesOfClues(
  { position, budget }: Setting,
  truths: readonly CoverTruth[],
  clues: readonly Constraint[],
  claims: Conclusions,
): Generator<Conclusions> {
  const { peers, ties } = position.layout
  const sets = truths.map((truth) => candidatesOf(position, truth))
  function* proved(asked: Conclusions, within: ProofBudget): Generator<Conclusions> {
    for (const denial of denialsOf(asked)) {
      const candidate = assumedCandidate(denial)
      if (!position.isCandidate(candidate)) continue
      // What one clue forces alone is seen far sooner than among all of them.
      const alone = clues.filter(({ cells }) => clues.length > 1 && cells.includes(candidate[0]))
      const isOpen =
        alone.every((clue) => canAllBeKept(position, [clue], [], within, denial)) &&
        canAllBeKept(position, clues, sets, within, denial)
      if (!isOpen) yield { ...NOTHING, ['place' in denial ? 'eliminate' : 'place']: [candidate] }
    }
  }
  yield* proved(claims, budget)
  const own = new Set([...clues.flatMap(({ cells }) => cells), ...sets.flat().map(([at]) => at)])
  const near = new Set(
    [...own].flatMap((at) => [...peers[at], ...ties[at].map(({ cell }) => cell)]),
  )
  const inside = position.candidatesIn([...own])
  const outside = position.candidatesIn([...near].filter((cell) => !own.has(cell)))
  const rest = new ProofBudget(UNCLAIMED_NODES)
  yield* proved({ place: [], eliminate: inside }, rest)
  yield* proved({ place: inside, eliminate: [] }, rest)
  yield* proved({ place: [], eliminate: outside }, rest)
}

/** Enough of the truths to force the conclusions, none of them spare. All, if they are not enough. */
export function neededTruths(
  position: Position,
  truths: readonly CoverTruth[],
  conclusions: Conclusions,
  budget: ProofBudget,
): CoverTruth[] {
  const sets = truths.map((truth) => candidatesOf(position, truth))
  return neededSets(position.layout, sets, denialsOf(conclusions), budget).map((i) => truths[i])
}
