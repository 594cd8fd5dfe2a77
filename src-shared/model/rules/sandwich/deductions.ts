import { ascending } from '../../geometry'
import { digitBit, digitsOf, unionOf } from '../../mask'
import { numberWord } from '../../notation'
import type { Candidate, Cell, Digit, Mask } from '../../vocabulary'
import type { Clue } from '../clue'
import type { Deduction, MarkedGrid } from '../deduction'
import { named } from '../reasoning/wording'
import { clueByClue, type Reading } from '../sums/clue-by-clue'
import { keptFor } from '../sums/combinations'
import { optionsOf } from '../sums/tally'
import type { Sandwich } from './definition'
import { fillingsOf, keptBy, lengthsOf, type Placing, placingsOf, plainDigits } from './placings'
import { caseByCase, lengthWords, whyLength, whyLost, whyUnfilled } from './words'

type Line = Clue<Sandwich>

/** As many places for the crusts as a person will go through, in one step. */
const MOST_PLACINGS = 6

const puts = ({ crusts, ends }: Placing, [cell, digit]: Candidate): boolean =>
  crusts.some((crust, i) => crust === cell && ends[i] & digitBit(digit))

const cellsIn = (candidates: readonly Candidate[]): Cell[] => candidates.map(([cell]) => cell)

const crustsOf = ({ cells }: Line): Digit[] => [1, cells.length]

const placesOf = ({ cells }: Line, grid: MarkedGrid, digit: Digit): Candidate[] =>
  cells.filter((cell) => grid.options(cell) & digitBit(digit)).map((cell) => [cell, digit])

const openCrusts = (line: Line, grid: MarkedGrid): Candidate[] =>
  crustsOf(line)
    .flatMap((digit) => placesOf(line, grid, digit))
    .filter(([cell]) => !grid.digits[cell])

/** With more places for one crust than this, it is plainer to try the other where it fails. */
const MOST_FOLLOWED = 3

function* byLength(line: Line, grid: MarkedGrid): Generator<Reading> {
  const { cells, rule } = line
  const placings = placingsOf(rule, grid)
  if (placings.length === 0) return
  const opening = (): string => `${lengthWords(line)}${whyLength(rule)}.`
  const anyOf = (some: readonly Cell[]): string => named(grid, ascending([...new Set(some)]), 'or')
  const unpaired = openCrusts(line, grid).filter((at) => !placings.some((each) => puts(each, at)))
  const gaps = lengthsOf(rule).map((length) => length + 1)
  const facing = ([cell]: Candidate): Cell[] =>
    cells.filter((_, i) => gaps.includes(Math.abs(i - cells.indexOf(cell))))
  const isCramped = (at: Candidate): boolean => facing(at).length === 0
  const noRoom = (lost: readonly Candidate[]): string =>
    `That does not fit on either side of ${anyOf(cellsIn(lost))}.`
  if (unpaired.some(isCramped)) {
    yield {
      eliminate: unpaired.filter(isCramped),
      reason: (lost) => `${opening()} ${noRoom(lost)}`,
    }
  }
  for (const digit of crustsOf(line)) {
    const eliminate = unpaired.filter((each) => each[1] === digit)
    if (eliminate.every(isCramped)) continue
    const other = cells.length + 1 - digit
    const shown = placesOf(line, grid, other)
    const fits = placesOf(line, grid, digit).filter((at) => placings.some((each) => puts(each, at)))
    const followed = (): string =>
      `The ${other} is in ${anyOf(cellsIn(shown))}, which puts the ${digit} in ${anyOf(cellsIn(fits))}.`
    const tried = (lost: readonly Candidate[]): string => {
      const [cramped, roomy] = [lost.filter(isCramped), lost.filter((at) => !isCramped(at))]
      return [
        cramped.length > 0 && noRoom(cramped),
        roomy.length > 0 &&
          `With the ${digit} in ${anyOf(cellsIn(roomy))}, the ${other} would be in ${anyOf(roomy.flatMap(facing))}, where it cannot go.`,
      ]
        .filter(Boolean)
        .join(' ')
    }
    const isFollowed = shown.length <= MOST_FOLLOWED
    yield {
      eliminate,
      shown: isFollowed ? shown : [],
      reason: (lost) => `${opening()} ${isFollowed ? followed() : tried(lost)}`,
    }
  }
}

function* byFit(line: Line, grid: MarkedGrid): Generator<Reading> {
  const { cells, rule } = line
  const placings = placingsOf(rule, grid)
  const unfilled = placings.filter((each) => fillingsOf(rule.sum, each, grid)?.length === 0)
  const using = (lost: readonly Candidate[]): Placing[] =>
    placings.filter((each) => lost.some((at) => puts(each, at)))
  const doomed = openCrusts(line, grid).filter((at) => {
    const own = using([at])
    return own.length > 0 && own.every((each) => unfilled.includes(each))
  })
  for (const cell of cells) {
    const eliminate = doomed.filter(([each]) => each === cell)
    if (eliminate.length === 0) continue
    yield {
      eliminate,
      reason(lost) {
        const own = using(lost)
        const partners = own.flatMap(({ crusts }) => crusts.filter((crust) => crust !== cell))
        const [[, digit]] = lost
        const [first, second] =
          lost.length > 1 ? ['crust', 'other'] : [digit, cells.length + 1 - digit]
        const isKnown = partners.length === 1 && grid.digits[partners[0]] > 0
        const pairing = isKnown
          ? `and its ${second} is in ${named(grid, partners[0])}`
          : `so a ${first} in ${named(grid, cell)} would put the ${second} in ${named(grid, partners, 'or')}`
        return [
          `${lengthWords(line)}, ${pairing}.`,
          caseByCase(grid, own, (each) => whyUnfilled(rule.sum, each, grid)),
        ].join(' ')
      },
    }
  }
}

function* byFilling(line: Line, grid: MarkedGrid): Generator<Reading> {
  const { cells, rule } = line
  const placings = placingsOf(rule, grid)
  if (placings.length > MOST_PLACINGS) return
  const fillings = placings.map((each) => fillingsOf(rule.sum, each, grid))
  if (!fillings.every((sets) => sets !== undefined) || fillings.flat().length === 0) return
  const lostIf = (isFitted: boolean): Mask[] => {
    const kept = placings.flatMap((each, i) =>
      fillings[i].length > 0 ? [keptBy(each, fillings[i], grid, isFitted)] : [],
    )
    const used = (cell: Cell): Mask => unionOf(kept.map((masks) => masks.get(cell) ?? 0))
    return cells.map((cell) => grid.options(cell) & plainDigits(grid) & ~used(cell))
  }
  const opening = (): string => {
    if (openCrusts(line, grid).length === 0) return `Look at ${line.name}.`
    const ways = placings.length > 1 ? `${numberWord(placings.length)} ways` : 'one way'
    return `${lengthWords(line)}, which leaves ${ways} to place those crusts.`
  }
  const reading = (masks: readonly Mask[]): Reading => ({
    eliminate: cells.flatMap((cell, i) =>
      digitsOf(masks[i]).map((digit): Candidate => [cell, digit]),
    ),
    shown: openCrusts(line, grid),
    reason: (lost) =>
      `${opening()} ${caseByCase(grid, placings, (each, i) =>
        fillings[i].length > 0
          ? whyLost(rule.sum, each, fillings[i], lost, grid)
          : whyUnfilled(rule.sum, each, grid),
      )}`,
  })
  const plain = lostIf(false)
  if (plain.some(Boolean)) yield reading(plain)
  const fitted = lostIf(true)
  if (fitted.every((mask, i) => mask === plain[i])) return
  // What goes whatever the sum is, is the work of singles and subsets.
  const possible = keptFor(optionsOf(grid, cells), () => true)
  const more = fitted.map((mask, i) => mask & possible[i] & ~plain[i])
  if (more.some(Boolean)) yield reading(more.map((mask, i) => mask | plain[i]))
}

export const deductions: readonly Deduction<Sandwich>[] = [
  {
    id: 'sandwich-length',
    name: 'Sandwich Length',
    rating: 2.4,
    idea: 'A sandwich’s sum takes only so many cells, which says how far apart its 1 and 9 are.',
    lesson:
      'Work out how many of the digits 2 to 8 can make the sum: 30 takes five or six, and 0 takes none. The 1 and the 9, the crusts, are that far apart. A large sum keeps both out of the middle of the line, and once you know where one crust can be, the other has few places.',
    find: clueByClue(byLength),
  },
  {
    id: 'sandwich-crusts',
    name: 'Sandwich Crusts',
    rating: 2.9,
    idea: 'A 1 or 9 goes if, wherever the other crust then stands, the cells between or outside cannot make their sum.',
    lesson:
      'Try a crust in a cell, and see where the other one could go. For each place, check that the cells between can make the sum, and that those outside can make the rest of 35, which is the sum of 2 to 8. If no place works, the crust cannot be there.',
    find: clueByClue(byFit),
  },
  {
    id: 'sandwich-filling',
    name: 'Sandwich Filling',
    rating: 3.0,
    idea: 'Once the crusts have few places, the filling and the outside are cages with few combinations.',
    lesson:
      'The digits between the crusts are a cage with the clue’s sum, and those outside are another, with the rest of 35. List the combinations for each way to place the crusts. A candidate that is in none of them goes.',
    find: clueByClue(byFilling),
  },
]
