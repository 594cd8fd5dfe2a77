// Fresh positions and puzzles for a technique: the stored ones in turn, in a new disguise each round.
import { cluesOf, type Puzzle } from '../model/puzzle'
import type { TechniqueId } from '../model/technique'
import { disguised } from './disguise'
import { parseExampleCode } from './example-code'
import { instanceIn } from './examples'
import type { Practice, PuzzleToPlay } from './exercise'
import { needsOf, placeOf } from './need'
import { isFitToTeach, practiceCodesOf, puzzleStockOf } from './stock'

/** So many turns are tried before a stored one is given as it is. */
const MOST_TRIES = 12

/**
 * The first from a turn on that `accept` makes something of. A disguise changes the order in which
 * steps are found, and what a bounded search reaches, so each is tested afresh.
 */
function firstAccepted<T>(
  technique: TechniqueId,
  codes: readonly string[],
  from: number,
  accept: (puzzle: Puzzle) => T | undefined,
): (T & { turn: number }) | undefined {
  for (let turn = from; turn <= from + MOST_TRIES && codes.length > 0; turn++) {
    const index = turn % codes.length
    const stored = parseExampleCode(codes[index])
    // One puzzle can serve several techniques, and should not look the same in each.
    const number = Math.floor(turn / codes.length) + index * 1009 + placeOf(technique) * 100_003
    const accepted = accept(turn < from + MOST_TRIES ? disguised(stored, number) : stored)
    if (accepted) return { ...accepted, turn }
  }
  return undefined
}

/** A position in which the technique is the simplest step open. */
export function practiceFor(technique: TechniqueId, turn: number): Practice {
  const practice = firstAccepted(technique, practiceCodesOf(technique), turn, (puzzle) => {
    const instance = instanceIn(puzzle, technique)
    return instance && isFitToTeach(instance) ? instance : undefined
  })
  if (!practice) throw new Error(`The course has no practice for "${technique}".`)
  return practice
}

/** A puzzle whose needed path uses the technique, and nothing harder if its stock is of that kind. */
export function puzzleFor(technique: TechniqueId, turn: number): PuzzleToPlay {
  const { need, codes = [] } = puzzleStockOf(technique) ?? {}
  const found = firstAccepted(technique, codes, turn, (position) => {
    const puzzle = cluesOf(position)
    const own = needsOf(puzzle).get(technique)
    return own === 'hardest' || own === need ? { puzzle } : undefined
  })
  if (!found) throw new Error(`The course has no puzzle that needs "${technique}".`)
  return found
}
