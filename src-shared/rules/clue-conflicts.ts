// How the digits break a dot, a line or an outside number, in one conflict however many pairs clash.
import { ascending, range } from '../model/geometry'
import { capitalised, cellName, listOf } from '../model/notation'
import type { Constraint, Exclusion, LinearEquation } from '../model/rules/definition'
import { isWithinReach } from '../model/rules/equation'
import type { Conflict } from '../model/verdict'
import type { Cell, Digit } from '../model/vocabulary'
import { equationsOf } from '../play/constrained'

/** A grid's digits, with 0 for an empty cell. */
interface Filled {
  readonly size: number
  readonly digits: readonly Digit[]
  readonly symbolIn: (cell: Cell) => string
}

/** A longer list of cells is counted, not read out. */
const MOST_NAMED = 4

/** `exclusions` are those that are part of the clue. */
export function clueConflict(
  clue: Constraint,
  exclusions: readonly Exclusion[],
  grid: Filled,
): Conflict | undefined {
  const { size, digits, symbolIn } = grid
  const held = clue.cells.map((cell) => digits[cell])
  if (!held.some(Boolean)) return undefined
  const { name, code, demand = 'its digits must obey its rule' } = clue
  const digitIn = (cell: Cell): Digit => digits[cell]
  const refused = clue.allows(held) ? [] : fewestRefused(clue, held)

  const missed =
    refused.length > 0 &&
    equationsOf(clue, digitIn).find((each) => !isWithinReach(size, each, digitIn))
  if (missed) {
    const summed = new Set(missed.terms.map(([cell]) => cell))
    // Where the sum holds only given some digits, those take part too.
    const isPart = (cell: Cell): boolean =>
      summed.has(cell) || (!clue.equations && refused.includes(cell))
    return {
      cells: clue.cells.filter((cell) => digits[cell] && isPart(cell)),
      clue: code,
      message: `${capitalised(name)} is broken: ${demand}, but ${shortfall(missed, grid)}.`,
    }
  }

  const alone = exclusions.flatMap((each) => partnerless(each, grid))
  const paired = exclusions.flatMap((each) => clashingPairs(each, digits)).flat()
  const blamed = [alone, paired, refused].find(({ length }) => length > 0)
  if (!blamed) return undefined
  const cells = ascending([...new Set(blamed)])
  const culprits =
    cells.length > MOST_NAMED
      ? `the digits in ${cells.length} cells`
      : listOf(cells.map((cell) => `the ${symbolIn(cell)} in ${cellName(size, cell)}`))
  const verb = cells.length > 1 ? 'break' : 'breaks'
  return { cells, clue: code, message: `${capitalised(culprits)} ${verb} ${name}: ${demand}.` }
}

const isRepeat = (a: Digit, b: Digit): boolean => a === b

export function clashingPairs(
  { cells, clash = isRepeat }: Exclusion,
  digits: readonly Digit[],
): [Cell, Cell][] {
  const pairs: [Cell, Cell][] = []
  cells.forEach((later, count) => {
    for (let i = 0; digits[later] && i < count; i++)
      if (digits[cells[i]] && clash(digits[cells[i]], digits[later])) pairs.push([cells[i], later])
  })
  return pairs
}

/** The cells of a pair whose digit goes with none at all, as a 9 in a bulb or a 5 on a whisper. */
function partnerless({ cells, clash }: Exclusion, { size, digits }: Filled): Cell[] {
  if (!clash || cells.length !== 2) return []
  const clashesWith = (cell: Cell, other: Digit): boolean =>
    cell === cells[0] ? clash(digits[cell], other) : clash(other, digits[cell])
  return cells.filter(
    (cell) => digits[cell] && range(size).every((bit) => clashesWith(cell, bit + 1)),
  )
}

/** Empties each cell in turn from the last, for as long as the clue still refuses the rest. */
function fewestRefused(clue: Constraint, held: readonly Digit[]): Cell[] {
  const kept = [...held]
  for (const slot of range(held.length).reverse()) {
    kept[slot] = 0
    if (held[slot] && (clue.allows(kept) || !kept.some(Boolean))) kept[slot] = held[slot]
  }
  return clue.cells.filter((_, slot) => kept[slot])
}

/** What the sides of an equation come to: `r1c2 and r1c3 add up to at least 8, and r1c1 is 7`. */
function shortfall({ terms, total }: LinearEquation, { size, digits }: Filled): string {
  const [added, subtracted] = [1, -1].map((sign) => {
    const side = terms
      .filter(([, weight]) => sign * weight > 0)
      .map(([cell, weight]) => ({ cell, weight: sign * weight }))
    const valueWith = (empty: Digit): number =>
      side.reduce((sum, { cell, weight }) => sum + weight * (digits[cell] || empty), 0)
    return { side, least: valueWith(1), most: valueWith(size) }
  })
  const isOver = added.least - subtracted.most > total
  const amount = ({ least, most }: typeof added, isLarger: boolean): string =>
    least === most ? `${least}` : isLarger ? `at least ${least}` : `at most ${most}`
  if (subtracted.side.length === 0) return `they come to ${amount(added, isOver)}`

  const subject = ({ side }: typeof added): string => {
    const names = side
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ cell }) => cellName(size, cell))
    const cells =
      names.length > MOST_NAMED
        ? `the ${names.length} cells from ${names[0]} to ${names.at(-1)}`
        : listOf(names)
    if (side.some(({ weight }) => weight > 1))
      return `${cells} ${names.length > 1 ? 'make' : 'makes'}`
    return `${cells} ${names.length > 1 ? 'add up to' : 'is'}`
  }
  return [added, subtracted]
    .filter(({ side }) => side.length > 0)
    .map((each) => `${subject(each)} ${amount(each, isOver === (each === added))}`)
    .join(', and ')
}
