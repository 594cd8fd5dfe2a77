import { ascending, type House } from '../../../model/geometry'
import { countBits, digitsOf, lowestBit, unionOf } from '../../../model/mask'
import type { RankZeroPattern } from '../../../model/patterns/rank-zero'
import type { Position } from '../../../model/position'
import { houseTruth } from '../../../model/truth'
import type { Candidate, Mask } from '../../../model/vocabulary'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { eachChoice } from './lines'
import { bestFirst, type Link, partsOf, sectorsOf } from './rank-zero'

const LEAST_LINES = 3
const MOST_LINES = 5
const LEAST_DIGITS = 3
const MOST_DIGITS = 5
/** From so many base lines up, one of them may have one of the digits already. */
const LINES_TO_SPARE_ONE = 4
/** These bound the work in a large grid, for rows and again for columns. */
const MOST_TRIED = 20_000
const MOST_FOUND = 50

/** Otherwise it is a plain fish, or hidden subsets. */
const isMixed = ({
  bases,
  links,
  cells,
}: Extract<RankZeroPattern, { kind: 'multi-fish' }>): boolean =>
  bases.length > 1 && links.length > 0 && cells.length > 0

/** Lines and digits that need as many links as they have truths. */
interface Base {
  readonly lines: readonly House[]
  readonly digits: Mask
}

/** A crossing line is covered by its digits or by its cells, whichever are fewer. */
function basesAmong(position: Position, parallel: readonly House[]): Base[] {
  const { size, candidates } = position
  const found: Base[] = []
  let tried = 0
  const needs = parallel.map(({ cells }) =>
    cells.reduce((mask, cell) => mask | candidates[cell], 0),
  )
  // The digits that the chosen lines have in each crossing line.
  const crossing = new Int32Array(size)
  // For each number of digits chosen, each line's places for them.
  const places = new Int32Array((MOST_DIGITS + 1) * MOST_LINES)
  let lines: readonly House[] = []
  let mostPlaced = 0

  const linkCount = (digits: Mask, at: number): number => {
    let count = 0
    for (let slot = 0; slot < size; slot++) {
      let cells = 0
      for (let line = 0; line < lines.length; line++) cells += (places[at + line] >> slot) & 1
      count += Math.min(cells, countBits(crossing[slot] & digits))
    }
    return count
  }

  const extend = (open: Mask, before: Mask, depth: number, placedBefore: number): void => {
    const at = (depth + 1) * MOST_LINES
    for (let rest = open; countBits(rest) >= Math.max(LEAST_DIGITS - depth, 1); rest &= rest - 1) {
      tried++
      let placed = placedBefore
      for (let line = 0; line < lines.length; line++) {
        const own = position.places(lines[line].id, lowestBit(rest) + 1)
        if (!own) placed++
        places[at + line] = places[at - MOST_LINES + line] | own
      }
      if (placed > mostPlaced) continue
      const digits = before | (rest & -rest)
      const truths = lines.length * (depth + 1) - placed
      if (depth + 1 >= LEAST_DIGITS && linkCount(digits, at) === truths) {
        found.push({ lines: [...lines], digits })
      }
      if (depth + 1 < MOST_DIGITS && tried < MOST_TRIED) {
        extend(rest & (rest - 1), digits, depth + 1, placed)
      }
    }
  }

  const open = parallel.filter(({ index }) => countBits(needs[index]) >= LEAST_DIGITS)
  eachChoice(open, LEAST_LINES, MOST_LINES, (chosen) => {
    lines = chosen
    mostPlaced = lines.length < LINES_TO_SPARE_ONE ? 0 : 1
    let inAll = -1
    let inAllButOne = -1
    for (const { index } of lines) {
      inAllButOne = inAll | (inAllButOne & needs[index])
      inAll &= needs[index]
    }
    if (countBits(inAll) + mostPlaced >= LEAST_DIGITS) {
      crossing.fill(0)
      for (const { cells } of lines) {
        for (let slot = 0; slot < size; slot++) crossing[slot] |= candidates[cells[slot]]
      }
      extend(inAllButOne, 0, 0, 0)
    }
    return ++tried < MOST_TRIED && found.length < MOST_FOUND
  })
  return found.slice(0, MOST_FOUND)
}

function linksFor(position: Position, { lines, digits }: Base, across: readonly House[]): Link[] {
  return across.flatMap(({ id, index }): Link[] => {
    const held = lines.map(({ cells }) => position.candidates[cells[index]] & digits)
    const cells = lines.flatMap(({ cells }, line) => (held[line] ? { cell: cells[index] } : []))
    const own = digitsOf(unionOf(held))
    return cells.length < own.length ? cells : own.map((digit) => ({ house: id, digit }))
  })
}

function* multiFishes(position: Position): Generator<Finding> {
  const { rows, columns, houses } = position.geometry
  for (const [parallel, across] of [
    [rows, columns],
    [columns, rows],
  ]) {
    for (const base of basesAmong(position, parallel)) {
      const needs = base.lines.flatMap(({ id }) =>
        digitsOf(base.digits).flatMap((digit) =>
          position.places(id, digit) ? { house: id, digit } : [],
        ),
      )
      const truths = needs.map(({ house, digit }) =>
        position.cellsWith(house, digit).map((cell): Candidate => [cell, digit]),
      )
      for (const part of partsOf(position, truths, linksFor(position, base, across))) {
        const used = part.truths.map((index) => needs[index])
        const pattern = {
          kind: 'multi-fish',
          bases: sectorsOf(used),
          links: sectorsOf(part.links.filter((link) => 'house' in link)),
          cells: ascending(part.links.flatMap((link) => ('cell' in link ? link.cell : []))),
        } as const
        const because = used.map(({ house, digit }) => houseTruth(houses[house], digit))
        if (isMixed(pattern)) yield { eliminate: part.eliminate, because, pattern }
      }
    }
  }
}

export const multiFish: Technique = {
  id: 'multi-fish',
  name: 'Multi-Fish',
  family: 'exotic',
  rating: 9.3,
  idea: 'A fish of several digits at once, whose covers are single cells as well as lines.',
  lesson:
    'Take three to five digits, and some rows that still need nearly all of them, and count how many digits those rows must place. Then count the room for them: a column has room for each digit once, and a single cell for one digit, so count each column whichever way gives less. If the two totals are equal, all the room is needed. The counted digits leave the rest of their columns, and the counted cells lose every other digit.',
  find: bestFirst(multiFishes),
  names: patternsOf('multi-fish', isMixed),
}
