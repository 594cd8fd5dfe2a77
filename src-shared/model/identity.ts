import type { Puzzle } from './puzzle'
import { ruleTexts } from './rules/normalise'

/**
 * Sixteen hex characters that stand for a puzzle's grid, whatever its title or file. Saved games are
 * filed under them, so this must never change.
 */
export function puzzleKey(puzzle: Puzzle): string {
  const { box, givens, cages = [], values, candidates } = puzzle
  let low = 0x811c9dc5
  let high = 0x2545f491
  const absorb = (numbers: readonly number[]): void => {
    for (let i = -1; i < numbers.length; i++) {
      const number = i < 0 ? numbers.length : numbers[i]
      low = Math.imul(low ^ number, 0x01000193)
      high = Math.imul(high + number, 0x9e3779b1)
      high ^= high >>> 15
    }
  }
  absorb(box)
  absorb(givens)
  const sorted = cages.map(({ sum = 0, cells }) => [...cells.toSorted((a, b) => a - b), sum])
  for (const cage of sorted.sort((a, b) => a[0] - b[0])) absorb(cage)
  if (values?.some(Boolean)) absorb(values)
  for (const list of candidates ?? []) absorb(list)
  for (const text of ruleTexts(puzzle)) absorb(Array.from(text, (letter) => -letter.charCodeAt(0)))
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
}
