// A puzzle in disguise has had its digits relabelled, its bands, its stacks or the lines within them
// reordered, or its rows and columns exchanged.
import { ascending, type BoxShape, range } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import { isClassic } from '../model/rules'
import { ruleTexts } from '../model/rules/normalise'
import type { Digit } from '../model/vocabulary'

/** Above this size, the orders of a grid's lines are too many to try. */
const LARGEST_DISGUISED = 9

const ROUNDS = 3

interface ClassicGivens {
  readonly size: number
  readonly box: BoxShape
  readonly givens: readonly Digit[]
}

/** A setter's words may hold a rule that we lack, so puzzles that differ in them may differ. */
const proseOf = ({ rulesText = '' }: Puzzle): string =>
  rulesText && rulesText.trim().replace(/\s+/g, ' ').toLowerCase()

const canBeUnmasked = (puzzle: Puzzle): boolean =>
  puzzle.size <= LARGEST_DISGUISED && isClassic(puzzle) && !puzzle.candidates && !proseOf(puzzle)

function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b + 0x6d2b79f5
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return hash ^ (hash >>> 16)
}

/** Colours for rows and columns that no disguise changes: each sums up its givens' surroundings. */
function lineColours({ size, box, givens }: ClassicGivens): [rows: number[], columns: number[]] {
  const blank = (): number[] => new Array<number>(size + 1).fill(0)
  let [rows, columns, boxes, digits] = [blank(), blank(), blank(), blank()]
  for (let round = 0; round < ROUNDS; round++) {
    const [nextRows, nextColumns, nextBoxes, nextDigits] = [blank(), blank(), blank(), blank()]
    for (let cell = 0; cell < givens.length; cell++) {
      const digit = givens[cell]
      if (digit === 0) continue
      const [r, c] = [Math.floor(cell / size), cell % size]
      const b = r - (r % box[0]) + Math.floor(c / box[1])
      // Row and column enter alike, so that transposing only exchanges their colours.
      const colour = mix(mix(mix(rows[r], 1) + mix(columns[c], 1), boxes[b]), digits[digit])
      nextRows[r] = (nextRows[r] + colour) | 0
      nextColumns[c] = (nextColumns[c] + colour) | 0
      nextBoxes[b] = (nextBoxes[b] + colour) | 0
      nextDigits[digit] = (nextDigits[digit] + colour) | 0
    }
    ;[rows, columns, boxes, digits] = [nextRows, nextColumns, nextBoxes, nextDigits]
  }
  return [rows.slice(0, size), columns.slice(0, size)]
}

const sumOf = (colours: readonly number[]): number =>
  colours.reduce((sum, colour) => (sum + mix(colour, 2)) | 0, 0)

/** A quick, odd hash that is equal wherever canonical forms are, and seldom elsewhere. */
export function invariantOf(puzzle: Puzzle): number {
  if (canBeUnmasked(puzzle)) return (sumOf(lineColours(puzzle).flat()) | 1) >>> 0
  const cages = (puzzle.cages ?? []).map(({ sum = 0, cells }) => mix(sumOf(cells), sum))
  return (puzzle.givens.reduce(mix, sumOf(cages)) | 1) >>> 0
}

function transposed({ size, box, givens }: ClassicGivens): ClassicGivens {
  const flipped = givens.map((_, cell) => givens[(cell % size) * size + Math.floor(cell / size)])
  return { size, box: [box[1], box[0]], givens: flipped }
}

/** A tree of the orders in which a grid's rows may be read. */
interface Choice {
  readonly line: number
  readonly next: readonly Choice[]
}

function leastBy(lines: readonly number[], colourOf: (line: number) => number): number[] {
  const least = Math.min(...lines.map(colourOf))
  return lines.filter((line) => colourOf(line) === least)
}

/** Bands, and the rows within each, go in order of colour. Only ties leave a choice. */
function rowOrders(
  { size, box: [height], givens }: ClassicGivens,
  colours: readonly number[],
): Choice[] {
  const bandOf = (row: number): number => Math.floor(row / height)
  const bands = range(size / height).map((b) => sumOf(colours.slice(b * height, (b + 1) * height)))
  const areAlike = (a: number, b: number): boolean =>
    bandOf(a) === bandOf(b) &&
    range(size).every((c) => givens[a * size + c] === givens[b * size + c])
  const grow = (left: readonly number[], last: number): Choice[] => {
    const rest = left.filter((row) => bandOf(row) === bandOf(last))
    const open = rest.length > 0 ? rest : leastBy(left, (row) => bands[bandOf(row)])
    const tied = leastBy(open, (row) => colours[row])
    return tied
      .filter((row) => !tied.some((other) => other < row && areAlike(other, row)))
      .map((line) => ({ line, next: grow(left.toSpliced(left.indexOf(line), 1), line) }))
  }
  return grow(range(size), -1)
}

const pathsOf = (choices: readonly Choice[]): number[][] =>
  choices.length === 0
    ? [[]]
    : choices.flatMap(({ line, next }) => pathsOf(next).map((path) => [line, ...path]))

/** Lowers `best` to the least reading of the grid, with digits numbered as they first appear. */
function readLeast(
  grid: ClassicGivens,
  rows: readonly Choice[],
  columns: number[][],
  best: number[],
): void {
  const { size, givens } = grid
  const labels = new Uint8Array(size + 1)
  const read = (choices: readonly Choice[], order: number[], depth: number, used: number): void => {
    for (const { line, next } of choices) {
      let count = used
      let value = 0
      for (let slot = 0; slot < size; slot++) {
        const digit = givens[line * size + order[slot]]
        value = value * (size + 1) + (digit && (labels[digit] ||= ++count))
      }
      if (value < best[depth]) best.fill(Infinity, depth)[depth] = value
      if (value === best[depth]) read(next, order, depth + 1, count)
      for (let digit = 1; digit <= size; digit++) if (labels[digit] > used) labels[digit] = 0
    }
  }
  for (const order of columns) read(rows, order, 0, 0)
}

function unmasked(grid: ClassicGivens): string {
  const [upright, flipped] = [grid, transposed(grid)]
  const [rowColours, columnColours] = lineColours(grid)
  const [rows, columns] = [rowOrders(upright, rowColours), rowOrders(flipped, columnColours)]
  const [height, width] = grid.box
  const best = new Array<number>(grid.size).fill(Infinity)
  if (height <= width) readLeast(upright, rows, pathsOf(columns), best)
  if (height >= width) readLeast(flipped, columns, pathsOf(rows), best)
  return best.join(' ')
}

/**
 * Text that two puzzles share exactly when they are the same. Up to 9x9 that includes disguises;
 * larger grids, other rules and pencil-mark puzzles must match cell for cell.
 */
export function canonicalForm(puzzle: Puzzle): string {
  if (canBeUnmasked(puzzle)) return unmasked(puzzle)
  const { box, givens, cages = [], candidates } = puzzle
  return JSON.stringify([
    box,
    givens,
    cages.map(({ sum, cells }) => `${ascending(cells)}=${sum}`).sort(),
    candidates?.map((digits, cell) => (givens[cell] ? [] : ascending(digits))),
    proseOf(puzzle),
    ...ruleTexts(puzzle),
  ])
}
