import { neededPath } from '../analysis/paths'
import { type GenerationOptions, isAboutNeededPath } from '../model/generation'
import type { Puzzle } from '../model/puzzle'
import { generate } from './generate'

const TRIES = 5

/**
 * As `generate`, which asks only that the path of every step uses the technique. This prefers, of a
 * few such puzzles, one whose needed path keeps it, as that is the path that the window shows.
 */
export function generateNeeding(options: GenerationOptions): Puzzle | undefined {
  const first = generate(options)
  if (!first || options.technique === undefined || isAboutNeededPath(options)) return first
  for (let i = 0; i < TRIES; i++) {
    const puzzle = i === 0 ? first : generate({ ...options, seed: options.seed + i })
    if (!puzzle) break
    const steps = [...neededPath({ puzzle, lemmas: [] })]
    if (steps.some(({ technique }) => technique === options.technique)) return puzzle
  }
  return first
}
