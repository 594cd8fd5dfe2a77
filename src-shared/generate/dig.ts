import { range } from '../model/geometry'
import { layoutOf } from '../model/layout'
import type { Puzzle } from '../model/puzzle'
import { startingMasks, searchWithin } from '../search/search'
import type { Clue, Design } from './design'
import type { Random } from './random'

/** 0, 1, or 2 for several. Undefined if that takes more than `effort` units of work for each candidate. */
export function solutionsWithin(puzzle: Puzzle, effort: number): number | undefined {
  const budget = { left: effort * puzzle.size ** 3 }
  return searchWithin(layoutOf(puzzle), startingMasks(puzzle), 2, budget)?.count
}

export const isPlainlyUnique = (puzzle: Puzzle, effort: number): boolean =>
  solutionsWithin(puzzle, effort) === 1

/** Drops, after those in `start`, each clue of `order` that the puzzle can do without. */
export function dig(
  design: Design,
  start: readonly Clue[],
  order: readonly Clue[],
  isSound: (puzzle: Puzzle) => boolean,
): Clue[] {
  let dropped = [...start]
  const needed = new Set<Clue>()
  // At first nearly every clue can go, so many are tried at once until that fails.
  let batch = start.length === 0 ? Math.ceil(order.length / 8) : 1
  for (const mayDrop of design.passes) {
    const clues = order.filter((clue) => !needed.has(clue) && !dropped.includes(clue))
    for (let from = 0; from < clues.length;) {
      const trial = [...dropped]
      let to = from
      for (; to < clues.length && trial.length < dropped.length + batch; to++) {
        if (mayDrop(trial, clues[to])) trial.push(clues[to])
      }
      if (trial.length === dropped.length || isSound(design.without(trial))) dropped = trial
      else if (batch === 1) needed.add(trial[dropped.length])
      else {
        batch >>= 1
        continue
      }
      from = to
    }
  }
  return dropped
}

/** Puts back a few clues, and drops what then can go, trying those few last. */
export function redig(
  design: Design,
  dropped: readonly Clue[],
  random: Random,
  isSound: (puzzle: Puzzle) => boolean,
): Clue[] {
  const restored = random.shuffled(dropped).slice(0, 1 + random.below(3))
  const others = random.shuffled(range(design.clueCount)).filter((clue) => !restored.includes(clue))
  const kept = dropped.filter((clue) => !restored.includes(clue))
  return dig(design, kept, [...others, ...restored], isSound)
}
