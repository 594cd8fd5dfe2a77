import type { Clash } from '../model/diagnosis'
import { layoutOf } from '../model/layout'
import { cellName, listOf, numberWord } from '../model/notation'
import { filledDigits, type Puzzle, symbolsOf } from '../model/puzzle'
import { cageName } from '../model/rules/cage'
import { symbolOf } from '../model/symbols'
import { searchWithin, startingMasks } from './search'

/** How hard to look for a small clash. */
interface ClashBounds {
  readonly searches: number
  /** The budget of each search, and of all together. */
  readonly workEach: number
  readonly work: number
  /** The hunt ends once this many parts have had to stay. */
  readonly parts: number
}

/** A filled cell, a cage or a cell's candidates, by the cell's or the cage's number. */
interface ClashPart {
  readonly kind: 'cells' | 'cages' | 'marks'
  readonly index: number
}

/** A longer list is counted, not read out. */
export const MOST_NAMED = 8

/**
 * Takes parts away from a puzzle that has no solution, for as long as it is shown still to have
 * none. Halves go first, then quarters and so on, so a small clash costs few searches, as in
 * Junker's QuickXplain.
 */
export function findClash(puzzle: Puzzle, bounds: ClashBounds): Clash {
  if (isImpossibleWhenEmpty(puzzle, bounds.work)) {
    const message = 'There is no solution: even an empty grid cannot be filled under these rules.'
    return { cells: [], cages: [], marks: [], isMinimal: true, message }
  }

  const masks = startingMasks(puzzle)
  let { searches, work } = bounds
  const countWith = (parts: readonly ClashPart[]): number | undefined => {
    if (searches-- <= 0 || work <= 0) return undefined
    const kept = new Int32Array(masks.length).fill((1 << puzzle.size) - 1)
    for (const { kind, index } of parts) if (kind !== 'cages') kept[index] = masks[index]
    const indexes = indexesOf(parts, 'cages')
    const cages = puzzle.cages?.filter((_, index) => indexes.includes(index))
    const budget = { left: bounds.workEach }
    const result = searchWithin(layoutOf({ ...puzzle, cages }), kept, 1, budget)
    work -= bounds.workEach - budget.left
    return result?.count
  }

  const needed: ClashPart[] = []
  const runs = [partsOf(puzzle, masks)]
  let isMinimal = true
  for (let run = runs.pop(); run; run = runs.pop()) {
    const count = needed.length < bounds.parts ? countWith([...needed, ...runs.flat()]) : undefined
    if (count === 0) continue
    if (run.length > 1) runs.push(run.slice(0, run.length >> 1), run.slice(run.length >> 1))
    else {
      needed.unshift(...run)
      isMinimal &&= count !== undefined
    }
  }
  return {
    cells: indexesOf(needed, 'cells'),
    cages: indexesOf(needed, 'cages'),
    marks: indexesOf(needed, 'marks'),
    isMinimal,
    message: messageOf(puzzle, needed),
  }
}

/** Regions and rules can clash by themselves, and then no clue is to blame. */
function isImpossibleWhenEmpty(puzzle: Puzzle, work: number): boolean {
  const layout = layoutOf({ ...puzzle, cages: undefined })
  return !layout.isClassic && searchWithin(layout, layout.allowed, 1, { left: work })?.count === 0
}

const indexesOf = (parts: readonly ClashPart[], kind: ClashPart['kind']): number[] =>
  parts.filter((part) => part.kind === kind).map(({ index }) => index)

function partsOf(puzzle: Puzzle, masks: Int32Array): ClashPart[] {
  const inCells = filledDigits(puzzle).flatMap((digit, index): ClashPart[] => {
    if (digit) return [{ kind: 'cells', index }]
    return masks[index] === (1 << puzzle.size) - 1 ? [] : [{ kind: 'marks', index }]
  })
  return [
    ...inCells,
    ...(puzzle.cages ?? []).map((_, index): ClashPart => ({ kind: 'cages', index })),
  ]
}

function messageOf(puzzle: Puzzle, parts: readonly ClashPart[]): string {
  const { size, cages = [] } = puzzle
  const digits = filledDigits(puzzle)
  const symbols = symbolsOf(puzzle)
  const partName = ({ kind, index }: ClashPart): string => {
    if (kind === 'cages') return cageName(size, cages[index])
    const what = kind === 'marks' ? 'candidates' : symbolOf(symbols, digits[index])
    return `the ${what} in ${cellName(size, index)}`
  }
  const tallyOf = (kind: ClashPart['kind'], noun: string): string[] => {
    const { length } = indexesOf(parts, kind)
    return length === 0 ? [] : [`${numberWord(length)} ${noun}${length > 1 ? 's' : ''}`]
  }
  const names =
    parts.length <= MOST_NAMED
      ? parts.map(partName)
      : [
          ...tallyOf('cells', 'digit'),
          ...tallyOf('cages', 'cage'),
          ...tallyOf('marks', 'marked cell'),
        ]
  const together = parts.length === 1 ? '' : parts.length === 2 ? 'both ' : 'all '
  return `There is no solution: ${listOf(names)} cannot ${together}be right.`
}
