// What each rule means, said again as plainly as can be and sharing no code with its definition, so
// that tests can hold the definitions and the search to it.
import { range } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import type { Rule } from '../model/rules'
import type { Cell, Digit } from '../model/vocabulary'

/** A test on the digits of some cells, which are all filled. A cell may be listed twice. */
interface Meaning {
  readonly cells: readonly Cell[]
  readonly holds: (digits: readonly Digit[]) => boolean
}

type Test = (a: Digit, b: Digit) => boolean

const total = (digits: readonly Digit[]): number => digits.reduce((a, b) => a + b, 0)
const differ: Test = (a, b) => a !== b
const eachStep = (digits: readonly Digit[], test: Test): boolean =>
  digits.slice(1).every((digit, i) => test(digits[i], digit))

const boxIn = ({ size, box, regions }: Puzzle, cell: Cell): string =>
  String(regions?.[cell] ?? [Math.floor(cell / size / box[0]), Math.floor((cell % size) / box[1])])

/** A test on every two cells for which `isPair` holds. */
const pairs = (cells: readonly Cell[], isPair: Test, test: Test): Meaning[] =>
  cells.flatMap((a, i) =>
    cells
      .slice(i + 1)
      .filter((b) => isPair(a, b))
      .map((b): Meaning => ({ cells: [a, b], holds: ([x, y]) => test(x, y) })),
  )

const noRepeats = (cells: readonly Cell[]): Meaning[] => pairs(cells, () => true, differ)

export function meaningsOf(rule: Rule, puzzle: Puzzle): Meaning[] {
  const { size, box, rules = [] } = puzzle
  const all = range(size * size)
  const [row, column] = [(cell: Cell) => Math.floor(cell / size), (cell: Cell) => cell % size]
  /** By the square of the distance: 1 for neighbours, 2 across a corner and 5 for a knight. */
  const apart =
    (square: number): Test =>
    (a, b) =>
      (row(a) - row(b)) ** 2 + (column(a) - column(b)) ** 2 === square
  const isUnmarked: Test = (a, b) =>
    apart(1)(a, b) &&
    !rules.some(
      (mark) =>
        mark.kind === rule.kind &&
        'cells' in mark &&
        mark.cells.includes(a) &&
        mark.cells.includes(b),
    )
  const on = (cells: readonly Cell[], holds: Meaning['holds']): Meaning[] => [{ cells, holds }]

  switch (rule.kind) {
    case 'no-boxes':
      return []
    case 'diagonal':
      return noRepeats(
        all.filter(
          (cell) =>
            column(cell) === (rule.direction === 'falling' ? row(cell) : size - 1 - row(cell)),
        ),
      )
    case 'windoku': {
      const windowOf = (line: number, side: number): number =>
        line % (side + 1) ? Math.floor(line / (side + 1)) : NaN
      const inOne: Test = (a, b) =>
        windowOf(row(a), box[0]) === windowOf(row(b), box[0]) &&
        windowOf(column(a), box[1]) === windowOf(column(b), box[1])
      return pairs(all, inOne, differ)
    }
    case 'disjoint-groups':
      return pairs(
        all,
        (a, b) => (row(a) - row(b)) % box[0] === 0 && (column(a) - column(b)) % box[1] === 0,
        differ,
      )
    case 'extra-region':
      return noRepeats(rule.cells)
    case 'anti-knight':
      return pairs(all, apart(5), differ)
    case 'anti-king':
      return pairs(all, apart(2), differ)
    case 'non-consecutive':
      return pairs(all, apart(1), (a, b) => Math.abs(a - b) !== 1)
    case 'kropki': {
      const value = 'cells' in rule ? rule.value : undefined
      const fits: Test = (a, b) =>
        rule.dot === 'white'
          ? Math.abs(a - b) === (value ?? 1)
          : Math.max(a, b) / Math.min(a, b) === (value ?? 2)
      return 'cells' in rule
        ? on(rule.cells, ([a, b]) => fits(a, b))
        : pairs(all, isUnmarked, (a, b) => !fits(a, b))
    }
    case 'xv':
      return 'cells' in rule
        ? on(rule.cells, (digits) => total(digits) === rule.sum)
        : pairs(all, isUnmarked, (a, b) => ![5, 10].includes(a + b))
    case 'greater-than':
      return on(rule.cells, ([a, b]) => a > b)
    case 'odd-even':
      return on([rule.cell], ([digit]) => digit % 2 === Number(rule.parity === 'odd'))
    case 'quadruple': {
      const times = (digit: Digit, list: readonly Digit[]): number =>
        list.filter((each) => each === digit).length
      return on(rule.cells, (digits) =>
        rule.digits.every((digit) => times(digit, digits) >= times(digit, rule.digits)),
      )
    }
    case 'thermometer':
      return on(rule.cells, (digits) => eachStep(digits, (a, b) => a < b))
    case 'arrow': {
      const { pill = 1 } = rule
      return on(
        rule.cells,
        (digits) => Number(digits.slice(0, pill).join('')) === total(digits.slice(pill)),
      )
    }
    case 'renban':
      return on([...new Set(rule.cells)], (digits) =>
        eachStep(
          digits.toSorted((a, b) => a - b),
          (a, b) => b === a + 1,
        ),
      )
    case 'whisper':
      return on(rule.cells, (digits) =>
        eachStep(digits, (a, b) => Math.abs(a - b) >= (rule.difference ?? size / 2)),
      )
    case 'palindrome':
      return on(rule.cells, (digits) => String(digits) === String(digits.toReversed()))
    case 'region-sum':
      return on(rule.cells, (digits) => {
        const boxes = rule.cells.map((cell) => boxIn(puzzle, cell))
        const sums: number[] = []
        digits.forEach((digit, i) => {
          if (boxes[i] !== boxes[i - 1]) sums.push(0)
          sums[sums.length - 1] += digit
        })
        return new Set(sums).size === 1
      })
    case 'between':
      return on(rule.cells, (digits) => {
        const ends = [digits[0], digits[digits.length - 1]]
        return digits.slice(1, -1).every((d) => d > Math.min(...ends) && d < Math.max(...ends))
      })
    case 'little-killer':
      return on(rule.cells, (digits) => total(digits) === rule.sum)
    case 'sandwich':
      return on(rule.cells, (digits) => {
        const crusts = [digits.indexOf(1), digits.indexOf(size)]
        const filling = digits.slice(Math.min(...crusts) + 1, Math.max(...crusts))
        return new Set(digits).size === size && total(filling) === rule.sum
      })
  }
}

function allMeanings(puzzle: Puzzle): Meaning[] {
  const { size, rules = [], cages = [] } = puzzle
  const hasBoxes = !rules.some(({ kind }) => kind === 'no-boxes')
  const shareHouse: Test = (a, b) =>
    a % size === b % size ||
    Math.floor(a / size) === Math.floor(b / size) ||
    (hasBoxes && boxIn(puzzle, a) === boxIn(puzzle, b))
  return [
    ...pairs(range(size * size), shareHouse, differ),
    ...rules.flatMap((rule) => meaningsOf(rule, puzzle)),
    ...cages.flatMap(({ cells, sum }): Meaning[] => [
      ...noRepeats(cells),
      { cells, holds: (digits) => sum === undefined || total(digits) === sum },
    ]),
  ]
}

/** Tries every digit in every empty cell, in order, and each test once its cells are filled. */
export function bruteSolutions(puzzle: Puzzle, limit = Infinity): Digit[][] {
  const { size, givens } = puzzle
  const grid = [...givens]
  const empty = range(grid.length).filter((cell) => !givens[cell])
  const due = range(empty.length + 1).map((): Meaning[] => [])
  for (const meaning of allMeanings(puzzle))
    due[Math.max(...meaning.cells.map((cell) => empty.indexOf(cell))) + 1].push(meaning)
  const solutions: Digit[][] = []
  const fill = (filled: number): void => {
    if (!due[filled].every(({ cells, holds }) => holds(cells.map((cell) => grid[cell])))) return
    if (filled === empty.length) return void solutions.push([...grid])
    for (let digit = 1; digit <= size && solutions.length < limit; digit++) {
      grid[empty[filled]] = digit
      fill(filled + 1)
    }
  }
  fill(0)
  return solutions
}
