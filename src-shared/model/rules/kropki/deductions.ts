import { digitsBetween, digitsOf, isSingle, maskOf, unionOf } from '../../mask'
import type { Cell, Mask } from '../../vocabulary'
import type { Clue } from '../clue'
import type { Consequence, Deduction, MarkedGrid } from '../deduction'
import { forAllClues } from '../reasoning/facts'
import { candidatesIn, rulesOfKind } from '../reasoning/marks'
import { areAllNeeded } from '../reasoning/needed'
import { type Ban, barredByCell, barredByPlaces } from '../reasoning/neighbours'
import {
  type Neighbour,
  type Partners,
  sharingOnePartner,
  unpartnered,
  withoutPartners,
} from '../reasoning/partners'
import { anyOf, named, sentences } from '../reasoning/wording'
import { type Dot, isDot, isPlain, type Kropki, valueOf } from './definition'

type DotKind = Pick<Dot, 'dot' | 'value'>

const bitOf = (number: number): Mask =>
  Number.isInteger(number) ? digitsBetween(number, number) : 0

function partnersAcross(kind: DotKind): Partners {
  const value = valueOf(kind)
  return kind.dot === 'white'
    ? (digit) => bitOf(digit - value) | bitOf(digit + value)
    : (digit) => bitOf(digit / value) | bitOf(digit * value)
}

/** To follow `joins`. */
function relationOf(kind: DotKind): string {
  const value = valueOf(kind)
  if (kind.dot === 'white')
    return value === 1 ? 'consecutive digits' : `digits that differ by ${value}`
  return value === 2 ? 'a digit and its double' : `digits in the ratio 1 to ${value}`
}

/** `white dots`, or `black dot marked 3`. */
const nounOf = (kind: DotKind, noun: string): string =>
  `${kind.dot} ${noun}${isPlain(kind) ? '' : ` marked ${valueOf(kind)}`}`

function* partnersOnDots(dots: readonly Clue<Kropki>[], grid: MarkedGrid): Generator<Consequence> {
  const never = ({ rule }: Clue<Kropki>): Mask => withoutPartners(grid, partnersAcross(rule))
  yield* forAllClues(dots, grid, {
    takes: (dot) => candidatesIn(grid, dot.cells, never(dot)),
    words: (dot) =>
      sentences(
        `a ${nounOf(dot.rule, 'dot')} joins ${relationOf(dot.rule)}, so it never touches ${anyOf(never(dot))}`,
      ),
  })
  for (const dot of dots) {
    const demand = `${dot.name} joins ${relationOf(dot.rule)}`
    yield* unpartnered(grid, dot, dot.cells, partnersAcross(dot.rule), demand)
  }
}

const across = ({ cells, rule }: Clue<Kropki>, from: Cell): Neighbour => ({
  cell: cells[0] === from ? cells[1] : cells[0],
  partners: partnersAcross(rule),
})

function middlesOfRuns(dots: readonly Clue<Kropki>[], grid: MarkedGrid): Iterable<Consequence> {
  const { allDigits } = grid.geometry
  const withOnePartner = ({ rule }: Clue<Kropki>): Mask =>
    maskOf(digitsOf(allDigits).filter((digit) => isSingle(partnersAcross(rule)(digit) & allDigits)))
  const isMiddle = (cell: Cell, dot: Clue<Kropki>, other: Clue<Kropki>): boolean =>
    other.cells.includes(cell) &&
    relationOf(other.rule) === relationOf(dot.rule) &&
    grid.sees(across(dot, cell).cell, across(other, cell).cell)
  return forAllClues(dots, grid, {
    takes(dot, among) {
      const middles = dot.cells.filter((cell) => among.some((other) => isMiddle(cell, dot, other)))
      return middles.length > 0 ? candidatesIn(grid, middles, withOnePartner(dot)) : []
    },
    words: (dot) =>
      sentences(
        `a cell between two ${nounOf(dot.rule, 'dots')} needs two different partners, where the cells across them see each other`,
        `but there is only one partner for ${anyOf(withOnePartner(dot))}`,
      ),
  })
}

function* runsOfDots(dots: readonly Clue<Kropki>[], grid: MarkedGrid): Generator<Consequence> {
  yield* middlesOfRuns(dots, grid)
  for (const [i, first] of dots.entries()) {
    for (const second of dots.slice(i + 1)) {
      const middle = first.cells.find((cell) => second.cells.includes(cell))
      if (middle === undefined) continue
      const found = sharingOnePartner(grid, middle, [across(first, middle), across(second, middle)])
      if (!found || !areAllNeeded(grid, [first, second], found.eliminate)) continue
      const pair =
        first.rule.dot === second.rule.dot
          ? `two ${first.rule.dot} dots`
          : 'a white dot and a black one'
      yield {
        ...found,
        because: [first.code, second.code],
        reason: (lost) => `${named(grid, middle)} lies between ${pair}. ${found.reason(lost)}`,
      }
    }
  }
}

function* missingDots(grid: MarkedGrid): Generator<Consequence> {
  const rules = rulesOfKind<Kropki>(grid, 'kropki')
  const given = rules.filter((rule) => !isDot(rule))
  if (given.length === 0) return
  const partners = given.map(partnersAcross)
  const ban: Ban = {
    beside: (digit) => unionOf(partners.map((of) => of(digit))),
    marks: rules.filter(isDot),
    words: `neighbours with no dot are never ${[...new Set(given.map(relationOf))].join(', nor ')}`,
  }
  yield* barredByCell(grid, ban)
  yield* barredByPlaces(grid, ban)
}

export const deductions: readonly Deduction<Kropki>[] = [
  {
    id: 'kropki-pair',
    name: 'Kropki Pair',
    rating: 2.1,
    idea: 'A cell on a dot keeps only the digits that have a partner across it.',
    lesson:
      'A black dot is 1 and 2, 2 and 4, 3 and 6, or 4 and 8, so it never touches 5, 7 or 9. After that, read each dot from the side with fewer candidates: if one cell of a white dot is 3 or 7, the other is 2, 4, 6 or 8.',
    find: partnersOnDots,
  },
  {
    id: 'kropki-run',
    name: 'Run of Dots',
    rating: 2.7,
    idea: 'A cell between two dots needs two different partners, if the cells across them see each other.',
    lesson:
      'Look for three cells in one house that two dots join. The middle one needs a different partner on each side. Between two white dots it cannot be 1 or 9, and between two black dots it is 2 or 4, as the run is 1, 2, 4 or 2, 4, 8.',
    find: runsOfDots,
  },
  {
    id: 'missing-dot',
    name: 'Missing Dot',
    rating: 2.9,
    idea: 'Where all dots are given, a digit goes if it would need a dot that is not there.',
    lesson:
      'When all dots are given, a bare edge is a clue too. If a cell is 4 or 5, a neighbour with no dot between them is neither, as the two would need a white dot. And if a house’s 5 must go in one of two cells with a bare edge between them, neither is 4 or 6.',
    find: (_, grid) => missingDots(grid),
  },
]
