// Positions for the tests of a player's arguments.
import { afterBasics, review } from '../analysis/review'
import { conclusionCode } from '../explain/conclusion'
import type { Review } from '../explain/review'
import { plainText } from '../explain/words'
import type { Argument } from '../model/argument'
import type { Puzzle } from '../model/puzzle'
import { marked } from './patterns'

const LINE = '...658.....4......12............96.7...3..5....2.8...3..19..8..3.6.....4....473..'
export const BARE: Puzzle = { size: 9, box: [3, 3], givens: [...LINE].map((each) => +each || 0) }
export const OPENED: Puzzle = afterBasics(BARE)
/** After the rectangle that takes 7 and 9 from r3c5. */
export const FORUM: Puzzle = afterBasics({
  ...OPENED,
  candidates: OPENED.candidates?.map((all, cell) =>
    cell === 22 ? all.filter((digit) => digit !== 7 && digit !== 9) : all,
  ),
})
export const WING: Puzzle = marked('r1c1=12 r1c5=13 r5c1=23 r9c9=12')

/** A review, with its words and its conclusions as text. */
export function seen(
  puzzle: Puzzle,
  argument: Argument | string,
): Review & { text: string; gives: string } {
  const result = review(
    puzzle,
    typeof argument === 'string' ? { kind: 'text', text: argument } : argument,
  )
  return {
    ...result,
    text: plainText(result.words),
    gives: conclusionCode(result, puzzle.size, 'numbers'),
  }
}
