// A 9x9 position in one short line: its grid, the candidates struck from it, and its cages.
//   5.c......  3-14,40-9  17=0+1,12=2+3+11
// In the grid a numeral is a given, and a letter is a digit placed since.
// Regions and other rules come last, after a # and as JSON.
import { digitsOf, maskOf } from '../model/mask'
import { Position } from '../model/position'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import { withRules } from '../model/rules/normalise'

const GIVEN = '.123456789'
const PLACED = '.abcdefghi'

export function makeExampleCode(puzzle: Puzzle): string {
  const { givens, values, candidates, cages = [], regions, rules } = puzzle
  const grid = givens.map((given, cell) => (given ? GIVEN[given] : PLACED[values?.[cell] ?? 0]))
  const unmarked = Position.of({ ...puzzle, candidates: undefined })
  const struck = (candidates ?? []).flatMap((left, cell) => {
    const digits = digitsOf(unmarked.candidates[cell] & ~maskOf(left))
    return digits.length > 0 ? `${cell}-${digits.join('')}` : []
  })
  const sums = cages.map(({ sum, cells }) => `${sum}=${cells.join('+')}`)
  const variant = (regions ?? rules) ? `#${JSON.stringify({ regions, rules })}` : ''
  return [grid.join(''), struck, sums].join(' ').trimEnd() + variant
}

export function parseExampleCode(code: string): Puzzle {
  const [board, variant = '{}'] = code.split('#')
  const [grid, struck = '', sums] = board.split(' ')
  const read = (symbols: string): number[] =>
    [...grid].map((symbol) => Math.max(0, symbols.indexOf(symbol)))
  const cages = sums?.split(',').map((cage) => {
    const [sum, ...cells] = cage.split(/[=+]/).map(Number)
    return { sum, cells }
  })
  const puzzle = withRules(
    { ...emptyPuzzle([3, 3]), givens: read(GIVEN), values: read(PLACED), cages },
    JSON.parse(variant) as Pick<Puzzle, 'regions' | 'rules'>,
  )
  const position = Position.of(puzzle)
  for (const [, cell, digits] of struck.matchAll(/(\d+)-(\d+)/g)) {
    for (const digit of digits) position.eliminate(Number(cell), Number(digit))
  }
  return position.toPuzzle(puzzle)
}
