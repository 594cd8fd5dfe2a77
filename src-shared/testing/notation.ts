import { reviewIn } from '../analysis/review'
import { plainText } from '../explain/words'
import type { Position } from '../model/position'

/** Reads printed notation back from its text alone, and throws unless all of it holds. */
export function checkNotation(text: string, position: Position): void {
  const { fault, words } = reviewIn(position, { kind: 'text', text }, 'numbers', () => ({
    unique: 'givens',
  }))
  if (fault) throw new Error(`Does not hold: ${plainText(words)}`)
}
