import { readFileSync } from 'node:fs'
import { wholePath } from '../src-shared/analysis/paths'
import { generate } from '../src-shared/generate/generate'
import type { Puzzle } from '../src-shared/model/puzzle'
import { search } from '../src-shared/search/search'

/** Its r1c1 can hold a 6 without breaking a rule, but the answer there is 9. */
export const TRICKY =
  '..3.15...7.2...3...............6.1..2.7.58.6.8........4....251.3....9..8..5...7.9'

/** Arto Inkala's puzzle of 2012, which needs nested nets, unless its MSLS is seen. */
export const INKALA =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..'

/** A half-entered 16x16 Killer, on which search runs for far longer than any test. */
export const ENDLESS = readFileSync(new URL('fixtures/half-killer.jsonl', import.meta.url), 'utf8')

export const record = (puzzle: Puzzle) => `${JSON.stringify(puzzle)}\n`

export const solutionOf = (puzzle: Puzzle) => [...search(puzzle).solutions[0]]

/** A puzzle whose needed path has the technique. */
export function needing(technique: string): Puzzle {
  for (let seed = 1; ; seed++) {
    const puzzle = generate({ box: [3, 3], seed, technique })!
    if (wholePath('needed', puzzle).steps.some((step) => step.technique === technique))
      return puzzle
  }
}
